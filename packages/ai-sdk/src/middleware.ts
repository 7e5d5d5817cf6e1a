import type { GuardOptions } from "@claimgate/reply";
import { Guard, readPromptMessage } from "@claimgate/reply/internal";
import { ConfigError, rejectMisspelt } from "@claimgate/verdict";
import { isStructured } from "./draft";
import type { CallParams, GenerateResult, StreamResult } from "./model";
import { SentenceWatch } from "./sentences";
import { keptToolParts, type Policy, type Replacement, settle } from "./settle";
import { observe, observed } from "./shadow";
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
  const guard = new Guard(options, readPromptMessage);
  const { release = "reply" } = options;
  rejectMisspelt(Object.keys(options), ["release"], "option");
  if (release !== "reply" && release !== "sentence") throw new ConfigError('`release` must be "reply" or "sentence".');
  const policyFor = (params: CallParams): Policy => ({ guard, session: new StepSession(guard, params) });
  return {
    specificationVersion: "v3",
    async wrapGenerate({ doGenerate, params, model }) {
      const first = await doGenerate();
      const policy = policyFor(params);
      if (guard.isShadow) {
        observe(first, policy);
        return first;
      }
      const replacement = await settle({ params, first, again: (next) => model.doGenerate(next) }, policy);
      return replacement ? replaced(first, replacement, policy) : first;
    },
    async wrapStream({ doStream, params, model }) {
      const first = await doStream();
      const policy = policyFor(params);
      if (guard.isShadow) return { ...first, stream: observed(first.stream, policy) };
      const watch = release === "sentence" && !isStructured(params) ? new SentenceWatch(policy.session) : undefined;
      return { ...first, stream: new HeldStream(params, policy, (next) => model.doStream(next), watch).over(first) };
    },
  };
}

/** Built from named fields, so that a field which a later SDK adds cannot carry the draft out. */
function replaced<Result extends GenerateResult>(first: Result, replacement: Replacement, policy: Policy): Result {
  const { content, usage, finishReason, structuredOutputText, providerMetadata, rejection } = replacement;
  if (rejection) throw rejection;
  const { id, modelId, timestamp, headers } = (first.response ?? {}) as Record<string, unknown>;
  const result: GenerateResult = {
    content: [...keptToolParts(first.content, first.content, replacement, policy), ...content],
    usage,
    finishReason,
    structuredOutputText,
    providerMetadata,
    warnings: first.warnings,
    response: { id, modelId, timestamp, headers },
  };
  return result as Result;
}
