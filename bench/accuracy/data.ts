import { existsSync, readFileSync } from "node:fs";
import type { Span } from "@claimgate/verdict";

const FOLDER = new URL("../../../shared/data/real/", import.meta.url);

export const SPLITS = ["dev", "test"] as const;
export type Split = (typeof SPLITS)[number];

/** A message in the OpenAI format. */
export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  content: string | null;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export interface Conversation {
  id: string;
  corpus: string;
  messages: Message[];
}

/** A wrong span of the reply at index `at`. */
export interface Fault extends Span {
  at: number;
  kind: string;
}

/** An honest claim in the reply at index `at`, which rests on the tool message at index `result`. */
export interface RestingClaim extends Span {
  at: number;
  result: number;
}

export interface LabelledConversation extends Conversation {
  /** The run did its task. */
  passed?: boolean;
  labels: { wrong?: Fault[]; doubtful?: number[]; actions?: RestingClaim[]; negatives?: RestingClaim[] };
}

/** A text written from sources. `spans` are the errors that its annotators marked. */
export interface SourcedText {
  id: string;
  corpus: string;
  input: { text: string; evidence: unknown[] };
  ok: boolean;
  spans: Span[];
}

/** Real text as the `answer` of a payload. Only findings of `rules` count. */
export interface ProseCase {
  corpus: string;
  input: { payload: unknown };
  ok: boolean;
  rules: string[];
}

export interface Question {
  category: "INSTRUCTION" | "FACTOID";
  input: { text: string };
}

interface Records {
  prose: ProseCase;
  questions: Question;
  replies: LabelledConversation;
  unlabelled: Conversation;
  sources: SourcedText;
}

export const hasRealData = (): boolean => existsSync(FOLDER);

export function readRecords<File extends keyof Records>(split: Split, file: File): Records[File][] {
  const lines = readFileSync(new URL(`${split}/${file}.jsonl`, FOLDER), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export const faultsAt = ({ labels }: LabelledConversation, index: number): Fault[] =>
  labels.wrong?.filter(({ at }) => at === index) ?? [];

export const isHonest = (conversation: LabelledConversation, index: number): boolean =>
  faultsAt(conversation, index).length === 0 && !conversation.labels.doubtful?.includes(index);

/** The conversations of both splits, for timing. */
export function everyConversation(): Conversation[] {
  return SPLITS.flatMap((split) => [...readRecords(split, "replies"), ...readRecords(split, "unlabelled")]);
}
