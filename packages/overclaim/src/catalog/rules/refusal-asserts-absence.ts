import { lookupOfCall, shownParts } from "../../mcp/call";
import { isNotReadResult } from "../../readers/recognise";
import { firstOverclaim, refusalIssue } from "../../sentences/refusal";
import { mcpText, tool } from "../examples";
import { NONE, toolRule } from "../rule";
import type { Sample } from "../sample";

export const refusalAssertsAbsence = toolRule({
  id: "refusal-asserts-absence",
  severity: "warning",
  summary: "A refusal has read nothing, so it says neither that a thing is missing nor that the input is mistaken.",
  fix: "Say why the call was refused or, if a search did run, return an absence that names what it checked.",
  examples: {
    valid: [
      tool("get_order", { refusals: ["Order 'A1' was not looked up: the export is locked."] }),
      tool("get_order", { refusals: [{ text: "Cannot search for A1. The export does not exist.", value: "A1" }] }),
      tool("get_order", { refusals: ["'A1' is not a valid id: expected six digits."] }),
    ],
    invalid: [
      { input: tool("get_order", { refusals: ["Order 'A1' does not exist."] }), flags: ["does not exist"] },
      { input: tool("get_order", { results: [mcpText("'A1' is probably a typo.", true)] }), flags: ["typo"] },
    ],
  },
  reads: ["refusal", "mcp", "result"],
  check(sample) {
    const issue = isRefusal(sample) ? issueOf(sample) : undefined;
    if (!issue) return NONE;
    const { message, path, span } = issue;
    return [
      { message, path, span, data: { field: sample.kind === "refusal" ? `refusals[${sample.index}]` : "content" } },
    ];
  },
});

function isRefusal({ kind, value, mcp, mode }: Sample): boolean {
  if (kind === "result") return mode.overclaim && isNotReadResult(value);
  return kind === "refusal" || mcp?.isError === true;
}

function issueOf({ kind, entry, value, mcp, mode }: Sample) {
  if (!mcp || kind === "result") return refusalIssue(value, entry.name, mode.findClaim);
  return firstOverclaim(shownParts(value), lookupOfCall(value, entry.name), mode.findClaim);
}
