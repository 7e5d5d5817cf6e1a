import type { Path } from "@claimgate/verdict";
import { isObject, valueAt } from "../json";
import { unknownName } from "../suggest";
import { conversationAt, findConversation } from "./app-log";
import { type Conversation, conversationOf } from "./conversation";
import type { Subject } from "./gate";
import { GATE_NAMES, type GateName, type RecordId, UnreadableRecord } from "./lines";
import { Located } from "./located";
import { isMessage } from "./messages";
import { conversationOfStep, stepOf, stepsIn, withoutIdleSteps } from "./traces";

/** Where a log keeps things, when it is not in a form that is recognised. */
export interface LogShape {
  messages?: readonly Path[];
  id?: Path;
  /** Adds a verdict for each message that calls tools. */
  calls?: boolean;
}

const isText = (value: unknown) => typeof value === "string";
const isGiven = (value: unknown) => value !== undefined;

const INPUTS: Record<GateName, { shape: string; needs: Record<string, (value: unknown) => boolean> }> = {
  contracts: { shape: "{payload, evidence?}", needs: { payload: isGiven } },
  grounding: { shape: "{text: string, evidence: array}", needs: { text: isText, evidence: Array.isArray } },
  reply: { shape: "{messages: array}", needs: { messages: Array.isArray } },
  call: { shape: "{messages: array}", needs: { messages: Array.isArray } },
  tools: {
    shape: "{catalog, options?}",
    needs: { catalog: isGiven, options: (value) => value == null || isObject(value) },
  },
  realizer: { shape: "{text: string}", needs: { text: isText } },
  intent: { shape: "{text: string}", needs: { text: isText } },
};

const hasAny = (value: unknown, keys: readonly string[]) =>
  isObject(value) && keys.some((key) => Object.hasOwn(value, key));
const isCatalogEntry = (value: unknown) =>
  hasAny(value, ["name"]) && hasAny(value, ["results", "result", "refusals", "projections", "search", "resultClass"]);
const isRecord = (value: unknown) =>
  Array.isArray(value) || hasAny(value, ["gate", "messages", "payload", "question_class"]);

/** Tells an array of records from the two records that are arrays: a conversation and a catalog. */
export function isRecordList(value: unknown): value is unknown[] {
  if (!Array.isArray(value)) return false;
  const isPartOfRecord = (item: unknown) => isMessage(item) || isCatalogEntry(item);
  const holdsRecord = value.some((item) => isRecord(item) && !isPartOfRecord(item));
  return holdsRecord || !value.some((item) => isPartOfRecord(item) && !isRecord(item));
}

/** The records in a JSON value: itself, the items of an array of them, or the model calls of a trace. */
export function recordsIn(value: unknown, { messages }: LogShape): Located[] {
  const whole = new Located(value);
  const records = isRecordList(value) ? whole.items : [whole];
  return messages ? records : withoutIdleSteps(records.flatMap((record) => stepsIn(record) ?? [record]));
}

export function idOf(record: unknown, { id }: LogShape): RecordId | undefined {
  const located = new Located(record);
  const value = id ? located.at(...id).value : (valueAt(record, ["id"]) ?? stepOf(located)?.name);
  return typeof value === "string" || typeof value === "number" ? value : undefined;
}

/** Throws `UnreadableRecord` if the value is no record. */
export function recognise(record: unknown, { messages }: LogShape): Subject {
  const whole = new Located(record);
  if (messages) return fromConversation(conversationAt(whole, messages));
  if (Array.isArray(record)) {
    if (record.some(isMessage)) return fromConversation(conversationOf(whole, { history: whole.items }, "all"));
    if (record.some(isCatalogEntry)) return bareCatalog(record);
  }
  if (!isObject(record)) throw unknownRecord(record);
  if (Object.hasOwn(record, "gate") && (Object.hasOwn(record, "input") || !hasAny(record, ["messages", "payload"]))) {
    return explicit(record.gate, whole.at("input").opened);
  }
  if (Object.hasOwn(record, "question_class")) return bareAnswer(record);
  const step = stepOf(whole);
  if (step) return fromConversation(conversationOfStep(whole, step));
  const payload = whole.at("payload");
  const answer: Subject = {
    gate: "contracts",
    input: { payload: payload.opened, evidence: whole.at("evidence").opened },
    inRecord: (path) => path,
  };
  if (!hasAny(record, ["messages"]) && hasAny(payload.opened, ["question_class"])) return answer;
  const conversation = findConversation(whole);
  if (conversation) return fromConversation(conversation);
  if (isBrokenAnswer(whole)) return answer;
  if (Array.isArray(record.tools)) return bareCatalog(record);
  // The contract says what such an answer lacks.
  if (isText(record.question) && isText(record.answer)) return bareAnswer(record);
  throw unknownRecord(record);
}

/** Many logs have a `payload` key, so one with no class must show in some other way that it is meant as an answer. */
function isBrokenAnswer(record: Located): boolean {
  const { keys, opened } = record.at("payload");
  if (!record.keys.includes("payload")) return false;
  if (record.keys.includes("evidence") || hasAny(opened, ["question", "answer"])) return true;
  return keys.length === 0 && record.keys.every((key) => ["id", "payload", "expect", "kind"].includes(key));
}

function explicit(name: unknown, input: unknown): Subject {
  const gate = GATE_NAMES.find((known) => known === name);
  if (!gate)
    throw new UnreadableRecord(unknownName("gate", isText(name) ? name.slice(0, 80) : kindOf(name), GATE_NAMES));
  const { shape, needs } = INPUTS[gate];
  if (!isObject(input) || !Object.entries(needs).every(([key, fits]) => fits(input[key]))) {
    throw new UnreadableRecord(`The "input" of a ${gate} record must be ${shape}.`);
  }
  // `needs` has just checked what the type says.
  return { gate, input: input as Subject["input"], inRecord: (path) => ["input", ...path] };
}

function bareAnswer(payload: unknown): Subject {
  return { gate: "contracts", input: { payload }, inRecord: (path) => path.slice(1) };
}

function bareCatalog(catalog: unknown): Subject {
  return { gate: "tools", input: { catalog }, inRecord: (path) => path.slice(1) };
}

function fromConversation(conversation: Conversation): Subject {
  const { messages, inRecord } = conversation;
  return { gate: "reply", input: { messages }, conversation, inRecord: (path) => inRecord(path.slice(1)) };
}

function unknownRecord(record: unknown): UnreadableRecord {
  const keys = isObject(record) ? Object.keys(record).slice(0, 8) : [];
  const found =
    keys.length > 0 ? `an object with ${keys.map((key) => `"${key.slice(0, 40)}"`).join(", ")}` : kindOf(record);
  const hint = isMessage(record)
    ? "This is one message: put each conversation's messages in one array."
    : "If it holds messages, say where with --messages <path>.";
  return new UnreadableRecord(
    `Unknown record: ${found}. Expected a conversation {messages}, a trace, an answer {payload}, a tool catalog or {gate, input}.${keys.length > 0 ? ` ${hint}` : ""}`,
  );
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  return Array.isArray(value) ? "an array" : isObject(value) ? "an object" : `a ${typeof value}`;
}
