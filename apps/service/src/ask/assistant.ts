import { type Answer, ContractViolation, generateAnswer } from "@claimgate/contracts";
import { classifyQuestion } from "@claimgate/intent";
import type { Attempt, Feedback } from "@claimgate/verdict";
import { trace } from "@opentelemetry/api";
import { DateTime } from "luxon";
import { recordAttempt } from "../audit";
import type { Database } from "../db/database";
import { RequestError } from "../errors";
import type { Settings } from "../settings";
import { inSpan } from "../telemetry";
import { factsOf, retrievedOf } from "./attach";
import { type Evidence, gatherEvidence } from "./evidence";
import { modelWriter } from "./model-writer";
import { replyRules } from "./reply-rules";
import { stubWriter } from "./stub-writer";
import { MalformedOutput, type Writer } from "./writer";

export type Ask = (question: string, request: { id: string; signal: AbortSignal }) => Promise<Answer>;

/** The whole flow: classify, gather, write, check, write once more if need be, and record every attempt. */
export function createAssistant(db: Database, settings: Settings, now = () => new Date()): Ask {
  const { MODEL_BASE_URL: url, MODEL_NAME: model, SITE_TIME_ZONE: zone } = settings;
  const writer = url && model ? modelWriter(url, model, settings) : stubWriter;

  return async (question, { id, signal }) => {
    const span = trace.getActiveSpan();
    const { questionClass, cues } = classifyQuestion(question);
    span?.setAttributes({
      "input.value": question,
      "claimgate.class": questionClass,
      "claimgate.cues": JSON.stringify(cues),
    });

    const evidence = await gatherEvidence(db, question, questionClass, DateTime.fromJSDate(now(), { zone }));
    const audit = auditor(db, id, writer, evidence);
    const generate = async (feedback?: Feedback) => {
      try {
        return await writer.write(evidence, feedback, signal);
      } catch (error) {
        await audit.failed(feedback ? 2 : 1, error);
        throw error;
      }
    };

    try {
      const request = { question, evidence: retrievedOf(evidence), generate, onAttempt: audit.checked };
      const answer = await generateAnswer(
        { ...request, ...factsOf(evidence, settings) },
        { rules: replyRules(evidence) },
      );
      span?.setAttribute("output.value", answer.answer);
      return answer;
    } catch (error) {
      throw error instanceof ContractViolation ? withheld(error) : error;
    }
  };
}

function withheld({ findings }: ContractViolation): RequestError {
  const errors = findings.filter(({ severity }) => severity === "error");
  // A violation's findings carry each rule's summary, and none of the draft's words.
  const summaries = [...new Set(errors.map(({ message }) => message))].join(" ");
  const rules = [...new Set(errors.map(({ rule }) => rule))];
  return new RequestError("answer_rejected", `Two drafts failed their checks, so neither is shown. ${summaries}`, {
    rules,
  });
}

/** Writes attempts to the audit table and to the trace, which are the only places that a rejected draft goes. */
function auditor(db: Database, requestId: string, writer: Writer, evidence: Evidence) {
  const common = { requestId, writer: writer.name, question: evidence.question, questionClass: evidence.questionClass };
  return {
    checked({ attempt, draft: payload, verdict: { ok, findings } }: Attempt<unknown>) {
      const outcome = ok ? "accepted" : "rejected";
      const attributes = {
        "claimgate.attempt": attempt,
        "claimgate.outcome": outcome,
        "input.value": JSON.stringify(payload),
        "output.value": JSON.stringify(findings),
      };
      return inSpan("verdict", attributes, () =>
        recordAttempt(db, { ...common, attempt, outcome, payload, evidence: retrievedOf(evidence), findings }),
      );
    },
    failed(attempt: number, error: unknown) {
      const code = error instanceof RequestError ? error.code : "internal_error";
      const output = error instanceof MalformedOutput ? error.audit() : undefined;
      return recordAttempt(db, { ...common, attempt, outcome: "failed", failure: { code, output } });
    },
  };
}
