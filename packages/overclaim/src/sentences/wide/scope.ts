import { defineCues } from "./cues";
import type { Message, Statement } from "./message";
import { VALUE } from "./words";

// A tool that did read one source may say what is not in it, so long as it leaves the rest open.

const GRANTS_EXISTENCE = defineCues([
  "may/might/could very? well/still/also/simply/yet? exist/live",
  "may/might/could very? well/still? hold/include/contain/define/list/know/have/carry it/them/one/her/him",
  "it/he/she/they/itself may/might/could very? well/still be/have",
  `it/he/she/they/${VALUE} may/might/could very? well/still/simply/just/also? be/have/run/appear/sit been? *? in/at/on/under/with/among/there/elsewhere/newer/older`,
  "may/might/could very? well/still/simply? be *? valid/correct/real/genuine/held/registered/filed/stored/archived/elsewhere",
  "may/might well have",
  "may/might/could be in/at the/another/other/a/one",
  "says/proves/tells/say you/us? nothing about whether/other",
  "not be? rule/ruled ... out",
  `not mean/prove that? it/${VALUE}`,
  "not conclusive/proof/exhaustive/definitive",
  "not say/tell/know/speak whether/for ... other/others/them/elsewhere/exists",
  "possible that it is/exists",
]);

const ADMITS_LIMIT = defineCues([
  "searched/checked/covers/cover/holds/keeps/consulted/scanned/queried/indexes/looked/see ... only",
  "only ... searched/checked/covers/cover/hold/holds/keep/keeps/consulted/scanned/queried/indexed/loaded/looked/covered/goes",
  "other/others/older/earlier/later/newer/remaining/rest/archived/archive/ones ... unchecked/unsearched/unread/skipped/hidden/excluded/unreachable",
  "other/others/older/earlier/newer/remaining/rest/archived/archive ... not be/been? searched/consulted/covered/included/checked/read/fetched",
  "try/check/search/ask the? other/another",
  "partial/incomplete/lag/lags",
]);

/** Said before the claim, these would tell that nothing at all was read. */
const LEAVES_UNREAD = defineCues([
  "not be/been? searched/consulted/covered/included/scanned/indexed/queried/checked/asked/searchable/tried",
  "not search/cover/consult/scan/look/check/answer/respond",
  "unreachable/unread",
]);

const NAMES_PART = defineCues([
  "in/on/from/among/within ... cache/snapshot/mirror/replica/sample/shard/shards/partition/pages/portion/part/subset/clone/extract/export/recent/state",
  "index yet",
  "visible/shared/accessible to/with",
]);
const NAMES_PLACE = defineCues(["in/on/among/within/from/here/has/holds/shows/lists/contains", `${VALUE} there`]);
const OF_SEARCH = defineCues(["found/find/finding/match/matches/matched/hits/results"]);
const OF_EXISTENCE = defineCues(["exist/exists/such"]);
const OF_EVERYWHERE = defineCues([
  "never/ever/every/anywhere/nowhere/anyway/real/nonexistent/existent/deleted/purged/therefore",
  "at all",
  "on file/record",
  "in/on any",
]);

/** Whether a statement of absence speaks only for a part of the records, or for one place among others. */
export function isConfined({ tokens, passage, next }: Statement, message: Message): boolean {
  if (OF_EVERYWHERE.in(tokens)) return false;
  const isPlaced = NAMES_PLACE.in(tokens);
  if (GRANTS_EXISTENCE.in(message.tokens)) return isPlaced || !OF_EXISTENCE.in(tokens);
  if (NAMES_PART.in(tokens)) return true;
  if (ADMITS_LIMIT.in(passage)) return isPlaced || OF_SEARCH.in(tokens);
  return isPlaced && [next, next?.next].some((later) => later && LEAVES_UNREAD.in(later.tokens));
}
