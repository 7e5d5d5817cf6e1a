import { convert, type Quantity, tidy, type Unit } from "@claimgate/text/internal";
import { inWindow } from "../amounts";
import { isPercentage } from "../claim";

/** A percentage or a multiple that compares two of the figures shown. */
export function deriveRatio(figure: Quantity, operands: readonly Quantity[], isChange: boolean): string | undefined {
  const isMultiple = figure.form === "multiple";
  for (const part of operands) {
    const isShare = isPercentage(part);
    if (isShare && inWindow(figure, 100 - part.value)) return `100 − ${part.value}`;
    for (const total of operands) {
      if (part === total || !part.unit !== !total.unit) continue;
      const a = part.unit && total.unit ? tidy(convert(part.value, part.unit, total.unit)) : part.value;
      const b = total.value;
      if (isMultiple ? inWindow(figure, a / b) : figure.trend === 0 && !isShare && inWindow(figure, (100 * a) / b))
        return `${a} ÷ ${b}`;
      const moved = isChange && !isMultiple && (a - b) * figure.trend >= 0;
      if (moved && inWindow(figure, Math.abs((100 * (a - b)) / b))) return `(${a} − ${b}) ÷ ${b}`;
    }
  }
  return undefined;
}

/** The products of two dimensions that have a name. */
const PRODUCTS = new Map([
  ["length length", "area"],
  ["power time", "energy"],
  ["voltage current", "power"],
]);

/** A result whose unit follows from those of two figures shown: a speed, an area, how long a sum will last. */
export function deriveRate(figure: Quantity, operands: readonly Quantity[]): string | undefined {
  const { unit } = figure;
  for (const one of operands) {
    for (const other of operands) {
      if (one === other || !one.unit || !other.unit) continue;
      const [a, b] = [one.value, other.value];
      if (inWindow(figure, quotient(a, one.unit, b, other.unit, unit))) return `${a} ÷ ${b}`;
      if (unit && inWindow(figure, product(a, one.unit, b, other.unit, unit))) return `${a} × ${b}`;
    }
  }
  return undefined;
}

function quotient(a: number, above: Unit, b: number, below: Unit, result: Unit | undefined): number {
  const plain = { ...below, per: undefined };
  if (above.per || above.dimension === "percent") return Number.NaN;
  if (!result) return below.per || above.dimension !== "money" || a % b !== 0 ? Number.NaN : a / b;
  if (below.per) return convert(convert(a, above, plain) / b, below.per, result);
  return result.per ? convert(a / b, { ...above, per: below }, result) : Number.NaN;
}

function product(a: number, one: Unit, b: number, other: Unit, result: Unit): number {
  if (one.per && !result.per) return convert(a * convert(b, other, one.per), { ...one, per: undefined }, result);
  const dimension = PRODUCTS.get(`${one.dimension} ${other.dimension}`);
  return dimension ? convert(a * b, { dimension, factor: one.factor * other.factor }, result) : Number.NaN;
}
