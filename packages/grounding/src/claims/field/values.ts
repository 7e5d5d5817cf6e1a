import type { Phrases } from "@claimgate/text";
import {
  FUNCTION_WORDS,
  isOfKind,
  isVerbOf,
  lowerAt,
  type Outline,
  PREPOSITIONS,
  type Statement,
  type Stretch,
  textOf,
  whole,
} from "@claimgate/text/internal";
import { type Catalog, singular } from "./catalog";
import { predicationOf } from "./polarity";
import { STATES } from "./states";

/** Words that give a record a status or a category: "has shipped", "Cabin: economy", "offers SUVs". */
export interface ValueClaim {
  own: Stretch;
  value: string;
  isAffirmed: boolean;
  /** It tells of what once happened ("was approved"), which a later state need not deny. */
  isPast: boolean;
  /** The subject as far as its first preposition, or else the label or the column's heading. */
  topic: Stretch;
  isLabelled: boolean;
}

const HAS_TOO =
  /(?<=\band|(?:est|\btop)\b[^,.]{1,60}\b(?:that|which)) (?:has|have|offers?|provides?|rents?|sells?|serves?)$/;

export function valueClaimsIn(
  statement: Statement,
  outline: Outline,
  catalog: Catalog,
  synonyms: ReadonlyMap<string, Phrases>,
): ValueClaim[] {
  const { line } = statement;
  const claims: ValueClaim[] = [];
  for (let from = statement.from; from < statement.to; from++) {
    const [value, to] = valueAt({ line, from, to: statement.to }, catalog, synonyms) ?? [];
    if (!value || !to) continue;
    const own = { line, from, to };
    const frame = frameOf(own, statement, outline);
    if (frame) claims.push({ own, value, ...frame });
    from = to - 1;
  }
  return claims;
}

function valueAt(
  { line: { tokens }, from, to }: Stretch,
  { categories }: Catalog,
  synonyms: ReadonlyMap<string, Phrases>,
): [string, number] | undefined {
  for (const [value, phrases] of synonyms) {
    const end = phrases.endAt(tokens, from);
    if (end > 0) return [value, end];
  }
  if (tokens[from]?.kind === "punct") return undefined;
  const state = STATES.endAt(tokens, from);
  let found: [string, number] | undefined;
  let name = "";
  for (let end = from + 1; end <= Math.min(to, from + 3) && tokens[end - 1]?.kind !== "punct"; end++) {
    name = `${name} ${lowerAt(tokens, end - 1).replace(/[-_]/g, " ")}`.trim();
    const value = end === state || categories.has(name) ? name : singular(name);
    if (end === state || (categories.has(value) && !FUNCTION_WORDS.has(name))) found = [value, end];
  }
  return found;
}

function frameOf(own: Stretch, statement: Statement, outline: Outline): Omit<ValueClaim, "own" | "value"> | undefined {
  const { line, from, to } = own;
  const { tokens } = line;
  const header = outline.header(line);
  const isLast = tokens[to]?.kind !== "word";
  let opening = from - 1;
  while (opening > Math.max(0, from - 5) && tokens[opening - 1]?.kind !== "punct") opening--;
  const label =
    header && from === 0
      ? whole(header)
      : lowerAt(tokens, from - 1) === ":" && from - opening <= 4 && { line, from: opening, to: from - 1 };
  // "Cabin: economy → business" tells of a change.
  if (tokens.slice(from, from + 12).some((token) => token.lower === "→")) return undefined;
  if (label) return isLast ? { topic: label, isLabelled: true, isAffirmed: true, isPast: false } : undefined;

  const { verb, negation } = statement;
  // In "X is the best of those that rent vans", and in "X is cheap and has vans", the record that is named has them.
  const lead = textOf(tokens, Math.max(0, from - 40), from);
  if (
    STATES.endAt(tokens, from) < 0 &&
    HAS_TOO.test(lead) &&
    !/\b(?:not?|other|another|than|unlike|but|while|only|if)\b|n't/i.test(lead)
  )
    return { topic: { line, from: 0, to: from - 2 }, isLabelled: false, isAffirmed: true, isPast: false };
  const subject = statement.subject ?? statement.sharedSubject;
  const said = predicationOf(own);
  const isHeld = verb && isVerbOf("hold", lowerAt(tokens, verb.at)) && verb.at < from && from - verb.at <= 2;
  // A rule says nothing of the record at hand.
  if (isOfKind(statement)) return undefined;
  if (!subject || !verb || subject.to > from || verb.tense === "future" || verb.tense === "modal") return undefined;
  if (!(said ? said.at <= verb.at : isHeld) || (negation && statement.from + negation.from < subject.to))
    return undefined;
  // In "is a pending charge" the word describes something else.
  if (!isLast && /^an?$/.test(lowerAt(tokens, from - 1)) && !FUNCTION_WORDS.has(lowerAt(tokens, to))) return undefined;
  let end = subject.from;
  while (end < subject.to && !PREPOSITIONS.has(lowerAt(tokens, end))) end++;
  return {
    topic: { line, from: subject.from, to: end },
    isLabelled: false,
    isAffirmed: said?.isAffirmed ?? !negation,
    isPast: /^w/.test(lowerAt(tokens, said?.at ?? -1)),
  };
}
