import { convert, type Quantity, tidy } from "@claimgate/text/internal";
import { isScore } from "../../../evidence/meaning";
import { addendsOf } from "../../../lists";
import { type Case, type Claim, cellColumn, isDifference, isPercentage, isQuantity, isSupported } from "../claim";
import { atRate, gaps, isResult, meanOf, type Result, sumOf, times } from "./chance";
import { deriveRate, deriveRatio } from "./rates";

const CLAIMS_BEFORE = 60;
const CLAIMS_AFTER = 20;
const MAX_TERMS = 12;
/** Each further operation multiplies the figures that pass by chance, so it is tried on fewer operands. */
const MAX_FACTORS = 4;

/** The supported claims near one, nearest first. Operands mostly come before their result. */
export function shownNear(claim: Claim, { claims, inquiry, trustsEarlier }: Case): Claim[] {
  const near = claims.slice(Math.max(0, claim.index - CLAIMS_BEFORE), claim.index + CLAIMS_AFTER);
  const distance = ({ index }: Claim) => (index > claim.index ? (index - claim.index) * 2 : claim.index - index);
  const isPrice =
    isQuantity(claim) && (claim.figure.unit ? claim.figure.unit.dimension === "money" : claim.figure.value > 20);
  const isApart = ({ fact }: Claim) => isPrice && fact !== undefined && isScore(fact, inquiry.store.reader);
  return near
    .filter(
      (other) =>
        other !== claim && (isSupported(other) || (trustsEarlier && other.index < claim.index)) && !isApart(other),
    )
    .sort((a, b) => distance(a) - distance(b));
}

function isOperand(claim: Claim): claim is Claim<Quantity> {
  const { figure } = claim;
  return (
    figure.kind === "quantity" &&
    figure.value > 0 &&
    (claim.derivation !== undefined || /^(?:digits|words|fraction|multiple)$/.test(figure.form))
  );
}

/** An operand's value in the unit of the result, or NaN. */
function valueAsTerm(result: Claim<Quantity>, { figure, slots: { line } }: Claim<Quantity>): number {
  const { unit, value, nouns } = result.figure;
  if (unit && figure.unit) return tidy(convert(figure.value, figure.unit, unit, true));
  // Small counts combine into any other, so they must count the same things or stand side by side.
  const isListed = line.sentence.block.kind !== "paragraph";
  const isRelated =
    value > 100 || isListed || line === result.slots.line || figure.nouns.some((noun) => nouns.includes(noun));
  const isCountOfOthers = result.figure.step < 1 && nouns.length === 0 && figure.step >= 1 && value < 10;
  return unit === figure.unit && isRelated && !isCountOfOthers ? figure.value : Number.NaN;
}

/** Arithmetic on supported figures that the text itself shows, of the kind that its words announce. */
export function deriveFromShown(claim: Claim<Quantity>, subject: Case): string | undefined {
  const { figure } = claim;
  if (!subject.inquiry.spend(600)) return undefined;
  const shown = shownNear(claim, subject).filter(isOperand);
  // A result, once worked out, may be said again.
  const isSame = (other: Claim<Quantity>) =>
    isResult(figure, other.figure.unit && figure.unit ? valueAsTerm(claim, other) : other.figure.value);
  const restated = shown.find(
    (other) => other.derivation && isSame(other) && ((figure.unit && other.figure.unit) || figure.value > 20),
  );
  if (restated && !claim.objection) return restated.derivation;
  for (const [value, derivation] of resultsFor(claim, shown)) {
    if (isResult(figure, value)) return derivation;
  }
  // A sentence that shows two figures of one kind is comparing those, and not others.
  const beside = shown.filter(
    ({ slots, figure: other }) => slots.line === claim.slots.line && other.unit?.dimension !== "percent",
  );
  const isPair = beside.length === 2 && beside[0]?.figure.unit?.dimension === beside[1]?.figure.unit?.dimension;
  const near = (isPair ? beside : shown).slice(0, 6).map((operand) => operand.figure);
  if (figure.unit?.dimension !== "percent" && figure.form !== "multiple") return deriveRate(figure, near);
  return deriveRatio(figure, near, isDifference(claim));
}

/** The operations that the words around a figure announce. */
interface Cues {
  adds: boolean;
  averages: boolean;
  subtracts: boolean;
}

function* resultsFor(claim: Claim<Quantity>, shown: Claim<Quantity>[]): Generator<Result> {
  const like = shown.filter((operand) => !Number.isNaN(valueAsTerm(claim, operand)));
  const inOrder = (count: number) =>
    like
      .slice(0, count)
      .sort((a, b) => a.index - b.index)
      .map((operand) => valueAsTerm(claim, operand));
  const terms = inOrder(MAX_TERMS);
  const adds = claim.slots.announces("sum");
  const cues = { adds, averages: claim.slots.announces("mean"), subtracts: isDifference(claim) };

  if (adds || cues.averages) yield* sumsAndMeans(claim, like.slice(0, MAX_TERMS), cues);
  if (cues.subtracts) yield* gaps(terms.map((term) => sumOf([term])));
  if (terms.length <= 6 && (adds || claim.slots.announces("remainder"))) yield* remainders(terms, cues);
  if (isPercentage(claim.figure)) return;

  const multiplies = cues.subtracts || claim.slots.announces("product") || cues.averages;
  const few = inOrder(MAX_FACTORS);
  for (const factor of shown.slice(0, 6)) yield* products(claim, factor, few, multiplies, cues);
}

function* sumsAndMeans(claim: Claim<Quantity>, operands: Claim<Quantity>[], cues: Cues): Generator<Result> {
  const parts = partsOf(claim, operands).map((group) => group.map((operand) => valueAsTerm(claim, operand)));
  for (const addends of parts.flatMap(addendsOf)) {
    if (cues.adds) yield sumOf(addends);
    // A mean is of nearly all the figures shown, and not of any two.
    if (cues.averages && addends.length >= Math.min(operands.length - 1, 4)) yield meanOf(addends);
  }
}

function remainders(terms: readonly number[], { adds }: Cues): Result[] {
  const greatest = Math.max(...terms);
  const taken = adds ? [] : addendsOf(terms.filter((term) => term !== greatest)).map(sumOf);
  const results = taken.map(([sum, text]): Result => [greatest - sum, `${greatest} − (${text})`]);
  // A bill may end with a discount.
  const [sum, text] = sumOf(terms.slice(0, -1));
  if (terms.length > 2) results.push([sum - (terms.at(-1) as number), `${text} − ${terms.at(-1)}`]);
  return results;
}

function products(
  { figure, slots: { line }, index }: Claim<Quantity>,
  factor: Claim<Quantity>,
  few: readonly number[],
  multiplies: boolean,
  { adds, averages }: Cues,
): Result[] {
  const { value: b, unit } = factor.figure;
  const beside = factor.slots.line === line;
  const isShare = unit?.dimension === "percent";
  const isCount = !unit || (unit.dimension === "time" && figure.unit?.dimension !== "time");
  const isPriced = figure.unit?.dimension === "money" && unit?.dimension !== "money";
  if (b === 1 || (factor.index > index && !beside) || !(multiplies || (beside && (isShare || isPriced)))) return [];
  const results: Result[] = [];
  for (const a of few) {
    if (isShare && figure.unit?.dimension !== "temperature") {
      results.push(...atRate(sumOf([a]), b));
    } else if ((isCount || isPriced) && (figure.unit || (a !== 1 && a !== b))) {
      results.push([a * b, `${a} × ${b}`]);
      if (averages) results.push([a / b, `${a} ÷ ${b}`]);
      if (adds && isPriced) for (const c of few) if (c !== a) results.push([a * b + c, `${a} × ${b} + ${c}`]);
    }
  }
  return results.concat(adds && !unit ? addendsOf(few).map((addends) => times(sumOf(addends), b)) : []);
}

/** A total adds up the figures since the last total, or the totals so far, or else the figures that follow it. */
function partsOf(claim: Claim, operands: Claim<Quantity>[]): Claim<Quantity>[][] {
  const inOrder = operands.toSorted((a, b) => a.index - b.index);
  const column = cellColumn(claim);
  const inColumn = inOrder.filter((operand) => column !== undefined && cellColumn(operand) === column);
  const isTotal = ({ derivation }: Claim) => derivation?.includes(" + ") === true;
  const earlier = inOrder.filter((operand) => operand.index < claim.index);
  const recent = earlier.slice(Math.max(0, earlier.findLastIndex(isTotal)));
  return [recent.length > 1 ? recent : inOrder, earlier.filter(isTotal), inColumn];
}
