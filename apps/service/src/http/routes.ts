import { answerSchemas } from "@claimgate/contracts";
import { createRoute, z } from "@hono/zod-openapi";
import { ERROR_STATUS, type ErrorCode } from "../errors";

const MAX_QUESTION_LENGTH = 2000;

const json = <Schema>(schema: Schema, description: string) => ({
  description,
  content: { "application/json": { schema } },
});

const failure = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(ERROR_STATUS)),
      message: z.string(),
      rules: z.array(z.string()).optional().describe("With `answer_rejected`: the rules that the last draft broke."),
      request_id: z.uuid(),
    }),
  })
  .meta({ id: "Failure" });

/** The responses for these codes, one for each status. */
function failures(...codes: ErrorCode[]) {
  const described = (status: number) => codes.filter((code) => ERROR_STATUS[code] === status).join(", ");
  return Object.fromEntries(codes.map((code) => [ERROR_STATUS[code], json(failure, described(ERROR_STATUS[code]))]));
}

const BAD_REQUESTS: ErrorCode[] = [
  "invalid_json",
  "invalid_request",
  "unauthorized",
  "forbidden_host",
  "body_too_large",
  "unsupported_media_type",
];

// The token is needed only where API_TOKEN is set.
const security = [{ token: [] }, {}] as Record<string, string[]>[];

const answer = z.union(Object.entries(answerSchemas).map(([name, schema]) => schema.meta({ id: `${name}_answer` })));
const question = z
  .string("Give the question as text")
  .trim()
  .min(1, "It is blank. Type a question")
  .max(MAX_QUESTION_LENGTH, `It is over ${MAX_QUESTION_LENGTH} characters. Shorten it`)
  .meta({ example: "How many pump trips were there last month?" });

export const askRoute = createRoute({
  method: "post",
  path: "/ask",
  operationId: "ask",
  summary: "Answer a question within the contract of its class",
  security,
  request: {
    body: {
      required: true,
      ...json(z.object({ question }, 'Send an object such as {"question": "…"}'), "The question."),
    },
  },
  responses: {
    200: json(answer, "The answer. It has passed its contract and is in the audit table."),
    ...failures(
      ...BAD_REQUESTS,
      "answer_rejected",
      "model_failed",
      "model_output_malformed",
      "model_rate_limited",
      "database_unavailable",
      "model_timeout",
    ),
  },
});

const finding = z
  .object({
    rule: z.string(),
    severity: z.enum(["error", "warning"]),
    message: z.string(),
    path: z.array(z.union([z.string(), z.int()])).optional(),
    span: z.object({ start: z.int(), end: z.int() }).optional(),
    data: z.record(z.string(), z.any()).optional(),
  })
  .meta({ id: "Finding" });

const id = z.union([z.string(), z.number()]);

const verdict = z
  .object({
    id,
    gate: z.string(),
    ok: z.boolean(),
    findings: z.array(finding),
    messageIndex: z.int().optional(),
    value: z.record(z.string(), z.any()).optional(),
  })
  .meta({ id: "Verdict" });

const unreadable = z.object({ id, error: z.string() }).meta({ id: "UnreadableRecord" });

const records = z
  .union([z.looseObject({}), z.array(z.unknown()).min(1)], "Expected a record, or an array of records or messages")
  .meta({ example: { gate: "grounding", input: { text: "It tripped 14 times.", evidence: [{ trips: 9 }] } } });

export const checkRoute = createRoute({
  method: "post",
  path: "/check",
  operationId: "check",
  summary: "Run the gates on any record that `claimgate check` reads",
  security,
  request: {
    body: {
      required: true,
      ...json(records, "A conversation, an answer, a tool catalog, `{gate, input}`, or an array of them."),
    },
  },
  responses: {
    200: json(
      z.object({ ok: z.boolean(), verdicts: z.array(z.union([verdict, unreadable])) }),
      "The verdicts, in input order. `ok` is true only if every record was read and passed.",
    ),
    ...failures(...BAD_REQUESTS),
  },
});

export const healthRoute = createRoute({
  method: "get",
  path: "/healthz",
  operationId: "health",
  summary: "Say whether the service can reach its database",
  responses: { 200: json(z.object({ status: z.literal("ok") }), "It can."), ...failures("database_unavailable") },
});
