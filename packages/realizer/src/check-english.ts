import {
  ConfigError,
  createRunner,
  failClosed,
  type RuleInfo,
  type RuleOptions,
  rejectMisspelt,
  type Verdict,
} from "@claimgate/verdict";
import { checkSurface, type SurfaceOptions } from "./check-surface";
import { contextOf } from "./context";
import { DISCLOSURE } from "./disclosure";
import { languageUnsupported } from "./rules/language-unsupported";
import { noFiniteVerb } from "./rules/r1-no-finite-verb";
import { auxNegRequiresVerb } from "./rules/r2-aux-neg-requires-verb";
import { beNegRequiresPredicate } from "./rules/r3-be-neg-requires-predicate";
import { modalRequiresBaseVerb } from "./rules/r4-modal-requires-base-verb";
import { unfilledSlot } from "./rules/r5-unfilled-slot";
import { articleMismatch } from "./rules/r6-article-mismatch";
import { repeatedWord } from "./rules/r7-repeated-word";
import { refusalOf } from "./unreadable";
import { lexiconWith, type Vocabulary } from "./vocabulary";

export interface RealizerOptions extends RuleOptions {
  vocabulary?: Vocabulary;
}

export interface RealizerGate {
  /** Every finding, in the order of the text. */
  check(text: string): Verdict;
  /** The text itself if it passes, and `DISCLOSURE` if not. */
  textOrDisclosure(text: string): string;
}

const RULES = [
  noFiniteVerb,
  auxNegRequiresVerb,
  beNegRequiresPredicate,
  modalRequiresBaseVerb,
  unfilledSlot,
  articleMismatch,
  repeatedWord,
  languageUnsupported,
];

export const REALIZER_RULES: readonly RuleInfo<{ text: string }>[] = RULES;

/** Checks the options once. Throws a `ConfigError` if they cannot be used. */
export function createRealizerGate(options: RealizerOptions = {}): RealizerGate {
  if (typeof options !== "object" || options === null) throw new ConfigError("The options must be an object.");
  rejectMisspelt(Object.keys(options), ["severities", "rules", "vocabulary"], "option");
  const run = createRunner("realizer", RULES, options);
  const lexicon = lexiconWith(options.vocabulary);
  const check = (text: string) => {
    const verdict = refusalOf(text) ?? failClosed("realizer", () => run(contextOf(text, lexicon)));
    verdict.findings.sort((one, other) => (one.span?.start ?? 0) - (other.span?.start ?? 0));
    return verdict;
  };
  return { check, textOrDisclosure: (text) => (check(text).ok ? text : DISCLOSURE) };
}

/**
 * Checks English prose or Markdown for the faults that templates and generators make.
 *
 * @example checkEnglish("The form does not requires a signature.").ok // false
 */
export function checkEnglish(text: string, options?: RealizerOptions): Verdict {
  return createRealizerGate(options).check(text);
}

/**
 * The text itself if it passes, and `DISCLOSURE` if not. Nothing is repaired.
 * Given a `posLookup` it asks `checkSurface`, and otherwise `checkEnglish`.
 */
export function textOrDisclosure(text: string, options?: RealizerOptions | SurfaceOptions): string {
  const verdict = options && "posLookup" in options ? checkSurface(text, options) : checkEnglish(text, options);
  return verdict.ok ? text : DISCLOSURE;
}
