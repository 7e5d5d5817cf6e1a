import { wordSet } from "./word-set";

/** A word that stands for two: where it divides, and what each part means. */
export interface Contraction {
  at: number;
  first: string;
  second: string;
}

const ENDINGS = new Map(Object.entries({ re: "are", ve: "have", ll: "will", m: "am", d: "would", s: "'s" }));
const BEFORE_NOT = new Map(Object.entries({ ca: "can", wo: "will", sha: "shall", ai: "is" }));
const NEVER_POSSESSIVE = wordSet("it that there here what who where when why how he she");
const NOT_WITHOUT_APOSTROPHE = /^(?:do|does|did|is|are|was|were|has|have|had|ca|wo|could|would|should|must)nt$/;

export function contractionOf(lower: string): Contraction | undefined {
  if (lower === "cannot") return { at: 3, first: "can", second: "not" };
  if (lower.length > 3 && lower.endsWith("n't")) return negation(lower, lower.length - 3);
  if (lower.endsWith("nt") && NOT_WITHOUT_APOSTROPHE.test(lower)) return negation(lower, lower.length - 2);

  const at = lower.lastIndexOf("'");
  const second = at > 0 ? ENDINGS.get(lower.slice(at + 1)) : undefined;
  if (second === undefined) return undefined;
  const first = lower.slice(0, at);
  if (second !== "'s") return { at, first, second };
  if (first === "let") return { at, first, second: "us" };
  return { at, first, second: NEVER_POSSESSIVE.has(first) ? "is" : second };
}

function negation(lower: string, at: number): Contraction {
  const first = lower.slice(0, at);
  return { at, first: BEFORE_NOT.get(first) ?? first, second: "not" };
}
