/** The longest text that a gate checks, in UTF-16 code units. A longer one gets `input_too_large`. */
export const MAX_TEXT_LENGTH = 2_000_000;

/** Each mark is a token of its own, so a text of little else costs several times what prose does. */
const MAX_MARKS = 400_000;

/** How a text passes the limits of the reader, worded to follow its subject: "is longer than …". */
export function excessOf(text: string): string | undefined {
  if (text.length > MAX_TEXT_LENGTH) return `is longer than ${MAX_TEXT_LENGTH} characters`;
  if (text.length <= MAX_MARKS) return undefined;
  const marks = text.length - text.replace(/[()[\]{}.,;:!?]+/g, "").length;
  return marks > MAX_MARKS ? `has more than ${MAX_MARKS} brackets and punctuation marks` : undefined;
}
