export { type Clause, clausesOf } from "./clauses";
export { type Folded, fold } from "./fold";
export { foreignPassages } from "./language";
export { excessOf, MAX_TEXT_LENGTH } from "./limits";
export { definePhrases, type PhraseMatch, type Phrases } from "./match/phrases";
export { read } from "./read";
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
} from "./reading";
export { isCapitalised } from "./sentences";
export { wordSet } from "./word-set";
