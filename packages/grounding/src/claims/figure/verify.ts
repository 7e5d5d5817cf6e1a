import type { Quantity } from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import { type Fact, isArgument, isResult } from "../../evidence/node";
import { columnOf, isWithin } from "../../evidence/records";
import type { Inquiry } from "../inquiry";
import { factsForAmount } from "./amounts";
import { ASSUMED, type Case, type Claim, isQuantity, isSupported, type Objection } from "./claim";
import { factsForCode, factsForEnding, factsForLabel, factsForWords } from "./codes";
import { derive } from "./derive";
import { reckon } from "./derive/reckoning";
import { rightSum } from "./derive/right-sum";
import { rightDate } from "./derive/shifts";
import { checkShownSum } from "./derive/shown-sum";
import { expectedBy, isCoincidence } from "./expected";
import { countsSomeRows, differentCount, rivalCount } from "./miscounts";
import { factsForDate, factsForDatePart, factsForTime, factsInOtherZone } from "./moments";
import { textOfFact } from "./nearest";
import { objectionTo } from "./rivals";
import { inDeclaredScales, operandsInScale } from "./scales";
import { canTestify } from "./testimony";

/** After this many rows have proved to be another record's, the rest are tried only if the text names them. */
const MAX_CONTESTED = 30;

/** Finds the support of every claim, or the objection to it. */
export function verifyFigures(subject: Case): void {
  const { claims, inquiry } = subject;
  for (const claim of claims) if (!inquiry.isSpent) findInEvidence(claim, subject);
  for (const claim of claims) {
    for (const [operand, figure] of operandsInScale(claim)) findInEvidence(operand, subject, [{ ...operand, figure }]);
  }
  markAssumptions(subject);
  // A total may come before the figures that it is worked out from, so a second pass follows any progress.
  for (let pass = 0, progress = true; pass < 2 && progress; pass++) {
    progress = false;
    for (const claim of claims) {
      if (inquiry.isSpent) return;
      const isSettled = isQuantity(claim) && checkShownSum(claim, inquiry.store);
      progress ||= isSettled;
      if (isSettled || isSupported(claim)) continue;
      for (const reading of readingsOf(claim, inquiry)) claim.derivation ??= derive(reading, subject, pass === 0);
      progress ||= claim.derivation !== undefined;
    }
  }
  reckonTheRest(subject);
  for (const claim of claims) claim.objection = isSupported(claim) ? undefined : finalObjection(claim, subject);
}

/** The search is the costliest step, and a text with more open figures than this is blocked whatever it finds. */
const MAX_RECKONED = 40;

function reckonTheRest(subject: Case): void {
  const open = subject.claims
    .filter(isQuantity)
    .filter((claim) => !isSupported(claim) && !claim.doubt && claim.objection?.reason !== "wrong_arithmetic");
  const doubts = new Map<number, string>();
  for (const claim of open.slice(0, MAX_RECKONED)) {
    const { derivation, doubt = doubts.get(claim.figure.value) } = reckon(claim, subject) ?? {};
    if (derivation) claim.derivation = derivation;
    else claim.doubt = doubt ?? subject.conversation?.doubt(claim, subject);
    if (claim.doubt) doubts.set(claim.figure.value, claim.doubt);
  }
}

/** An amount, a date or a time that the text calls an assumption is one wherever it stands, and may be reckoned with. */
function markAssumptions(subject: Case): void {
  const open = subject.claims.filter(
    ({ fact, objection, figure }) =>
      !fact && !objection && (figure.kind === "quantity" ? figure.form === "digits" : !("text" in figure)),
  );
  const keyOf = (claim: Claim) => (isQuantity(claim) ? claim.figure.value : claim.slots.text);
  const isAssumed = (claim: Claim) =>
    claim.slots.follows("assumes", 16) &&
    // "Assuming the lowest price of $90" assumes which price applies, and not what it is.
    !(isQuantity(claim) && claim.slots.follows("extreme", 3));
  const assumed = new Set(open.filter(isAssumed).map(keyOf));
  for (const claim of open) if (assumed.has(keyOf(claim))) claim.derivation = ASSUMED;
}

function readingsOf(claim: Claim, inquiry: Inquiry): Claim[] {
  const readings = [claim];
  for (let figure = claim.figure.alt; figure; figure = figure.alt) readings.push({ ...claim, figure });
  return [...readings, ...inDeclaredScales(claim, inquiry.store)];
}

function findInEvidence(claim: Claim, subject: Case, readings = readingsOf(claim, subject.inquiry)): void {
  const { inquiry, conversation } = subject;
  const { store } = inquiry;
  let contested = 0;
  for (const reading of readings) {
    for (const fact of factsFor(reading, inquiry)) {
      if (!inquiry.spend(1)) return;
      claim.doubt ??= fact.node.source.doubt;
      if (fact.node.source.doubt) continue;
      claim.isHeld = true;
      // Words found by search cannot be told from those of a fact that was just ruled out.
      if (contested > 0 && !fact.figure && Number.isNaN(fact.value)) continue;
      if (contested > MAX_CONTESTED && !isWithin(fact.node, claim.slots.link.records)) continue;
      claim.isWritten ||= isArgument(fact.node) && fact.node.source.call?.isDone === true;
      if (!canTestify(fact, claim)) continue;
      inquiry.spend(20);
      const objection =
        objectionTo(reading, fact, subject) ?? (isQuantity(reading) ? rivalCount(reading, fact, inquiry) : undefined);
      if (!objection && !conversation?.isStrayAmount(reading, fact) && !isCoincidence(reading, fact, store)) {
        claim.fact = linkedTwinOf(fact, claim, inquiry) ?? fact;
        return;
      }
      contested++;
      claim.objection ??= objection;
    }
  }
}

/** Where several records hold one value, the ground to name is the record that the text names. */
function linkedTwinOf({ node, value }: Fact, { slots, isOperand }: Claim, inquiry: Inquiry): Fact | undefined {
  const twins = isOperand || !isResult(node) ? [] : inquiry.store.numbers.exactly(Math.abs(value));
  if (twins.length < 2 || isWithin(node, slots.link.records)) return undefined;
  return twins
    .slice(-MAX_CONTESTED)
    .findLast(
      (twin) =>
        twin.value === value && columnOf(twin.node)[0] === columnOf(node)[0] && isWithin(twin.node, slots.link.records),
    );
}

function* factsFor(claim: Claim, inquiry: Inquiry): Generator<Fact> {
  const { figure, slots } = claim;
  if (figure.kind === "date") {
    yield* factsForDate(figure, inquiry);
    // A lone month or weekday may be a name, and is then supported by that name.
    if (figure.to === figure.from + 1 && !figure.day && figure.month !== 5)
      yield* factsForWords(plainWords(slots.text), inquiry);
  } else if (figure.kind === "time") yield* factsForTime(figure, inquiry.store);
  if (figure.kind === "date" || figure.kind === "time") return yield* factsInOtherZone({ ...claim, figure }, inquiry);
  if (figure.kind !== "quantity") return yield* factsForCode(figure, inquiry);
  yield* factsForAmount(claim as Claim<Quantity>, inquiry);
  yield* factsForDatePart(claim as Claim<Quantity>, inquiry.store);
  const digits = slots.text;
  if (/^\d{3,6}$/.test(digits) && (slots.follows("ending", 4) || slots.isMasked))
    yield* factsForEnding(digits, inquiry.store);
  if (/^\d{9,}$/.test(digits)) yield* factsForCode({ ...figure, kind: "identifier", text: digits }, inquiry);
  // A long number may be part of an address or a code.
  if (/^\d{4,}(?:\.\d{4,})?$/.test(digits)) yield* factsForWords(plainWords(digits), inquiry);
  yield* factsForLabel(claim as Claim<Quantity>, inquiry);
}

/** What the evidence says instead of an unsupported figure, if it says anything. */
function finalObjection(claim: Claim, subject: Case): Objection {
  const { inquiry } = subject;
  if (claim.objection?.reason === "wrong_arithmetic") return claim.objection;
  if (claim.doubt) return { reason: "not_in_evidence" };
  const worked = isQuantity(claim) ? rightSum(claim, subject) : rightDate(claim, subject);
  if (worked ?? claim.objection) return (worked ?? claim.objection) as Objection;
  if (isQuantity(claim)) {
    const { form, unit, value, spelt, nouns } = claim.figure;
    if (form === "vague" || (claim.slots.opensTitle && value <= 20)) return { reason: "nothing_to_count" };
    // A small number word, or a count of what was already listed, is an error only when the evidence counts the same things otherwise.
    const isWord = spelt || form === "ordinal" || (claim.slots.follows("outOf") && claim.slots.follows("of"));
    // "On three days" counts days, and measures no time.
    const isSmall = (!unit || claim.slots.follows("on")) && value <= 10 && (spelt || Number.isInteger(value));
    const miscount = isSmall && (isWord || nouns.length > 0) ? differentCount(claim, inquiry) : undefined;
    if (
      miscount ||
      (isSmall && (isWord || (nouns.length > 0 && claim.slots.follows("refersBack")) || countsSomeRows(claim, inquiry)))
    )
      return miscount ?? { reason: "nothing_to_count" };
  }
  const expected = expectedBy(claim, inquiry.store);
  return { reason: "not_in_evidence", ...(expected && { instead: textOfFact(expected), node: expected.node }) };
}
