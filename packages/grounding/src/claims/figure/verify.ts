import type { Figure, Quantity } from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import type { Fact } from "../../evidence/node";
import { isWithin } from "../../evidence/records";
import type { Inquiry } from "../inquiry";
import { factsForAmount } from "./amounts";
import { type Case, type Claim, isQuantity, isSupported, type Objection } from "./claim";
import { factsForCode, factsForEnding, factsForWording, factsForWords } from "./codes";
import { derive } from "./derive";
import { rightSum } from "./derive/right-sum";
import { rightDate } from "./derive/shifts";
import { checkShownSum } from "./derive/shown-sum";
import { expectedBy, isCoincidence } from "./expected";
import { differentCount, rivalCount } from "./miscounts";
import { factsForDate, factsForDatePart, factsForTime } from "./moments";
import { textOfFact } from "./nearest";
import { objectionTo } from "./rivals";
import { canTestify } from "./testimony";

/** After this many rows have proved to be another record's, the rest are tried only if the text names them. */
const MAX_CONTESTED = 30;

/** Finds the support of every claim, or the objection to it. */
export function verifyFigures(subject: Case): void {
  const { claims, inquiry } = subject;
  for (const claim of claims) if (!inquiry.isSpent) findInEvidence(claim, inquiry);
  // A total may come before the figures that it is worked out from, so a second pass follows any progress.
  for (let pass = 0, progress = true; pass < 2 && progress; pass++) {
    progress = false;
    for (const claim of claims) {
      if (inquiry.isSpent) return;
      const isSettled = isQuantity(claim) && checkShownSum(claim);
      progress ||= isSettled;
      if (isSettled || isSupported(claim)) continue;
      claim.derivation = derive(claim, subject, pass === 0);
      progress ||= claim.derivation !== undefined;
    }
  }
  for (const claim of claims) claim.objection = isSupported(claim) ? undefined : finalObjection(claim, subject);
}

function findInEvidence(claim: Claim, inquiry: Inquiry): void {
  const { store } = inquiry;
  let contested = 0;
  for (let figure: Figure | undefined = claim.figure; figure; figure = figure.alt) {
    const reading = figure === claim.figure ? claim : { ...claim, figure };
    for (const fact of factsFor(reading, inquiry)) {
      if (!inquiry.spend(1)) return;
      claim.isHeld = true;
      // Words found by search cannot be told from those of a fact that was just ruled out.
      if (contested > 0 && !fact.figure && Number.isNaN(fact.value)) continue;
      if (contested > MAX_CONTESTED && !isWithin(fact.node, claim.slots.link.records)) continue;
      if (!canTestify(fact, claim)) continue;
      inquiry.spend(20);
      const objection =
        objectionTo(reading, fact, store) ?? (isQuantity(reading) ? rivalCount(reading, fact, inquiry) : undefined);
      if (!objection && !isCoincidence(reading, fact, store)) {
        claim.fact = fact;
        return;
      }
      contested++;
      claim.objection ??= objection;
    }
  }
}

function* factsFor(claim: Claim, inquiry: Inquiry): Generator<Fact> {
  const { figure, slots } = claim;
  if (figure.kind === "date") {
    yield* factsForDate(figure, inquiry);
    // A lone month or weekday may be a name, and is then supported by that name.
    if (figure.to === figure.from + 1 && !figure.day && figure.month !== 5)
      yield* factsForWords(plainWords(slots.text), inquiry);
    return;
  }
  if (figure.kind === "time") return yield* factsForTime(figure, inquiry.store);
  if (figure.kind !== "quantity") return yield* factsForCode(figure, inquiry);
  yield* factsForAmount(claim as Claim<Quantity>, inquiry);
  yield* factsForDatePart(figure, inquiry.store);
  const digits = slots.text;
  if (/^\d{3,6}$/.test(digits) && slots.follows("ending", 4)) yield* factsForEnding(digits, inquiry.store);
  // A long number may be part of an address or a code.
  if (/^\d{4,}$/.test(digits)) yield* factsForWords(` ${digits} `, inquiry);
  yield* factsForWording(claim as Claim<Quantity>, inquiry);
}

/** What the evidence says instead of an unsupported figure, if it says anything. */
function finalObjection(claim: Claim, subject: Case): Objection {
  const { inquiry } = subject;
  if (claim.objection?.reason === "wrong_arithmetic") return claim.objection;
  const worked = isQuantity(claim) ? rightSum(claim, subject) : rightDate(claim, subject);
  if (worked ?? claim.objection) return (worked ?? claim.objection) as Objection;
  if (isQuantity(claim)) {
    const { form, unit, value, spelt, nouns } = claim.figure;
    if (form === "vague" || (claim.slots.opensTitle && value <= 20)) return { reason: "nothing_to_count" };
    // A small number word, or a count of what was already listed, is an error only when the evidence counts the same things otherwise.
    const isSmall = !unit && value <= 10;
    const miscount = isSmall && (spelt || nouns.length > 0) ? differentCount(claim, inquiry) : undefined;
    if (miscount || (isSmall && (spelt || (nouns.length > 0 && claim.slots.follows("refersBack")))))
      return miscount ?? { reason: "nothing_to_count" };
  }
  const expected = expectedBy(claim, inquiry.store);
  return { reason: "not_in_evidence", ...(expected && { instead: textOfFact(expected), node: expected.node }) };
}
