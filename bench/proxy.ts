import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { fileURLToPath } from "node:url";
import { CLI, percentile, report, rounded, withScratchFile } from "./support/measure";
import { describeOrder, orders, turn } from "./support/samples";

const REPLY = orders(135).slice(40, 53).map(describeOrder).join(" ");
const bodyOf = (rows: number) =>
  JSON.stringify({ model: "mock", stream: true, messages: turn(orders(rows), "").slice(0, -1) });
const [BODY, LARGE_BODY] = [bodyOf(135), bodyOf(25_000)];
const SECONDS = 4;

const LOADS = [
  { title: "1 client, a model that takes 50 ms", clients: 1, wait: 50 },
  { title: "50 clients, a model that answers at once", clients: 50, wait: 0 },
  { title: "50 clients, a model that takes 1 s", clients: 50, wait: 1000 },
  { title: "the same 1 client, while another keeps sending 2 MB", clients: 1, wait: 50, hasNeighbour: true },
];

async function start(...args: string[]): Promise<{ url: string; stop(): Promise<unknown> }> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "pipe"] });
  const said = String(await once(child.stderr, "data"));
  const [url] = /http:\/\/[\d.:]+/.exec(said) ?? [];
  if (!url) throw new Error(said);
  return { url, stop: async () => child.kill() && once(child, "close") };
}

/** The milliseconds to the first byte of a reply and to its last. */
function ask(url: string, body: string): Promise<{ first: number; last: number }> {
  const started = performance.now();
  return new Promise((resolve, reject) => {
    const call = request(url, { method: "POST" }, (response) => {
      let first = 0;
      if (response.statusCode !== 200 || /^(?!passed)./.test(String(response.headers["x-claimgate-outcome"] ?? ""))) {
        reject(new Error(`The sample reply is honest, but it was not passed: HTTP ${response.statusCode}.`));
      }
      response.on("data", () => {
        first ||= performance.now() - started;
      });
      response.on("end", () => resolve({ first, last: performance.now() - started }));
    });
    call.on("error", reject).end(body);
  });
}

async function load(url: string, clients: number, body: string, seconds = SECONDS) {
  const times: Awaited<ReturnType<typeof ask>>[] = [];
  const started = performance.now();
  const client = async (_: unknown, index: number) => {
    // Real clients do not all ask in the same millisecond.
    await new Promise((resolve) => setTimeout(resolve, (index * 1000) / clients));
    while (performance.now() - started < seconds * 1000) times.push(await ask(url, body));
  };
  await Promise.all(Array.from({ length: clients }, client));
  const [firsts, lasts] = [times.map(({ first }) => first), times.map(({ last }) => last)];
  return {
    "first token, median ms": rounded(percentile(firsts, 0.5)),
    "whole reply, median ms": rounded(percentile(lasts, 0.5)),
    "99th percentile ms": rounded(percentile(lasts, 0.99)),
    "replies a second": rounded((1000 * clients * lasts.length) / lasts.reduce((sum, time) => sum + time, 0)),
  };
}

/** `claimgate serve` against no proxy, on a streamed 1 KB reply with 39 figures and 10 KB of evidence. */
export async function benchProxy(): Promise<void> {
  const provider = await start("--import=tsx", fileURLToPath(new URL("support/provider.ts", import.meta.url)), REPLY);
  const rows: object[][] = LOADS.map(() => []);
  try {
    for (const mode of ["no proxy", "enforce", "shadow"]) {
      for (const [index, { clients, wait, hasNeighbour }] of LOADS.entries()) {
        // Each load has a proxy of its own, so that checks left over from one do not weigh on the next.
        await withScratchFile("log.jsonl", async (log) => {
          const flags = ["--upstream", provider.url, "--mode", mode, "--port", "0", "--log", log];
          const proxy = mode === "no proxy" ? undefined : await start(CLI, "serve", ...flags);
          const url = `${(proxy ?? provider).url}/v1/chat/completions?wait=`;
          try {
            await load(`${url}20`, 2, BODY, 4);
            const neighbour = hasNeighbour ? load(`${url}200`, 1, LARGE_BODY) : undefined;
            const [row] = await Promise.all([load(url + wait, clients, BODY), neighbour]);
            rows[index]?.push({ mode, ...row });
          } finally {
            await proxy?.stop();
          }
        });
      }
    }
  } finally {
    await provider.stop();
  }
  for (const [index, { title }] of LOADS.entries()) report(`The proxy: ${title}.`, rows[index] ?? []);
}
