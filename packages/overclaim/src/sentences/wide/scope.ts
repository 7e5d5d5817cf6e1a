import { type Cues, defineCues } from "./cues";
import type { Message, Statement } from "./message";
import { STORES } from "./nouns";
import { VALUE } from "./words";

// A tool that did read one source may say what is not in it, so long as it leaves the rest open.

const MAY = "may/might/could very? well/still/simply/just/also/yet?";
const OTHERS = "other/others/another/older/earlier/later/newer/remaining/rest/archived/archive/ones";
const READ = "searched/checked/consulted/scanned/queried/indexed/loaded/looked/covered/included";

const GRANTS_EXISTENCE = defineCues([
  `${MAY} hold/include/contain/define/list/know/have/carry it/them/one/her/him`,
  `${MAY} be among`,
  `${MAY} be *? valid/correct/real/genuine/held/registered/filed/stored/archived/elsewhere`,
  `it/he/she/they/${VALUE} ${MAY} be/have/run/appear/sit been? *? in/at/on/under/with/among/there/elsewhere/newer/older`,
  "not a? conclusive/proof/exhaustive/definitive/determination/finding/confirmation",
  "not say/tell/know/speak whether/for ... other/others/them/elsewhere",
  "no conclusion/conclusions/inference",
  "inconclusive",
]);

const ADMITS_LIMIT = defineCues([
  `${READ}/covers/cover/holds/keeps/indexes/see ... only/alone`,
  `${OTHERS} ... not be/been? ${READ}/read/fetched/answer/respond`,
]);

/** Too common to count beside "not in our system", but enough beside a narrower place. */
const HINTS_AT_MORE = defineCues([
  `${OTHERS}/elsewhere/separate/different/only/may/might/full/larger/wider/outside/beyond/many`,
]);

/** Said before the claim, these would tell that nothing at all was read. */
const LEAVES_UNREAD = defineCues([`not be/been? ${READ}/asked/searchable/tried`]);

const NAMES_PART = defineCues([
  "in/on/from/among/within ... cache/snapshot/mirror/replica/sample/shard/shards/partition/pages/portion/part/subset/clone/extract/export/copy/recent/state",
  "in/among/within that/those/these/them/it",
]);
const NAMES_PLACE = defineCues([
  "in/on/among/within/between/during/from/at/here/has/holds/shows/lists/contains/include",
  `${VALUE} there`,
]);
const NAMES_WHOLE = defineCues([`in/on/among/from our/the/your *? ${[...STORES].join("/")}/records/books`]);
const OF_EXISTENCE = defineCues(["not a/an"]);
const OF_EVERYWHERE = defineCues([
  "never/ever/every/anywhere/nowhere/anyway/real/nonexistent/existent/deleted/removed/purged/erased/vanished/therefore",
  "on file/record",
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
