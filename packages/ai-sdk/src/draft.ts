import type { Draft } from "@claimgate/reply/internal";
import type { AnyPart, CallParams, Step } from "./model";

export interface StepDraft extends Draft {
  step: Step;
}

export function draftOf(step: Step): StepDraft {
  const { content, structuredOutputText: output } = step;
  const calls = content
    .filter((part) => isWaiting(part, content))
    .map(({ toolCallId, toolName = "", input }) => ({ id: toolCallId, name: toolName, args: input }));
  const text = textOf(content);
  if (!output || output === text) return { step, calls, text };
  const asides = content.flatMap((part) => (part.type === "text" && part.text?.replace(output, "").trim()) || []);
  return { step, calls, text: output, asides };
}

/** A call that has yet to run: the application's own, or the provider's if it needs approval. */
function isWaiting({ type, providerExecuted, toolCallId }: AnyPart, content: readonly AnyPart[]): boolean {
  const asksApproval = (part: AnyPart) => part.type === "tool-approval-request" && part.toolCallId === toolCallId;
  return type === "tool-call" && (!providerExecuted || content.some(asksApproval));
}

/** Whether a tool part belongs to a call that the provider has run. */
export function hasRun({ toolCallId, id }: AnyPart, content: readonly AnyPart[]): boolean {
  const call = content.find((part) => part.type === "tool-call" && part.toolCallId === (toolCallId ?? id));
  return call !== undefined && !isWaiting(call, content);
}

/** The text of a step. Parts that each end a sentence are kept apart. */
export function textOf(content: readonly AnyPart[]): string {
  const texts = content.flatMap(({ type, text }) => (type === "text" && text ? [text] : []));
  return texts
    .map((text, index) => (/[.!?:]/.test(texts[index - 1]?.at(-1) ?? "") && /^[A-Z]/.test(text) ? `\n${text}` : text))
    .join("");
}

export function isStructured({ responseFormat }: CallParams): boolean {
  return responseFormat?.type === "json";
}

/** The tools that the provider ran during a step, as the parts of an assistant message. */
export function providerToolParts(content: readonly AnyPart[]): object[] {
  return content.flatMap((part): object[] => {
    const { type, toolCallId, toolName, input, result, isError } = part;
    if (type === "tool-call" && part.providerExecuted) {
      return [{ type, toolCallId, toolName, input: parsed(input), providerExecuted: true }];
    }
    if (type !== "tool-result" || part.preliminary) return [];
    return [{ type, toolCallId, toolName, output: { type: isError ? "error-json" : "json", value: result } }];
  });
}

function parsed(input: unknown): unknown {
  try {
    return JSON.parse(String(input));
  } catch {
    return input;
  }
}

/** The call that asks for a second draft. It can run no tool that the first has run, so it repeats no side effect. */
export function secondCall<Params extends CallParams>(
  params: Params,
  { step, text }: StepDraft,
  { feedback, mayCallTools }: { feedback: string; mayCallTools: boolean },
): Params {
  const ran = providerToolParts(step.content.filter((part) => hasRun(part, step.content)));
  const content = text.trim() === "" ? ran : [...ran, { type: "text", text }];
  const note = { role: "user", content: [{ type: "text", text: feedback }] };
  const tools = params.tools?.filter(({ type }) => type === "function");
  return {
    ...params,
    prompt: [...params.prompt, ...(content.length > 0 ? [{ role: "assistant", content }] : []), note],
    tools,
    toolChoice: tools?.length ? (mayCallTools ? params.toolChoice : { type: "none" }) : undefined,
    includeRawChunks: false,
  };
}
