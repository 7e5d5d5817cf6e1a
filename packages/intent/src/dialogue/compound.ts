import { definePhrases } from "@claimgate/text";
import { classifyIntent } from "./classify-intent";
import { requestIn } from "./courtesies";
import type { DialogueIntent } from "./intent";
import { typedText, wordsOf } from "./words";

/** A prompt that may ask several things. */
export interface CompoundIntent {
  /** In the prompt's order, and never empty. */
  parts: DialogueIntent[];
  /** The first part. */
  primary: DialogueIntent;
  /** The prompt as it was given. */
  text: string;
}

const JOINT = /,\s*(?:and|but|because|while)(?![\p{L}\p{N}_'-])/iu;

const FOLLOW_UPS = definePhrases([
  "why does it/that/this matter",
  "how does it/that/this work",
  "what causes it/that/this",
]);

/**
 * Splits a prompt at a comma followed by and, but, because or while, and classifies each piece.
 *
 * @example classifyCompound("What is rust, and why does it matter?").parts // definition(rust), cause(rust)
 */
export function classifyCompound(prompt: string): CompoundIntent {
  const text = typedText(prompt);
  const pieces = text.split(JOINT).filter((piece) => /[^\s.,;:!?]/.test(piece));
  let antecedent: DialogueIntent | undefined;
  const parts = pieces.map((piece) => {
    const part = antecedent && isFollowUp(piece) ? followUpOn(antecedent) : classifyIntent(piece);
    if (part.tag !== "unknown") antecedent = part;
    return part;
  });
  const [primary = classifyIntent(text)] = parts;
  return { parts: parts.length > 0 ? parts : [primary], primary, text };
}

function isFollowUp(piece: string): boolean {
  const words = requestIn(wordsOf(piece));
  return FOLLOW_UPS.endAt(words, 0) === words.length;
}

function followUpOn({ subject, nounPhrase, head }: DialogueIntent): DialogueIntent {
  return { tag: "cause", subject, negated: false, ...(nounPhrase && head && { nounPhrase, head }) };
}
