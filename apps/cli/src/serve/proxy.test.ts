import { once } from "node:events";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ASKED, BAD, GOOD, KEY, proxied, ROUTES } from "../../test/proxy";
import { claimgate, inFolder, parseLines } from "../../test/support";
import { targetOf, upstreamUrl } from "./routes";

const STREAMED = { ...ASKED, stream: true };
const never = () => new Promise(() => {});

it.each([undefined, "Sorry."])("delivers no character of a rejected draft, with the fallback %j", async (fallback) => {
  // Only rejected drafts use this alphabet, so that one leaked character shows.
  const mark = fc.string({ unit: fc.constantFrom(..."ψωξζ"), minLength: 1, maxLength: 6 });
  const cut = (text, size) => text.match(new RegExp(`.{1,${size}}`, "gs"));
  const rejected = fc.tuple(mark, mark, fc.integer({ min: 1, max: 30 })).map(([word, thought, size]) => ({
    text: cut(`The code ${word} is on file. The fee is $27 for the ${word} plan.`, size),
    reasoning: thought,
  }));
  const first = fc.tuple(
    rejected,
    fc.constantFrom({}, {}, {}, { calls: [["look", {}]] }, { fails: true }, { pause: (response) => response.end() }),
  );
  const second = fc.oneof(
    rejected,
    rejected.map((turn) => ({ ...turn, fails: true })),
    // A second draft's reasoning, and an error that quotes its request, may repeat the first draft.
    mark.map((reasoning) => ({ text: GOOD, reasoning })),
    mark.map((message) => ({ status: 400, body: JSON.stringify({ error: { type: message, message } }) })),
  );
  const turns = [];
  const proxy = await proxied(turns, { fallback });
  const outcomes = new Set();
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.values(ROUTES)),
    fc.boolean(),
    first,
    second,
    async (route, stream, [draft, ending], retry) => {
      turns.splice(0, 2, { ...draft, ...ending }, retry);
      const response = await proxy.post(route, { ...ASKED, stream });
      const delivered = JSON.stringify([...response.headers]) + (await response.text());
      expect(delivered).not.toMatch(/[ψωξζ]|\\u03|\$27|on file/);
      outcomes.add(response.headers.get("x-claimgate-outcome") ?? response.status);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 120 });
  expect(outcomes).toEqual(new Set(["regenerated", "withheld", fallback ? "fallback" : "rejected", 400, 502]));
  expect(proxy.notes.join()).not.toMatch(/[ψωξζ]|\$27/);
});

describe.each(Object.values(ROUTES))("%s", (route) => {
  it.each(["enforce", "shadow"])("gives the upstream's own bytes and headers in %s mode", async (mode) => {
    const turn = { text: ["It is", " $25."], reasoning: "Easy." };
    const proxy = await proxied([turn, turn], { mode });
    const through = await proxy.post(route, STREAMED);
    const direct = await fetch(proxy.upstream.url + route, { method: "POST", body: JSON.stringify(STREAMED) });
    expect(await through.text()).toBe((await direct.text()).replaceAll("id-2", "id-1"));
    expect(through.headers.get("x-request-id")).toBe("req-1");
  });

  it("does not hold a stream in shadow mode, or wait for its check", async () => {
    let [resume, decide] = [];
    const pause = () => new Promise((resolve) => (resume = resolve));
    const judge = () => new Promise((resolve) => (decide = resolve));
    const proxy = await proxied([{ text: BAD, pause }], { mode: "shadow", judge });
    let text = "";
    for await (const chunk of (await proxy.post(route, STREAMED)).body) {
      text += Buffer.from(chunk);
      if (text.includes(BAD)) resume();
    }
    await vi.waitFor(() => decide({ action: { kind: "pass" } }), 10_000);
  });

  it.each(["enforce", "shadow"])("passes an abort to the upstream in %s mode", async (mode) => {
    const controller = new AbortController();
    let closed = null;
    const pause = (response) => {
      closed = once(response, "close");
      controller.abort();
      return never();
    };
    const proxy = await proxied([{ text: BAD, pause }], { mode });
    await expect(
      proxy.post(route, STREAMED, { signal: controller.signal }).then((response) => response.text()),
    ).rejects.toThrow("aborted");
    await closed;
    await proxy.close();
    expect([proxy.requests.length, proxy.records, proxy.notes]).toEqual([1, [], []]);
  });

  it("passes on the error that ends a stream, without the text before it", async () => {
    const response = await (await proxied([{ text: GOOD, fails: true }])).post(route, STREAMED);
    expect([response.status, (await response.json()).error.message]).toEqual([502, "The provider failed."]);
  });

  it("keeps a long wait alive, and then reports a rejection as an event", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    let resume = null;
    const proxy = await proxied([
      { text: BAD, pause: () => new Promise((resolve) => (resume = resolve)) },
      { text: BAD },
    ]);
    let response = null;
    const answered = proxy.post(route, STREAMED).then((given) => (response = given));
    while (!response) {
      vi.advanceTimersByTime(15_000);
      await Promise.race([answered, new Promise((resolve) => setTimeout(resolve, 10))]);
    }
    resume();
    expect(await response.text()).toMatch(/^(: checking\n\n)+(event: error\n)?data: .*claimgate_rejected.*\n\n$/);
  });

  it.each([
    ["enforce", ["1 retry", "2 regenerated", "1 passed"], [false, true, true]],
    ["shadow", ["1 would_block", "1 passed"], [false, true]],
  ])("logs in %s mode what `claimgate check` reads, with no key", async (mode, outcomes, verdicts) => {
    const proxy = await proxied([{ text: BAD }, { text: GOOD }, { text: GOOD }], { mode });
    const body = { ...STREAMED, mcp_servers: [{ authorization_token: KEY }] };
    await (await proxy.post(`${route}?key=${KEY}`, body)).text();
    const messages = [...ASKED.messages, { role: "assistant", content: BAD }, { role: "user", content: "Sure?" }];
    await (await proxy.post(route, { ...body, messages })).text();
    await proxy.close();
    const stdin = proxy.records.join("");
    expect(parseLines(stdin).map(({ claimgate: { attempt, outcome } }) => `${attempt} ${outcome}`)).toEqual(outcomes);
    expect(parseLines((await claimgate(["check", "-f", "jsonl"], { stdin })).stdout).map(({ ok }) => ok)).toEqual(
      verdicts,
    );
    expect(stdin + proxy.notes).not.toContain(KEY);
  });
});

describe("when enforcing, it fails closed", () => {
  it.each([
    ["/v1/responses", ASKED, 403],
    ["/v1/completions", ASKED, 403],
    ["/v1/messages/batches", ASKED, 403],
    ["/v1/threads/t1/messages", ASKED, 403],
    ["/v1/responses;/embeddings", ASKED, 403],
    [ROUTES.openai, { ...ASKED, n: 2 }, 400],
    [ROUTES.openai, { ...ASKED, modalities: ["audio"] }, 400],
    [ROUTES.openai, { messages: [{ who: "me" }] }, 400],
    [ROUTES.anthropic, "{oops", 400],
  ])("on %s with %j, before any call", async (path, body, status) => {
    const proxy = await proxied([]);
    const response = await proxy.post(path, body);
    expect([response.status, (await response.json()).error.type, proxy.requests]).toEqual([
      status,
      "claimgate_unsupported",
      [],
    ]);
  });

  const choice = (content) => ({ message: { content } });
  const asStream = { "content-type": "text/event-stream" };
  it.each([
    ["text that is not JSON", { status: 200, body: BAD }],
    ["another form", { status: 200, body: JSON.stringify({ output: BAD }) }],
    ["a second choice", { status: 200, body: JSON.stringify({ choices: [choice(GOOD), choice(BAD)] }) }],
    [
      "a stream with no deltas",
      { status: 200, headers: asStream, body: `data: ${JSON.stringify({ choices: [choice(BAD)] })}\n\ndata: [DONE]` },
    ],
    ["a redirect", { status: 307, headers: { location: "/v1/elsewhere" } }],
  ])("on an upstream that answers with %s", async (_name, turn) => {
    const response = await (await proxied([turn])).post(ROUTES.openai, ASKED);
    expect([response.status, (await response.json()).error.type]).toEqual([502, "claimgate_upstream_error"]);
  });

  it("on a check that fails", async () => {
    const judge = async ({ responses }) =>
      responses.length > 0 ? Promise.reject(new Error("out of memory")) : { action: { kind: "pass" } };
    const proxy = await proxied([{ text: GOOD }], { judge });
    expect([(await proxy.post(ROUTES.openai, ASKED)).status, proxy.notes]).toEqual([
      503,
      [expect.stringContaining("out of memory")],
    ]);
  });
});

it.each([
  ["enforce", "/v1/embeddings"],
  ["enforce", "/v1/messages/count_tokens"],
  ["shadow", "/v1/responses"],
])("in %s mode passes %s through", async (mode, path) => {
  const proxy = await proxied([{ status: 200, body: "as it is" }], { mode });
  expect([await (await proxy.post(path, {})).text(), proxy.requests[0].url]).toEqual(["as it is", path]);
});

it("checks in shadow mode a reply whose client hangs up at its last event", async () => {
  const pause = (response) => response.write("data: [DONE]\n\n") && never();
  const proxy = await proxied([{ text: BAD, pause }], { mode: "shadow" });
  let text = "";
  for await (const chunk of (await proxy.post(ROUTES.openai, STREAMED)).body) {
    text += Buffer.from(chunk);
    if (text.includes("[DONE]")) break;
  }
  await proxy.close();
  expect(proxy.notes).toEqual([expect.stringContaining("would_block: ungrounded_figure")]);
});

it("checks every choice in shadow mode", async () => {
  const body = JSON.stringify({ choices: [GOOD, BAD].map((content) => ({ message: { content } })) });
  const proxy = await proxied([{ status: 200, body }], { mode: "shadow" });
  await (await proxy.post(ROUTES.openai, { ...ASKED, n: 2 })).text();
  await proxy.close();
  expect(parseLines(proxy.records.join("")).map(({ claimgate }) => claimgate.ok)).toEqual([true, false]);
});

it("says when the upstream drops the connection", async () => {
  const turns = [];
  const proxy = await proxied(turns);
  turns.push({ text: GOOD, pause: (response) => response.destroy() });
  expect((await proxy.post(ROUTES.openai, STREAMED)).status).toBe(502);
});

it.each([
  ["https://a.example/v1", "/v1/chat/completions", "https://a.example/v1/chat/completions"],
  ["https://a.example/v1/", "/chat/completions", "https://a.example/v1/chat/completions"],
  ["https://a.example", "/v1/messages?beta=true", "https://a.example/v1/messages?beta=true"],
  ["https://a.example/x?v=1", "/models?after=2", "https://a.example/x/models?v=1&after=2"],
  ["https://a.example/x", "http://b.example/models", "https://a.example/x/models"],
  ["https://a.example/x", "//b.example/models", "https://a.example/x/b.example/models"],
  ["https://a.example/x", "/%2e%2e/../models", "https://a.example/x/models"],
])("with the upstream %s, maps %s to %s", (upstream, target, url) => {
  expect(String(upstreamUrl(new URL(upstream), targetOf(target)))).toBe(url);
});

it.each([
  [[], "--upstream"],
  [["--upstream", "a.example"], "must be an http or https URL"],
  [["--upstream", `https://me:${KEY}@a.example`], "must hold no password"],
  [["--upstream", "https://a.example", "--log", "gone/log.jsonl"], "gone/log.jsonl: no such file or folder."],
])("does not start with %j", async (args, message) => {
  inFolder();
  const { code, stderr } = await claimgate(["serve", ...args]);
  expect([code, stderr, stderr.includes(KEY)]).toEqual([2, expect.stringContaining(message), false]);
});

it("calls again when the upstream has dropped a kept-alive connection", async () => {
  // The events are still buffered, so the client sees a reset and no response.
  const pause = (response) => response.socket.destroy();
  const proxy = await proxied([{ text: GOOD }, { text: GOOD, pause }, { text: GOOD }]);
  const [route] = Object.values(ROUTES);
  await (await proxy.post(route, ASKED)).text();
  expect((await proxy.post(route, STREAMED)).status).toBe(200);
  expect(proxy.upstream.requests).toHaveLength(3);
});
