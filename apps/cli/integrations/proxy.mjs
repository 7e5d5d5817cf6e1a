import assert from "node:assert/strict";
import { test } from "node:test";
import { startServe } from "../test/serve-process.mjs";
import { startUpstream } from "../test/upstream.mjs";
import { output, PYTHON, parseLines } from "./programs.mjs";

const [GOOD, BAD] = [{ text: ["It is", " $25."] }, { text: ["It is", " $27."] }];
const DENIED = { status: 401, body: '{"error":{"type":"invalid_api_key"}}' };

for (const [name, flags, turns, expected] of [
  ["a reply that passes", [], [GOOD], ["It is $25.", 15]],
  ["a second draft", [], [BAD, GOOD], ["It is $25.", 30]],
  ["the fallback", ["--fallback", "Sorry."], [BAD, BAD], ["Sorry.", 30]],
  ["a rejection, which it does not retry", [], [BAD, BAD], [422, "claimgate_rejected"]],
  ["the upstream's error", [], [DENIED], [401, "invalid_api_key"]],
  ["the first draft in shadow mode", ["--mode", "shadow"], [BAD], ["It is $27.", 15]],
]) {
  test(`Python's openai client gets ${name}`, async (context) => {
    const upstream = await startUpstream((_, count) => turns[(count - 1) % turns.length]);
    context.after(upstream.close);
    const proxy = await startServe("--upstream", upstream.url, "--no-log", ...flags);
    context.after(proxy.stop);
    assert.deepEqual(parseLines(await output(PYTHON, "client.py", `${proxy.url}/v1`)), [expected, expected]);
    assert.equal(upstream.requests.length, 2 * turns.length);
  });
}
