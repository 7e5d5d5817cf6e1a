import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { lowerAt, preceding } from "@claimgate/text/internal";
import { leadsToQuestion, type Message, type Statement } from "./message";
import { AFTER_NOUN, FILLERS, INPUTS, STORES } from "./nouns";
import { coreOf, isMachinery, isSought, leadsToValue, REACH } from "./phrase";
import type { Predicate } from "./predicates";
import { deniesAny } from "./quantifier";
import { isBesideValue, mayBeSought, namesLookup, refersToLookup, topicOf } from "./theme";
import { holdsValue, VALUE } from "./words";

const SEARCHED = wordSet("found located exist");
const HAS = wordSet("has contains");
const ARTICLES = wordSet("a an the");

/** Where a predicate stands among the tokens of a statement. */
export interface Match {
  statement: Statement;
  from: number;
  to: number;
}

/** Whether a predicate is said of the thing looked up. */
export function isOfLookup({ theme, kind }: Predicate, { statement, from, to }: Match, message: Message): boolean {
  const { tokens } = statement;
  const before = subjectIn(preceding(tokens, from, REACH));
  const after = tokens.slice(to, to + REACH);
  const names = (phrase: readonly Token[]) => namesLookup(phrase, statement, message);
  const last = tokens[to - 1]?.lower ?? "";
  // What a search fails to bring can go by any noun, if the value was the key: "no shipment was found for A1".
  const isMissed = (phrase: readonly Token[], isKeyed: boolean) =>
    names(phrase) || (kind === "non-existence" && isKeyed && mayBeSought(phrase, message));
  const missesObject = () => {
    if (last === "such" && after.length === 1 && message.topics.has(after[0]?.lower ?? "")) return true;
    const followsValue = last === "such" ? refersToLookup(statement, message) : isResultOf(before, message);
    return coreOf(after).length > 0 && isMissed(after, followsValue || leadsToValue(after, message));
  };
  if (isConfinedToCall(tokens.slice(to - 1, to + REACH), before)) return false;
  switch (theme) {
    case "subject":
      return isMissed(before, SEARCHED.has(last) && leadsToValue(after, message));
    case "object":
      return after[0]?.lower !== "out" && !(last === "made" && after[0]?.lower === "it") && missesObject();
    case "adjective": {
      const isAttributive =
        after[0]?.kind === "word" && !AFTER_NOUN.has(after[0].lower) && !FILLERS.has(after[0].lower);
      // In "A1 is the wrong address", the noun only describes the subject.
      const phrase = isAttributive && !isCopular(before) ? after : before;
      // "It is unknown whether A1 exists" says only that the tool cannot tell.
      if (!isAttributive && tokens[from]?.lower === "unknown" && leadsToQuestion(statement)) return false;
      return names(phrase) && !(tokens[from]?.lower === "missing" && isOmission(phrase, after));
    }
    case "quantifier":
      return deniesAny(before, after, statement, message) && missesObject();
    case "class":
      // "Not a missing record" and "not an order problem" deny something else.
      return (
        holdsValue(statement.sentence.slice(0, 2 * REACH)) && names(before) && isKindSought(coreOf(after), message)
      );
    case "removal":
      return isRemoval(before, after, message);
    case "clause":
      return isClauseOfLookup({ statement, from, to }, before, after, message);
  }
}

/** "We removed A1 from the queue" tells what became of the call. */
function isRemoval(doer: readonly Token[], object: readonly Token[], message: Message): boolean {
  const isOfCall = ({ lower }: Token) => ENVELOPES.has(lower) || isMachinery(lower, message);
  return (
    coreOf(doer).length > 0 &&
    holdsValue(object.slice(0, 3)) &&
    !AFTER_NOUN.has(object[0]?.lower ?? "") &&
    !object.some(isOfCall)
  );
}

const ENVELOPES = wordSet(
  "request call query response reply answer output body payload header argument parameter input page batch message",
);

const PLACED = definePhrases(["from/in the/this/that/your/our"]);

/** "Missing from the request" and "the request has no id" say nothing of the records. */
function isConfinedToCall(words: readonly Token[], subject: readonly Token[]): boolean {
  const place = PLACED.find(words);
  const holder = HAS.has(subject.at(-1)?.lower ?? "") && !holdsValue(subject) ? subject : [];
  return ENVELOPES.has(coreOf(place && place.from <= 4 ? words.slice(place.to) : holder).at(-1) ?? "");
}

function isClauseOfLookup(
  { statement, from, to }: Match,
  before: readonly Token[],
  after: readonly Token[],
  message: Message,
): boolean {
  const words = statement.tokens.slice(from, to);
  // A gap in a pattern may have swallowed a negative: "have not typed anything wrong".
  if (words.at(-1)?.lower.startsWith("wrong") && words.some(({ lower }) => lower === "not")) return false;
  if (before.some(({ lower }) => HAS.has(lower)) && isBesideValue(before, message)) return false;
  if (STORES.has(coreOf(before).at(-1) ?? "") && leadsToValue(after, message)) return true;
  // "Did you mean order_id?" is no guess at the value.
  const offersParameter = after.length > 1 && coreOf(after).every((noun) => message.topics.has(noun));
  if (words.at(-1)?.lower === "mean" && offersParameter) return false;
  return topicOf([...before, ...words, ...after], message) ?? refersToLookup(statement, message);
}

/** Whether what follows is what the value, or a search for it, led to: "the lookup of A1 returned". */
function isResultOf(before: readonly Token[], message: Message): boolean {
  return holdsValue(before) && before.at(-1)?.lower !== "to" && !isBesideValue(before, message);
}

const LINKS = wordSet("is are was were be been refers points belongs corresponds names");

/** Whether some words are the value and a linking verb, with nothing after them that names another thing. */
function isCopular(words: readonly Token[]): boolean {
  const last = words.findLastIndex(({ lower }) => !FILLERS.has(lower) && !LINKS.has(lower) && lower !== "to");
  const link = words.slice(last + 1).map(({ lower }) => lower);
  return words[last]?.lower === VALUE && link.some((word) => LINKS.has(word)) && ARTICLES.has(link.at(-1) ?? "");
}

function isKindSought([noun, more]: readonly string[], message: Message): boolean {
  return noun !== undefined && more === undefined && isSought(noun, message) && !INPUTS.has(noun);
}

const REPORTS = wordSet(
  "that says said reports reported returned replied answered shows showed means indicates confirms confirmed like afraid as due owing",
);

const OPENS_NOUN = wordSet("a an something someone");

/** What a closing "that" stands for: in "you asked for an order that does", it is "an order". */
function antecedentIn(words: readonly Token[]): readonly Token[] | undefined {
  const that = words.findLastIndex(({ lower }) => !FILLERS.has(lower));
  if (!["that", "who"].includes(words[that]?.lower ?? "")) return undefined;
  const start = words.findLastIndex(({ lower }, at) => at < that && OPENS_NOUN.has(lower));
  if (start < 0 || that - start > 3) return undefined;
  // "A1 refers to a recording that" is about A1, whatever the noun.
  const lead = words.slice(0, start);
  return isCopular([...lead, ...words.slice(start, start + 1)])
    ? lead.filter(({ lower }) => lower === VALUE)
    : words.slice(start, that);
}

/** The subject of the last verb in some words: in "the server says the order", that is "the order". */
function subjectIn(words: readonly Token[]): readonly Token[] {
  const antecedent = antecedentIn(words);
  if (antecedent) return antecedent;
  const isRelative = (at: number) => words[at]?.lower === "that" && /(?:s|ed)$/.test(words[at + 1]?.lower ?? "");
  const reports = ({ lower }: Token, at: number) =>
    at > 0 && at < words.length - 1 && REPORTS.has(lower) && !isRelative(at);
  return words.slice(words.findLastIndex(reports) + 1);
}

const LEADS_TO_PART = wordSet("a an the its required");

/** "Missing order_id", "missing 2 required arguments" and "A1 is missing its prefix" are about what the call left out. */
function isOmission(phrase: readonly Token[], after: readonly Token[]): boolean {
  if (LEADS_TO_PART.has(lowerAt(after, after[0]?.kind === "number" ? 1 : 0))) return true;
  const core = coreOf(phrase);
  return !holdsValue(phrase) && (INPUTS.has(core.at(-1) ?? "") || phrase === after);
}
