import { excerpt } from "@claimgate/text";
import type { RuleDocs } from "../context";
import type { BuiltInRule } from "./built-in";

const evidence = ["Opened items are not eligible for a refund. Unopened items may be returned."];

/** In a `conversation`, words that are nobody's are mostly wording that the assistant offers. */
export const ungroundedQuote = (setting: "sources" | "conversation"): BuiltInRule => ({
  id: "ungrounded_quote",
  gate: "grounding",
  severity: "error",
  *check({ text, quotes }) {
    for (const { quote, ruling } of quotes) {
      const { fault, state } = ruling;
      if (!fault || (setting === "conversation" && state === "missing" && !quote.isReported)) continue;
      const problem =
        fault === "negation_dropped" ? "leaves out a negation that its source has" : "is not in the evidence";
      const message = `The quotation "${excerpt(text, quote)}" ${problem}. Copy the words exactly, or paraphrase without quotation marks.`;
      yield { span: quote, message, data: { reason: fault, kind: "quote", state } };
    }
  },
});

export const ungroundedQuoteDocs: RuleDocs = {
  fix: "Copy the words exactly, or remove the quotation marks and paraphrase.",
  examples: {
    valid: [
      { text: 'The policy says "unopened items may be returned".', evidence },
      { text: 'That is the usual "no questions asked" return.', evidence },
    ],
    invalid: [
      {
        input: { text: 'The policy says "opened items are eligible for a refund".', evidence },
        flags: ["opened items are eligible for a refund"],
      },
    ],
  },
};
