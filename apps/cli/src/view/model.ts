import type { Severity, Span } from "@claimgate/verdict";

// What the HTML report and the playground show. It is plain data: it crosses between threads, and is put in the page.

/** A message, a piece of evidence or a judged text. */
export interface Exhibit {
  /** A `field` is shown only because a finding is about it. */
  role: "system" | "user" | "call" | "result" | "evidence" | "reply" | "field";
  label: string;
  /** Where it is in the record, such as `messages[3].content`. */
  field: string;
  text: string;
  /** For a call, the name of its tool. */
  tool?: string;
  /** For a result, the index of its call's exhibit. */
  call?: number;
  /** How many characters were cut from the end of `text`. */
  omitted?: number;
}

/** A place in the evidence that bears on a claim. With no span, it is the whole exhibit. */
export interface Spot {
  exhibit: number;
  span?: Span;
  /** The value that decided the claim, one that is like the claim's, or the record that the claim is about. */
  role: "ground" | "near" | "record";
}

export interface Claim {
  /** The text that it stands in. */
  exhibit: number;
  span?: Span;
  /** The trace's type and state. A finding that the trace knows nothing of has no type, and may be only `flagged`. */
  type?: string;
  state: string;
  why?: string;
  /** How it was tied to its records or calls. */
  tie?: string;
  /** The most telling first. */
  spots: Spot[];
}

export interface VerdictView {
  /** The exhibits that were judged. */
  texts: number[];
  /** How many exhibits come before them. */
  before: number;
  claims: Claim[];
  /** For each finding that the gate gave, the index of its claim. */
  claimOfFinding: number[];
  /** The index of the reply among the messages of `RecordView.input`. */
  messageIndex?: number;
}

export interface RecordView {
  exhibits: Exhibit[];
  verdicts: VerdictView[];
  isConversation: boolean;
  /** The JSON of a conversation's messages, or else of the gate's input. It is left out if it is very large. */
  input?: string;
}

export interface ShownFinding {
  rule: string;
  kind?: string;
  severity: Severity;
  message: string;
  fix?: string;
  /** Its line and column in the record's file, if it stands there. */
  place?: string;
  claim?: number;
}

export interface ShownVerdict extends Omit<VerdictView, "claimOfFinding"> {
  title: string;
  gate: string;
  status: "blocked" | "warned" | "passed";
  findings: ShownFinding[];
  /** What an intent was read as. */
  reading?: string;
}

/** A record with the findings that are left after the baseline. */
export interface ShownRecord extends Omit<RecordView, "verdicts"> {
  id: string | number;
  place: string;
  verdicts: ShownVerdict[];
}

/** The findings of one rule, or of one kind of it. */
export interface Group {
  rule: string;
  kind?: string;
  errors: number;
  warnings: number;
}

export interface ReportData {
  /** `key` is the same for the same record in any report, so that review marks outlast one. */
  records: (ShownRecord & { key: string })[];
  /** These count every verdict, also those that the page had no room for. */
  groups: Group[];
  verdicts: number;
}
