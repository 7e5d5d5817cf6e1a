import { MCP_CALL_KEY } from "@claimgate/overclaim";
import type { Call } from "./calls";
import type { ToolResult } from "./session";

/** The results so far, as a catalog with one entry for each tool. */
export class Recording {
  count = 0;
  private readonly tools = new Map<string, { name: string; resultClass: Call["resultClass"]; results: unknown[] }>();

  add(call: Call, { content, structuredContent, isError }: ToolResult): void {
    const entry = this.tools.get(call.tool) ?? { name: call.tool, resultClass: undefined, results: [] };
    entry.resultClass ??= call.resultClass;
    // The check needs the arguments, to tell which sentences are about what was looked up.
    const _meta = { [MCP_CALL_KEY]: { arguments: call.arguments, expect: call.expect } };
    entry.results.push({ content, structuredContent, isError, _meta });
    this.tools.set(call.tool, entry);
    this.count++;
  }

  toString(): string {
    return `${JSON.stringify({ tools: [...this.tools.values()] }, null, 2)}\n`;
  }
}
