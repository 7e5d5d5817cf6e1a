import { wordSet } from "@claimgate/text";
import { meaningOf } from "../evidence/meaning";
import { type Quantity, signed } from "../figures/figure";
import { tidy } from "../figures/numerals";
import { convert } from "../figures/units";
import { fitsAmount, inWindow } from "./amounts";
import { type Claim, type Inquiry, isSupported } from "./claim";
import { spend } from "./codes";
import { DIFFERENCES, isCued, MEANS, PRODUCTS, SUMS } from "./cues";
import { around } from "./layout";
import { mentionsIn } from "./mentions";

const CLAIMS_BEFORE = 60;
const CLAIMS_AFTER = 20;
const MAX_OPERANDS = 12;

/** The supported claims near one, in the order of the text. */
export function shownNear(claim: Claim, { claims }: Inquiry): Claim[] {
  const near = claims.slice(Math.max(0, claim.index - CLAIMS_BEFORE), claim.index + CLAIMS_AFTER);
  return near.filter((other) => other !== claim && isSupported(other));
}

function nearest(claim: Claim, operands: Claim<Quantity>[], count: number): Claim<Quantity>[] {
  const distance = ({ index }: Claim) => Math.abs(index - claim.index) * (index > claim.index ? 2 : 1);
  const kept = new Set(operands.toSorted((one, other) => distance(one) - distance(other)).slice(0, count));
  return operands.filter((operand) => kept.has(operand));
}

/** Arithmetic on supported figures that the text itself shows, of the kind that its words announce. */
export function deriveFromShown(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  const { figure } = claim;
  if (!spend(inquiry, 100)) return undefined;
  const shown = shownNear(claim, inquiry).filter(
    (other): other is Claim<Quantity> =>
      other.figure.kind === "quantity" &&
      other.figure.value > 0 &&
      /^(?:digits|words|fraction|multiple)$/.test(other.figure.form),
  );
  const inOwnUnit = (operand: Claim<Quantity>) => {
    const other = operand.figure;
    if (figure.unit && other.unit) return tidy(convert(other.value, other.unit, figure.unit, true));
    // Small counts combine into any other, so they must count the same things or stand side by side.
    const isRelated = figure.value > 20 || sharesContext(claim, operand);
    return figure.unit === other.unit && isRelated ? other.value : Number.NaN;
  };
  const like = nearest(
    claim,
    shown.filter((other) => !Number.isNaN(inOwnUnit(other))),
    MAX_OPERANDS,
  ).map(inOwnUnit);
  const others = nearest(claim, shown, 6).map((other) => other.figure);
  const cued = (cues: ReadonlySet<string>) => isCued(claim, cues, inquiry);
  // Zeros are not taken as rounding here, or a slip in the sum would pass.

  const fits = (value: number) =>
    inWindow(figure, Math.abs(value)) &&
    (figure.hedge !== undefined || Math.abs(Math.abs(value) - figure.value) <= figure.step / 2 + 1e-9);

  const [adds, subtracts, averages] = [cued(SUMS), figure.trend !== 0 || cued(DIFFERENCES), cued(MEANS)];
  const sums = sumsOf(like);
  if (adds) for (const [value, text] of sums) if (fits(value)) return text;
  if (averages) for (const [value, text, count] of sums) if (fits(value / count)) return `(${text}) ÷ ${count}`;
  if (subtracts) {
    for (const a of like) {
      for (const b of like) if (a > b && fits(a - b)) return `${a} − ${b}`;
      for (const [value, text] of like.length <= 6 ? sums : [])
        if (fits(a - value) && !text.split(" + ").includes(String(a))) return `${a} − (${text})`;
    }
  }
  if (figure.unit?.dimension === "percent" || figure.form === "multiple") return ratioOf(figure, others, subtracts);

  const factors = others.filter(
    (other) => other.value !== 1 && (other.unit?.dimension !== figure.unit?.dimension || !figure.unit),
  );
  for (const factor of cued(PRODUCTS) || subtracts || averages ? factors : []) {
    const b = factor.value;
    for (const a of like) {
      if (!figure.unit && (a === 1 || (a === b && like.indexOf(a) === like.lastIndexOf(a)))) continue;
      if (factor.unit?.dimension === "percent") {
        if (fits((a * b) / 100)) return `${a} × ${b}%`;
        if (fits(a * (1 + b / 100))) return `${a} + ${b}%`;
        if (fits(a * (1 - b / 100))) return `${a} − ${b}%`;
      } else if (fits(a * b)) return `${a} × ${b}`;
      else if (averages && fits(a / b)) return `${a} ÷ ${b}`;
      else if (adds && like.length <= 4)
        for (const c of like) if (c !== a && fits(a * b + c)) return `${a} × ${b} + ${c}`;
    }
    if (adds && !factor.unit)
      for (const [value, text] of like.length <= 4 ? sums : []) if (fits(value * b)) return `(${text}) × ${b}`;
  }
  return averages || cued(PRODUCTS) ? acrossUnits(figure, others, fits) : undefined;
}

/** Sums of neighbouring operands, and of any two. */
function sumsOf(values: readonly number[]): [value: number, text: string, count: number][] {
  const sums: ReturnType<typeof sumsOf> = [];
  for (const [first, a] of values.entries()) {
    let [sum, text] = [a, String(a)];
    for (const [offset, b] of values.slice(first + 1).entries()) {
      sum += b;
      text += ` + ${b}`;
      sums.push([sum, text, offset + 2]);
      if (offset > 0) sums.push([a + b, `${a} + ${b}`, 2]);
    }
  }
  return sums;
}

function ratioOf(figure: Quantity, operands: readonly Quantity[], isChange: boolean): string | undefined {
  const scale = figure.form === "multiple" ? 1 : 100;
  const stated = figure.form === "multiple" ? { ...figure, step: Math.min(figure.step, 0.3) } : figure;
  for (const part of operands) {
    if (scale === 100 && part.unit?.dimension === "percent" && inWindow(figure, 100 - part.value))
      return `100 − ${part.value}`;
    for (const total of operands) {
      const a = part.unit && total.unit ? tidy(convert(signed(part), part.unit, total.unit)) : part.value;
      const b = total.value;
      if (part === total || (!part.unit !== !total.unit && (part.unit ?? total.unit)?.dimension === "percent"))
        continue;
      if (figure.trend === 0 || scale === 1) if (inWindow(stated, (scale * a) / b)) return `${a} ÷ ${b}`;
      if (scale === 100 && isChange && (a - b) * figure.trend >= 0 && inWindow(figure, Math.abs((100 * (a - b)) / b)))
        return `(${a} − ${b}) ÷ ${b}`;
    }
  }
  return undefined;
}

/** A result in a unit that no operand has: a speed, an area, how many months a sum will last. */
function acrossUnits(
  figure: Quantity,
  operands: readonly Quantity[],
  fits: (value: number) => boolean,
): string | undefined {
  if (figure.unit?.dimension === "money" && !figure.unit.per) return undefined;
  for (const one of operands.slice(-4)) {
    for (const other of operands.slice(-4)) {
      if (one === other || !one.unit || !other.unit || other.value === 1) continue;
      if (fits(one.value / other.value)) return `${one.value} ÷ ${other.value}`;
      if (fits(one.value * other.value)) return `${one.value} × ${other.value}`;
    }
  }
  return undefined;
}

function sharesContext({ line, figure }: Claim<Quantity>, other: Claim<Quantity>): boolean {
  const isListed = other.line.sentence.block.kind !== "paragraph";
  return isListed || other.line === line || other.figure.nouns.some((noun) => figure.nouns.includes(noun));
}

const REMAINS = wordSet("remaining remain remains remainder left leave leaves leaving");

/** What is left of the one amount in a record that the text names, such as a voucher, after an amount that it shows. */
export function deriveRemainder(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  const { figure, line } = claim;
  const { evidence } = inquiry;
  if (!figure.unit || !isCued(claim, REMAINS, inquiry)) return undefined;
  const named = mentionsIn(around(line, figure), evidence).flatMap(({ records }) =>
    records.length > 4 ? [] : records,
  );
  const spent = shownNear(claim, inquiry).flatMap(({ figure: other }) =>
    other.kind === "quantity" && other.unit?.dimension === figure.unit?.dimension ? other.value : [],
  );
  for (const record of named) {
    const [held, ...others] = inquiry.columns.update(evidence).records.get(record) ?? [];
    if (!held || others.length > 0) continue;
    const used = spent
      .slice(-4)
      .find((value) => fitsAmount(claim, tidy(held.value - value), meaningOf(held, evidence)) && value < held.value);
    if (used) return `${held.value} − ${used}`;
  }
  return undefined;
}
