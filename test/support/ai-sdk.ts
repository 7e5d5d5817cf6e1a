import { inspect } from "node:util";
import { openaiServer } from "./openai-server";

/** Every string that can be reached from a value, through own properties and inherited getters. */
export async function reachableText(root) {
  const seen = new Set([root]);
  const texts = [];
  for (const value of seen) {
    if (typeof value === "string") texts.push(value);
    if (typeof value !== "object" || value === null || value instanceof ReadableStream) continue;
    if (value instanceof Error) texts.push(inspect(value, { depth: null, showHidden: true }));
    const getters = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(value) ?? {})).filter(
      ([key, { get }]) => get && !/stream|__proto__/i.test(key),
    );
    for (const key of [...Object.getOwnPropertyNames(value), ...getters.map(([name]) => name)]) {
      seen.add(
        await Promise.resolve()
          .then(() => value[key])
          .catch((error) => error),
      );
    }
  }
  return texts.join("\n");
}

/** A text in chunks that end at `points`. */
export function cut(text, points) {
  const edges = [0, ...new Set(points.toSorted((a, b) => a - b)), text.length];
  return edges.slice(1).map((end, index) => text.slice(edges[index], end));
}

/** Runs `generateText` or `streamText` through the middleware, against a server that plays `turns`. */
export async function run({ ai, gated }, method, turns, options, call = {}) {
  const { baseURL, requests } = await openaiServer(turns);
  const settings = {
    model: gated(baseURL, options),
    prompt: "The fee is $25. What is the fee?",
    maxRetries: 0,
    stopWhen: ai.stepCountIs(4),
    includeRawChunks: true,
    include: { requestBody: true, responseBody: true, rawChunks: true },
    ...call,
  };
  const parts = [];
  if (method === "generateText") {
    return ai.generateText(settings).then(
      (result) => ({ result, requests, parts, text: result.text }),
      (error) => ({ error, requests, parts, text: "" }),
    );
  }
  const result = ai.streamText({ ...settings, onError() {} });
  for await (const part of result.fullStream) {
    parts.push(part);
    call.onPart?.(part);
  }
  const text = parts.flatMap((part) => (part.type === "text-delta" ? part.text : [])).join("");
  return { result, requests, parts, text, error: parts.find(({ type }) => type === "error")?.error };
}
