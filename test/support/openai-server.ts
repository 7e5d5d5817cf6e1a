import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const USAGE = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 };

/**
 * Serves Chat Completions on loopback until the test ends. Each request takes the next of `turns`:
 * `{ text, reasoning, calls: [[name, args]] }`, where `text` may be the array of its chunks, or `{ status }` for an error.
 * A streamed turn awaits its `pause()` after the text, and with `fails` then sends an error event.
 */
export async function openaiServer(turns) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const turn = turns[requests.push(body) - 1] ?? { status: 400 };
    response.writeHead(turn.status ?? 200, {
      "content-type": body.stream && !turn.status ? "text/event-stream" : "application/json",
    });
    if (turn.status) response.end(JSON.stringify({ error: { message: "The provider failed.", type: "server_error" } }));
    else if (body.stream) await stream(turn, requests.length, response);
    else response.end(JSON.stringify(completion(turn, requests.length)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { baseURL: `http://127.0.0.1:${server.address().port}/v1`, requests };
}

const envelope = (object, number) => ({ id: `chatcmpl-${number}`, object, created: 1, model: "test" });
const finishReason = ({ calls }) => (calls ? "tool_calls" : "stop");

function toolCalls({ calls }, number) {
  return calls?.map(([name, args], index) => ({
    id: `call_${number}_${index}`,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
}

function completion(turn, number) {
  const content = turn.text === undefined ? null : [turn.text].flat().join("");
  const message = {
    role: "assistant",
    content,
    reasoning_content: turn.reasoning,
    tool_calls: toolCalls(turn, number),
  };
  return {
    ...envelope("chat.completion", number),
    choices: [{ index: 0, message, finish_reason: finishReason(turn) }],
    usage: USAGE,
  };
}

async function stream(turn, number, response) {
  const event = (data) => response.write(`data: ${JSON.stringify(data)}\n\n`);
  const chunk = (delta, finish_reason = null) =>
    event({ ...envelope("chat.completion.chunk", number), choices: [{ index: 0, delta, finish_reason }] });
  chunk({ role: "assistant", content: "" });
  if (turn.reasoning) chunk({ reasoning_content: turn.reasoning });
  for (const content of Array.isArray(turn.text) ? turn.text : (turn.text?.match(/\s*\S+/g) ?? [])) chunk({ content });
  await turn.pause?.(response);
  for (const [index, { id, type, function: tool }] of (toolCalls(turn, number) ?? []).entries()) {
    chunk({ tool_calls: [{ index, id, type, function: { name: tool.name, arguments: "" } }] });
    chunk({ tool_calls: [{ index, function: { arguments: tool.arguments } }] });
  }
  if (turn.fails) event({ error: { message: "The provider failed.", type: "server_error" } });
  else {
    chunk({}, finishReason(turn));
    event({ ...envelope("chat.completion.chunk", number), choices: [], usage: USAGE });
  }
  response.end("data: [DONE]\n\n");
}
