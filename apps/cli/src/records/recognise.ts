import type { Path } from "@claimgate/verdict";
import { isObject, type JsonObject, valueAt } from "../json";
import { unknownName } from "../suggest";
import { bareConversation, type Conversation, conversationAt, findConversation, isMessage } from "./conversation";
import type { Subject } from "./gate";
import { GATE_NAMES, type GateName, type RecordId, UnreadableRecord } from "./lines";

/** Where a log keeps things, when it is not in a form that is recognised. */
export interface LogShape {
  messages?: readonly Path[];
  id?: Path;
}

const isText = (value: unknown) => typeof value === "string";
const isGiven = (value: unknown) => value !== undefined;

const INPUTS: Record<GateName, { shape: string; needs: Record<string, (value: unknown) => boolean> }> = {
  contracts: { shape: "{payload, evidence?}", needs: { payload: isGiven } },
  grounding: { shape: "{text: string, evidence: array}", needs: { text: isText, evidence: Array.isArray } },
  reply: { shape: "{messages: array}", needs: { messages: Array.isArray } },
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

export function idOf(record: unknown, { id = ["id"] }: LogShape): RecordId | undefined {
  const value = valueAt(record, id);
  return typeof value === "string" || typeof value === "number" ? value : undefined;
}

/** Throws `UnreadableRecord` if the value is no record. */
export function recognise(record: unknown, { messages }: LogShape): Subject {
  if (messages) return fromConversation(conversationAt(record, messages));
  if (Array.isArray(record)) {
    if (record.some(isMessage)) return fromConversation(bareConversation(record));
    if (record.some(isCatalogEntry)) return bareCatalog(record);
  }
  if (!isObject(record)) throw unknownRecord(record);
  if (Object.hasOwn(record, "gate") && (Object.hasOwn(record, "input") || !hasAny(record, ["messages", "payload"]))) {
    return explicit(record);
  }
  if (Object.hasOwn(record, "question_class")) return bareAnswer(record);
  const isAnswer =
    Object.hasOwn(record, "payload") && !hasAny(record, ["messages"]) && !hasAny(record.payload, ["messages"]);
  if (isAnswer) {
    const { payload, evidence } = record;
    return { gate: "contracts", input: { payload, evidence }, inRecord: (path) => path };
  }
  const conversation = findConversation(record);
  if (conversation) return fromConversation(conversation);
  if (Array.isArray(record.tools)) return bareCatalog(record);
  // The contract says what such an answer lacks.
  if (isText(record.question) && isText(record.answer)) return bareAnswer(record);
  throw unknownRecord(record);
}

function explicit({ gate: name, input }: JsonObject): Subject {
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
    `Unknown record: ${found}. Expected a conversation {messages}, an answer {payload}, a tool catalog or {gate, input}.${keys.length > 0 ? ` ${hint}` : ""}`,
  );
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  return Array.isArray(value) ? "an array" : isObject(value) ? "an object" : `a ${typeof value}`;
}
