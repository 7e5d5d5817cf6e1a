import type { Figure, Patterns, Quantity } from "@claimgate/text/internal";
import type { Fact, Node } from "../../evidence/node";
import type { Store } from "../../evidence/store";
import type { Link } from "../../link/link";
import type { Inquiry } from "../inquiry";
import type { Cue } from "./cues";
import type { Equation } from "./equation";
import type { Slots } from "./slots";

export type Reason = "not_in_evidence" | "misattributed" | "wrong_arithmetic" | "different_count" | "nothing_to_count";

/** Why a figure has no support. */
export interface Objection {
  reason: Reason;
  /** The value that the linked record, field or sum has instead, and where it stands. */
  instead?: string | number;
  node?: Node;
  /** How `instead` is worked out, or else whose the figure is. */
  detail?: string;
}

/** A figure of the checked text, and what has been found out about it. */
export interface Claim<Kind extends Figure = Figure> {
  figure: Kind;
  slots: Slots;
  /** Its index among all the claims. */
  index: number;
  /** The sum that the text writes out for it. */
  equation: Equation<Claim<Quantity>> | undefined;
  /** It is an operand of a written difference or ratio, which sets one record or field against another. */
  isOperand: boolean;
  /** The evidence has its value somewhere, whether or not as its source. */
  isHeld: boolean;
  /** It stands in a document or a message that the model has written. */
  isWritten: boolean;
  fact: Fact | undefined;
  derivation: string | undefined;
  /** Why it may be rightly worked out, though the gate cannot show that it is. */
  doubt: string | undefined;
  objection: Objection | undefined;
}

/** How the figures of a reply are judged otherwise than those of a text that must keep to its sources. */
export interface Conversation {
  cues: Patterns<Cue>;
  /** The same field in a later reading of the thing, if it has changed. */
  laterReading(claim: Claim, fact: Fact): Fact | undefined;
  /** What an earlier turn looked up, when its value is given for something else. */
  formerSubjectOf(fact: Fact, names: readonly string[], link: Link, store: Store): string | undefined;
  /** Whether the system prompt merely happens to hold an amount. */
  isStrayAmount(claim: Claim, fact: Fact): boolean;
  /** Why a figure for which no working was found may be rightly worked out all the same. */
  doubt(claim: Claim<Quantity>, subject: Case): string | undefined;
  /** Why a figure that the evidence lacks is not given as looked up. */
  excuse(claim: Claim, inquiry: Inquiry): string | undefined;
}

/** The figures of one text beside the evidence. */
export interface Case {
  inquiry: Inquiry;
  claims: readonly Claim[];
  conversation: Conversation | undefined;
  /** Any earlier figure may be an operand, supported or not. */
  trustsEarlier?: boolean;
}

/** Stands in for the derivation of a figure that the text only assumes. */
export const ASSUMED = "the text gives it as an assumption";

/** A figure that follows from others has no fault of its own, as each of those is judged in its turn. */
export const restingOn = (working: string) => `it is ${working}, but not all of that is in the evidence`;

export function isSupported(claim: Claim): boolean {
  return claim.fact !== undefined || claim.derivation !== undefined;
}

/** How a figure was worked out, by this text or by the earlier one that it repeats. */
export const workingOf = ({ fact, derivation }: Claim) => (fact ? fact.node.source.derivation : derivation);

/** Why a date or a period in "none since May" needs no source. */
export const BOUNDS_A_NEGATIVE = "it only bounds a negative";

export function isQuantity(claim: Claim): claim is Claim<Quantity> {
  return claim.figure.kind === "quantity";
}

/** Whether the text presents a figure as a difference. "Fell to 80" gives a level, and not a difference. */
export function isDifference({ figure, slots }: Claim<Quantity>): boolean {
  if (figure.trend !== 0 || figure.negative || slots.precedes("compares", 4)) return true;
  // "Up $4.30 (2%)" gives one change twice.
  const previous = slots.line.figures[slots.position - 1];
  if (previous?.kind === "quantity" && previous.trend !== 0 && previous.to === figure.from - 1) return true;
  const isLevel = slots.follows("from") || (slots.follows("to") && !slots.follows("sum", 5));
  return !isLevel && slots.announces("difference");
}

export function cellColumn(claim: Claim): number | undefined {
  return claim.slots.line.sentence.block.cell?.column;
}

/** Whether a figure is a length of time. */
export function isLength(figure: Figure | undefined): figure is Quantity {
  return figure?.kind === "quantity" && figure.unit?.dimension === "time";
}

export function isPercentage(figure: Figure | undefined): boolean {
  return figure?.kind === "quantity" && figure.unit?.dimension === "percent";
}
