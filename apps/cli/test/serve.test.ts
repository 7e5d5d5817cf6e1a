import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { ASKED, GOOD, ROUTES } from "./proxy";
import { startServe } from "./serve-process.mjs";
import { inFolder, parseLines } from "./support";
import { startUpstream } from "./upstream.mjs";

it("serves on loopback with the configuration's rules, appends to its log, and finishes a request on SIGTERM", async () => {
  const rule =
    '{ id: "noted", gate: "reply", severity: "error", summary: "", *check() { yield { message: "Seen." }; } }';
  inFolder({
    "claimgate.config.mjs": `export default { rules: [${rule}] };`,
    "claimgate-proxy.jsonl": '{"id":"older"}\n',
  });
  const upstream = await startUpstream(() => {
    proxy.stop();
    return { text: GOOD };
  });
  onTestFinished(upstream.close);
  const proxy = await startServe("--upstream", upstream.url, "--fallback", "Sorry.");
  onTestFinished(proxy.stop);

  const response = await fetch(proxy.url + ROUTES.openai, { method: "POST", body: JSON.stringify(ASKED) });
  expect(await response.json()).toMatchObject({
    choices: [{ message: { content: "Sorry." } }],
    claimgate: { outcome: "fallback", attempts: 2, rules: ["noted"] },
  });
  expect(await proxy.stop()).toBe(0);
  const id = response.headers.get("x-claimgate-id");
  expect(parseLines(readFileSync("claimgate-proxy.jsonl", "utf8")).map((line) => line.id)).toEqual(["older", id, id]);
});
