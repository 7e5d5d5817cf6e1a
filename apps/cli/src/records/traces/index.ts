import { type Conversation, conversationOf, textOf } from "../conversation";
import { UnreadableRecord } from "../lines";
import type { Located } from "../located";
import { mended } from "./chat";
import { type Step, stepOf } from "./steps";

export { stepOf };

/** The keys under which an export or an API's page lists steps. */
const LIST_KEYS = ["observations", "runs", "child_runs", "spans", "data"];
const MAX_DEPTH = 100;

/** The steps in a step, or in an export of them. Gives nothing if the value is neither. */
export function stepsIn(record: Located, depth = 0): Located[] | undefined {
  const exported = record.first("resourceSpans", "resource_spans", "batches");
  if (exported && (exported.path.at(-1) !== "batches" || exported.at(0).first("scopeSpans"))) {
    return exported.items.flatMap((resource) => within(resource, ["scopeSpans", "scope_spans"], "spans"));
  }
  const logs = record.first("resourceLogs");
  if (logs) return spansOfEvents(logs.items.flatMap((resource) => within(resource, ["scopeLogs"], "logRecords")));
  if (record.first("resourceMetrics")) return [];

  const lists = [...LIST_KEYS.map((key) => record.first(key)), record.first("trace")?.first("observations")];
  const list =
    depth < MAX_DEPTH && lists.find((found) => found?.items.some((item) => stepOf(item) || item.first("observations")));
  const inner = list ? list.items.flatMap((item) => stepsIn(item, depth + 1) ?? [item]) : undefined;
  return stepOf(record) ? [record, ...(inner ?? [])] : inner;
}

function within(resource: Located, scopeKeys: string[], key: string): Located[] {
  return resource.first(...scopeKeys)?.items.flatMap((scope) => scope.at(key).items) ?? [];
}

/** Gathers log records into the spans that they were written in. */
function spansOfEvents(events: Located[]): Located[] {
  const bySpan = new Map<unknown, Located[]>();
  for (const event of events) {
    const id = event.at("spanId").value;
    if (id) bySpan.get(id)?.push(event) ?? bySpan.set(id, [event]);
  }
  return [...bySpan.values()].flatMap((own) =>
    own
      .slice(0, 1)
      .map((first) => first.build({ traceId: first.at("traceId"), spanId: first.at("spanId"), events: own })),
  );
}

/** Leaves out the steps with no reply of their own: those that are no model call, failed, or repeat one inside them. */
export function withoutIdleSteps(records: Located[]): Located[] {
  const read = records.map((record) => {
    const step = stepOf(record);
    return { record, step, reply: step && replyOf(step) };
  });
  const inner = new Set(
    read.flatMap(({ step, reply }) => (step?.parent && reply ? `${step.parent} ${reply.text}` : [])),
  );
  return read
    .filter(({ step, reply }) => !step || (reply && !inner.has(`${step.id} ${reply.text}`)))
    .map(({ record }) => record);
}

/** A model call whose reply cannot be read has no `text`, and is kept so that it is reported. */
function replyOf(step: Step): { text?: string } | undefined {
  try {
    const exchange = step.read();
    if (exchange?.choices?.length) return { text: exchange.choices.flat().map(textOf).join("") };
    return exchange && !step.hasFailed ? {} : undefined;
  } catch (error) {
    if (!(error instanceof UnreadableRecord)) throw error;
    return step.hasFailed ? undefined : {};
  }
}

/** The conversation of a model call. Only its response is judged, since later calls repeat it in their history. */
export function conversationOfStep(record: Located, step: Step): Conversation {
  const exchange = step.read();
  if (!exchange) return conversationOf(record, { history: [] }, "response");
  const { system, history, choices = [] } = exchange;
  const missing = history.length === 0 ? "input" : choices.length === 0 ? "output" : undefined;
  if (missing) {
    throw new UnreadableRecord(
      `This model call's ${missing} is missing or cut short. Have the tracer record the content of messages in full.`,
    );
  }
  return conversationOf(record, { system, history: mended(history), choices: choices.map(mended) }, "response");
}
