import type { Path } from "@claimgate/verdict";
import { valueAt } from "../json";
import type { Located } from "./located";

/** The messages of a log entry, gathered from wherever it keeps them. */
export interface Conversation {
  messages: unknown[];
  /** How many of them stand for a separate system prompt, and so have no index in the log. */
  preamble: number;
  /** The messages before this index are only evidence: in a trace, each was judged where the model wrote it. */
  judgedFrom: number;
  /** Where each of a response's choices starts, if it has several. Each is a reply to what is before the first. */
  choices: number[];
  /** Where the value at a path within `messages` is in the entry. */
  inRecord(path: Path): Path;
}

/** What went to a model, and what came back. */
export interface Exchange {
  system?: Located[];
  history: Located[];
  choices?: Located[][];
}

export function conversationOf(record: Located, exchange: Exchange, judged: "all" | "response"): Conversation {
  const { system = [] } = exchange;
  const { history, choices } = joined(exchange.history, exchange.choices ?? []);
  const all = [...system, ...history, ...choices.flat()];
  const responseStart = system.length + history.length;
  const starts = [responseStart];
  for (const choice of choices.slice(0, -1)) starts.push((starts.at(-1) ?? 0) + choice.length);
  return {
    messages: all.map(({ value }) => value),
    preamble: system.length,
    judgedFrom: judged === "all" ? 0 : responseStart,
    choices: starts.length > 1 ? starts : [],
    inRecord: ([index, ...rest]) =>
      (typeof index === "number" ? all[index]?.at(...rest).path : undefined) ?? record.path,
  };
}

/** Stands in for another choice's message, so that every message keeps its index. */
const NOTHING_SAID = { role: "system", content: [] };

/** Runs `judge` on the conversation, once for each choice, and keeps what it says of the messages to be judged. */
export function eachJudged<Judged extends { messageIndex: number }>(
  { messages, judgedFrom, choices }: Conversation,
  judge: (messages: unknown[]) => Judged[],
): Judged[] {
  const [first = 0] = choices;
  return (choices.length > 0 ? choices : [0]).flatMap((start, choice) => {
    const branch = messages
      .slice(0, choices[choice + 1])
      .map((message, index) => (index >= first && index < start ? NOTHING_SAID : message));
    return judge(branch).filter(({ messageIndex }) => messageIndex >= (choice === 0 ? judgedFrom : start));
  });
}

/** Anthropic, Gemini and the Responses API keep the system prompt, which is evidence, beside the messages. */
export function systemIn(request: Located): Located[] {
  return ["system", "instructions", "systemInstruction", "system_instruction"].flatMap((key) => {
    const prompt = request.at(key);
    if (Array.isArray(prompt.at("parts").value)) return [prompt.with({ role: "system" })];
    const isPrompt = prompt.text !== undefined || Array.isArray(prompt.value);
    return isPrompt ? [prompt.build({ role: "system", content: prompt })] : [];
  });
}

export function isFromAssistant({ value }: Located): boolean {
  const role = valueAt(value, ["role"]) ?? valueAt(value, ["id", 2]) ?? valueAt(value, ["type"]);
  return typeof role === "string" && /^(assistant|model|ai|AIMessage(Chunk)?)$/.test(role);
}

/** Takes out what the request and the response both hold, and joins a prefill with the text that goes on from it. */
function joined(history: Located[], offered: Located[][]): { history: Located[]; choices: Located[][] } {
  // An agent's output often starts with the messages that it was given.
  const isRepeated = (choice: Located[]) =>
    choice.length > history.length && history.every((message, index) => isSame(message, choice[index]));
  const choices = offered.map((choice) => (isRepeated(choice) ? choice.slice(history.length) : choice));
  const last = history.at(-1);
  if (!last || !isFromAssistant(last) || choices.length === 0) return { history, choices };

  // A log that has added the reply to its messages may keep the response as well.
  const said = textOf(last).trim();
  const fresh = choices.filter((choice) => !isSame(last, choice.at(-1)));
  if (fresh.length < choices.length) return { history, choices: fresh };
  if (!isPrefill(said) || last.first("tool_calls")) return { history, choices };
  return {
    history: history.slice(0, -1),
    choices: choices.map(([first, ...rest]) => {
      const isWhole = !first || textOf(first).trim().startsWith(said);
      if (isWhole) return first ? [first, ...rest] : rest;
      const canJoin = first.first("content") && last.first("content");
      return canJoin
        ? [first.with({ content: [...partsOf(last), ...partsOf(first)] }), ...rest]
        : [last, first, ...rest];
    }),
  };
}

/** An assistant's text at the end of a request is the start of the reply, unless it ends a sentence. */
export function isPrefill(text: string): boolean {
  return text.trim() !== "" && !/[.!?]/.test(text.trimEnd().slice(-1));
}

function isSame(one: Located, other: Located | undefined): boolean {
  if (!other || isFromAssistant(one) !== isFromAssistant(other)) return false;
  return textOf(one).trim() === textOf(other).trim();
}

function partsOf(message: Located): Located[] {
  const content = (message.first("kwargs") ?? message).first("content", "parts");
  if (content?.text === undefined) return content?.items ?? [];
  return [content.build({ type: "text", text: content })];
}

export function textOf(message: Located): string {
  return partsOf(message)
    .map((part) => part.at("text").text ?? "")
    .join("");
}
