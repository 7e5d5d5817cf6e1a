// An MCP server on standard input and output, whose tools are named after the way in which they go wrong.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const STUBBORN = "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)";

const TOOLS = {
  answer: (id) => send({ id, result: { content: [{ type: "text", text: "42" }] } }),
  list: (id) => send({ id, result: { resultType: "complete", content: [], structuredContent: [] } }),
  wrap: (id) => send({ id, result: { content: [{ type: "text", text: "[]" }], structuredContent: { result: "[]" } } }),
  ask: (id) =>
    send({
      id,
      result: { resultType: "input_required", inputRequests: { account: { method: "elicitation/create" } } },
    }),
  defer: (id, { requestState }) =>
    requestState === "half"
      ? TOOLS.answer(id)
      : send({ id, result: { resultType: "input_required", requestState: "half" } }),
  refuse: (id) => send({ id, error: { code: -32000, message: "Order 'A1' does not exist" } }),
  garble: (id) => send({ id, result: { content: "42" } }),
  babble: () => console.log("\u001b[31mListening..."),
  crash() {
    console.error("out of memory");
    process.exit(3);
  },
  hang() {
    process.on("SIGTERM", () => {});
    setInterval(() => {}, 1000);
    appendFileSync("pids", `${spawn(process.execPath, ["-e", STUBBORN], { stdio: "ignore" }).pid}\n`);
  },
};

appendFileSync("pids", `${process.pid}\n`);
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  appendFileSync("requests", `${params?.name ?? method}\n`);
  if (method === "tools/call") TOOLS[params.name](id, params);
  if (method !== "initialize") continue;
  const serverInfo = { name: "faulty", version: "1" };
  send({ id, result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } });
}
