import { quoted } from "../../sentences/issue";
import { SEARCH, tool } from "../examples";
import { NONE, toolRule } from "../rule";

export const sourceSaid = toolRule({
  id: "source-said",
  severity: "warning",
  summary: "The phrases by which a reply may name a tool's source are listed for review.",
  fix: "Keep only phrases that are no wider than what the tool reads.",
  examples: {
    valid: [tool("list_tickets", {})],
    invalid: [{ input: tool("list_tickets", { search: SEARCH }) }],
  },
  reads: ["entry"],
  check({ entry }) {
    if (!entry.search) return NONE;
    const phrases = entry.search.source.said.map((phrase) => quoted(phrase)).join(", ") || "no phrase";
    const message = `A reply may call this tool's source: ${phrases}. Confirm that none is wider than what it reads.`;
    return [{ message, path: ["search", "source", "said"] }];
  },
});
