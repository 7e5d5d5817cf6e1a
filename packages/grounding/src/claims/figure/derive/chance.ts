import { addUp, type Quantity, tidy } from "@claimgate/text/internal";
import { pairsOf } from "../../../lists";
import { inWindow } from "../amounts";

export type Result = readonly [value: number, derivation: string];

/** The most that a wrong figure may pass by chance, when the text calls the figure a result and when it does not. */
export const MAX_CHANCE = { cued: 0.12, plain: 0.03 };
/** Results count as near a figure within this share of it, either way. */
export const NEAR = 0.25;

export function sumOf(values: readonly number[]): Result {
  return [tidy(addUp(values)), values.join(" + ")];
}

export function totalOf(terms: readonly Result[]): Result {
  return [sumOf(terms.map(([value]) => value))[0], terms.map(([, text]) => text).join(" + ")];
}

export function meanOf(values: readonly number[]): Result {
  const [sum, text] = sumOf(values);
  return [sum / values.length, `(${text}) ÷ ${values.length}`];
}

export const bracketed = ([, text]: Result) => (/ [+−] /.test(text) ? `(${text})` : text);

export function times(result: Result, factor: number): Result {
  return [result[0] * factor, `${bracketed(result)} × ${factor}`];
}

/** A percentage of an amount, and the amount with it added, taken off or taken back out. */
export function atRate([value, text]: Result, rate: number): Result[] {
  const part = (value * rate) / 100;
  return [
    [part, `${text} × ${rate}%`],
    [value + part, `${text} + ${rate}%`],
    [value - part, `${text} − ${rate}%`],
    [value / (1 + rate / 100), `${text} ÷ ${100 + rate}%`],
  ];
}

export function gaps(pool: readonly Result[]): Result[] {
  const less = (a: Result, b: Result): Result => [a[0] - b[0], `${a[1]} − ${bracketed(b)}`];
  return pairsOf(pool).map(([a, b]) => (a[0] > b[0] ? less(a, b) : less(b, a)));
}

/** Zeros are not taken as rounding here, or a slip in the sum would pass. */
export function isResult(figure: Quantity, value: number): boolean {
  return inWindow(figure, value) && (!!figure.hedge || Math.abs(value - figure.value) <= figure.step / 2 + 1e-9);
}

/** How many times more often whole hundreds or thousands meet than their digits suggest. */
export function roundness(value: number): number {
  const zeros = /0{0,20}$/.exec(`${value}`)?.[0].length ?? 0;
  return zeros < 2 ? 1 : 10 ** zeros;
}

type Family = () => readonly Result[];

export const when = (applies: boolean, family: Family): Family[] => (applies ? [family] : []);

/**
 * The first working that gives a figure, among families of workings in order of likelihood. It does not count if the
 * other results tried lie so thick around the figure that a wrong one would be as likely to meet one of them.
 */
export function firstTrusted(figure: Quantity, families: readonly Family[], isCued: boolean): string | undefined {
  const near = new Set<number>();
  const step = figure.step * (isCued ? 1 : roundness(figure.value));
  for (const family of families) {
    const results = family();
    const found = results.find(([value]) => isResult(figure, value));
    for (const [value] of results)
      if (Math.abs(value - figure.value) <= figure.value * NEAR && !isResult(figure, value)) near.add(tidy(value));
    const width = figure.hedge && found?.[0] !== figure.value ? figure.value * 0.05 : step;
    const chance = ((near.size + Number(!isCued)) * width) / (2 * NEAR * figure.value);
    if (found) return chance > (isCued ? MAX_CHANCE.cued : MAX_CHANCE.plain) ? undefined : found[1];
  }
  return undefined;
}
