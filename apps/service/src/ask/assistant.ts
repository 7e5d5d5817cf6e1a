import { type Answer, ContractViolation, generateAnswer } from "@claimgate/contracts";
import { classifyQuestion } from "@claimgate/intent";
import type { Attempt, Feedback } from "@claimgate/verdict";
import { trace } from "@opentelemetry/api";
import { DateTime } from "luxon";
import { recordAttempt } from "../audit";
import type { Database } from "../db/database";
import type { attempts } from "../db/schema";
import { prerequisitesOf } from "../documents/passages";
import { RequestError } from "../errors";
import type { Unread } from "../question/read";
import type { Settings } from "../settings";
import { inSpan } from "../telemetry";
import { factsOf, retrievedOf } from "./attach";
import { decline } from "./decline";
import { type Answerable, type Evidence, gatherEvidence } from "./evidence";
import { connectModel } from "./model";
import { modelWriter } from "./model-writer";
import { proposeQuery } from "./propose";
import { replyRules } from "./reply-rules";
import { stubWriter } from "./stub-writer";
import { toolsFor } from "./tools";
import { MalformedOutput, type Written } from "./writer";

export type Ask = (question: string, request: { id: string; signal: AbortSignal }) => Promise<Answer>;

/** The whole flow: classify, gather, write, check, write once more if need be, and record every attempt. */
export function createAssistant(db: Database, settings: Settings, now = () => new Date()): Ask {
  const { MODEL_BASE_URL: url, MODEL_NAME: name, SITE_TIME_ZONE: zone } = settings;
  const model = url && name ? connectModel(url, name, settings) : undefined;

  return async (question, { id, signal }) => {
    const span = trace.getActiveSpan();
    const { questionClass, cues } = classifyQuestion(question);
    span?.setAttributes({
      "input.value": question,
      "claimgate.class": questionClass,
      "claimgate.cues": JSON.stringify(cues),
    });

    const today = DateTime.fromJSDate(now(), { zone });
    const propose =
      model &&
      ((unread: Unread) =>
        proposeQuery(model, question, unread, today, signal).catch(async (error) => {
          await recordFailure(db, { requestId: id, writer: model.name, question, questionClass, attempt: 0 }, error);
          // The model's fault costs only its proposal. The question is declined, as it would be with no model.
          return undefined;
        }));
    const evidence = await gatherEvidence(toolsFor(db, today), question, questionClass, today, propose);
    const writer = model && hasSomethingToSay(evidence) ? modelWriter(model) : stubWriter;
    const common = { requestId: id, writer: writer.name, question, questionClass: evidence.questionClass };
    const generate = async (feedback?: Feedback) => {
      if (evidence.questionClass === "unclear") return decline(evidence, today, feedback);
      try {
        return completed(await writer.write(evidence, feedback, signal), evidence, feedback);
      } catch (error) {
        await recordFailure(db, { ...common, attempt: feedback ? 2 : 1 }, error);
        throw error;
      }
    };
    const onAttempt = (attempt: Attempt<unknown>) => recordVerdict(db, common, evidence, attempt);

    try {
      const request = { question, evidence: retrievedOf(evidence), generate, onAttempt };
      const answer = await generateAnswer(
        { ...request, ...factsOf(evidence, settings, writer === stubWriter) },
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

/** With nothing found there is nothing to put into words, and a model could only add to it. */
function hasSomethingToSay({ history, passages, procedure }: Evidence): boolean {
  return Boolean(history?.rows.length || passages.length || procedure);
}

/** Adds to a draft what no writer may leave out or reword. */
function completed(draft: Written, { questionClass, procedure, history }: Answerable, feedback: Feedback | undefined) {
  if (history?.leftToModel) {
    const notice = `The model chose the query, because some words were not understood. Check that it is what you asked.`;
    return { ...draft, answer: `${notice} ${draft.answer}` };
  }
  if (questionClass !== "procedural") return draft;
  // A part of a list of prerequisites would pass for the whole, so if the gate refuses one, none is given.
  if (feedback?.findings.some(({ path }) => path?.[0] === "prerequisites_verbatim")) {
    return { answer: `${draft.answer} Its prerequisites are in the controlled copy.`, prerequisites_verbatim: [] };
  }
  return { ...draft, prerequisites_verbatim: procedure ? prerequisitesOf(procedure) : [] };
}

type Common = Pick<typeof attempts.$inferInsert, "requestId" | "writer" | "question" | "questionClass">;

/** The audit table and the trace are the only places that a rejected draft goes. */
function recordVerdict(db: Database, common: Common, evidence: Evidence, checked: Attempt<unknown>) {
  const {
    attempt,
    draft: payload,
    verdict: { ok, findings },
  } = checked;
  const outcome = ok ? "accepted" : "rejected";
  const attributes = {
    "claimgate.attempt": attempt,
    "claimgate.outcome": outcome,
    "input.value": JSON.stringify(payload),
    "output.value": JSON.stringify(findings),
  };
  // The reply gate's rules can be run again only on the tools' own results.
  const kept = { ...retrievedOf(evidence), ...(!ok && { calls: evidence.calls }) };
  return inSpan("verdict", attributes, () =>
    recordAttempt(db, { ...common, attempt, outcome, payload, evidence: kept, findings }),
  );
}

function recordFailure(db: Database, common: Common & { attempt: number }, error: unknown) {
  const code = error instanceof RequestError ? error.code : "internal_error";
  const output = error instanceof MalformedOutput ? error.audit() : undefined;
  return recordAttempt(db, { ...common, outcome: "failed", failure: { code, output } });
}
