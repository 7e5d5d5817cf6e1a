import { countWhile, type Quantity, tidy } from "@claimgate/text/internal";
import { bracketed, NEAR, type Result, roundness } from "./chance";

/** Workings of one shape: a term from each list, added up, and the sum then scaled. A list's terms carry their signs. */
export interface Shape {
  terms: readonly (readonly Result[])[];
  /** Each is a multiplier, and its inverse a divisor. */
  scales: readonly number[];
}

export interface Found {
  working: string;
  /** How likely a wrong figure is to meet one of the workings that were tried up to this one. */
  chance: number;
}

const NOTHING: readonly Result[] = [[0, ""]];

/** The first working that gives a figure, among shapes of up to three terms in order of likelihood. */
export function search(figure: Quantity, shapes: readonly Shape[], maxChance: number): Found | undefined {
  const { value, step, hedge } = figure;
  const slack = hedge && hedge !== "exactly" ? Math.max(step / 2, value * 0.02) : step / 2;
  let near = 0;
  for (const { terms, scales } of shapes) {
    const [last = [], second = NOTHING, first = NOTHING] = terms.toReversed();
    const sorted = last.toSorted((a, b) => a[0] - b[0]);
    let working: string | undefined;
    let grain = 1;
    for (const scale of scales) {
      for (const a of first) {
        for (const b of second) {
          if (a[0] !== 0 && (Math.abs(a[0]) === Math.abs(b[0]) || (first === second && a[0] > b[0]))) continue;
          const reaching = (result: number) => countWhile(sorted, (term) => term[0] < result / scale - a[0] - b[0]);
          near += reaching(value * (1 + NEAR)) - reaching(value * (1 - NEAR));
          const c = working ? undefined : sorted[reaching(value - slack - 1e-9)];
          if (!c || (a[0] + b[0] + c[0]) * scale > value + slack + 1e-9) continue;
          if ([a, b].some(([term]) => Math.abs(term) === Math.abs(c[0]))) continue;
          working = spell([a, b, c], scale);
          if (b[0] !== 0) grain = Math.min(...[value, a[0] || value, b[0], c[0]].map(roundness));
        }
      }
    }
    const chance = (near * Math.max(slack, (grain * step) / 2)) / (NEAR * value);
    if (chance > maxChance) break;
    if (working) return { working, chance };
  }
  return undefined;
}

function spell(terms: readonly Result[], scale: number): string {
  const added = terms.filter(([value]) => value > 0).map(([, text]) => text);
  const sum = [added.join(" + "), ...terms.filter(([value]) => value < 0).map(bracketed)].join(" − ");
  if (scale === 1) return sum;
  return `${bracketed([0, sum])} ${scale > 1 ? `× ${scale}` : `÷ ${tidy(1 / scale)}`}`;
}
