export { type Clause, clausesOf } from "./clauses";
export { type Folded, fold } from "./fold";
export { foreignPassages } from "./language";
export { definePhrases, type PhraseMatch, type Phrases } from "./phrases";
export { MAX_TEXT_LENGTH, read } from "./read";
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
