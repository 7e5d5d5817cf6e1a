import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { CARDINALS, lowerAt, preceding } from "@claimgate/text/internal";
import { type Cue, opensAny } from "../cue";

const CLASSES = {
  full: wordSet("complete full entire exhaustive whole comprehensive definitive"),
  list: wordSet(`agenda breakdown catalog catalogue collection history inventory itinerary line-up lineup list
    listing log lot manifest menu overview picture program programme range record register results roster rota
    rundown schedule selection set statement team timeline timetable`),
  these: wordSet("here these those that this they below following above"),
  other: wordSet("other others else more further additional"),
};

const WHOLE = definePhrases(
  [
    "$full *? *? *? $list",
    "is/are the/our/your/their complete/entire/exhaustive/whole",
    "$list *? is/are complete/exhaustive",
    "$these is/are/was/were all/everything/everyone/everybody/every",
    "the/our/your/their complete/exhaustive",
    "everyone/everything/everybody/every who/that? ... is/are listed/shown/included/below/here",
    "them all",
    "the/your/our/their/its/'s full *? * is/are/includes/comprises/consists",
    "the $full * of ... is/are",
    "your/our/their $full * for/of",
    "retrieved/fetched/listed/found/got/pulled all of them",
    "everything/everyone else",
    "is/are limited/confined/restricted to",
    "$list in full",
    "that is it",
    "that is the lot",
    "that/this/which covers/completes everything/all/them/every/the",
    "no/nothing/nobody/nowhere/none one? $other",
    "the entirety of",
    "is the full? extent of",
    "all there is/are/was/were",
    "not have/see/find/show/be? any/anything/anyone $other",
    "the only",
    "only/just these",
    "only/just the following",
    "your/their/its/his/her/our only",
    "and that is all",
  ],
  CLASSES,
);
/** After "the full list", these say that it is not the one shown. */
const IS_ELSEWHERE = definePhrases([
  "is/are ... available/bigger/larger/longer/online",
  "may/might/would/could/can/will/needs/requires/runs",
]);
const ONLY = definePhrases(["only/solely/exclusively/sole/entire/whole/every/everyone/everything/all/just"]);
const TOTAL = definePhrases([
  "in total/all",
  "total/totals/totalling/totaling/altogether/overall/exactly/combined",
  "all told",
]);
const COUNT = definePhrases(["there is/are/were/was currently?", "have/has/had/got currently?", "that is/makes"]);

/** A search is seldom in any of these orders unless it was asked to be, while "the latest" mostly does come first. */
export const SUPERLATIVE = definePhrases([
  "the/our/your biggest/cheapest/fastest/fewest/highest/largest/longest/lowest/priciest/shortest/smallest",
  "the/our/your lowest-priced/highest-rated/best-rated/top-rated",
  "the best/top rated/rating",
  "the/our/your most/least expensive/affordable",
]);
const AMONG_THOSE_SEEN = definePhrases([
  "of/among/from these/those/them",
  "i/we have? found/see/saw",
  "shown/listed/here/returned",
]);

const OPENS_WITH_COUNT = definePhrases(["two/three/four/five/six/seven/eight/nine/ten * are/were/have/match/matched"]);

const opensCue = opensAny(WHOLE, SUPERLATIVE, TOTAL, OPENS_WITH_COUNT, COUNT, ONLY);

function numberOf(token: Token): number | undefined {
  const value = token.kind === "number" ? Number(token.lower.replaceAll(",", "")) : (CARDINALS.get(token.lower) ?? 0);
  return value > 0 ? value : undefined;
}

/** The cue of a claim to be complete that starts at `index`. */
export function completenessCueAt(tokens: readonly Token[], index: number): Cue | undefined {
  if (!opensCue((tokens[index] as Token).lower)) return undefined;
  const whole = WHOLE.endAt(tokens, index);
  if (whole >= 0)
    return Math.max(IS_ELSEWHERE.endAt(tokens, whole - 1), IS_ELSEWHERE.endAt(tokens, whole)) < 0
      ? { kind: "whole", from: index, to: whole, negates: /^no/.test(lowerAt(tokens, index)) }
      : undefined;
  const superlative = SUPERLATIVE.endAt(tokens, index);
  if (superlative >= 0)
    return AMONG_THOSE_SEEN.find(tokens) ? undefined : { kind: "only", from: index, to: superlative };
  const total = TOTAL.endAt(tokens, index);
  if (total >= 0) {
    const number = nearestNumber(tokens, index, total);
    return number === undefined ? undefined : { kind: "total", from: index, to: total, number };
  }
  // Before a name, as in "Three options are Dal, …", the number counts examples.
  const predicate = index === 0 ? tokens[OPENS_WITH_COUNT.endAt(tokens, 0)] : undefined;
  if (predicate && predicate.text === predicate.lower)
    return { kind: "count", from: 0, to: 1, number: numberOf(tokens[0] as Token) };
  const count = COUNT.endAt(tokens, index);
  const number = count >= 0 && tokens[count] ? numberOf(tokens[count]) : undefined;
  if (number !== undefined) return { kind: "count", from: index, to: count + 1, number };
  if (ONLY.endAt(tokens, index) < 0 || !limitsAList(tokens, index)) return undefined;
  const counted = tokens[lowerAt(tokens, index + 1) === "of" ? index + 2 : index + 1];
  return {
    kind: "only",
    from: index,
    to: index + 1,
    number: counted && counted.lower !== "one" ? numberOf(counted) : undefined,
  };
}

/** "A total of 7" counts forwards, and "7 orders in total" backwards. */
function nearestNumber(tokens: readonly Token[], from: number, to: number): number | undefined {
  const after = tokens.slice(to, to + 5);
  const before = preceding(tokens, from, 8);
  const forwards =
    (to - from === 1 && /^(?:of|is|was|:|comes)$/.test(after[0]?.lower ?? "")) || lowerAt(tokens, from) === "exactly";
  const isAmount = (token: Token, at: number, all: Token[]) =>
    numberOf(token) !== undefined && (token.gap !== "" || all[at - 1]?.kind !== "punct" || all[at - 1]?.text === "(");
  const found = (forwards ? after.find(isAmount) : undefined) ?? before.find(isAmount) ?? after.find(isAmount);
  return found && numberOf(found);
}

const NOT_A_LIST = wordSet(`set right good day days week weeks month months year time morning night hour other
  need needs takes take costs cost a an about let ask say tell want wanted to in checked looked pulled now so if when
  reply click send over under minutes available them these those`);

/** Rules out "only $49", "all set", "every day" and "just ask". */
function limitsAList(tokens: readonly Token[], index: number): boolean {
  const word = lowerAt(tokens, index);
  const next = tokens[lowerAt(tokens, index + 1) === "of" ? index + 2 : index + 1];
  if (word === "exclusively" || word === "solely") return true;
  if (
    (word === "all" && lowerAt(tokens, index - 1) === "at") ||
    next?.kind === "symbol" ||
    NOT_A_LIST.has(next?.lower ?? "")
  )
    return false;
  if (word === "just")
    return (
      next !== undefined &&
      (next.code || next.kind === "id" || next.text !== next.lower || numberOf(next) !== undefined)
    );
  // In "A and B are all paid", "all" speaks of what was just named.
  return (
    word !== "all" ||
    index === 0 ||
    next === undefined ||
    /^(?:the|your|our|their|its|his|her)$/.test(next.lower) ||
    next.lower.endsWith("s") ||
    numberOf(next) !== undefined
  );
}
