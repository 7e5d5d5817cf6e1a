import { definePhrases, type Token } from "@claimgate/text";
import { VALUE } from "./words";

/** Phrases that show what a message is about. */
export interface Cues {
  in(tokens: readonly Token[]): boolean;
}

/** A sentence may be asked about once for each of its claims, so the answer is kept. */
export function defineCues(patterns: readonly string[]): Cues {
  const phrases = definePhrases(patterns);
  const answers = new WeakMap<readonly Token[], boolean>();
  return {
    in(tokens) {
      const answer = answers.get(tokens) ?? phrases.find(tokens) !== undefined;
      answers.set(tokens, answer);
      return answer;
    },
  };
}

const RULE_WORDING = [
  "format/formats/formatted/malformed/pattern/regex/regexp/schema/syntax/checksum/luhn/expected/expects/expecting",
  "iso/rfc/uuid/guid/ipv/cidr/semver/integer/int/numeric/boolean/literal/enum",
  "digits/characters/chars/letters/alphanumeric/hex/hexadecimal/uppercase/lowercase/whitespace",
  "valid/invalid email/ip address",
  "well formed",
  "upper/lower case",
  "must/should not? match/start/begin/end/contain/include/follow/use/consist/look",
  "must/should be one/exactly/at/in/less/greater/no/under/over/between/#",
  "must/should be a/an valid/string/number/whole/non/list/array/object/date/positive/multiple/#",
  "start/starts/begin/begins/end/ends with",
  "ids/identifiers/codes/numbers/names/keys/references have/look/take",
  "ids/identifiers/codes/numbers/names/keys/references are always/all/made/case/written/of/#",
  "too long/short/large/small/big/few/high/low",
  "one of the? following/allowed/supported/:",
  "be/use/choose/pick/pass one of",
  "must/should be passed/sent/given/supplied/provided/written/entered as/in/with/without",
  "choose from",
  "allowed/accepted/permitted/supported/valid/possible values/value/options/choices/range",
  "allowed/accepted/supported :",
  "invalid value for",
  "invalid choice",
  "long/short enough",
  "write/send/pass/give/enter it as/in/with/without",
  "in/with/without quotes/quotation/brackets",
  "^",
  "not a/an number/integer/string/date",
  "use/in/of/takes the form/shape/layout",
  "conform/conforms/comply/complies to/with",
  "#/one/two/three/four/five/six/seven/eight/nine/ten *? is/are required/allowed",
  "contains/has a/an? space/spaces/illegal/disallowed/forbidden/trailing/leading",
];

/** The words state a rule of format or range, which can be checked without reading anything. */
export const RULE_STATED = defineCues(RULE_WORDING);

/** The same, or words that point to a rule beside a claim but are common in any other sentence. */
export const RULE = defineCues([
  ...RULE_WORDING,
  "base64/ascii/utf8/layout/segments/json/type/parse/parser/parsed/parsing/encoding/encoded/date/datetime/timestamp/timezone/url/uri",
  "string/array/hyphen/hyphens/dashes/underscores/separator/digit/character/spaces/length/prefix/suffix/bytes/decimal/positive/negative",
  "range/between/minimum/maximum/min/max/exceed/exceeds/bounds",
  "time zone",
  "multiple of",
  "divisible by",
  "need/needs not? to? match/start/begin/end/contain/include/follow/use/consist/look",
  "at least/most",
  "greater/less/longer/shorter/more/fewer than",
]);

/** The message grants that the input keeps to its format, so the format accounts for nothing. */
export const RULE_KEPT = defineCues([
  "has/have/is/in the expected/right/correct format/length/shape but/yet/,",
  "is/looks well formed",
  "format/syntax/length is/looks fine/valid/correct/right/ok",
  "correctly formatted but",
  "syntactically valid",
]);

/** The message is about permission or transport. */
export const OBSTACLE = defineCues([
  "permission/permissions/access/denied/forbidden/scope/scopes/role/allowlist/whitelist/acl/allowed/permitted/restricted",
  "authorized/authorised/unauthorized/unauthorised/authorization/authorisation/token/tokens/credential/credentials",
  "unavailable/timeout/unreachable/offline/outage/maintenance/connection/gateway/proxy/throttled/locked",
  "401/403/429/500/502/503/504",
  "api key",
  "upstream error/failure/service/server",
  "you may/can only",
  "you are cleared/entitled/approved/licensed",
  "is/are needed/required before/to/for",
  "from/with/in/on this/your account/login/plan",
  "time/timed out",
  "is/was down",
  "rate limit/limited",
  "firewall/sandbox/socket/backlog/deadline/territory/jurisdiction/remit",
  "your assigned/permitted/own",
  "can/could/may not view/open/see it",
]);

/** The claim is made on top of the reason for the refusal, which then does not account for it. */
export const BESIDES = defineCues([
  "anyway/anyhow/besides/moreover/furthermore/hence/proves",
  "in any case/event",
  `means that? ${VALUE}`,
  "is/are also",
  "invalid/wrong too",
]);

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
  "at present",
  "this time",
  "within # *? second/seconds/s/ms/minute/minutes",
  "in time",
  "not see ... yet",
  "from here",
  "from this sandbox/session/network/environment",
]);

/** The message admits that nothing was read. */
export const NOT_LOOKED_UP = defineCues([
  "not/never be/been? looked/searched/checked/queried/read/run/attempted/examined/consulted/verified/tried",
  "not/unable to? look/search/check/query/run/start/verify",
  "nothing/no ... looked/searched/checked/queried/read/run/ran/attempted/performed/made",
  "skipped/skipping/aborted/unchecked",
]);
