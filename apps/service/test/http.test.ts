import { setImmediate } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { testApp } from "./support/app";
import { embedded, useConnection } from "./support/databases";
import { post } from "./support/process";

const connection = useConnection(embedded);
const request = (path, init, env) => testApp(connection.db, env).request(path, init);
const failure = (code) => ({ error: { code, message: expect.any(String), request_id: expect.any(String) } });

describe.each(["/ask", "/check"])("bad requests to %s", (path) => {
  it.each([
    ["bad JSON", post('{"question":'), 400, "invalid_json"],
    ["no body", post(""), 400, "invalid_json"],
    ["bytes that are not UTF-8", post(Buffer.from('{"question":"é"}', "latin1")), 400, "invalid_json"],
    ["null", post("null"), 400, "invalid_request"],
    ["an empty array", post([]), 400, "invalid_request"],
    ["a wrong type", post({ question: 7 }), 400, "invalid_request"],
    ["a blank question", post({ question: " " }), 400, "invalid_request"],
    ["a long question", post({ question: "a".repeat(2001) }), 400, "invalid_request"],
    ["deep nesting", post("[".repeat(100_000) + "]".repeat(100_000)), 400, "invalid_request"],
    ["a NUL", post({ question: "a\0", gate: "realizer", input: { text: "a\0" } }), 400, "invalid_request"],
    ["an oversized body", post({ question: "a".repeat(2 ** 20) }), 413, "body_too_large"],
    ["a form", post("question=a", { "content-type": "text/plain" }), 415, "unsupported_media_type"],
    ["GET", {}, 405, "method_not_allowed"],
  ])("refuses %s", async (_, init, status, code) => {
    const response = await request(path, init);
    expect([response.status, response.body]).toEqual([status, failure(code)]);
  });

  it("requires the token once one is set", async () => {
    const env = { API_TOKEN: "0123456789abcdef" };
    const body = { question: "Hm?", gate: "realizer", input: { text: "It works." } };
    const withToken = (token) => request(`http://plant.test${path}`, post(body, { authorization: token }), env);
    expect((await withToken("")).body).toEqual(failure("unauthorized"));
    expect((await withToken("Bearer 0123456789abcdeg")).status).toBe(401);
    expect((await withToken("Bearer 0123456789abcdef")).status).toBe(200);
  });

  it("answers only to a loopback name while there is no token", async () => {
    expect((await request(`http://plant.test${path}`, post({ question: "Hm?" }))).body).toEqual(
      failure("forbidden_host"),
    );
  });
});

it("does not take a written-out escape for a NUL", async () => {
  expect((await request("/ask", post({ question: "What is \\u0000?" }))).status).toBe(200);
});

it("says in its own words that a question is blank", async () => {
  expect((await request("/ask", post({ question: " " }))).body.error.message).toBe(
    "question: It is blank. Type a question.",
  );
});

it("gives an unknown route the same shape", async () => {
  expect((await request("/nothing")).body).toEqual(failure("not_found"));
});

it("describes its routes, and each class of answer", async () => {
  const { body } = await request("/openapi.json");
  expect(Object.keys(body.paths)).toEqual(["/ask", "/check", "/healthz"]);
  expect(body.components.schemas.advisory_answer.required).toContain("deferral");
});

describe("POST /check", () => {
  const messages = [
    { role: "user", content: "The pump tripped 9 times." },
    { role: "assistant", content: "It tripped 14 times." },
  ];
  const payload = { question: "Hm?", question_class: "unclear", answer: "I need more.", clarifying_question: "" };
  const catalog = [{ name: "find", resultClass: "triage", results: [{ rows: [] }] }];

  it.each([
    [
      { gate: "grounding", input: { text: "It tripped 14 times.", evidence: [{ trips: 9 }] } },
      "grounding",
      "ungrounded_figure",
    ],
    [{ gate: "realizer", input: { text: "It does not requires oil." } }, "realizer", "R2_aux_neg_requires_verb"],
    [{ messages }, "reply", "ungrounded_figure"],
    [messages, "reply", "ungrounded_figure"],
    [payload, "contracts", "no_clarifying_question"],
    [{ tools: catalog }, "tools", "triage-without-coverage"],
  ])("judges record %#", async (record, gate, rule) => {
    const { status, body } = await request("/check", post(record));
    expect([status, body]).toMatchObject([200, { ok: false, verdicts: [{ gate, ok: false, findings: [{ rule }] }] }]);
  });

  it("judges every reply of a conversation, and not only the last", async () => {
    const later = [
      { role: "user", content: "Thanks." },
      { role: "assistant", content: "You are welcome." },
    ];
    const turn = { input: messages.slice(0, 1), output: [messages[1], { role: "assistant", content: "That is all." }] };
    for (const record of [{ messages: [...messages, ...later] }, { messages, response: later[1] }, turn]) {
      expect((await request("/check", post(record))).body).toMatchObject({
        ok: false,
        verdicts: [{ ok: false }, { ok: true }],
      });
    }
  });

  it("serves other requests while a large check runs", async () => {
    const text = "The pump tripped 14 times, and it was reset. ".repeat(4000);
    let isChecked = false;
    const checking = request("/check", post({ gate: "grounding", input: { text, evidence: [14] } })).finally(() => {
      isChecked = true;
    });
    // On the serving thread, the check would be over before the event loop had turned this often.
    for (let turn = 0; turn < 20; turn++) await setImmediate();
    expect([(await request("/healthz")).status, isChecked]).toEqual([200, false]);
    expect((await checking).status).toBe(200);
  });

  it("checks the rest of an array around a record that it cannot read", async () => {
    const good = { id: "a", gate: "intent", input: { text: "How do I stop it?" } };
    expect((await request("/check", post(good))).body.ok).toBe(true);
    expect((await request("/check", post([{ id: "b", gate: "nope" }, good]))).body).toMatchObject({
      ok: false,
      verdicts: [
        { id: "b", error: expect.any(String) },
        { id: "a", value: { questionClass: "procedural" } },
      ],
    });
  });
});
