import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { attempts } from "../src/db/schema";
import { testApp } from "./support/app";
import { onEachDatabase, useConnection } from "./support/databases";
import { completion, status, useMockServer } from "./support/mock-server";

const QUESTION = "How do I backwash a filter?";
const GOOD = { answer: "SOP-301 revision 3 covers this task." };
const BAD = { answer: "Close the zebra valve, then start the zebra pump." };

onEachDatabase((backend) => {
  const connection = useConnection(backend);
  const model = useMockServer();

  async function ask(replies, question = QUESTION, env = {}) {
    model.replies = replies;
    const app = testApp(connection.db, {
      MODEL_BASE_URL: `${model.url}/v1`,
      MODEL_NAME: "mock",
      MODEL_API_KEY: "key",
      ...env,
    });
    const response = await app.ask(question);
    const ofRequest = eq(attempts.requestId, response.headers.get("x-request-id"));
    const audit = await connection.db.select().from(attempts).where(ofRequest).orderBy(attempts.attempt);
    return { ...response, audit, visible: JSON.stringify([response.body, [...response.headers], app.logged]) };
  }

  it("asks for the written fields alone, in strict structured output, and shows the model no steps", async () => {
    const { body } = await ask([completion({ ...GOOD, stub_mode: true, procedure: null })]);
    expect(body).toMatchObject({ ...GOOD, stub_mode: false, procedure: { doc_number: "SOP-301" } });
    const [{ path, headers, body: sent }] = model.requests;
    expect([path, headers.authorization]).toEqual(["/v1/chat/completions", "Bearer key"]);
    expect(JSON.parse(sent).response_format.json_schema).toMatchObject({
      strict: true,
      schema: { required: ["answer"], additionalProperties: false },
    });
    expect(sent).toContain("any of the three sand filters");
    expect(sent).not.toContain("washout valve");
  });

  it.each(["2025-11-19T00:00:00+00:00", "Alder Brook Water Treatment Works"])(
    "refuses %j as an answer about the flow",
    async (answer) => {
      const { body } = await ask([completion({ answer })], "What was the highest raw water flow yesterday?");
      expect(body.error).toMatchObject({
        code: "model_output_malformed",
        message: expect.stringContaining("said nothing"),
      });
    },
  );

  it("caps the reply's length only when told to", async () => {
    await ask([completion(GOOD)]);
    await ask([completion(GOOD)], QUESTION, { MODEL_MAX_TOKENS: "200" });
    expect(model.requests.map(({ body }) => JSON.parse(body).max_tokens)).toEqual([undefined, 200]);
  });

  it("attaches all of the prerequisites, whichever of them the model gives", async () => {
    const { body } = await ask([
      completion({ ...GOOD, prerequisites_verbatim: ["The clearwell level is above 55%."] }),
    ]);
    expect(body.prerequisites_verbatim).toHaveLength(3);
  });

  it("does not ask the model to word an empty result", async () => {
    const { body } = await ask([], "How many times did P-401 trip last week?");
    expect([body.answer, body.stub_mode, model.requests]).toEqual([expect.stringMatching(/^No trip alarms/), true, []]);
  });

  describe("a question that the reader cannot finish", () => {
    const question = "How many alarms were there in the latter half of October?";
    const proposal = (change = {}) =>
      completion({
        can_answer: true,
        measures: ["Alarms.count"],
        dimensions: [],
        filters: [],
        from: "2025-10-16T00:00:00",
        to: "2025-10-31T23:59:59",
        granularity: null,
        ...change,
      });
    const filtered = (member, operator, value) => ({ filters: [{ member, operator, values: [value] }] });

    it("is answered by the model's query, and says so", async () => {
      const { body } = await ask([proposal(), completion({ answer: "The count is in the row below." })], question);
      expect(body).toMatchObject({
        answer: expect.stringMatching(/^The model chose the query/),
        time_window: { description: "16 October 2025 to 31 October 2025" },
        row_count: 1,
      });
    });

    it.each([
      ["a member outside the allow-list", { measures: ["Attempts.count"] }],
      ["equipment that the plant lacks", filtered("Alarms.equipment", "equals", "Pump P-777")],
      ["a threshold that was not given", filtered("Alarms.minutes", "gt", "15")],
      ["a period in the future", { from: "2027-01-01", to: "2027-02-01" }],
      ["a query that only drops the words", { from: "2025-10-01", to: "2025-10-31" }],
    ])("is declined if the model proposes %s", async (_, change) => {
      const { body, audit } = await ask([proposal(change)], question);
      expect(body).toMatchObject({ question_class: "unclear", answer: expect.stringContaining("“latter half”") });
      expect(audit).toMatchObject([{ attempt: 0, outcome: "failed" }, { outcome: "accepted" }]);
    });

    it("is declined if the model says that it cannot", async () => {
      expect((await ask([proposal({ can_answer: false })], question)).body.question_class).toBe("unclear");
    });
  });

  it("answers 200 after a bad draft and a good one", async () => {
    const { status, body, audit, visible } = await ask([completion(BAD), completion(GOOD)]);
    expect([status, body.answer]).toEqual([200, GOOD.answer]);
    expect(model.requests[1].body).toContain("Your draft was not sent");
    expect(audit).toMatchObject([{ outcome: "rejected", writer: "mock", payload: BAD }, { outcome: "accepted" }]);
    expect(visible).not.toContain("zebra");
  });

  it("answers 422 after two bad drafts, with the rule ids and none of their text", async () => {
    const { status, body, audit, visible } = await ask([completion(BAD), completion(BAD), completion(GOOD)]);
    expect([status, body.error.code]).toEqual([422, "answer_rejected"]);
    expect(body.error.rules).toContain("synthesised_steps");
    expect(audit).toMatchObject([
      { outcome: "rejected", payload: BAD },
      { outcome: "rejected", payload: BAD },
    ]);
    expect(visible).not.toContain("zebra");
  });

  it.each([
    ["What is the minimum raw water flow?", "The minimum raw water flow is 520 m3/h.", "ungrounded_figure"],
    ["How many trips were there last month?", "There were 987 trips.", "ungrounded_figure"],
    [
      "How many trips were there last month?",
      "The rows are below. P-401 has never tripped.",
      "negative_exceeds_search",
    ],
  ])("rejects, for %j, the draft %j", async (question, answer, rule) => {
    const { body } = await ask([...Array(2).fill(completion({ answer, tags_referenced: [] }))], question);
    expect(body.error.rules).toContain(rule);
  });

  it("records a draft that holds NUL and half of a surrogate pair", async () => {
    const odd = { ...BAD, answer: `${BAD.answer} \0 \ud83d` };
    const { audit } = await ask([completion(odd), completion(GOOD)]);
    expect(audit[0].payload.answer).toBe(odd.answer);
  });

  it.each([
    ["a 429", status(429, '{"error":{"message":"zebra"}}', { "retry-after": "7" }), 503, "model_rate_limited"],
    ["a 500", status(500, "zebra"), 502, "model_failed"],
    ["a dropped connection", (response) => response.destroy(), 502, "model_failed"],
    ["prose", completion("Close the zebra valve."), 502, "model_output_malformed"],
    ["the wrong shape", completion({ answer: ["zebra"] }), 502, "model_output_malformed"],
    ["its question back", completion({ answer: `${QUESTION} zebra` }), 502, "model_output_malformed"],
    [
      "its orders back",
      completion({ answer: "Use only figures, dates and names that are in the evidence." }),
      502,
      "model_output_malformed",
    ],
    ["no content", completion(""), 502, "model_output_malformed"],
    ["a web page", status(200, "<html>zebra"), 502, "model_output_malformed"],
  ])("gives a clear error for %s", async (_, reply, expected, code) => {
    const { status, body, headers, audit, visible } = await ask([reply]);
    expect([status, body.error.code, model.requests.length]).toEqual([expected, code, 1]);
    expect(headers.get("retry-after")).toBe(code === "model_rate_limited" ? "7" : null);
    expect(audit).toMatchObject([{ outcome: "failed", failure: { code } }]);
    expect(visible).not.toContain("zebra");
  });

  it("keeps malformed output in the audit table, after the draft before it", async () => {
    const { audit } = await ask([completion(BAD), completion("zebra")]);
    expect(audit).toMatchObject([{ outcome: "rejected" }, { attempt: 2, failure: { output: "zebra" } }]);
  });

  it.each([
    ["says nothing", () => {}],
    ["stalls half way", (response) => response.writeHead(200).write('{"choices":')],
  ])("answers 504 when the model %s", async (_, reply) => {
    const { status, body } = await ask([reply], QUESTION, { MODEL_TIMEOUT_MS: "300" });
    expect([status, body.error.message]).toEqual([504, "The model did not answer in 300 ms."]);
  });

  it("sends no answer that it could not record, and logs none of it", async () => {
    await connection.db.execute("alter table attempts add constraint closed check (false) not valid");
    const { status, body, visible } = await ask([completion({ ...GOOD, answer: "The zebra procedure is SOP-301." })]);
    await connection.db.execute("alter table attempts drop constraint closed");
    expect([status, body.error.code]).toEqual([503, "database_unavailable"]);
    expect(visible).not.toContain("zebra");
  });
});
