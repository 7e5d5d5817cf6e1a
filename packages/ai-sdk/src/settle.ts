import type { Draft, Guard } from "@claimgate/reply/internal";
import type { RejectedDraft } from "@claimgate/verdict";
import { draftOf, hasRun, isStructured, providerToolParts, secondCall } from "./draft";
import { type AnyPart, addUsage, type CallParams, FAILED, isToolPart, STOPPED, type Step } from "./model";
import type { StepSession } from "./step-session";

export interface Policy {
  guard: Guard;
  session: StepSession;
}

/** What the caller gets in place of a rejected step, after those of its tool parts that are kept. */
export interface Replacement extends Step {
  /** The first draft's calls have passed. */
  keepsCalls?: boolean;
  /** No draft passed, and there is no fallback. */
  rejection?: RejectedDraft<string> | undefined;
}

interface Call<Params> {
  params: Params;
  first: Step;
  again(params: Params): PromiseLike<Step>;
  isPartlySent?: boolean;
}

export function isEmpty({ text, calls }: Draft): boolean {
  return text.trim() === "" && calls.length === 0;
}

/** Judges a step. Returns nothing if it passes as it is. */
export async function settle<Params extends CallParams>(
  { params, first, again, isPartlySent }: Call<Params>,
  { guard, session }: Policy,
): Promise<Replacement | undefined> {
  const draft = draftOf(first);
  if (isEmpty(draft)) return undefined;
  const { report, drafts, text, calling, rejection } = await guard.settle({
    thread: session.with(first.content),
    first: draft,
    async again(request) {
      try {
        return draftOf(await again(secondCall(params, draft, request)));
      } catch (error) {
        throw withoutDraft(error, first);
      }
    },
    isStructured: isStructured(params),
    isPartlySent,
    signal: params.abortSignal,
  });
  if (report.outcome === "passed") return undefined;

  const second = drafts[1]?.step;
  const shared = {
    usage: second ? addUsage(first.usage, second.usage) : first.usage,
    providerMetadata: { claimgate: report },
  };
  if (rejection) return { ...shared, content: [], finishReason: FAILED, rejection };
  if (report.outcome === "fallback") return { ...shared, content: [{ type: "text", text }], finishReason: STOPPED };
  if (!second) return { ...shared, content: [], finishReason: first.finishReason, keepsCalls: true };

  const calls = calling ? second.content.filter(({ type }) => type === "tool-call") : [];
  const finishReason =
    calls.length === 0 && second.finishReason.unified === "tool-calls" ? STOPPED : second.finishReason;
  if (report.outcome === "withheld") return { ...shared, content: calls, finishReason };
  const content = [...second.content.flatMap(deliverable), ...calls];
  return { ...shared, content, finishReason, structuredOutputText: second.structuredOutputText };
}

/** The tool parts of a replaced step that go on. When calls are checked, one that has not passed is not among them. */
export function keptToolParts(
  parts: readonly AnyPart[],
  content: readonly AnyPart[],
  { keepsCalls }: Replacement,
  { guard }: Policy,
): AnyPart[] {
  return parts.filter((part) => isToolPart(part) && (keepsCalls || !guard.checksCalls || hasRun(part, content)));
}

/** A second draft's reasoning and metadata may repeat the feedback, which quotes the first. */
function deliverable(part: AnyPart): AnyPart[] {
  if (part.type === "text") return [{ type: "text", text: part.text }];
  return part.type === "source" || part.type === "file" ? [part] : [];
}

/** A provider's error passes through, less its copy of the request, which holds the rejected draft. */
function withoutDraft(error: unknown, first: Step): unknown {
  if (typeof error !== "object" || error === null) return error;
  if ("requestBodyValues" in error) Reflect.set(error, "requestBodyValues", undefined);
  // The SDK would retry the whole step, and with it the tools that the provider ran.
  if ("isRetryable" in error && providerToolParts(first.content).length > 0) Reflect.set(error, "isRetryable", false);
  return error;
}
