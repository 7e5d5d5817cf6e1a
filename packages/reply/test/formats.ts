import type Anthropic from "@anthropic-ai/sdk";
import type { AgentInputItem } from "@openai/agents";
import type { JSONValue, ModelMessage, UIMessage } from "ai";
import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import type { ResponseInputItem } from "openai/resources/responses/responses";

export interface ToolUse {
  id: string;
  name: string;
  args: Record<string, JSONValue>;
  /** Absent when no result came. */
  result?: string;
  /** The tool threw, and `result` is its message. */
  threw?: boolean;
}

/** A conversation in no format. Each function below writes it in one, under that SDK's own types. */
export type Script = ({ role: "system" | "user" | "assistant"; text: string } | { role: "tools"; calls: ToolUse[] })[];

/** Results come back in the opposite order to their calls. */
const answered = (calls: ToolUse[]) =>
  calls.flatMap(({ result, ...call }) => (result === undefined ? [] : { ...call, result })).reverse();

/** A reply is cut in the middle, as a citation would cut it. */
const halves = (text: string) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

function asJson(text: string): JSONValue {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const chat = (script: Script) =>
  script.flatMap((step): ChatCompletionMessageParam[] => {
    if (step.role !== "tools") return [{ role: step.role, content: [{ type: "text", text: step.text }] }];
    return [
      {
        role: "assistant",
        tool_calls: step.calls.map(({ id, name, args }) => ({
          id,
          type: "function",
          function: { name, arguments: JSON.stringify(args) },
        })),
      },
      ...answered(step.calls).map(({ id, result }) => ({
        role: "tool" as const,
        tool_call_id: id,
        content: [{ type: "text" as const, text: result }],
      })),
    ];
  });

const responses = (script: Script) =>
  script.flatMap((step): ResponseInputItem[] => {
    if (step.role === "tools") {
      return [
        { type: "reasoning", id: "rs", summary: [] },
        ...step.calls.map(({ id, name, args }) => ({
          type: "function_call" as const,
          call_id: id,
          name,
          arguments: JSON.stringify(args),
        })),
        ...answered(step.calls).map(({ id, result }) => ({
          type: "function_call_output" as const,
          call_id: id,
          output: result,
        })),
      ];
    }
    if (step.role !== "assistant")
      return [
        { role: step.role === "system" ? "developer" : "user", content: [{ type: "input_text", text: step.text }] },
      ];
    return [
      {
        type: "message",
        id: "msg",
        role: "assistant",
        status: "completed",
        content: [{ type: "output_text", text: step.text, annotations: [], logprobs: [] }],
      },
    ];
  });

const agents = (script: Script) =>
  script.flatMap((step): AgentInputItem[] => {
    if (step.role === "assistant")
      return [{ role: "assistant", status: "completed", content: [{ type: "output_text", text: step.text }] }];
    if (step.role !== "tools") return [{ role: step.role, content: step.text }];
    return [
      ...step.calls.map(
        ({ id, name, args }): AgentInputItem => ({
          type: "function_call",
          callId: id,
          name,
          arguments: JSON.stringify(args),
        }),
      ),
      ...answered(step.calls).map(
        ({ id, name, result }): AgentInputItem => ({
          type: "function_call_result",
          callId: id,
          name,
          status: "completed",
          output: { type: "text", text: result },
        }),
      ),
    ];
  });

const anthropic = (script: Script) =>
  script.flatMap((step): Anthropic.MessageParam[] => {
    if (step.role === "assistant")
      return [{ role: "assistant", content: halves(step.text).map((text) => ({ type: "text", text })) }];
    if (step.role !== "tools") return [{ role: step.role, content: step.text }];
    const calls = step.calls.map(({ id, name, args }) => ({ type: "tool_use" as const, id, name, input: args }));
    return [
      { role: "assistant", content: [{ type: "thinking", thinking: "There are 999.", signature: "s" }, ...calls] },
      {
        role: "user",
        content: answered(step.calls).map(({ id, result, threw }) => ({
          type: "tool_result",
          tool_use_id: id,
          content: result,
          is_error: threw,
        })),
      },
    ];
  });

const model = (script: Script) =>
  script.flatMap((step): ModelMessage[] => {
    if (step.role !== "tools") return [{ role: step.role, content: step.text }];
    return [
      {
        role: "assistant",
        content: step.calls.map(({ id, name, args }) => ({
          type: "tool-call",
          toolCallId: id,
          toolName: name,
          input: args,
        })),
      },
      {
        role: "tool",
        content: answered(step.calls).map(({ id, name, result, threw }) => ({
          type: "tool-result",
          toolCallId: id,
          toolName: name,
          output: threw ? { type: "error-text", value: result } : { type: "json", value: asJson(result) },
        })),
      },
    ];
  });

function uiPart({ id, name, args, result, threw }: ToolUse): UIMessage["parts"][number] {
  const call = { type: `tool-${name}` as const, toolCallId: id, input: args };
  if (result === undefined) return { ...call, state: "input-available" };
  return threw
    ? { ...call, state: "output-error", errorText: result }
    : { ...call, state: "output-available", output: asJson(result) };
}

/** The steps of one assistant turn share a message. */
function ui(script: Script): UIMessage[] {
  const messages: UIMessage[] = [];
  for (const step of script) {
    const role = step.role === "tools" ? "assistant" : step.role;
    const parts: UIMessage["parts"] =
      step.role === "tools" ? step.calls.map(uiPart) : [{ type: "text", text: step.text }];
    const last = messages.at(-1);
    if (role === "assistant" && last?.role === role) last.parts.push({ type: "step-start" }, ...parts);
    else messages.push({ id: `m${messages.length}`, role, parts });
  }
  return messages;
}

// The libraries below are too large to install for their types. `integrations` and `packages/langchain` run the real ones.

const gemini = (script: Script) =>
  script.flatMap((step): object[] => {
    if (step.role !== "tools")
      return [{ role: step.role === "assistant" ? "model" : step.role, parts: [{ text: step.text }] }];
    const results = answered(step.calls).map(({ id, name, result, threw }) => ({
      functionResponse: { id, name, response: threw ? { error: result } : { output: asJson(result) } },
    }));
    return [
      { role: "model", parts: step.calls.map(({ id, name, args }) => ({ functionCall: { id, name, args } })) },
      { role: "user", parts: results },
    ];
  });

const LANGCHAIN_TYPES = { system: "system", user: "human", assistant: "ai" };

const langchain = (script: Script) =>
  script.flatMap((step): object[] => {
    if (step.role !== "tools") return [{ type: LANGCHAIN_TYPES[step.role], data: { content: step.text } }];
    return [
      { type: "ai", data: { content: "", tool_calls: step.calls.map(({ id, name, args }) => ({ id, name, args })) } },
      ...answered(step.calls).map(({ id, result, threw }) => ({
        type: "tool",
        data: { tool_call_id: id, content: result, status: threw ? "error" : "success" },
      })),
    ];
  });

function invocation({ id, name, args, result, threw }: ToolUse) {
  const outcome =
    result === undefined ? { state: "call" } : { state: "result", result: asJson(result), isError: threw };
  return { type: "tool-invocation", toolInvocation: { toolCallId: id, toolName: name, args, ...outcome } };
}

const mastra = (script: Script) =>
  script.map((step) => ({
    role: step.role === "tools" ? "assistant" : step.role,
    content: {
      format: 2,
      parts: step.role === "tools" ? step.calls.map(invocation) : [{ type: "text", text: step.text }],
    },
  }));

export const FORMATS = { chat, responses, agents, anthropic, model, ui, gemini, langchain, mastra };
