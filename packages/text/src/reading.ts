/** A half-open range of UTF-16 offsets into the original text. */
export interface Located {
  start: number;
  end: number;
}

/**
 * - `word`: letters, perhaps with inner hyphens or apostrophes (`follow-up`). A contraction is two words.
 * - `id`: starts with a letter and holds a digit, underscore or inner dot (`P-101`, `user_id`, `e.g`).
 * - `number`: digits with inner `.`, `,` or `:`. What follows with no gap (`21st`, `2.4M`) is the next token.
 * - `link`: the target of a Markdown link, which a reader does not see. It follows the link's words.
 * - `marker`: a label of a list that runs inside a line, such as `(a)` or `2)`.
 */
export type TokenKind = "word" | "id" | "number" | "url" | "email" | "link" | "marker" | "punct" | "symbol";

export interface Token extends Located {
  kind: TokenKind;
  /** The folded text, in its original case. */
  text: string;
  /** Lower case, with contractions spelt out (`n't` is `not`, `'ll` is `will`) and every arrow as `→`. */
  lower: string;
  /** The white space before the token. */
  gap: "" | " " | "\n";
  /** Inside backticks or a code fence. */
  code: boolean;
  /** Between a pair of quotation marks. */
  quoted: boolean;
}

/** A paragraph, heading, list item, table cell or line of fenced code, without its Markdown. */
export interface Block extends Located {
  kind: "paragraph" | "heading" | "item" | "cell" | "code";
  tokens: Token[];
  /** A heading's level, or else the line's indent. */
  depth: number;
  /** The line begins with `>`. */
  blockquote: boolean;
  /** The bullet or number that opens the line. */
  marker: (Located & { ordered: boolean }) | undefined;
  /** All three count from 0. */
  cell: { table: number; row: number; column: number; header: boolean } | undefined;
}

export interface Sentence extends Located {
  tokens: Token[];
  block: Block;
  question: boolean;
}

/** The words between a pair of quotation marks. The range leaves the marks out. */
export interface Quotation extends Located {
  tokens: Token[];
}

/** A text, read once for all the rules that judge it. */
export interface Reading {
  source: string;
  blocks: Block[];
  sentences: Sentence[];
  quotations: Quotation[];
}

/** The range from the first of some tokens to the last. */
export function spanOf(tokens: readonly Located[]): Located {
  return { start: tokens[0]?.start ?? 0, end: tokens[tokens.length - 1]?.end ?? 0 };
}

const MAX_EXCERPT = 80;

/** The words of a range on one line, cut short enough to quote in a message. */
export function excerpt(source: string, { start, end }: Located): string {
  const words = source.slice(start, Math.min(end, start + MAX_EXCERPT)).replace(/\s+/g, " ");
  return end - start > MAX_EXCERPT ? `${words.replace(/[\ud800-\udbff]$/, "")}…` : words;
}
