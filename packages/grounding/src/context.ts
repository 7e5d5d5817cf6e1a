import type { Reading, Token } from "@claimgate/text";
import type { Path, RuleInfo, Span } from "@claimgate/verdict";
import type { TracedClaim } from "./claims/support";
import type { TracedFigure } from "./trace";

/** The input of the gate, as its rules' examples and the CLI's records give it. */
export interface GroundingInput {
  text: string;
  evidence: readonly unknown[];
}

export type RuleDocs = Pick<RuleInfo<GroundingInput>, "fix" | "examples">;

/** What a rule of your own for the `"grounding"` gate is given. */
export interface GroundingContext {
  text: string;
  reading: Reading;
  /** Every figure of the text, with its support. */
  readonly figures: readonly TracedFigure[];
}

/** All that such a rule is given. In the reply gate, the evidence is the conversation so far. */
export interface ClaimContext extends GroundingContext {
  readonly statements: readonly TextStatement[];
  readonly evidence: EvidenceView;
  /** Every claim that the built-in rules found, with what came of it. */
  readonly trace: readonly TracedClaim[];
}

/** One thing that a sentence says. */
export interface TextStatement {
  text: string;
  span: Span;
  tokens: readonly Token[];
  /** Only `"asserted"` gives it as a fact. */
  stance: TracedClaim["stance"];
  negated: boolean;
  subject: readonly Token[];
  /** The main verb, in its base form. */
  verb: string | undefined;
  object: readonly Token[];
  /** The records that it is about: those named in it, or else by its sentence, list, row or heading. */
  readonly records: readonly EvidenceValue[];
}

export interface EvidenceView {
  /** Each value or message, oldest first. */
  readonly all: readonly EvidenceValue[];
  /** The strings that hold these words, whatever their case and punctuation, latest first. */
  find(words: string): EvidenceValue[];
}

export interface EvidenceValue {
  /** Where it is in the evidence, or in the messages. */
  path: Path;
  /** With any JSON, YAML or table in a string decoded. */
  value: unknown;
  /** A system prompt is `given`. An `argument` is what the model itself put in a tool call. */
  origin: "given" | "user" | "result" | "argument" | "derived";
  /** The tool that returned it, or was sent it. */
  tool?: string;
}
