import { onTestFinished } from "vitest";
import { createJudge } from "../src/serve/judge";
import { startProxy } from "../src/serve/proxy";
import { startUpstream } from "./upstream.mjs";

export const KEY = "sk-test-0000";
export const ASKED = {
  model: "mock",
  max_tokens: 99,
  messages: [{ role: "user", content: "The fee is $25. What is it?" }],
};
export const [GOOD, BAD] = ["It is $25.", "Zebra: it is $27."];
export const ROUTES = { openai: "/v1/chat/completions", anthropic: "/v1/messages" };

/** Runs a proxy in this thread until the test ends. Its upstream answers with each of `turns`, which it takes away. */
export async function proxied(turns, { judge, ...options } = {}) {
  const upstream = await startUpstream(() => turns.shift() ?? { status: 500, body: "{}" });
  const [records, notes] = [[], []];
  const proxy = await startProxy({
    upstream: new URL(`${upstream.url}/v1`),
    host: "127.0.0.1",
    port: 0,
    isShadow: options.mode === "shadow",
    judge: judge ?? createJudge({ logs: true, ...options }),
    log: (lines) => records.push(lines),
    note: (line) => notes.push(line),
  });
  onTestFinished(() => {
    upstream.close();
    return proxy.close();
  });
  const post = (path, body, init) =>
    fetch(proxy.url + path, {
      method: "POST",
      headers: { authorization: `Bearer ${KEY}` },
      body: typeof body === "string" ? body : JSON.stringify(body),
      redirect: "manual",
      ...init,
    });
  return { ...proxy, upstream, requests: upstream.requests, records, notes, post };
}
