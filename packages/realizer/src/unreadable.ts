import { MAX_TEXT_LENGTH } from "@claimgate/text";
import { refuse, type Verdict } from "@claimgate/verdict";

/** The verdict on input that neither guard can check, or undefined if it can be checked. */
export function refusalOf(text: unknown): Verdict | undefined {
  if (typeof text !== "string") return refuse("input_invalid", "The text to check must be a string.");
  if (text.length <= MAX_TEXT_LENGTH) return undefined;
  return refuse("input_too_large", `The text is longer than ${MAX_TEXT_LENGTH} characters. Check it in parts.`);
}
