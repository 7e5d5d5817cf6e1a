import { wordSet } from "@claimgate/text";
import { codeRunAt, isPlural, isProgram, shares } from "@claimgate/text/internal";
import { describeNode } from "../../evidence/node";
import type { Inquiry } from "../inquiry";
import { type Ruling, TALK_OF_CODE } from "../support";
import { ASSUMED, type Case, type Claim, isQuantity, type Objection, workingOf } from "./claim";
import { isDayFirst } from "./day-first";
import { generalityOf, isModelName } from "./generality";

export const VALUE_KINDS = [
  "money",
  "id",
  "link",
  "contact",
  "date",
  "time",
  "percent",
  "measure",
  "count",
  "number",
] as const;

/** What sort of value a figure is. A `measure` has a unit, a `count` a noun, and a `number` neither. */
export type ValueKind = (typeof VALUE_KINDS)[number];

/** Only an amount that was read somewhere keeps its idle zeros: "add 83.00 to the rent". */
const COPIED_AMOUNT = /^\d{2,}\.00$|^\d{3,}\.\d?0$/;
const STREETS = wordSet("street avenue drive lane road boulevard");
const MONEY_WORDS = wordSet("pric cost fee far tot total balanc amount refund charg");
/** What is counted when a program is discussed, and never looked up. */
const MEASURES_OF_CODE = wordSet("line lines space spaces character characters chars tabs levels arguments args");

export function kindOf({ figure, slots }: Claim): ValueKind {
  if (figure.kind === "url") return "link";
  if (figure.kind === "email") return "contact";
  if (figure.kind === "identifier")
    return /^(?:tel:|[+(]|0\d|\d{3}[ .-]\d{3})[\d ().+-]{5,}$/.test(figure.text) ? "contact" : "id";
  if (figure.kind !== "quantity") return figure.kind;
  if (figure.unit)
    return figure.unit.dimension === "money" ? "money" : figure.unit.dimension === "percent" ? "percent" : "measure";
  if (figure.form === "year") return "date";
  if (figure.form === "label") return figure.value > 999 ? "id" : "number";
  if (figure.nouns.some(isPlural)) return "count";
  if (figure.form === "digits" && shares(slots.label ?? [], MONEY_WORDS)) return "money";
  // A size this exact would have its thousands marked.
  if (/^\d{6,}(?<!000)$/.test(slots.text) || (figure.value > 999 && slots.follows("code"))) return "id";
  return shares(figure.nouns.slice(1), STREETS) ? "contact" : "number";
}

/** Nobody gives one of these from general knowledge, and a reader will act on it. */
export const NEVER_GENERAL: readonly ValueKind[] = ["money", "id", "link", "contact"];

/** A ruling on a figure. One that is not `asserted` gets no finding from any gate. */
export interface FigureRuling extends Ruling {
  asserted: boolean;
}

export function rulingOn(claim: Claim, { inquiry, conversation }: Case): FigureRuling {
  const { fact, objection, slots } = claim;
  const ruling = (state: Ruling["state"], why: string, asserted = true): FigureRuling => {
    const node = objection ? objection.node : fact?.node;
    return { state, by: node ? [node] : [], why, asserted };
  };
  if (claim.derivation === ASSUMED) return ruling("unknown", ASSUMED, false);
  if (!objection) return ruling("supported", workingOf(claim) ?? `stands in ${describeNode(fact?.node)}`);
  const idle = assertsNothing(claim, objection, inquiry);
  if (idle) return ruling("unknown", idle, false);
  if (claim.doubt) return ruling("unknown", claim.doubt);
  if (inquiry.isAboutCode && isTalkOfCode(claim)) return ruling("unknown", TALK_OF_CODE);
  if (objection.reason === "nothing_to_count") return ruling("unknown", "the evidence offers nothing to count");
  if (isDayFirst(claim, inquiry)) return ruling("outside", "its day and month may be the other way round");
  if (objection.instead !== undefined) return ruling("contradicted", describeObjection(objection));
  if (objection.detail !== undefined) return ruling("missing", describeObjection(objection));
  const kind = kindOf(claim);
  const excuse = conversation?.excuse(claim, inquiry);
  if (excuse) return ruling("outside", excuse);
  if (kind === "id" && isModelName(slots, inquiry.store)) return ruling("outside", "it is part of a name");
  const isLookedUp = NEVER_GENERAL.includes(kind) || isMark(claim, inquiry) || COPIED_AMOUNT.test(slots.text);
  const general = isLookedUp ? undefined : generalityOf(slots, claim.figure, inquiry.store);
  return general ? ruling("outside", general) : ruling("missing", "the evidence holds no such value for it");
}

export function describeObjection({ reason, instead, node, detail }: Objection): string {
  if (reason === "wrong_arithmetic") return `${detail} is ${instead}`;
  if (reason === "different_count") return `${describeNode(node)} has ${instead}`;
  return instead === undefined ? `it is the value for ${detail}` : `${describeNode(node)} is ${instead}`;
}

/** Why a figure is no assertion, if it is none. A question or a plan still vouches for what it takes as given. */
function assertsNothing(claim: Claim, objection: Objection, inquiry: Inquiry): string | undefined {
  const { slots } = claim;
  const { stance } = slots;
  if (inquiry.outline.isProgram(slots.line.sentence.block) || isProgram(codeRunAt(slots.line.tokens, slots.own.from)))
    return "it is code";
  const kind = kindOf(claim);
  const isContradicted = objection.instead !== undefined && !/count|date|time/.test(kind);
  // In "some are cheaper, such as Ash Court ($90)", the example is a record.
  if (stance === "example")
    return slots.named.some((mention) => mention.to <= slots.own.from) &&
      isQuantity(claim) &&
      (isContradicted || isMark(claim, inquiry))
      ? undefined
      : "it is an example";
  if ((stance !== "asked" && stance !== "proposed") || objection.reason === "wrong_arithmetic" || isContradicted)
    return undefined;
  const isGiven =
    kind === "money"
      ? !slots.follows("indefinite", 4)
      : isMark(claim, inquiry) || (NEVER_GENERAL.includes(kind) && !(inquiry.isAboutCode && isTalkOfCode(claim)));
  return isGiven ? undefined : stance === "asked" ? "it is part of a question" : "it is part of a plan or proposal";
}

/** The 4.2 of "Ash Court (4.2 stars)" and of "its 4.2 stars". Nobody proposes such a mark, or knows it without looking. */
function isMark({ figure, slots }: Claim, inquiry: Inquiry): boolean {
  if (figure.kind !== "quantity" || figure.unit || figure.step !== 0.1 || figure.value > 10) return false;
  const isCondition = figure.hedge || slots.precedes("orBeyond", 2);
  const isOfRecord =
    slots.named.length > 0 ||
    slots.link.mentions.length > 0 ||
    (slots.follows("possessive", 5) && inquiry.store.fresh.length > 0);
  return isOfRecord && !isCondition && !slots.isInName && !inquiry.isAboutCode;
}

/** Line numbers, versions, literals and the names of types and files. */
function isTalkOfCode({ figure, slots }: Claim): boolean {
  if (figure.kind === "url") return codeRunAt(slots.line.tokens, slots.own.from).length > 0;
  if (figure.kind === "identifier") return !/^[A-Z]+[-_]?\d{3}|^(?=.*\d)[A-Z\d]{6,}$|^[\da-f]{7,}$/.test(figure.text);
  if (figure.kind !== "quantity") return false;
  return (
    !figure.unit &&
    (slots.isInName ||
      figure.partner !== undefined ||
      figure.step < 1 ||
      MEASURES_OF_CODE.has(slots.numbered) ||
      !figure.nouns.some(isPlural) ||
      shares(figure.nouns, MEASURES_OF_CODE))
  );
}
