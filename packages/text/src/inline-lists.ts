import { ROMAN_NUMERALS } from "./en/numbers";
import { range } from "./lists";
import { spanOf, type Token } from "./reading";

const SERIES = new Map([
  ["1", range(1, 30).map(String)],
  ["a", [..."abcdefghijklmnop"]],
  ["i", ROMAN_NUMERALS],
]);

interface Label {
  from: number;
  /** The index of its closing mark. */
  to: number;
}

/** Replaces the labels of a list that runs inside a line, "(a) this, (b) that", with `marker` tokens. */
export function markInlineLists(tokens: Token[], opensWithNumber: boolean): Token[] {
  const labels: Label[] = [];
  let series = opensWithNumber ? SERIES.get("1") : undefined;
  let count = opensWithNumber ? 1 : 0;
  let first: Label | undefined;

  for (let index = 0; index < tokens.length - 2; index++) {
    const closer = tokens[index + 1] as Token;
    if (closer.kind !== "punct" || closer.gap !== "" || (closer.text !== ")" && closer.text !== ".")) continue;
    const name = (tokens[index] as Token).lower;
    const continues = series?.[count] === name;
    const label = continues || SERIES.has(name) ? labelAt(tokens, index, continues) : undefined;
    if (!label) continue;
    if (continues) {
      labels.push(...(first ? [first, label] : [label]));
      first = undefined;
      count++;
    } else {
      series = SERIES.get(name);
      first = label;
      count = 1;
    }
  }
  return labels.length === 0 ? tokens : withMarkers(tokens, labels);
}

function labelAt(tokens: readonly Token[], index: number, continues: boolean): Label | undefined {
  const bracketed = tokens[index - 1]?.text === "(";
  const from = bracketed ? index - 1 : index;
  if (tokens[from]?.gap === "" || tokens[index + 2]?.gap === "") return undefined;
  const before = tokens[from - 1];
  const afterPause = before === undefined || before.kind === "punct";
  // Without these, "see page 1. Then page 2." and "(revision 1) or (revision 2)" would be lists.
  if (tokens[index + 1]?.text === ".") {
    if (continues ? before?.text === ":" || !(afterPause || isLowerCase(tokens[index + 2])) : !afterPause)
      return undefined;
  } else if (!bracketed && !continues && !afterPause) return undefined;
  return { from, to: index + 1 };
}

function isLowerCase(token: Token | undefined): boolean {
  return token?.kind === "word" && token.text === token.lower;
}

function withMarkers(tokens: readonly Token[], labels: readonly Label[]): Token[] {
  const merged: Token[][] = tokens.map((token) => [token]);
  for (const { from, to } of labels) {
    const parts = tokens.slice(from, to + 1);
    const text = parts.map((part) => part.text).join("");
    merged.fill([], from, to)[to] = [
      { ...(parts[0] as Token), ...spanOf(parts), kind: "marker", text, lower: text.toLowerCase() },
    ];
  }
  return merged.flat();
}
