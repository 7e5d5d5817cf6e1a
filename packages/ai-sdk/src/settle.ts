import { REPLY_RULES } from "@claimgate/reply";
import { type Attempt, RejectedDraft, refuse, regenerateOnce, type Verdict } from "@claimgate/verdict";
import { isStructured, providerToolParts, secondCall, textOf } from "./draft";
import { type AnyPart, addUsage, type CallParams, FAILED, STOPPED, type Step } from "./model";
import type { StepSession } from "./step-session";

export interface Policy {
  fallback?: string;
  onAttempt?(attempt: Attempt<string>): unknown;
  session: StepSession;
}

/** What the caller gets in place of a rejected step, after that step's tool parts. */
export interface Replacement extends Step {
  /** No draft passed, and there is no fallback. */
  rejection?: RejectedDraft<string>;
}

interface Call<Params> {
  params: Params;
  first: Step;
  /** Calls the model again. Absent when part of the first draft has gone out, so that a second cannot replace it. */
  again: ((params: Params) => PromiseLike<Step>) | undefined;
}

/** Judges a step. Returns nothing if it passes as it is. */
export async function settle<Params extends CallParams>(
  call: Call<Params>,
  policy: Policy,
): Promise<Replacement | undefined> {
  const { params, first, again } = call;
  const draft = textOf(first.content);
  if (draft.trim() === "") return undefined;
  const check = (text: string) =>
    text.trim() === ""
      ? refuse("input_invalid", "The second draft has no text.")
      : policy.session.check(text, first.content);
  const callsTools = first.content.some(
    ({ type, providerExecuted }) => type === "tool-approval-request" || (type === "tool-call" && !providerExecuted),
  );
  if (again && !callsTools) return regenerated({ ...call, again }, check, policy);

  const attempt = { attempt: 1, draft, verdict: check(draft) } as const;
  const { ok } = attempt.verdict;
  await policy.onAttempt?.(attempt);
  if (ok) return undefined;
  // The model speaks again after its tools have run, so only its words are dropped.
  return callsTools ? { ...first, content: [] } : givenUp([attempt], first.usage, params, policy);
}

async function regenerated<Params extends CallParams>(
  { params, first, again }: Call<Params> & { again: object },
  check: (draft: string) => Verdict,
  policy: Policy,
): Promise<Replacement | undefined> {
  let second: Step | undefined;
  let failures: Attempt<string>[] | undefined;
  await regenerateOnce<string>({
    async generate(feedback) {
      if (!feedback) return textOf(first.content);
      try {
        second = await again(secondCall(params, first.content, feedback.text));
      } catch (error) {
        throw withoutDraft(error, first);
      }
      return textOf(second.content);
    },
    check,
    giveUp(attempts) {
      failures = attempts;
      return "";
    },
    onAttempt: policy.onAttempt,
    signal: params.abortSignal,
  });
  if (!second) return undefined;
  const usage = addUsage(first.usage, second.usage);
  if (failures) return givenUp(failures, usage, params, policy);
  return {
    content: second.content.flatMap(deliverable),
    usage,
    finishReason: second.finishReason.unified === "tool-calls" ? STOPPED : second.finishReason,
  };
}

/** A second draft's reasoning and metadata may repeat the feedback, which quotes the first. */
function deliverable(part: AnyPart): AnyPart[] {
  if (part.type === "text") return [{ type: "text", text: part.text }];
  return part.type === "source" || part.type === "file" ? [part] : [];
}

function givenUp(
  attempts: Attempt<string>[],
  usage: Step["usage"],
  params: CallParams,
  { fallback }: Policy,
): Replacement {
  // A sentence is no use to a caller that parses JSON.
  if (fallback !== undefined && !isStructured(params))
    return { content: [{ type: "text", text: fallback }], usage, finishReason: STOPPED };
  return {
    content: [],
    usage,
    finishReason: FAILED,
    rejection: new RejectedDraft(attempts, REPLY_RULES),
  };
}

/** A provider's error passes through, less its copy of the request, which holds the rejected draft. */
function withoutDraft(error: unknown, first: Step): unknown {
  if (typeof error !== "object" || error === null) return error;
  if ("requestBodyValues" in error) Reflect.set(error, "requestBodyValues", undefined);
  // The SDK would retry the whole step, and with it the tools that the provider ran.
  if ("isRetryable" in error && providerToolParts(first.content).length > 0) Reflect.set(error, "isRetryable", false);
  return error;
}
