import type { TracedClaim, TracedFigure } from "@claimgate/grounding";
import type { Finding, Path, RuleInfo, Span, Verdict } from "@claimgate/verdict";
import type { GateOptions } from "../config/options";
import type { JsonObject } from "../json";
import type { Conversation } from "./conversation";
import type { GateName, VerdictLine } from "./lines";

// Every path in this file starts at the subject's `input`.

interface Inputs {
  contracts: { payload: unknown; evidence?: unknown };
  grounding: { text: string; evidence: unknown[] };
  reply: { messages: unknown[] };
  call: { messages: unknown[] };
  tools: { catalog: unknown; options?: JsonObject | null };
  realizer: { text: string };
  intent: { text: string };
}

/** Any record, brought to the explicit form. */
export interface Subject<Name extends GateName = GateName> {
  gate: Name;
  input: Inputs[Name];
  /** Set when every reply is to be judged, and not only the last. */
  conversation?: Conversation;
  /** Adds a verdict for each message of the conversation that calls tools. */
  withCalls?: boolean;
  /** Where the value at a path is in the record. */
  inRecord(path: Path): Path;
}

/** A figure in a text. The evidence supports it if it has a `path` or a `derivation`. */
interface Figure {
  span: Span;
  path?: Path;
  derivation?: string;
}

/** A text that a gate judges. */
interface Prose {
  path: Path;
  messageIndex?: number;
  figures: Figure[];
  /** The gate's trace, if it has one. The paths in it start at `root`. */
  trace?: { claims: TracedClaim[]; root: Path };
}

/** A value that the texts rest on. */
export interface Evidence {
  path: Path;
  label: string;
  value: unknown;
  /** In a conversation it serves only the replies after this index. */
  messageIndex?: number;
}

export interface OpenGate<Name extends GateName = GateName> {
  /** Throws `UnreadableRecord` if the input is not of a form that the gate reads. */
  judge(subject: Subject<Name>): (Verdict & Partial<Pick<VerdictLine, "gate" | "messageIndex" | "value">>)[];
  /** The field that a finding is about. */
  pathOf(finding: Finding, subject: Subject<Name>): Path;
  prose?(subject: Subject<Name>): Prose[];
  evidence?(subject: Subject<Name>): Evidence[];
}

/** What the command line needs of a gate. Each module under gates/ is one. */
export interface GateModule<Name extends GateName = GateName> {
  rules: readonly RuleInfo[];
  phraseLists?: readonly string[];
  /** Throws `ConfigError` on bad options. */
  open(options: GateOptions): OpenGate<Name>;
}

/** What is the same for the gates that take a text and nothing else. */
export const LONE_TEXT: Omit<OpenGate, "judge"> = {
  pathOf: () => ["text"],
  prose: () => [{ path: ["text"], figures: [] }],
};

export function figureOf({ span, support }: TracedFigure, inInput: (path: Path) => Path): Figure {
  return { span, path: support?.path?.length ? inInput(support.path) : undefined, derivation: support?.derivation };
}

export function figureUnder(key: string): (figure: TracedFigure) => Figure {
  return (figure) => figureOf(figure, (path) => [key, ...path]);
}
