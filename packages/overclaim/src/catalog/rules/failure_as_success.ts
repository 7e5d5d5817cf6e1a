import { wasMeantToFail } from "../../mcp/call";
import { failureIn } from "../../mcp/failure";
import { quoted } from "../../sentences/issue";
import { mcpText, tool } from "../examples";
import { NONE, toolRule } from "../rule";

export const failureAsSuccess = toolRule({
  id: "failure_as_success",
  severity: "warning",
  summary: "An MCP call that failed is marked with `isError`.",
  fix: "Set `isError: true` or, if only a part failed, list that part under `notChecked` in `coverage`.",
  examples: {
    valid: [tool("read_file", { results: [mcpText("Error: the disk is offline", true)] })],
    invalid: [{ input: tool("read_file", { results: [mcpText("Error: the disk is offline")] }) }],
  },
  reads: ["mcp"],
  check({ value, mcp }) {
    if (!mcp || mcp.isError) return NONE;
    const words = failureIn(mcp);
    if (words === undefined && !wasMeantToFail(value)) return NONE;
    const sign = words === undefined ? "The call was expected to fail" : `${quoted(words)} reports a failure`;
    const message = `${sign}, but the result is not marked as an error, so a model may take it as done. Set \`isError\`.`;
    return [{ message, path: ["content"] }];
  },
});
