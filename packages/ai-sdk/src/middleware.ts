import { createReplyGate, type GuardOptions } from "@claimgate/reply";
import { ConfigError, rejectMisspelt } from "@claimgate/verdict";
import { isStructured } from "./draft";
import { type CallParams, type GenerateResult, isToolPart, type StreamResult } from "./model";
import { SentenceWatch } from "./sentences";
import { type Policy, type Replacement, settle } from "./settle";
import { StepSession } from "./step-session";
import { HeldStream } from "./stream";

export interface MiddlewareOptions extends GuardOptions {
  /**
   * When streamed text goes out: once the whole `"reply"` has passed (the default), or as each `"sentence"` does.
   * Sentences that have gone out cannot be taken back or regenerated.
   */
  release?: "reply" | "sentence";
}

/** Language model middleware for ai 6 and ai 7. */
export interface Middleware {
  readonly specificationVersion: "v3";
  wrapGenerate<Params extends CallParams, Result extends GenerateResult>(call: {
    doGenerate(): PromiseLike<Result>;
    params: Params;
    model: { doGenerate(params: Params): PromiseLike<Result> };
  }): Promise<Result>;
  wrapStream<Params extends CallParams, Result extends StreamResult>(call: {
    doStream(): PromiseLike<Result>;
    params: Params;
    model: { doStream(params: Params): PromiseLike<Result> };
  }): Promise<Result>;
}

/**
 * Checks each reply against its prompt, regenerates once, and then gives `fallback` or fails with `RejectedDraft`.
 *
 * @example const model = wrapLanguageModel({ model: openai("gpt-4o"), middleware: claimgate() });
 */
export function claimgate(options: MiddlewareOptions = {}): Middleware {
  const policyFor = policiesOf(options);
  const bySentence = options.release === "sentence";
  return {
    specificationVersion: "v3",
    async wrapGenerate({ doGenerate, params, model }) {
      const first = await doGenerate();
      const replacement = await settle({ params, first, again: (next) => model.doGenerate(next) }, policyFor(params));
      return replacement ? replaced(first, replacement) : first;
    },
    async wrapStream({ doStream, params, model }) {
      const first = await doStream();
      const policy = policyFor(params);
      const watch = bySentence && !isStructured(params) ? new SentenceWatch(policy.session) : undefined;
      return { ...first, stream: new HeldStream(params, policy, (next) => model.doStream(next), watch).over(first) };
    },
  };
}

function policiesOf(options: MiddlewareOptions): (params: CallParams) => Policy {
  const gate = createReplyGate(options);
  const { fallback, onAttempt, release = "reply" } = options;
  rejectMisspelt(Object.keys(options), ["fallback", "onAttempt", "release"], "option");
  if (release !== "reply" && release !== "sentence") throw new ConfigError('`release` must be "reply" or "sentence".');
  if (fallback !== undefined && typeof fallback !== "string")
    throw new ConfigError("`fallback` must be a fixed sentence.");
  if (onAttempt !== undefined && typeof onAttempt !== "function")
    throw new ConfigError("`onAttempt` must be a function.");
  return (params) => ({ session: new StepSession(gate, params), fallback, onAttempt });
}

/** Built from named fields, so that a field which a later SDK adds cannot carry the draft out. */
function replaced<Result extends GenerateResult>(
  first: Result,
  { content, usage, finishReason, rejection }: Replacement,
): Result {
  if (rejection) throw rejection;
  const { id, modelId, timestamp, headers } = (first.response ?? {}) as Record<string, unknown>;
  const result: GenerateResult = {
    content: [...first.content.filter(isToolPart), ...content],
    usage,
    finishReason,
    warnings: first.warnings,
    response: { id, modelId, timestamp, headers },
  };
  return result as Result;
}
