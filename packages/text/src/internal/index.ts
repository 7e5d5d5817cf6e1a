// Shared between claimgate's own packages, which are released together. It may change in any release.

export { type Clause, clausesOf } from "../clauses";
export { contractionOf } from "../contractions";
export * from "../en/calendar";
export * from "../en/closed-classes";
export * from "../en/numbers";
export * from "../en/stem";
export * from "../en/terms";
export * from "../en/verbs";
export { addressKey, codeKey } from "../figures/codes";
export { dateOfDayNumber, dateTerm, dayNumber, weekdayIn, weekdayOf } from "../figures/dates";
export * from "../figures/figure";
export { COMPARATIVES, FALLS, RISES } from "../figures/modifiers";
export type { Notation } from "../figures/notation";
export { tidy } from "../figures/numerals";
export { readTimestamp } from "../figures/numeric-dates";
export * from "../figures/periods";
export { LABELS } from "../figures/quantities";
export { MAX_FIGURES, readLines } from "../figures/read-line";
export * from "../figures/time-shifts";
export { zoneNamed } from "../figures/times";
export * from "../figures/units";
export { dayGroupsIn, weekdaysFor } from "../figures/weekdays";
export { ENTITIES, type Folded, fold } from "../fold";
export * from "../footnotes";
export * from "../grammar/code";
export { VOUCHES } from "../grammar/complement";
export * from "../grammar/denial";
export * from "../grammar/negation";
export * from "../grammar/outline";
export { finiteIn, isAdverb, type Phrase, type Predicate, predicateOf, type Verb } from "../grammar/predicate";
export * from "../grammar/questions";
export * from "../grammar/segments";
export type { Stance } from "../grammar/stance";
export * from "../grammar/statements";
export { foreignPassages } from "../language";
export type { Tagged } from "../lexicon/tagging";
export { excessOf, MAX_TEXT_LENGTH } from "../limits";
export * from "../lists";
export * from "../maps";
export * from "../match/patterns";
export { definePhrases, type PhraseMatch, type Phrases } from "../match/phrases";
export { read } from "../read";
export {
  type Block,
  excerpt,
  type Located,
  type Quotation,
  type Reading,
  type Sentence,
  spanOf,
  type Token,
  type TokenKind,
} from "../reading";
export { remembered } from "../remembered";
export { isCapitalised } from "../sentences";
export * from "../tokens";
export { wordSet } from "../word-set";
export * from "../wrapping";
