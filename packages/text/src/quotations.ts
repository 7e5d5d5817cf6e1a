import { type Quotation, spanOf, type Token } from "./reading";

/** Pairs the quotation marks of one block, and marks the tokens between them. A mark with no partner quotes nothing. */
export function readQuotations(tokens: readonly Token[], quotations: Quotation[]): void {
  let double = -1;
  let single = -1;
  const close = (opener: number, closer: number) => {
    const inside = tokens.slice(opener + 1, closer);
    for (const token of inside) token.quoted = true;
    if (inside.length > 0) quotations.push({ tokens: inside, ...spanOf(inside) });
    double = single = -1;
  };

  for (let index = 0; index < tokens.length; index++) {
    const { kind, text } = tokens[index] as Token;
    if (kind !== "punct") continue;
    if (text === '"') {
      if (double >= 0) close(double, index);
      else if (!touchesWordBefore(tokens, index) && !onlyCloses(tokens, index)) double = index;
    } else if (text === "'" && double < 0) {
      const next = tokens[index + 1];
      const touchesWordAfter = next?.gap === "" && next.kind !== "punct";
      if (single >= 0 && tokens[index]?.gap === "" && !touchesWordAfter) close(single, index);
      else if (touchesWordAfter && !touchesWordBefore(tokens, index) && !isShortYear(tokens, index + 1)) single = index;
    }
  }
}

/** True of an inch mark and of a plural's apostrophe. */
function touchesWordBefore(tokens: readonly Token[], index: number): boolean {
  const before = tokens[index - 1];
  return tokens[index]?.gap === "" && before !== undefined && before.kind !== "punct" && before.kind !== "symbol";
}

/** True of a mark that follows a comma and stands before a space, as when a text has lost its opening one. */
function onlyCloses(tokens: readonly Token[], index: number): boolean {
  return tokens[index]?.gap === "" && tokens[index - 1]?.text === "," && tokens[index + 1]?.gap === " ";
}

function isShortYear(tokens: readonly Token[], index: number): boolean {
  return tokens[index]?.kind === "number" && tokens[index]?.text.length === 2 && tokens[index + 1]?.text !== "'";
}
