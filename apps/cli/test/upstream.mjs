// A mock provider on loopback, which speaks Chat Completions and Anthropic Messages.
import { createServer } from "node:http";
import { text as textOf } from "node:stream/consumers";

/**
 * `turnFor(body, count)` gives each answer: `{ text, reasoning, calls: [[name, args]] }`, where `text` may be the array
 * of its chunks, or `{ status, headers, body }` to be sent as it is. `blocks` come before an Anthropic text.
 * A stream awaits its `pause(response)` after the text, and then with `fails` ends in an error event.
 */
export async function startUpstream(turnFor) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const raw = await textOf(request);
    const body = raw === "" ? {} : JSON.parse(raw);
    const count = requests.push({ url: request.url, headers: request.headers, body });
    const turn = await turnFor(body, count);
    const api = request.url.includes("/messages") ? ANTHROPIC : OPENAI;
    const type = body.stream && !turn.status ? "text/event-stream" : "application/json";
    response.writeHead(turn.status ?? 200, { "content-type": type, "x-request-id": `req-${count}`, ...turn.headers });
    if (turn.status) return response.end(turn.body);
    const whole = { ...turn, chunks: [turn.text ?? []].flat(), calls: turn.calls ?? [], id: `id-${count}` };
    if (!body.stream) return response.end(JSON.stringify(api.response(whole)));
    const send = (data) =>
      response.write(`${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`);
    const [start, end] = api.events(whole);
    start.forEach(send);
    await turn.pause?.(response);
    if (response.writableEnded) return;
    (turn.fails ? [api.error] : end).forEach(send);
    response.end(api === OPENAI ? "data: [DONE]\n\n" : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

const OPENAI = {
  error: { error: { type: "server_error", message: "The provider failed." } },
  response({ id, chunks, reasoning, calls }) {
    const tool_calls = calls.map(([name, args], index) => ({
      id: `call-${index}`,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    }));
    const content = chunks.length > 0 ? chunks.join("") : null;
    const message = {
      role: "assistant",
      content,
      reasoning_content: reasoning,
      ...(calls.length > 0 && { tool_calls }),
    };
    const choices = [{ index: 0, message, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }];
    const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 };
    return { id, object: "chat.completion", created: 1, model: "mock", choices, usage };
  },
  events(turn) {
    const { choices, usage, ...envelope } = { ...OPENAI.response(turn), object: "chat.completion.chunk" };
    const chunk = (delta, finish_reason = null) => ({ ...envelope, choices: [{ index: 0, delta, finish_reason }] });
    const calls = (choices[0].message.tool_calls ?? []).flatMap(({ function: tool, ...call }, index) => [
      chunk({ tool_calls: [{ index, ...call, function: { name: tool.name, arguments: tool.arguments.slice(0, 5) } }] }),
      chunk({ tool_calls: [{ index, function: { arguments: tool.arguments.slice(5) } }] }),
    ]);
    return [
      [
        chunk({ role: "assistant", reasoning_content: turn.reasoning }),
        ...turn.chunks.map((content) => chunk({ content })),
      ],
      [...calls, chunk({}, choices[0].finish_reason), { ...envelope, choices: [], usage }],
    ];
  },
};

const ANTHROPIC = {
  error: { type: "error", error: { type: "overloaded_error", message: "The provider failed." } },
  response({ id, chunks, reasoning, calls, blocks = [] }) {
    const content = [
      ...(reasoning ? [{ type: "thinking", thinking: reasoning, signature: "signed" }] : []),
      ...blocks,
      ...(chunks.length > 0 ? [{ type: "text", text: chunks.join("") }] : []),
      ...calls.map(([name, input], index) => ({ type: "tool_use", id: `call-${index}`, name, input })),
    ];
    const [stop_reason, usage] = [calls.length > 0 ? "tool_use" : "end_turn", { input_tokens: 10, output_tokens: 5 }];
    return { id, type: "message", role: "assistant", model: "mock", content, stop_reason, usage };
  },
  events(turn) {
    const { content, stop_reason, ...message } = ANTHROPIC.response(turn);
    const streamed = (block) => {
      if (block.type === "text")
        return [{ ...block, text: "" }, turn.chunks.map((text) => ({ type: "text_delta", text }))];
      if (!block.input) return [block, []];
      return [{ ...block, input: {} }, [{ type: "input_json_delta", partial_json: JSON.stringify(block.input) }]];
    };
    const blocks = content
      .map(streamed)
      .flatMap(([content_block, deltas], index) => [
        { type: "content_block_start", index, content_block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]);
    const usage = { input_tokens: 10, output_tokens: 1 };
    return [
      [{ type: "message_start", message: { ...message, content: [], usage } }, ...blocks],
      [{ type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 5 } }, { type: "message_stop" }],
    ];
  },
};
