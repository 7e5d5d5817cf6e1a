import type { Evidence } from "../evidence/evidence";
import { meaningAt } from "../evidence/meaning";
import type { Fact, Place } from "../evidence/place";
import { type Quantity, signed } from "../figures/figure";
import { fitsAmount } from "./amounts";
import type { Claim } from "./claim";

/** Whether a place holds the kind of value that the figure states. */
export function couldHold(claim: Claim, place: Place, evidence: Evidence): boolean {
  const { figure } = claim;
  const { value } = place;
  if (typeof value !== "number" && typeof value !== "string") return false;
  const written = typeof value === "string" ? evidence.reader.passage(value).values : undefined;
  if (written && !written.some(({ kind }) => kind === figure.kind)) return false;
  if (figure.kind !== "quantity") return written !== undefined;
  const unit = (written?.[0] as Quantity | undefined)?.unit;
  const meaning = meaningAt(place, evidence);
  const [own] = unit ? [unit] : meaning.units;
  if (own && figure.unit) return own.dimension === figure.unit.dimension;
  return fitsAmount(claim as Claim<Quantity>, signed(figure), own ? { ...meaning, units: [own] } : meaning);
}

export function textOfFact({ figure, prose, place }: Fact): string {
  const tokens = figure && prose?.line.tokens.slice(figure.from, figure.to);
  return tokens
    ? tokens
        .map(({ gap, text }) => gap + text)
        .join("")
        .trim()
    : String(place.value).slice(0, 80);
}

/** A name that picks out more records than this picks out none. */
export const MAX_NAMESAKES = 40;

export function isWithin(place: Place, records: readonly Place[]): boolean {
  let at: Place | undefined = place;
  for (let level = 0; at && level < 6; level++, at = at.parent) if (records.includes(at)) return true;
  return false;
}
