import { isAction, isSilentlyEmpty } from "../../mcp/empty";
import { failureIn } from "../../mcp/failure";
import { mcpText, tool } from "../examples";
import { NONE, toolRule } from "../rule";

export const emptyResultWithoutScope = toolRule({
  id: "empty_result_without_scope",
  severity: "warning",
  summary: "An MCP result that holds nothing says what was searched.",
  fix: "Return an absence, or a sentence that names what was sought and where.",
  examples: {
    valid: [
      tool("search_files", { results: [mcpText("No file in /docs matches 'b.txt'. Subfolders were not searched.")] }),
    ],
    invalid: [
      { input: tool("search_files", { results: [mcpText("No matches found")] }) },
      { input: tool("search_nodes", { results: [mcpText('{"entities":[]}')] }) },
    ],
  },
  reads: ["mcp"],
  check({ entry, mcp }) {
    if (!mcp || mcp.isError || isAction(entry.name)) return NONE;
    if (!isSilentlyEmpty(mcp) || failureIn(mcp) !== undefined) return NONE;
    const message =
      "The result is empty and does not say what was searched, so a model may report that there are none anywhere. Say what was sought, and where.";
    return [{ message, path: ["content"] }];
  },
});
