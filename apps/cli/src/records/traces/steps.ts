import { isObject } from "../../json";
import type { Exchange } from "../conversation";
import type { Located } from "../located";
import { readAiSdk } from "./ai-sdk";
import { exchangeOf } from "./chat";
import { readGenAi } from "./gen-ai";
import { readOpenInference } from "./open-inference";
import { Attributes, spanIdsOf } from "./span";

/** One step of a trace: a span, a Langfuse observation or a LangSmith run. */
export interface Step {
  /** What a report calls it. */
  name: string;
  id: unknown;
  parent: unknown;
  hasFailed: boolean;
  /** Gives nothing if the step is no model call. Throws `UnreadableRecord`. */
  read(): Exchange | undefined;
}

const OBSERVATION_TYPE = /^(GENERATION|SPAN|EVENT|AGENT|TOOL|CHAIN|RETRIEVER|EVALUATOR|EMBEDDING|GUARDRAIL)$/;

export function stepOf(record: Located): Step | undefined {
  const { value } = record;
  if (!isObject(value)) return undefined;
  if (typeof value.run_type === "string") {
    return {
      name: String(value.id),
      id: value.id,
      parent: value.parent_run_id,
      hasFailed: Boolean(value.error) || value.status === "pending",
      read: () => (value.run_type === "llm" ? exchangeOf(record.first("inputs"), record.first("outputs")) : undefined),
    };
  }
  if (OBSERVATION_TYPE.test(record.at("type").text ?? "") && record.first("traceId", "trace_id")) {
    return {
      name: String(value.id),
      id: value.id,
      parent: value.parentObservationId ?? value.parent_observation_id,
      hasFailed: value.level === "ERROR",
      read: () => (value.type === "GENERATION" ? exchangeOf(record.first("input"), record.first("output")) : undefined),
    };
  }
  const ids = spanIdsOf(value);
  if (!ids) return undefined;
  const status = record.at("status").first("code", "status_code") ?? record.at("status_code");
  return {
    name: `${ids.trace}/${ids.span}`,
    id: ids.span,
    parent: ids.parent,
    hasFailed: /^2$|ERROR$/.test(status.text ?? JSON.stringify(status.value)),
    read: () => readSpan(record),
  };
}

function readSpan(span: Located): Exchange | undefined {
  const attributes = new Attributes(span);
  // These spans carry some `gen_ai.*` attributes too, whether they are model calls or not.
  if (attributes.get("ai.operationId")) return readAiSdk(attributes, span);
  if (attributes.text("langfuse.observation.type") === "generation" && attributes.get("langfuse.observation.input")) {
    return exchangeOf(attributes.get("langfuse.observation.input"), attributes.get("langfuse.observation.output"));
  }
  const bare = attributes.text("langfuse.observation.type") === "generation" ? { history: [] } : undefined;
  return readOpenInference(attributes, span) ?? readGenAi(attributes, span) ?? bare;
}
