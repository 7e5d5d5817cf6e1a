export * from "../catalog";
export { MCP_CALL_KEY } from "../mcp/call";
export * from "../sentences";
