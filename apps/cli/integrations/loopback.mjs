import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

export const CONVERSATION = JSON.parse(readFileSync(new URL("conversation.json", import.meta.url), "utf8"));

/** The mock model calls each turn's tool, and gives the turn's reply once it has the result. */
function completionOf({ messages }) {
  const turn = messages.filter(({ role }) => role === "user").length - 1;
  const { tool, arguments: given, reply } = CONVERSATION.turns[turn];
  const call = { id: `call_${turn}`, type: "function", function: { name: tool, arguments: JSON.stringify(given) } };
  const choice =
    messages.at(-1).role === "tool"
      ? { message: { role: "assistant", content: reply }, finish_reason: "stop" }
      : { message: { role: "assistant", content: null, tool_calls: [call] }, finish_reason: "tool_calls" };
  return {
    id: `chatcmpl-${messages.length}`,
    object: "chat.completion",
    created: 1,
    model: "mock",
    choices: [{ index: 0, ...choice }],
    usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 },
  };
}

/** Tells LangSmith's client to post plain JSON. The other clients ignore it. */
const SERVICE_INFO = { batch_ingest_config: { use_multipart_endpoint: false } };

/** Serves the mock model, and stands in for every tracing service: whatever else is posted is kept in `received`. */
export async function loopback() {
  const received = [];
  const server = createServer(async (request, response) => {
    const text = String(await buffer(request));
    const isModel = request.url.endsWith("/chat/completions");
    if (text && !isModel) received.push(JSON.parse(text));
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify(isModel ? completionOf(JSON.parse(text)) : SERVICE_INFO));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, received, close };
}
