import { wordSet } from "@claimgate/text";
import { plainWords } from "../evidence/corpus";
import type { Fact } from "../evidence/place";
import type { CalendarDate, ClockTime, Figure, Quantity } from "../figures/figure";
import { hasWord, lowerAt, textOf } from "../figures/tokens";
import { PERCENT } from "../figures/units";
import { append, isPlural } from "../words";
import { deriveAggregate } from "./aggregates";
import { factsForAmount } from "./amounts";
import { deriveFromShown, deriveRemainder } from "./arithmetic";
import { rivalOf } from "./attribution";
import { type Claim, type Inquiry, isSupported } from "./claim";
import { factsForCode, factsForEnding, factsForWording, factsForWords } from "./codes";
import { deriveComparison } from "./comparisons";
import { deriveCount } from "./counts";
import { deriveDuration, deriveMoment } from "./durations";
import { equationFor } from "./equations";
import { around } from "./layout";
import { differentCount, rivalCount } from "./miscounts";
import { factsForDate, factsForDatePart, factsForTime } from "./moments";
import { isStrayPart } from "./subjects";

/** When this many facts hold a value, it is too common to be pinned on the wrong one. */
const MAX_CONTESTED = 30;

/** Finds the support of every claim, or the reason that it has none. */
export function judge(inquiry: Inquiry): void {
  const { claims } = inquiry;
  if (claims.length === 0) return;
  // Identifiers come first, since they say whose the other figures are.
  for (const claim of claims.filter(isIdentifier)) {
    if (inquiry.budget > 0) findInEvidence(claim, inquiry);
    append(inquiry.identifiers, claim.line, claim);
  }
  inquiry.subjects.clear();
  for (const claim of claims) if (inquiry.budget > 0 && !isIdentifier(claim)) findInEvidence(claim, inquiry);
  // A total may come before the figures that it is worked out from, so a second pass follows any progress.
  for (let pass = 0, progress = true; pass < 2 && progress; pass++) {
    progress = false;
    for (const claim of claims) {
      if (inquiry.budget <= 0) return;
      if (isQuantity(claim) && checkEquation(claim, inquiry)) continue;
      if (isSupported(claim)) continue;
      claim.derivation = derive(claim, inquiry, pass === 0);
      progress ||= claim.derivation !== undefined;
    }
  }
  for (const claim of claims) {
    if (isSupported(claim)) claim.reason = claim.rival = undefined;
    else claim.reason ??= isQuantity(claim) ? reasonAgainst(claim, inquiry) : "not_in_evidence";
  }
}

function isIdentifier({ figure }: Claim): boolean {
  return figure.kind === "identifier" || (figure.kind === "quantity" && figure.form === "label" && figure.value > 99);
}

function isQuantity(claim: Claim): claim is Claim<Quantity> {
  return claim.figure.kind === "quantity";
}

function findInEvidence(claim: Claim, inquiry: Inquiry): void {
  let contested = 0;
  for (let figure: Figure | undefined = claim.figure; figure; figure = figure.alt) {
    const reading = figure === claim.figure ? claim : { ...claim, figure };
    for (const fact of factsFor(reading, inquiry)) {
      if (inquiry.budget-- <= 0) return;
      // Words found by search cannot be told from those of a fact that was just ruled out.
      if (contested > 0 && !fact.figure && Number.isNaN(fact.value)) continue;
      if (isStrayPart(claim, fact, inquiry)) continue;
      if (fact.place.source.argument && !restatesArgument(claim, inquiry)) continue;
      const rival =
        rivalOf(reading, fact, inquiry) ?? (isQuantity(reading) ? rivalCount(reading, fact, inquiry) : undefined);
      if (!rival || ++contested > MAX_CONTESTED) {
        claim.fact = fact;
        return;
      }
      claim.rival ??= rival;
      claim.reason = "misattributed";
    }
  }
}

function* factsFor(claim: Claim, inquiry: Inquiry): Generator<Fact> {
  const { figure, line } = claim;
  if (figure.kind === "date") {
    yield* factsForDate(figure, inquiry.evidence);
    // A lone month or weekday may be a name, and is then supported by that name.
    if (figure.to === figure.from + 1 && !figure.day && lowerAt(line.tokens, figure.from) !== "may")
      yield* factsForWords(plainWords(lowerAt(line.tokens, figure.from)), inquiry);
    return;
  }
  if (figure.kind === "time") return yield* factsForTime(figure, inquiry.evidence);
  if (figure.kind !== "quantity") return yield* factsForCode(figure, inquiry);
  yield* factsForAmount(claim as Claim<Quantity>, inquiry);
  yield* factsForDatePart(figure, inquiry.evidence);
  const word = lowerAt(line.tokens, figure.from);
  if (hasWord(line.tokens, ENDINGS, figure.from - 4, figure.from) && /^\d{3,6}$/.test(word))
    yield* factsForEnding(word, inquiry);
  // A long number may be part of an address or a code.
  if (!figure.unit && /^\d{4,}$/.test(word)) yield* factsForWords(` ${word} `, inquiry);
  yield* factsForWording(claim as Claim<Quantity>, inquiry);
}

const ENDINGS = wordSet("ending ends last");
const TELLS_OF_A_CALL = wordSet(`i we no not none nothing neither without unable failed searched search searching
  looked lookup checked queried query tried requested filtered filter window between matching returned results found
  now done set sent created updated booked scheduled submitted added changed cancelled canceled applied charged paid`);

/** The model's own argument may be restated as what was searched or done, but not as a finding. */
function restatesArgument(claim: Claim, inquiry: Inquiry): boolean {
  const { figure } = claim;
  const isWindow =
    figure.kind === "date" ||
    figure.kind === "time" ||
    (figure.kind === "quantity" && (figure.form === "year" || figure.unit?.dimension === "time"));
  const { line, from, to } = around(claim.line, figure);
  return (
    isWindow ||
    hasWord(line.tokens, TELLS_OF_A_CALL, from, to) ||
    inquiry.layout.titles(line).some(({ tokens }) => hasWord(tokens, TELLS_OF_A_CALL, 0, 80))
  );
}

/** Settles a figure that the text gives as the result of a written sum. Returns false if the sum decides nothing. */
function checkEquation(claim: Claim<Quantity>, inquiry: Inquiry): boolean {
  const equation = equationFor(claim, inquiry);
  if (equation?.holds === undefined) return false;
  if (!equation.holds) {
    claim.fact = claim.derivation = claim.rival = undefined;
    claim.reason = "wrong_arithmetic";
    return true;
  }
  for (const constant of equation.constants) if (constant.figure.value > 2) constant.derivation = "a constant";
  if (!claim.fact && equation.operands.every(isSupported)) claim.derivation = equation.text;
  return isSupported(claim);
}

function derive(claim: Claim, inquiry: Inquiry, fromEvidence: boolean): string | undefined {
  const { figure } = claim;
  if (figure.kind === "date" || figure.kind === "time")
    return deriveMoment(claim as Claim<CalendarDate | ClockTime>, inquiry);
  if (!isQuantity(claim) || claim.figure.partner !== undefined) return undefined;
  const counted = fromEvidence ? deriveCount(claim, inquiry) : undefined;
  if (counted || /^(?:year|label|ordinal)$/.test(claim.figure.form)) return counted;
  return (
    deriveFromShown(claim, inquiry) ??
    deriveRemainder(claim, inquiry) ??
    deriveDuration(claim, inquiry) ??
    (fromEvidence
      ? (deriveAggregate(claim, inquiry) ?? deriveComparison(claim, inquiry) ?? deriveOdds(claim, inquiry))
      : undefined)
  );
}

/** "One in five" and "3 out of 4" restate a percentage. */
function deriveOdds(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  const { line, position } = claim;
  for (const first of [position - 1, position]) {
    const [part, total] = [line.figures[first], line.figures[first + 1]];
    if (part?.kind !== "quantity" || total?.kind !== "quantity" || total.value > 20 || total.from > part.to + 3)
      continue;
    if (!/^(?:in|out of|\/)(?: every)?$/.test(textOf(line.tokens, part.to, total.from))) continue;
    const figure: Quantity = {
      ...part,
      value: (100 * part.value) / total.value,
      form: "fraction",
      unit: PERCENT,
      nouns: [],
    };
    if (!factsForAmount({ ...claim, figure }, inquiry).next().done)
      return `${part.value} ÷ ${total.value} as a percentage`;
  }
  return undefined;
}

/** A small number word is an error only when the evidence counts the same things otherwise. */
function reasonAgainst(claim: Claim<Quantity>, inquiry: Inquiry): Claim["reason"] {
  const { figure } = claim;
  if (figure.form === "vague" || isTopOfScale(claim)) return "nothing_to_count";
  if (!figure.spelt || figure.unit || figure.value > 10) return "not_in_evidence";
  claim.rival = differentCount(claim, inquiry);
  return claim.rival ? "different_count" : "nothing_to_count";
}

/** The 5 of a rating such as "4.6 out of 5", which evidence seldom states. */
function isTopOfScale({ figure, line, position }: Claim<Quantity>): boolean {
  const rating = line.figures[position - 1];
  if (rating?.kind !== "quantity" || figure.unit || figure.from > rating.to + 3) return false;
  const isScale =
    figure.value === 5 || ((figure.value === 10 || figure.value === 100) && !Number.isInteger(rating.value));
  return (
    isScale &&
    figure.nouns.every((noun) => noun === "stars" || !isPlural(noun)) &&
    /(?:\/|out of)$/.test(textOf(line.tokens, rating.to, figure.from))
  );
}
