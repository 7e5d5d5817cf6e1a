import { formsOf } from "../en/verbs";
import type { Token } from "../reading";

export type Classes = Readonly<Record<string, ReadonlySet<string>>>;

const GAP = "...";
const MAX_GAP = 4;

/** One step of a phrase or pattern. */
export interface Step {
  words: ReadonlySet<string>;
  /** What it takes besides its words. `end` takes nothing, and holds only after the last token. */
  also: "gap" | "anything" | "numbers" | "end" | undefined;
  optional: boolean;
}

export function literalStep(word: string): Step {
  return { words: new Set([word]), also: undefined, optional: false };
}

export function phraseStep(step: string, classes: Classes): Step {
  const optional = step.length > 1 && step.endsWith("?");
  const words = new Set(
    (optional ? step.slice(0, -1) : step).split(/(?<=.)\//).flatMap((choice) => expand(choice, classes)),
  );
  const also = step === GAP ? "gap" : words.has("*") ? "anything" : words.has("#") ? "numbers" : undefined;
  return { words, also, optional };
}

/** A phrase's step, which may also hold `~lemma` among its choices, or be `<end>`. */
export function patternStep(text: string, classes: Classes): Step {
  if (text === "<end>") return { words: new Set(), also: "end", optional: false };
  const step = phraseStep(text, classes);
  const words = [...step.words].flatMap((word) => (/^~[a-z]/.test(word) ? formsOf(word.slice(1)) : word));
  return { ...step, words: new Set(words) };
}

function expand(choice: string, classes: Classes): string[] {
  if (!choice.startsWith("$") || choice === "$") return [choice];
  const words = classes[choice.slice(1)];
  if (!words) throw new Error(`The phrase step "${choice}" names a word class that was not given.`);
  return [...words];
}

function accepts(step: Step, token: Token): boolean {
  return (
    step.also === "anything" || step.words.has(token.lower) || (step.also === "numbers" && token.kind === "number")
  );
}

/** Where the steps from `position` on end when they start at token `at`, or -1. */
export function follow(steps: readonly Step[], position: number, tokens: readonly Token[], at: number): number {
  const step = steps[position];
  if (step === undefined) return at;
  if (step.also === "end") return at === tokens.length ? at : -1;
  if (step.also === "gap") {
    for (let skipped = 0; skipped <= MAX_GAP && at + skipped < tokens.length; skipped++) {
      const end = follow(steps, position + 1, tokens, at + skipped);
      if (end >= 0) return end;
      if (",;:—".includes((tokens[at + skipped] as Token).text)) break;
    }
    return -1;
  }
  const taken = at < tokens.length && accepts(step, tokens[at] as Token);
  const end = taken ? follow(steps, position + 1, tokens, at + 1) : -1;
  return end < 0 && step.optional ? follow(steps, position + 1, tokens, at) : end;
}
