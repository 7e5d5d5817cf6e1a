import { checkAnswer } from "@claimgate/contracts";
import { checkGrounding } from "@claimgate/grounding";
import { checkIntent } from "@claimgate/intent";
import { checkTools } from "@claimgate/overclaim";
import { checkEnglish } from "@claimgate/realizer";
import { checkReply } from "@claimgate/reply";
import { loadCases } from "./cases";

const ownText = { textOf: (input) => input.text, withText: (input, text) => ({ ...input, text }) };

/**
 * Each gate as a function of its record's `input`. `rootOf` is where a finding's path starts,
 * and `textOf` and `withText` reach the text that the gate judges.
 */
export const GATES = {
  contracts: {
    sets: ["contracts"],
    check: ({ payload, evidence }) => checkAnswer(payload, { evidence }),
    rootOf: (input) => input.payload,
    textOf: (input) => input.payload.answer,
    withText: (input, answer) => ({ ...input, payload: { ...input.payload, answer } }),
  },
  grounding: {
    sets: ["grounding", "summaries"],
    check: ({ text, evidence }) => checkGrounding(text, evidence),
    ...ownText,
  },
  reply: {
    sets: ["reply"],
    check: ({ messages }) => checkReply(messages),
    rootOf: (input) => input.messages,
    textOf: (input) => input.messages.at(-1).content,
    withText: ({ messages }, content) => ({ messages: [...messages.slice(0, -1), { role: "assistant", content }] }),
  },
  tools: { sets: ["tools", "refusals"], check: ({ catalog, options }) => checkTools(catalog, options) },
  realizer: { sets: ["realizer"], check: ({ text }) => checkEnglish(text), ...ownText },
  intent: { sets: ["intent", "question-class"], check: ({ text }) => checkIntent(text), ...ownText },
};

export const casesOf = (gate) => GATES[gate].sets.flatMap(loadCases);

/** What a verdict decides, without its wording or its offsets. */
export function outcomeOf({ ok, findings, value }) {
  const rules = [...new Set(findings.map(({ rule, severity }) => (severity === "error" ? rule : `(${rule})`)))];
  return [ok ? "pass" : "block", ...rules.sort(), ...(value ? [value.tag, value.questionClass] : [])].join(" ");
}
