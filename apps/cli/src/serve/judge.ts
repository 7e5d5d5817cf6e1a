// All the work on a request's text. A job and its decision are plain data, so that any thread can take any job.
import { type GuardAttempt, type GuardOptions, type GuardReport, readMessages } from "@claimgate/reply";
import { Guard, readAnyMessage, type Settlement } from "@claimgate/reply/internal";
import type { JsonObject } from "../json";
import { type Body, readBody } from "./body";
import { Prompt } from "./prompt";
import { PROTOCOLS, type ProtocolName } from "./protocols";
import { addUsage, type Protocol, retryError, type Written } from "./protocols/protocol";

export interface Job {
  id: string;
  protocol: ProtocolName;
  request: Uint8Array;
  /** The responses so far. With none, the question is whether the request may be sent. */
  responses: Body[];
}

export type Action =
  /** Send the request on, or the first response back, as it is. */
  | { kind: "pass" }
  | { kind: "retry"; body: string }
  | { kind: "replace"; body: string }
  | { kind: "fail"; status: number; error: JsonObject };

export interface Decision {
  action: Action;
  report?: Omit<GuardReport, "outcome"> & { outcome: GuardReport["outcome"] | "would_block" };
  /** A line of the log for each draft that this job has checked. */
  records?: string;
}

export type Judge = (job: Job) => Promise<Decision>;
export type JudgeOptions = Omit<GuardOptions, "onAttempt"> & { logs: boolean };

/** Ends the guard's run where it needs a second draft. The job that brings the draft runs the guard from the start. */
class Retry extends Error {}

export function createJudge({ logs, ...options }: JudgeOptions): Judge {
  let attempts: GuardAttempt[] = [];
  const guard = new Guard({ ...options, onAttempt: (attempt) => attempts.push(attempt) }, readAnyMessage);

  const recordsOf = ({ id }: Job, { request }: Prompt, outcome: string, checked: GuardAttempt[]) => {
    if (!logs) return undefined;
    // A request's other members may hold a key, as the token of an MCP server does.
    const lines = checked.map(({ attempt, verdict, messages }) => ({
      id,
      time: new Date().toISOString(),
      model: request.model,
      claimgate: { mode: guard.isShadow ? "shadow" : "enforce", attempt, outcome, ...verdict },
      messages: messages.slice(0, -1),
      response: messages.at(-1),
    }));
    return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  };

  function observe(job: Job, prompt: Prompt, drafts: Written[]): Decision {
    const checked = drafts.map((draft) => {
      const thread = guard.thread([...prompt.messages, ...draft.evidence]);
      return guard.check(thread, 1, prompt.whole(draft), (ok) => (ok ? "passed" : "would_block"));
    });
    const errors = checked
      .flatMap(({ attempt }) => attempt.verdict.findings)
      .filter(({ severity }) => severity === "error");
    const rules = [...new Set(errors.map(({ rule }) => rule))];
    return {
      action: { kind: "pass" },
      report: { outcome: rules.length > 0 ? "would_block" : "passed", attempts: 1, rules },
      records: logs
        ? checked.map(({ attempt, outcome }) => recordsOf(job, prompt, outcome, [attempt])).join("")
        : undefined,
    };
  }

  async function enforce(job: Job, prompt: Prompt, first: Written, second?: Written): Promise<Decision> {
    const protocol = PROTOCOLS[job.protocol];
    const thread = guard.thread([...prompt.messages, ...first.evidence]);
    attempts = [];
    try {
      const settlement = await guard.settle<Written>({
        thread,
        first,
        isStructured: protocol.isStructured(prompt.request) || /^\s*[[{]/.test(prompt.prefill),
        async again({ feedback, mayCallTools }) {
          if (!second) throw new Retry(prompt.retry(protocol, first, feedback, mayCallTools));
          thread.follow([...thread.messages, ...second.evidence]);
          return second;
        },
      });
      const { report } = settlement;
      const records = recordsOf(job, prompt, report.outcome, attempts.slice(second ? 1 : 0));
      return { action: actionOn(settlement, job, prompt), report, records };
    } catch (error) {
      if (!(error instanceof Retry)) throw error;
      return { action: { kind: "retry", body: error.message }, records: recordsOf(job, prompt, "retry", attempts) };
    }
  }

  async function decide(job: Job): Promise<Decision> {
    const protocol = PROTOCOLS[job.protocol];
    const prompt = Prompt.of(job.request);
    if (!prompt) return refusal(protocol, "The body must be JSON with an array of `messages`.");
    const read = job.responses.map((body) => readBody(body, protocol));
    const last = read.at(-1);
    if (!last) {
      // No draft could pass, so the model is not called.
      const reason = protocol.objection(prompt.request) ?? readMessages(prompt.messages).findings[0]?.message;
      return reason === undefined ? { action: { kind: "pass" } } : refusal(protocol, reason);
    }
    if (last.error) return { action: failure(502, read.length > 1 ? retryError(protocol, last.error) : last.error) };
    if (guard.isShadow && last.drafts.length > 0) return observe(job, prompt, last.drafts);
    const [first, second] = read.map(({ drafts: [draft] }) => draft && prompt.whole(draft));
    if (first && last.drafts.length === 1) return enforce(job, prompt, first, second);
    const message = "The upstream's response is cut short or in an unknown form, so it could not be checked.";
    return { action: failure(502, protocol.errorOf({ type: "claimgate_upstream_error", message })) };
  }

  // Jobs take turns, since they share the guard's hook.
  let turn: Promise<unknown> = Promise.resolve();
  return (job) => {
    const decision = turn.then(() => decide(job));
    turn = decision.catch(() => {});
    return decision;
  };
}

function actionOn({ report, drafts, text, calling, rejection }: Settlement<Written>, job: Job, prompt: Prompt): Action {
  const protocol = PROTOCOLS[job.protocol];
  if (report.outcome === "passed") return { kind: "pass" };
  if (rejection) return failure(422, protocol.errorOf({ type: "claimgate_rejected", message: rejection.message }));
  const [first, second] = drafts;
  const writer = report.outcome === "regenerated" ? second : undefined;
  const usage = addUsage(first.response.usage, second?.response.usage);
  const said = writer ? text.slice(prompt.prefill.length) : text;
  const response = { ...protocol.responseOf({ first, text: said, writer, calling, usage }), claimgate: report };
  return { kind: "replace", body: job.responses[0]?.isStream ? protocol.streamOf(response) : JSON.stringify(response) };
}

function failure(status: number, error: JsonObject): Action {
  return { kind: "fail", status, error };
}

function refusal(protocol: Protocol, message: string): Decision {
  return { action: failure(400, protocol.errorOf({ type: "claimgate_unsupported", message })) };
}
