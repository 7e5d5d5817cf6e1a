import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach } from "vitest";

export type Reply = (response: ServerResponse) => void;

export const status =
  (code: number, body: string, headers = {}): Reply =>
  (response) =>
    response.writeHead(code, { "content-type": "application/json", ...headers }).end(body);

/** A Chat Completions response whose message is this text, or this value as JSON. */
export function completion(content: unknown): Reply {
  const message = { role: "assistant", content: typeof content === "string" ? content : JSON.stringify(content) };
  const choices = [{ index: 0, message, finish_reason: "stop" }];
  const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 };
  return status(200, JSON.stringify({ id: "chatcmpl-1", object: "chat.completion", model: "mock", choices, usage }));
}

/** A server on loopback that gives the queued replies in turn, and `{}` when there are none. */
export function useMockServer() {
  const mock = {
    url: "",
    replies: [] as Reply[],
    requests: [] as { path: string | undefined; headers: IncomingHttpHeaders; body: string }[],
  };
  const server = createServer(async (request, response) => {
    mock.requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    (mock.replies.shift() ?? status(200, "{}"))(response);
  });
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    mock.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  beforeEach(() => {
    mock.replies = [];
    mock.requests = [];
  });
  afterAll(() => server.close().closeAllConnections());
  return mock;
}
