import { type Token, wordSet } from "@claimgate/text";
import { FORMS_OF_BE } from "@claimgate/text/internal";
import { OBSTACLE } from "./cues";
import { leadsToQuestion, type Message, type Statement, singular } from "./message";
import { AFTER_NOUN, POINTERS, RECORDS } from "./nouns";
import { isPassing } from "./passing";
import { REACH } from "./phrase";
import { holdsValue } from "./words";

const EXISTENTIAL = wordSet(`there found find finds match matches matched matching exist exists existed named called
  registered listed known located recorded logged stored filed linked assigned issued enrolled indexed identified placed booked published numbered tagged labelled labeled titled corresponds corresponding associated contains holds shows lists has have yielded`);
const DELIVERED = wordSet("returned returns available back got retrieved");
const NOT_DONE = wordSet(`read checked searched queried examined scanned consulted looked made run performed attempted
  responded answered replied arrived accompanied sent fetched loaded received changed modified updated created written deleted touched affected lost charged passed
  provided given supplied specified selected configured set left remain remaining say says mean means imply implies tell tells`);

/** "No records were read" and "no entry has been added" are about what was not done. The first verb decides. */
function reportsInaction(words: readonly Token[]): boolean {
  for (const [index, { lower }] of words.entries()) {
    const previous = words[index - 1]?.lower ?? "";
    if (previous === "the" || previous === "result" || lower === "has" || lower === "have") continue;
    if (EXISTENTIAL.has(lower) || DELIVERED.has(lower) || lower === "ever") return false;
    if (NOT_DONE.has(lower) || (FORMS_OF_BE.has(previous) && lower.endsWith("ed"))) return true;
  }
  return false;
}

/** Whether "no ..." says that there is none, and not that none was read or given. */
export function deniesAny(
  before: readonly Token[],
  after: readonly Token[],
  statement: Statement,
  message: Message,
): boolean {
  const first = after[0];
  if (first?.kind !== "word" || (AFTER_NOUN.has(first.lower) && !first.lower.startsWith("match"))) return false;
  const lead = before.at(-1)?.lower ?? "";
  if (lead === "with" || leadsToQuestion(statement) || isPassing(statement)) return false;
  if (reportsInaction(message.topics.has(first.lower) ? after.slice(1) : after)) return false;
  const words = [...before, ...after].map(({ lower }) => lower);
  if (words.some((word) => EXISTENTIAL.has(word))) return true;
  const near = statement.sentence.slice(0, 2 * REACH);
  const isLinked =
    holdsValue(after) ||
    (holdsValue(near) && RECORDS.has(singular(first.lower))) ||
    words.some((word) => POINTERS.has(word) || DELIVERED.has(word));
  return (isLinked || after.length <= 2) && !OBSTACLE.in(statement.sentence);
}
