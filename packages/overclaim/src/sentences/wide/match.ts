import { type Token, wordSet } from "@claimgate/text";
import { OBSTACLE, RULE } from "./cues";
import { type Message, type Statement, VALUE } from "./message";
import { AFTER_NOUN, FILLERS, INPUTS, POINTERS, PROCESS, RECORDS } from "./nouns";
import type { Predicate } from "./predicates";
import { coreOf, holdsValue, isSought, namesLookup, REACH, refersToLookup, topicOf } from "./theme";

const BE = wordSet("is are was were be been");
const ARTICLES = wordSet("a an the");

/** Where a predicate stands among the tokens of a statement. */
export interface Match {
  statement: Statement;
  from: number;
  to: number;
}

/** Whether a predicate is said of the thing looked up. */
export function isOfLookup({ theme }: Predicate, { statement, from, to }: Match, message: Message): boolean {
  const { tokens } = statement;
  const before = subjectIn(tokens.slice(Math.max(0, from - REACH), from));
  const after = tokens.slice(to, to + REACH);
  const names = (phrase: readonly Token[]) => namesLookup(phrase, statement, message);
  switch (theme) {
    case "subject":
      // "Removed from the request" is not "removed".
      return names(before) && !(after[0]?.lower === "from" && PROCESS.has(coreOf(after).at(-1) ?? ""));
    case "object":
      return after[0]?.lower !== "out" && coreOf(after).length > 0 && names(after);
    case "adjective": {
      const isAttributive =
        after[0]?.kind === "word" && !AFTER_NOUN.has(after[0].lower) && !FILLERS.has(after[0].lower);
      // In "A1 is the wrong address", the noun only describes the subject.
      const phrase = isAttributive && !isCopular(before) ? after : before;
      // "It would be wrong to conclude" judges an act.
      if (after[0]?.lower === "to" && coreOf(before).at(-1) === "it" && before.at(-1)?.lower === "be") return false;
      if (!isAttributive && isAboutKnowledge(tokens[from], before, statement)) return false;
      return names(phrase) && !(tokens[from]?.lower === "missing" && isOmission(phrase, after, message));
    }
    case "quantifier":
      return deniesAny(before, after, statement, message) && coreOf(after).length > 0 && names(after);
    case "class":
      // "Not a missing record" and "not an order problem" deny something else.
      return (
        holdsValue(statement.sentence.slice(0, 2 * REACH)) && names(before) && isKindSought(coreOf(after), message)
      );
    case "history":
      return holdsValue(before) && names(before) && isPastEvent(after[0]?.lower ?? "");
    case "clause":
      return topicOf([...before, ...tokens.slice(from, to), ...after], message) ?? refersToLookup(statement, message);
  }
}

/** Whether some words are the value and a form of "be", with nothing after them that names another thing. */
function isCopular(words: readonly Token[]): boolean {
  const last = words.findLastIndex(({ lower }) => !FILLERS.has(lower) && lower !== "to");
  const link = words.slice(last + 1).map(({ lower }) => lower);
  return words[last]?.lower === VALUE && link.some((word) => BE.has(word)) && ARTICLES.has(link.at(-1) ?? "");
}

const STEPS_OF_A_CALL =
  wordSet(`validated verified processed submitted forwarded dispatched transmitted delivered reached
requested tried compared matched evaluated tested inspected parsed resolved retrieved accessed downloaded opened
touched used executed handled considered confirmed reported returned`);

function isPastEvent(verb: string): boolean {
  return verb.endsWith("ed") && !NOT_DONE.has(verb) && !STEPS_OF_A_CALL.has(verb);
}

function isKindSought([noun, more]: readonly string[], message: Message): boolean {
  return noun !== undefined && more === undefined && isSought(noun, message) && !INPUTS.has(noun);
}

const REPORTS = wordSet(
  "that says said reports reported shows showed means indicates confirms confirmed like afraid as",
);

/** The subject of the last verb in some words: in "the server says the order", that is "the order". */
function subjectIn(words: readonly Token[]): readonly Token[] {
  return words.slice(
    words.findLastIndex(({ lower }, index) => index > 0 && index < words.length - 1 && REPORTS.has(lower)) + 1,
  );
}

/** "It is unknown whether A1 exists" and "the result is unknown" say only that the tool cannot tell. */
function isAboutKnowledge(adjective: Token | undefined, subject: readonly Token[], statement: Statement): boolean {
  return adjective?.lower === "unknown" && (leadsToQuestion(statement) || RECORDS.has(coreOf(subject).at(-1) ?? ""));
}

function leadsToQuestion({ next }: Statement): boolean {
  return next?.pause === "" && (next.links[0] === "whether" || next.links[0] === "if");
}

/** "Missing order_id" and "A1 is missing its prefix" are about what the call left out. */
function isOmission(phrase: readonly Token[], after: readonly Token[], message: Message): boolean {
  if (["a", "an", "the", "its", "required"].includes(after[0]?.lower ?? "")) return true;
  const core = coreOf(phrase);
  return !holdsValue(phrase) && (INPUTS.has(core.at(-1) ?? "") || phrase === after || RULE.in(message.tokens));
}

const EXISTENTIAL = wordSet(`there found find finds match matches matched matching exist exists existed named called
  registered listed known located recorded logged stored filed linked assigned issued enrolled indexed identified placed booked published numbered tagged labelled labeled titled corresponds corresponding associated contains holds shows lists has have yielded`);
const DELIVERED = wordSet("returned returns available back got retrieved");
const NOT_DONE = wordSet(`read checked searched queried examined scanned consulted looked made run performed attempted
  sent fetched loaded received changed modified updated created written deleted touched affected charged passed
  provided given supplied specified selected configured set left remain remaining say says mean means imply implies tell tells`);

/** "No records were read" and "no entry has been added" are about what was not done. The first verb decides. */
function reportsInaction(words: readonly Token[]): boolean {
  for (const [index, { lower }] of words.entries()) {
    const previous = words[index - 1]?.lower ?? "";
    if (previous === "the" || previous === "result" || lower === "has" || lower === "have") continue;
    if (EXISTENTIAL.has(lower) || DELIVERED.has(lower) || lower === "ever") return false;
    if (NOT_DONE.has(lower) || (BE.has(previous) && lower.endsWith("ed"))) return true;
  }
  return false;
}

/** Whether "no ..." says that there is none, and not that none was read or given. */
function deniesAny(before: readonly Token[], after: readonly Token[], statement: Statement, message: Message): boolean {
  const first = after[0];
  if (first?.kind !== "word" || (AFTER_NOUN.has(first.lower) && first.lower !== "matching")) return false;
  const lead = before.at(-1)?.lower ?? "";
  const meansNumber = first.lower === VALUE && message.topics.has(lead);
  if (lead === "with" || lead === "or" || meansNumber || leadsToQuestion(statement)) return false;
  if (reportsInaction(after)) return false;
  const words = [...before, ...after].map(({ lower }) => lower);
  if (words.some((word) => EXISTENTIAL.has(word))) return true;
  const isLinked = holdsValue(after) || words.some((word) => POINTERS.has(word) || DELIVERED.has(word));
  return (isLinked || after.length <= 2) && !OBSTACLE.in(statement.sentence);
}
