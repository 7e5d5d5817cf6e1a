import { definePhrases } from "@claimgate/text";
import { requestIn } from "./courtesies";
import { ASKS_FOR_EXAMPLE } from "./shapes";
import { wordsOf } from "./words";

/** How long an answer is wanted. */
export type ResponseMode = "paragraph" | "walkthrough" | "example" | "explain" | "brief";

const OPENS_PARAGRAPH = definePhrases(["paragraph about/on", "a short/brief? paragraph about/on"]);
const PARAGRAPH = definePhrases([
  "write/compose/draft me? a/one? short/brief? paragraph",
  "in a/one short/brief/single? paragraph",
]);
const OPENS_WALKTHROUGH = definePhrases(["walk me/us? through"]);
const STEP_BY_STEP = definePhrases(["step by step", "step-by-step"]);
const OPENS_EXPLANATION = definePhrases(["explain/describe", "tell me more? about", "what can/do you say/know about"]);

/**
 * How long an answer a prompt asks for. It has no bearing on the prompt's tag.
 *
 * @example classifyResponseMode("Explain tides step by step") // "walkthrough"
 */
export function classifyResponseMode(prompt: string): ResponseMode {
  const all = wordsOf(prompt);
  const opening = requestIn(all);
  if (OPENS_PARAGRAPH.endAt(opening, 0) >= 0 || PARAGRAPH.find(all)) return "paragraph";
  if (OPENS_WALKTHROUGH.endAt(opening, 0) >= 0 || STEP_BY_STEP.find(all)) return "walkthrough";
  if (ASKS_FOR_EXAMPLE.endAt(opening, 0) >= 0) return "example";
  return OPENS_EXPLANATION.endAt(opening, 0) >= 0 ? "explain" : "brief";
}
