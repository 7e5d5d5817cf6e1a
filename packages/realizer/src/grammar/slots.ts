import { definePhrases, excerpt, wordSet } from "@claimgate/text";
import { FINITE_AUXILIARIES, FORMS_OF_BE, MODALS, QUESTION_WORDS, SUBJECT_PRONOUNS } from "@claimgate/text/internal";
import type { Report } from "@claimgate/verdict";
import type { RealizerContext } from "../context";
import { firstFiniteVerb } from "./finite";
import { type Line, linesOf } from "./line";
import { COORDINATORS, SUBORDINATORS } from "./word-classes";

/** An auxiliary and the place after it that a verb or a predicate must fill. */
export interface Slot {
  line: Line;
  auxiliary: number;
  /** The first token after the auxiliary that is no adverb or aside. It may be past the end. */
  target: number;
  /** The auxiliary comes before its subject, as in a question. */
  inverted: boolean;
  /** An earlier clause could supply what is left out, as in "Cats purr, but dogs do not". */
  elliptical: boolean;
}

/** How far a rule looks for the end of an aside or of a subject, which keeps it linear. */
export const REACH = 12;

/** Every slot opened by an auxiliary that `opens` accepts. */
export function* slotsIn(context: RealizerContext, opens: (line: Line, index: number) => boolean): Iterable<Slot> {
  let earlier: Line | undefined;
  for (const line of linesOf(context)) {
    let firstVerb: number | undefined;
    for (let auxiliary = 0; auxiliary < line.tokens.length; auxiliary++) {
      if (!line.isProse(auxiliary) || !opens(line, auxiliary)) continue;
      firstVerb ??= firstFiniteVerb(line);
      const isFirstVerb = firstVerb < 0 || firstVerb >= auxiliary;
      yield {
        line,
        auxiliary,
        target: targetAfter(line, auxiliary),
        inverted: isInverted(line, auxiliary, isFirstVerb),
        elliptical: isFirstVerb ? leansOnContext(line, auxiliary, earlier) : hasOwnClause(line, auxiliary, firstVerb),
      };
    }
    earlier = line;
  }
}

const ADVERBIALS = definePhrases([
  "no longer/more/doubt",
  "as well/yet/such",
  "at all/least/once/most/times/first/last/present",
  "of course",
  "more/most/less often/likely",
  "more than",
]);
const FLOATING = wordSet("all both each either neither itself themselves yourself myself ourselves himself herself so");
const ASIDE_ENDS = new Map(Object.entries({ ",": ",", "(": ")", "—": "—", "–": "–", "-": "-", "--": "--" }));

export function targetAfter(line: Line, from: number): number {
  let index = from + 1;
  while (index <= from + 2 * REACH) {
    const word = line.word(index);
    const isManner = word?.adverb && !word.base && (line.isOpenClass(index + 1) || line.lower(index + 1) === "be");
    const floats = FLOATING.has(line.lower(index)) && line.word(index + 1)?.plural !== true;
    const skipsOne =
      line.isAdverb(index) ||
      floats ||
      (isManner && (!word.adjective || line.word(index + 1)?.base === true)) ||
      /^["']$/.test(line.lower(index));
    const end = Math.max(ADVERBIALS.endAt(line.tokens, index), skipsOne ? index + 1 : asideEnd(line, index));
    if (end < 0) break;
    index = end;
  }
  return index;
}

/** Just past ", however," or "(as yet)", or -1. */
function asideEnd(line: Line, from: number): number {
  const closer = ASIDE_ENDS.get(line.lower(from));
  for (let index = from + 1; closer !== undefined && index < from + REACH; index++) {
    if (line.lower(index) === closer) return index + 1;
  }
  return -1;
}

const FRONTED = wordSet("only never nor neither so rarely seldom hardly little no not nowhere under");

function isInverted(line: Line, auxiliary: number, isFirstVerb: boolean): boolean {
  const previous = line.lower(auxiliary - 1);
  if (line.isBoundary(auxiliary - 1) && previous !== ")" && previous !== '"') return true;
  if (line.is(auxiliary - 1, "why how where when nor neither so as than")) return true;
  // "Call us should the lamp fail" gives a condition.
  const hasSubjectAfter = line.opensObject(auxiliary + 1) || line.is(auxiliary + 1, "there");
  if (line.is(auxiliary, "should") && !isFirstVerb && hasSubjectAfter && !SUBJECT_PRONOUNS.has(previous)) return true;
  if (line.sentence.question && COORDINATORS.has(previous)) return true;
  for (let index = auxiliary - 1; index >= Math.max(0, auxiliary - REACH); index--) {
    if (line.sentence.question && QUESTION_WORDS.has(line.lower(index))) return true;
  }
  return FRONTED.has(line.lower(0)) && (isFirstVerb ? line.opensObject(auxiliary + 1) : line.lower(0) === "only");
}

/** Whether something between the first verb and the auxiliary begins a new clause. */
function hasOwnClause(line: Line, auxiliary: number, firstVerb: number): boolean {
  // In "is ready and will", the auxiliary shares its subject and so has nothing to contrast.
  return auxiliary > firstVerb + 1 && line.lower(auxiliary - 1) !== "and";
}

/** "No, it does not", "if it does not, call us", and "Cats purr. Dogs do not." */
function leansOnContext(line: Line, auxiliary: number, earlier: Line | undefined): boolean {
  for (let index = Math.max(0, auxiliary - REACH); index < auxiliary; index++) {
    const lower = line.lower(index);
    if (SUBORDINATORS.has(lower) || QUESTION_WORDS.has(lower) || line.is(index, "but that those yes sorry"))
      return true;
    if (line.lower(index + 1) === "," && line.is(index, "no unfortunately sadly actually")) return true;
  }
  // "Cats do not, but dogs do" draws its contrast from the clause after.
  const contrasts = line.lower(auxiliary + 3) === "but" && FINITE_AUXILIARIES.has(line.lower(line.tokens.length - 2));
  if (contrasts || line.sentence.block.kind === "cell") return true;
  if (earlier === undefined) return false;
  return SUBJECT_PRONOUNS.has(line.lower(auxiliary - 1)) || offersSameKind(earlier, kindOf(line.lower(auxiliary)));
}

function kindOf(verb: string): "be" | "modal" | "do" {
  if (FORMS_OF_BE.has(verb) || verb === "'s") return "be";
  return MODALS.has(verb) ? "modal" : "do";
}

function offersSameKind(earlier: Line, kind: ReturnType<typeof kindOf>): boolean {
  const verb = firstFiniteVerb(earlier);
  return verb >= 0 && (kind === "modal" || kindOf(earlier.lower(verb)) === kind);
}

/** Whether the clause stops at the slot, with nothing in it. */
export function isEmpty({ line, target }: Slot): boolean {
  return /^(?:$|[.!?,;:)—–-])/.test(line.lower(target)) || line.is(target, "and but because although unless if");
}

/** The finding on a slot that lacks what it needs. */
export function reportOn(slot: Slot, source: string, needs: string): Report {
  const { line, auxiliary, target } = slot;
  const missing = isEmpty(slot);
  let last = missing ? Math.min(target, line.tokens.length) - 1 : target;
  while (missing && line.isBoundary(last) && last > auxiliary) last--;
  const span = line.span(auxiliary, last);
  const fault = missing
    ? `stops short of ${needs}. Finish the clause.`
    : `needs ${needs} in place of "${excerpt(source, line.span(target, target))}".`;
  return { span, message: `"${excerpt(source, span)}" ${fault}` };
}
