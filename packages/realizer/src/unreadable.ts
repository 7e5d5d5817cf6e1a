import { excessOf } from "@claimgate/text";
import { refuse, type Verdict } from "@claimgate/verdict";

/** The verdict on input that neither guard can check, or undefined if it can be checked. */
export function refusalOf(text: unknown): Verdict | undefined {
  if (typeof text !== "string") return refuse("input_invalid", "The text to check must be a string.");
  const excess = excessOf(text);
  return excess === undefined ? undefined : refuse("input_too_large", `The text ${excess}. Check it in parts.`);
}
