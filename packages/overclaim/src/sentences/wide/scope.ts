import { type Cues, defineCues } from "./cues";
import type { Message, Statement } from "./message";
import { STORES } from "./nouns";
import { VALUE } from "./words";

// A tool that did read one source may say what is not in it, so long as it leaves the rest open.

const MAY = "may/might/could very? well/still/simply/just/also/yet?";
const OTHERS = "other/others/another/older/earlier/later/newer/remaining/rest/archived/archive/ones";
const READ = "searched/checked/consulted/scanned/queried/indexed/loaded/looked/covered/included";

const GRANTS_EXISTENCE = defineCues([
  `${MAY} exist/live/belong`,
  `${MAY} hold/include/contain/define/list/know/have/carry it/them/one/her/him`,
  `${MAY} be in/at/with/under another/other/one`,
  `${MAY} be among`,
  `${MAY} have been added/created/registered/issued/filed/moved`,
  "may/might not have? been? synced/indexed/loaded/reached/arrived/appear",
  `${MAY} be *? valid/correct/real/genuine/held/registered/filed/stored/archived/elsewhere`,
  `it/he/she/they/${VALUE} ${MAY} be/have/run/appear/sit been? *? in/at/on/under/with/among/there/elsewhere/newer/older`,
  "it/he/she/they/itself may/might/could very? well/still be/have",
  "may/might well have",
  "says/proves/tells/say you/us? nothing about whether/other",
  "not be? rule/ruled ... out",
  `not mean/prove/assume/conclude/infer that? it/${VALUE}`,
  "not a? conclusive/proof/exhaustive/definitive/determination/finding/confirmation",
  "not say/tell/know/speak whether/for ... other/others/them/elsewhere",
  "not/nothing/no about/on? whether ... exists/existed",
  "no conclusion/conclusions/inference",
  "inconclusive",
  "possible that it is/exists",
]);

const ADMITS_LIMIT = defineCues([
  `${READ}/covers/cover/holds/keeps/indexes/see ... only/alone`,
  `only ... ${READ}/covers/cover/hold/holds/keep/keeps/goes/see/search/tells/lists/includes`,
  `${OTHERS} ... unchecked/unsearched/unread/skipped/hidden/excluded/omitted/unreachable/offline/unavailable/timed`,
  `${OTHERS} ... not be/been? ${READ}/read/fetched/answer/respond`,
  "partial/incomplete/lag/lags/truncated/gaps/widen/broaden",
  "so far",
  "far from complete",
  "limited/restricted to",
]);

/** Too common to count beside "not in our system", but enough beside a narrower place. */
const HINTS_AT_MORE = defineCues([
  `${OTHERS}/elsewhere/separate/different/only/may/might/full/larger/wider/outside/beyond/many`,
  "their own",
  "stored/kept/held separately",
  "left out",
  "not mean/say/evidence/every/all",
  "not to say",
  "more pages/results",
]);

/** Said before the claim, these would tell that nothing at all was read. */
const LEAVES_UNREAD = defineCues([
  `not be/been? ${READ}/asked/searchable/tried`,
  "not search/cover/consult/scan/look/check/answer/respond",
  "unreachable/unread",
]);

const NAMES_PART = defineCues([
  "in/on/from/among/within ... cache/snapshot/mirror/replica/sample/shard/shards/partition/pages/portion/part/subset/clone/extract/export/copy/recent/state",
  "in/among/within that/those/these/them/it",
  "in/among/within the first/last/latest/past #",
  "index yet",
  "as of",
  "visible/shared/accessible to/with",
]);
const NAMES_PLACE = defineCues([
  "in/on/among/within/between/during/from/at/here/has/holds/shows/lists/contains/include",
  `${VALUE} there`,
]);
const NAMES_WHOLE = defineCues([
  `in/on/among/from our/the/your *? ${[...STORES].join("/")}/records/books`,
  "we/database/system have/has/hold/holds",
]);
const OF_EXISTENCE = defineCues(["exist/exists/such", "there is/are no", "not a/an"]);
const OF_EVERYWHERE = defineCues([
  "never/ever/every/anywhere/nowhere/anyway/real/nonexistent/existent/deleted/removed/purged/erased/vanished/therefore",
  "at all",
  "on file/record",
  "in/on any",
]);

/** Whether a statement of absence speaks only for a part of the records, or for one place among others. */
export function isConfined({ tokens, passage, next }: Statement, message: Message): boolean {
  if (OF_EVERYWHERE.in(tokens)) return false;
  if (NAMES_PART.in(tokens)) return true;
  const isPlaced = NAMES_PLACE.in(tokens);
  if (GRANTS_EXISTENCE.in(message.tokens) || ADMITS_LIMIT.in(passage)) return isPlaced || !OF_EXISTENCE.in(tokens);
  const follows = (cues: Cues) => [next, next?.next].some((later) => later && cues.in(later.tokens));
  return isPlaced && (follows(LEAVES_UNREAD) || (!NAMES_WHOLE.in(tokens) && follows(HINTS_AT_MORE)));
}
