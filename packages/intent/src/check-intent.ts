import { excerpt, excessOf, foreignPassages, type Reading, read } from "@claimgate/text";
import {
  createRunner,
  defineRule,
  failClosed,
  type RuleInfo,
  type RuleOptions,
  refuse,
  type Verdict,
} from "@claimgate/verdict";
import { classifyIntent } from "./dialogue/classify-intent";
import type { DialogueIntent } from "./dialogue/intent";
import { classifyReading, type QuestionClassification } from "./question/classify-question";
import { MAX_PARTS } from "./question/parts";

/** Both readings of a prompt. */
export interface PromptIntent extends DialogueIntent, QuestionClassification {}

/** What a rule of the `intent` gate is given. */
export interface IntentContext {
  text: string;
  reading: Reading;
  value: PromptIntent;
}

export type IntentOptions = RuleOptions;

export interface IntentVerdict extends Verdict {
  /** Absent if the input could not be read. */
  value?: PromptIntent;
}

export interface IntentGate {
  check(text: string): IntentVerdict;
}

const languageUnsupported = defineRule<IntentContext, { text: string }>({
  id: "language_unsupported",
  gate: "intent",
  severity: "warning",
  summary: "The prompt is not in English, so its intent and class are not known.",
  fix: "Translate the prompt first, or classify it another way.",
  examples: {
    valid: [{ text: "What does “raison d’être” mean?" }],
    invalid: [
      { input: { text: "¿Cómo se limpia el filtro de la bomba?" }, flags: ["¿Cómo se limpia el filtro de la bomba?"] },
    ],
  },
  *check({ text, reading }) {
    for (const span of foreignPassages(reading)) {
      yield {
        span,
        message: `"${excerpt(text, span)}" does not read as English, so it was not classified. Translate it first.`,
      };
    }
  },
});

export const INTENT_RULES: readonly RuleInfo<{ text: string }>[] = [languageUnsupported];

/** Checks the options once. Throws a `ConfigError` if they cannot be used. */
export function createIntentGate(options: IntentOptions = {}): IntentGate {
  const run = createRunner("intent", [languageUnsupported], options);
  return {
    check(text) {
      if (typeof text !== "string") return refuse("input_invalid", "The prompt must be a string.");
      const excess = excessOf(text);
      if (excess) return refuse("input_too_large", `The prompt ${excess}.`);
      return failClosed("intent", () => {
        const intent = classifyIntent(text);
        const reading = read(text);
        const classification = classifyReading(reading);
        if (classification === undefined) {
          return refuse("input_too_large", `The prompt has more than ${MAX_PARTS} different sentences or requests.`);
        }
        const value = { ...intent, ...classification };
        return { ...run({ text, reading, value }), value };
      });
    },
  };
}

let defaultGate: IntentGate | undefined;

/** Runs both classifiers, and says as a verdict whether the prompt could be read. */
export function checkIntent(text: string, options?: IntentOptions): IntentVerdict {
  if (options !== undefined) return createIntentGate(options).check(text);
  defaultGate ??= createIntentGate();
  return defaultGate.check(text);
}
