import { definePhrases, isCapitalised, type Token, wordSet } from "@claimgate/text";
import { DETERMINERS, FINITE_AUXILIARIES, PREPOSITIONS } from "@claimgate/text/lexicon";
import { isBaseVerb } from "./actions";
import { isPerson } from "./referents";
import type { Part } from "./statements";
import {
  is,
  isAdverb,
  isChoice,
  isControlLabel,
  isFiniteAt,
  lowerAt,
  PARTICLES,
  REACH,
  SEQUENCERS,
  startsNounPhrase,
  WH_WORDS,
  wordOf,
} from "./words";

/** A clause that opens with a base verb. */
export interface Opening {
  at: number;
  /** False when the words could as well be a noun phrase: "Print queue Q-7". */
  certain: boolean;
  /** A noun phrase is the better reading: "Control room". */
  unlikely: boolean;
  /** "Please", "just" or "don't" starts a new command, whatever came before. */
  fresh: boolean;
}

const OPENERS = definePhrases([
  "do not",
  "after/from that/this/there/here",
  "for now/today/tonight",
  "in the meantime",
  "in short/brief/practice/general/essence",
  "at that/this point",
  "of course",
  "step # ./-?",
  "last/second/third of all",
  "ok/okay/yes/sure/so/tip/best/better/otherwise/basically",
]);
const COMMAND_MARKS = wordSet("please just simply never always do kindly");

/** The index of the first word after adverbs, quotation marks and openers such as "from there". */
export function firstContentIndex(tokens: readonly Token[]): number {
  let index = 0;
  while (index < Math.min(tokens.length - 1, 8)) {
    const token = tokens[index] as Token;
    const end = OPENERS.endAt(tokens, index);
    if (end >= 0 && end < tokens.length) index = end;
    else if (token.kind === "punct" || token.kind === "symbol" || (isAdverb(token) && token.lower !== "all")) index++;
    else break;
  }
  return index;
}

export function imperativeOpening(part: Part): Opening | undefined {
  const { tokens } = part;
  const at = firstContentIndex(tokens);
  const verb = tokens[at];
  if (verb?.kind !== "word") return undefined;
  const openers = tokens.slice(0, at);
  const fresh = openers.some(({ lower }) => COMMAND_MARKS.has(lower));
  const ordered = part.links.includes("then") || openers.some(({ lower }) => SEQUENCERS.has(lower));
  const shape = shapeOf(part, at);
  if (shape !== "verb" && !fresh && isValueOfLabel(part)) return undefined;
  return (
    shape && {
      at,
      certain: shape === "verb" || fresh || (ordered && shape !== "label"),
      unlikely: shape === "label",
      fresh,
    }
  );
}

/** "Subject: filter SF-1" in a list of details. */
function isValueOfLabel({ pause, previous, statement }: Part): boolean {
  if ((pause !== ":" && pause !== "—") || statement.block.kind !== "item" || !previous || previous.tokens.length > 3)
    return false;
  return !previous.tokens.some(
    (token) => SEQUENCERS.has(token.lower) || token.kind === "number" || is(token, "step action tip last fix"),
  );
}

/** Verbs that the lexicon lists, but that open a clause as something else: "Well, …", "Last month…". */
const NOT_COMMANDS = wordSet(`well like last further better best please thanks sorry even still less long near up down
  out off back till while mean total peak minimum maximum page section right okay ok be low fine people said`);
const OBJECT_PRONOUNS = wordSet("it them him her me us everything anything something yourself whatever whichever");
const PARTICLE_VERBS = definePhrases(["back it/them/off/up/out/the", "be sure/certain/careful"]);

/** `verb`: only a command fits. `either`: a noun phrase fits too. `label`: a noun phrase fits better. */
type Shape = "verb" | "either" | "label" | undefined;

function shapeOf(part: Part, at: number): Shape {
  const { tokens } = part;
  const token = tokens[at] as Token;
  const next = tokens[at + 1];
  if (PARTICLE_VERBS.endAt(tokens, at) >= 0) return "verb";
  if (NOT_COMMANDS.has(token.lower) || isAdverb(token)) return undefined;
  const word = wordOf(token);
  if (!isBaseVerb(token)) return isUnlistedVerb(part, at) ? "verb" : undefined;
  if (!word)
    return next && DETERMINERS.has(next.lower) && !hasOwnVerb(part, at + 3) && token.lower === "do"
      ? "verb"
      : token.lower === "have" && next && startsNounPhrase(next)
        ? "either"
        : undefined;

  const onlyVerb = !word.noun && !word.adjective;
  if (next === undefined) return part.next?.pause === ":" ? undefined : onlyVerb ? "either" : "label";
  if (FINITE_AUXILIARIES.has(next.lower) || next.lower === "of" || next.lower === "'s" || next.text === "/")
    return undefined;
  if (OBJECT_PRONOUNS.has(next.lower)) return "verb";
  // "…the instrument you mean" is a noun and its relative clause.
  if (is(next, "i you we they") && !is(token, "ensure confirm check verify")) return undefined;
  if (DETERMINERS.has(next.lower)) {
    // "Output this month was higher" has a determiner too.
    return is(next.lower, "this that these those each every all") && !onlyVerb && hasOwnVerb(part, at + 2)
      ? undefined
      : "verb";
  }
  if (word.participle && is(next.lower, "by out in under from") && tokens.slice(at, at + 7).some(isPerson))
    return undefined;
  if (next.lower === "sure" || (next.lower === "ahead" && token.lower === "go")) return "verb";
  if (hasOwnVerb(part, at + 1)) return undefined;
  if (onlyVerb && !token.lower.includes("-"))
    return PREPOSITIONS.has(next.lower) || !wordOf(next)?.noun ? "verb" : "either";
  if (part.next?.pause === ":") return word.usuallyVerb && PARTICLES.has(next.lower) ? "either" : undefined;

  const isName = isCapitalised(next) && !isControlLabel(next) && next.kind === "word";
  if (isName && isPerson(tokens[at + 2] ?? next)) return undefined;
  if (isControlLabel(next) && word.usuallyVerb) return "verb";
  const governs = PARTICLES.has(next.lower) || PREPOSITIONS.has(next.lower) || isAdverb(next);
  if (isChoice(next) && tokens.length === at + 2) return "either";
  const setsValue = tokens
    .slice(at + 1, at + 6)
    .some(
      ({ lower }, index) =>
        is(lower, "to at by") && (tokens[at + index + 2]?.kind === "number" || isControlLabel(tokens[at + index + 2])),
    );
  return word.usuallyVerb || setsValue || (governs && !word.adjective) || isControlLabel(next) ? "either" : "label";
}

/** Jargon makes verbs of anything: "Vortex the tube", "Torque it down". */
function isUnlistedVerb(part: Part, at: number): boolean {
  const { tokens } = part;
  const token = tokens[at] as Token;
  const word = wordOf(token);
  const isOpenClass = word
    ? (word.noun || word.adjective) && !word.verb && !word.plural && !word.adverb
    : token.lower.length > 3 && !/(?:ed|ing|s|ly)$/.test(token.lower);
  if (!isOpenClass || startsNounPhrase(token) || PREPOSITIONS.has(token.lower) || WH_WORDS.has(token.lower))
    return false;
  if (FINITE_AUXILIARIES.has(token.lower) || is(token, "half twice whatever whichever given there here such"))
    return false;
  return is(tokens[at + 1], "the it them your both each") && !hasOwnVerb(part, at + 2);
}

const OPENS_A_CLAUSE = wordSet("that so as where how what you it they");

/** Whether a finite verb follows, which makes the opening words its subject. */
function hasOwnVerb(part: Part, from: number): boolean {
  const { tokens } = part;
  for (let index = from; index < Math.min(tokens.length, from + REACH); index++) {
    if (OPENS_A_CLAUSE.has(lowerAt(tokens, index))) return false;
    if (isFiniteAt(tokens, index)) return true;
  }
  // The subject may go on through a list or round an aside: "Drain valve 7 and the pump (P-1) are covered".
  let next = part.next;
  for (let hops = 0; next && hops < 5; hops++, next = next.next) {
    const joins = next.links.every((link) => link === "and" || link === "or");
    if (!joins || !",()".includes(next.pause) || (next.pause === "," && next.links.length > 0 && hops === 0))
      return false;
    if (next.pause === "(") continue;
    const words = next.tokens.slice(0, 10);
    if (is(words[0], "i you it we they there")) return false;
    if (wordOf(words[0])?.base && words[1] && startsNounPhrase(words[1])) return false;
    const resumes =
      next.links.length === 0 &&
      (FINITE_AUXILIARIES.has(lowerAt(words, 0)) ||
        wordOf(words[0])?.thirdPerson === true ||
        (wordOf(words[0])?.past === true && !wordOf(words[0])?.base));
    if (resumes || words.some((_, index) => isFiniteAt(words, index))) return true;
  }
  return false;
}
