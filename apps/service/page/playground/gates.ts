import "./no-eval";
import { checkAnswer } from "@claimgate/contracts";
import { checkGrounding } from "@claimgate/grounding";
import { checkEnglish } from "@claimgate/realizer";
import { checkReply } from "@claimgate/reply";
import type { Verdict } from "@claimgate/verdict";

interface Gate {
  label: string;
  /** What goes in the evidence box. A gate that needs no evidence has none. */
  evidence?: string;
  /** Throws if the evidence cannot be read. */
  check(draft: string, evidence: string): Verdict;
  /** The field that holds the draft, in a gate that also judges other fields. */
  draftField?: string;
}

const gates = {
  grounding: {
    label: "Grounding: figures and quotations",
    evidence: "Any text or JSON.",
    check: (draft, evidence) => checkGrounding(draft, [evidence]),
  },
  reply: {
    label: "Reply: claims against tool results",
    evidence: "A JSON array of the messages that came before the draft.",
    check(draft, evidence) {
      const messages: unknown = JSON.parse(evidence);
      if (!Array.isArray(messages)) throw new TypeError("Expected an array of messages.");
      return checkReply([...messages, { role: "assistant", content: draft }]);
    },
  },
  contracts: {
    label: "Contracts: steps and advice",
    evidence: "JSON with the rest of the payload, and the retrieved evidence if any.",
    check(draft, text) {
      const { payload, evidence } = JSON.parse(text);
      return checkAnswer({ ...payload, answer: draft }, { evidence });
    },
    draftField: "answer",
  },
  realizer: {
    label: "Realizer: broken sentences",
    check: (draft) => checkEnglish(draft),
  },
} satisfies Record<string, Gate>;

export type GateName = keyof typeof gates;
export const GATES: Record<GateName, Gate> = gates;
