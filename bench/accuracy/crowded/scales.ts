import type { Random } from "./random";

/** The values of a field, as whole steps from `low` to `high`: cents, tenths or days. */
export interface Scale {
  low: number;
  high: number;
  /** The value as a tool gives it. */
  stored(step: number): number | string;
  /** The value as a reply writes it. */
  written(step: number, random: Random): string;
}

const digits = (value: number, decimals: number) => value.toLocaleString("en-US", { minimumFractionDigits: decimals });

export function amount(low: number, high: number, { decimals = 0, before = "", after = "" } = {}): Scale {
  const steps = 10 ** decimals;
  return {
    low: low * steps,
    high: high * steps,
    stored: (step) => step / steps,
    written: (step) => before + digits(step / steps, decimals) + after,
  };
}

const DAY = 86_400_000;
const isoDate = (day: number) => new Date(day * DAY).toISOString().slice(0, 10);

export function dates(first: string, last: string): Scale {
  return {
    low: Date.parse(first) / DAY,
    high: Date.parse(last) / DAY,
    stored: isoDate,
    written(day, random) {
      const style = random.pick(["iso", "en-US", "en-GB"]);
      if (style === "iso") return isoDate(day);
      return new Date(day * DAY).toLocaleDateString(style, { dateStyle: "long", timeZone: "UTC" });
    },
  };
}
