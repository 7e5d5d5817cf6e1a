// A mock of Chat Completions, in a process of its own. It streams one word of its argument, and the rest `?wait=` ms later.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const chunkOf = (delta: object, finish_reason: string | null = null) =>
  `data: ${JSON.stringify({ id: "c", object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason }] })}\n\n`;

const [first, ...rest] = (process.argv[2] ?? "").split(/(?= )/).map((content) => chunkOf({ content }));
const end = `${rest.join("")}${chunkOf({}, "stop")}data: [DONE]\n\n`;

const server = createServer((request, response) => {
  const wait = Number(/wait=(\d+)/.exec(request.url ?? "")?.[1]);
  request.resume().on("end", async () => {
    response.writeHead(200, { "content-type": "text/event-stream" }).write(first);
    if (wait > 0) await sleep(wait);
    response.end(end);
  });
});
server.listen(0, "127.0.0.1", () => console.error(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
