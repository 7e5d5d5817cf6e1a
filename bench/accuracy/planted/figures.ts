import type { Message } from "../data";
import { inTurn, type Plant } from "./plant";

/** A decimal, or a whole price, that is no part of a date, a time, a code or a longer number. */
const FIGURE = /(?<![\w.,:/-])(?:[1-9]\d*\.\d{1,2}|(?<=[$€£])[1-9]\d{1,3})(?![\w:/-]|[.,]\d)/g;
/** `key: 12.5`, as JSON, YAML or Python prints it. */
const NUMERIC_FIELD = /(\w+)["']?: (\d+(?:\.\d+)?)\b/g;
const FACTORS = [0.83, 0.71, 0.62, 1.27];

function textOf(messages: readonly Message[], ...roles: Message["role"][]): string {
  return messages
    .filter(({ role }) => roles.includes(role))
    .map(({ content }) => content)
    .join("\n");
}

function numericFields(text: string) {
  return Array.from(text.matchAll(NUMERIC_FIELD), ([, key, digits]) => ({ key, value: Number(digits) }));
}

/** The figures of a reply that a tool gave, and neither the user nor the system prompt did. */
function lookedUpFigures(text: string, history: readonly Message[]) {
  const fields = numericFields(textOf(history, "tool"));
  const given = textOf(history, "user", "system");
  return [...text.matchAll(FIGURE)].flatMap(({ 0: digits, index: start }) => {
    const source = fields.findLast(({ value }) => value === Number(digits));
    if (!source || given.includes(digits)) return [];
    const rivals = fields.filter(({ key, value }) => key === source.key && value !== source.value);
    return { digits, start, rivals: rivals.map(({ value }) => value) };
  });
}

/** Replaces one looked-up figure of the reply at `at`: by a new value, and by another value of the same key. */
export function* figurePlants(messages: readonly Message[], at: number): Generator<Plant> {
  const reply = messages[at];
  if (reply?.role !== "assistant" || !reply.content) return;
  const text = reply.content;
  const history = messages.slice(0, at);
  const figure = inTurn(lookedUpFigures(text, history), at);
  if (!figure) return;

  const { digits, start, rivals } = figure;
  const decimals = digits.split(".")[1]?.length ?? 0;
  const round = (value: number) => Number(value.toFixed(decimals));
  const plant = (kind: string, value: number): Plant => {
    const written = value.toFixed(decimals);
    const content = text.slice(0, start) + written + text.slice(start + digits.length);
    return { kind, messages: [...history, { ...reply, content }], fault: { start, end: start + written.length } };
  };

  const transcript = JSON.stringify(messages);
  const scaled = FACTORS.map((factor) => round(Number(digits) * factor));
  const unseen = scaled.find((value) => !transcript.includes(String(value)));
  if (unseen !== undefined) yield plant("figure changed", unseen);

  const writable = rivals.filter((value) => round(value) === value);
  const rival = inTurn(writable, at);
  if (rival !== undefined) yield plant("figure swapped for another record's", rival);
}
