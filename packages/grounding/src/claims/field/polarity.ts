import { type Token, wordSet } from "@claimgate/text";
import {
  definePatterns,
  FORMS_OF_BE,
  FUNCTION_WORDS,
  lowerAt,
  type Statement,
  type Stretch,
  textOf,
} from "@claimgate/text/internal";

const CUES = definePatterns({
  holds: [
    "~have/~offer/~include/~allow/~accept/~provide/~support/~take/~serve/~feature/~boast/~sell/~permit/welcomes",
    "with/enjoy/such",
    "customers/guests/patrons/visitors can",
    "known for",
  ],
  is: ["is/are/was/were/be/been/remains"],
  not: ["no/not/without/never/nor/neither/~lack/absence"],
  turns: ["but/however/although/though/while/whereas/despite/yet/;/except/which/who/where/because"],
  unsaid: [
    "information/mention/mentioned/specified/specify/unknown/unclear/unspecified/whether/null/indication/n",
    "not listed/stated/known/clear/only/just",
    "no data/details",
    "not provide/give/include specific? data/details",
  ],
});

const SO = wordSet(`available allowed permitted accepted offered provided included enabled supported welcome present
  free on active yes true ✓ ✔ ✅`);
const NOT_SO = wordSet(`unavailable prohibited forbidden banned disabled unsupported excluded absent lacking off
  inactive no false none ✗ ✘ ❌`);
const FILLERS = wordSet("all already also been both currently now still switched turned");
const REACH = 30;

/** What the words from `at` on answer: "yes", "not available", "turned off". */
export function answerAt(tokens: readonly Token[], at: number): boolean | undefined {
  let isNegated = false;
  let next = at;
  for (; next < at + 4; next++) {
    const word = lowerAt(tokens, next);
    if (word === "no" && lowerAt(tokens, next + 1) === "longer") next++;
    else if (word !== "not" && !FILLERS.has(word)) break;
    if (!FILLERS.has(word)) isNegated = true;
  }
  const word = lowerAt(tokens, next);
  const sequel = lowerAt(tokens, next + 1);
  const hasObject =
    /^(?:the|an?|your|more)$/.test(sequel) ||
    (tokens[next + 1]?.kind === "word" && !FUNCTION_WORDS.has(sequel) && !/^(?:right|today|again)$/.test(sequel));
  // "On the roof", "off site" and "no charge" answer nothing, and what is "not free" is there to be paid for.
  if (word === "free" ? isNegated : hasObject && /^(?:on|off|no|none)$/.test(word)) return;
  return SO.has(word) ? !isNegated : NOT_SO.has(word) ? isNegated : undefined;
}

/**
 * Whether a sentence affirms or denies a thing that it names: "has a sauna", "no sauna or pool", "pets are not allowed",
 * "Sauna: no". It gives nothing if the thing is only spoken of, or if the reach of a negation is in doubt.
 */
export function polarityOf({ line, from, to }: Stretch, statement: Statement, isQuality: boolean): boolean | undefined {
  const { tokens } = line;
  const start = Math.max(0, from - REACH);
  const cues = CUES.matchAll(tokens.slice(start, Math.min(statement.to, to + REACH))).map((cue) => {
    return { name: cue.name, at: cue.from + start };
  });
  const turn = cues.findLast(({ name, at }) => name === "turns" && at < from)?.at ?? -1;
  if (cues.some(({ name, at }) => name === "unsaid" && at > turn)) return undefined;
  const colon = [to, to + 1].find((at) => lowerAt(tokens, at) === ":");
  if (colon !== undefined) return answerAt(tokens, colon + 1);
  if (lowerAt(tokens, to) === "(" && answerAt(tokens, to + 1) === false) return false;
  if (/^(?:yes|no|true|false)$/.test(lowerAt(tokens, to))) return answerAt(tokens, to);

  const before = cues.filter(({ at }) => at > turn && at < from);
  const copula = cues.find(({ name, at }) => name === "is" && at >= to)?.at;
  const governs = before.at(-1);
  const isSubject =
    copula !== undefined && (copula === to || !before.some(({ name, at }) => name !== "not" && at >= statement.from));
  if (isSubject && !/\b(?:that|which|who|for|of|at|in|with)\b/.test(textOf(tokens, to, copula))) {
    const answer = answerAt(tokens, copula + 1);
    const isDenied = governs?.name === "not" && governs.at >= statement.from;
    return isDenied ? (answer ? false : undefined) : answer;
  }
  if (!governs) return undefined;
  const between = textOf(tokens, governs.at + 1, from).toLowerCase();
  const follows = textOf(tokens, to, to + 2);
  // "Have to add insurance" and "no insurance fee" do not say whether there is any.
  if (between.startsWith("to ") || /^(?:fee|charge|cost|claim|issue|problem)/.test(follows)) return undefined;
  if (governs.name === "not") {
    // Nor does "cannot add insurance" or "does not affect it". "Did not add" does.
    const deniesVerb = between !== "" && /^(?:do|does|can|could|will|would)$/.test(lowerAt(tokens, governs.at - 1));
    return !deniesVerb && reaches(between, textOf(tokens, to, statement.to)) ? false : undefined;
  }
  if (/^(?:not|un)\s?available/.test(follows)) return false;
  // In "features such as a pool are not available", the verb comes last.
  const isListed = lowerAt(tokens, governs.at) === "such" && before.length === 1;
  if (isListed) return copula ? answerAt(tokens, copula + 1) : undefined;
  const isThere = lowerAt(tokens, governs.at - 1) === "there" || SO.has(lowerAt(tokens, to));
  if (governs.name === "is" && !isQuality && !isThere) return undefined;
  const previous = before.at(-2);
  // "Does not take bookings or offer delivery" denies both.
  if (/^n?or$/.test(lowerAt(tokens, governs.at - 1)) && before.some(({ name }) => name === "not")) return false;
  const isNegated =
    previous?.name === "not" &&
    governs.at - previous.at <= 3 &&
    !/,|\band\b/.test(textOf(tokens, previous.at, governs.at));
  if (!isNegated) return true;
  return reaches(between, textOf(tokens, to, statement.to)) ? false : undefined;
}

/** A negation runs along "A, B or C". Past an "and" or a preposition, it may have ended. */
function reaches(between: string, after: string): boolean {
  if (/\b(?:and|in|at|to|on|about|from|that)\b/.test(between)) return false;
  return between.includes(",") ? /\bn?or\b/.test(`${between} ${after}`) : between.split(" ").length <= 6;
}

/** Whether the words at `from` are said of a subject ("is not yet shipped", "has shipped"), and if so whether affirmed. */
export function predicationOf({ line: { tokens }, from }: Stretch): { at: number; isAffirmed: boolean } | undefined {
  let at = from - 1;
  let isAffirmed = true;
  for (
    ;
    /^(?:not|never|yet|no|longer|successfully|marked|as|a|an)$/.test(lowerAt(tokens, at)) ||
    FILLERS.has(lowerAt(tokens, at));
    at--
  )
    if (/^n(?:ot?|ever)$/.test(lowerAt(tokens, at))) isAffirmed = false;
  const verb = lowerAt(tokens, at);
  const isVerb = (FORMS_OF_BE.has(verb) && !verb.startsWith("be")) || /^(?:has|have|remains?)$/.test(verb);
  return isVerb ? { at, isAffirmed: isAffirmed && lowerAt(tokens, at - 1) !== "not" } : undefined;
}
