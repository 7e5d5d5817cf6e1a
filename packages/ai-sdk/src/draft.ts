import type { AnyPart, CallParams } from "./model";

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

/** The call that asks for a second draft. It can run no tool, so it repeats no side effect. */
export function secondCall<Params extends CallParams>(
  params: Params,
  first: readonly AnyPart[],
  feedback: string,
): Params {
  const draft = { role: "assistant", content: [...providerToolParts(first), { type: "text", text: textOf(first) }] };
  const note = { role: "user", content: [{ type: "text", text: feedback }] };
  const tools = params.tools?.filter(({ type }) => type === "function");
  return {
    ...params,
    prompt: [...params.prompt, draft, note],
    tools,
    toolChoice: tools?.length ? { type: "none" } : undefined,
    includeRawChunks: false,
  };
}
