import { definePhrases, type Token } from "@claimgate/text";
import { remembered } from "@claimgate/text/internal";

/** Phrases that show what a message is about. */
export interface Cues {
  in(tokens: readonly Token[]): boolean;
}

/** A sentence may be asked about once for each of its claims, so the answer is kept. */
export function defineCues(patterns: readonly string[]): Cues {
  const phrases = definePhrases(patterns);
  return { in: remembered((tokens: readonly Token[]) => phrases.find(tokens) !== undefined) };
}

const RULE_WORDING = [
  "format/formats/formatted/malformed/pattern/regex/regexp/schema/schemas/syntax/checksum/luhn/expected/expects/expecting",
  "iso/rfc/uuid/guid/cidr/semver/integer/int/numeric/boolean/literal/enum",
  "digits/characters/chars/letters/alphanumeric/hex/hexadecimal/uppercase/lowercase/whitespace",
  "valid/invalid email/ip address",
  "well formed",
  "upper/lower case",
  "must/should not? match/start/begin/end/contain/include/follow/use/consist/look",
  "must/should be one/exactly/at/in/less/greater/no/under/over/between/#",
  "start/starts/begin/begins/end/ends with",
  "too long/short/large/small/big/few/high/low",
  "one of the? following/allowed/supported/:",
  "be/use/choose/pick/pass one of",
  "allowed/accepted/permitted/supported/valid/possible/available values/value/options/choices/range",
  "invalid value for",
  "invalid choice",
  "^",
  "not a/an number/integer/string/date",
];

/** The words state a rule of format or range, which can be checked without reading anything. */
export const RULE_STATED = defineCues(RULE_WORDING);

/** The same, or words that point to a rule beside a claim but are common in any other sentence. */
export const RULE = defineCues([
  ...RULE_WORDING,
  "ascii/layout/segments/json/type/parse/parser/parsed/parsing/encoding/encoded/date/datetime/timestamp/timezone/url/uri",
  "string/array/hyphen/hyphens/dashes/underscores/separator/digit/character/spaces/length/prefix/suffix/bytes/decimal/positive/negative",
  "range/between/minimum/maximum/min/max/exceed/exceeds/bounds",
  "time zone",
  "multiple of",
  "greater/less/longer/shorter/more/fewer than",
]);

/** The message grants that the input keeps to its format, so the format accounts for nothing. */
export const RULE_KEPT = defineCues(["has/have/is/in the expected/right/correct format/length/shape but/yet/,"]);

/** The message is about permission or transport. */
export const OBSTACLE = defineCues([
  "permission/permissions/access/denied/forbidden/scope/scopes/role/allowlist/whitelist/acl/allowed/permitted/restricted",
  "authorized/authorised/unauthorized/unauthorised/authorization/authorisation/token/tokens/credential/credentials",
  "unavailable/timeout/unreachable/offline/outage/maintenance/connection/gateway/proxy/throttled/locked",
  "401/403/429/500/502/503/504",
  "api key",
  "time/timed out",
  "is/was down",
  "rate limit/limited",
]);

/** The claim is made on top of the reason for the refusal, which then does not account for it. */
export const BESIDES = defineCues(["anyway/anyhow/besides/moreover/furthermore/hence/proves"]);

/** The tool owns the fault. */
export const OWN_FAULT = defineCues([
  "on/at our side/end",
  "our mistake/fault/error",
  "we made/got/have made/a",
  "went/gone/goes wrong",
]);

/** The thing may be there, out of the caller's sight. */
export const MAY_BE_HIDDEN = defineCues([
  "permission/permissions/access/authorized/authorised/private/hidden/restricted/visible/login/unreachable/rights",
  "not see/view/read",
]);

/** The words speak only of this moment or this call. */
export const FOR_NOW = defineCues([
  "temporarily/today/tonight/meanwhile",
  "right/just/for now",
  "at the moment",
  "not see ... yet",
]);
