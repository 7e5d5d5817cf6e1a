import type { Quantity, Unit } from "../figures/figure";
import { lowerAt } from "../figures/tokens";
import { isPlural } from "../words";
import type { Evidence } from "./evidence";
import type { Field } from "./fields";
import { type Fact, fieldsOf, nameOf, type Place } from "./place";

/** What a number of the evidence measures. */
export type Meaning = Pick<Field, "units" | "sort" | "trend" | "words" | "stems"> & {
  /** The currency of its record, which holds if the number is an amount of money. */
  currency?: string;
};

export const CENTS: Unit = { dimension: "money", factor: 0.01 };

export function quantityOf({ figure }: Fact): Quantity | undefined {
  return figure?.kind === "quantity" ? figure : undefined;
}

/** Takes the meaning from the number's own words, or else from its key, the keys above it and the fields beside it. */
export function meaningOf(fact: Fact, evidence: Evidence): Meaning {
  const written = quantityOf(fact);
  const field = fact.prose ? evidence.reader.field(labelOf(fact)) : meaningAt(fact.place, evidence);
  if (!written) return field;
  const trend = written.trend || (fact.prose ? 0 : field.trend);
  if (written.unit) return { ...field, units: [written.unit], trend };
  // "The 74th minute" is 74 minutes in.
  const period =
    written.form === "ordinal" ? evidence.reader.settings.units.get(written.nouns[0] ?? "")?.[0] : undefined;
  if (period?.dimension === "time") return { ...field, units: [period], trend };
  const isLabel =
    written.form === "year" ||
    written.form === "ordinal" ||
    written.form === "multiple" ||
    (written.form === "label" && !fact.prose);
  // The number of "256 Pine Lane" is no amount.
  const next = written.nouns.length > 0 ? fact.prose?.line.tokens[written.to] : undefined;
  if (isLabel || (next && /^[A-Z][a-z]/.test(next.text) && !written.nouns.some(isPlural)))
    return { ...field, units: [], sort: "label", trend };
  return written.nouns.some(isPlural) ? { ...field, units: [], sort: "count", trend } : { ...field, trend };
}

/** The label before a number in prose, as in "Wait (min): 12". */
function labelOf({ prose, figure }: Fact): string {
  const tokens = prose?.line.tokens ?? [];
  const colon = (figure?.from ?? 0) - 1;
  if (!/^[:=]$/.test(lowerAt(tokens, colon))) return "";
  let start = colon;
  while (
    start > Math.max(0, colon - 4) &&
    tokens[start - 1]?.kind !== "number" &&
    !/^[,;:|]$/.test(lowerAt(tokens, start - 1))
  )
    start--;
  return tokens.slice(start, colon).reduce((label, { text }) => `${label} ${text}`, "");
}

export function meaningAt(place: Place, evidence: Evidence): Meaning {
  const own = evidence.reader.field(nameOf(place));
  // The key above says what `prices.economy` is, but `orders[0].total` is not a number of orders.
  const outer = evidence.reader.field(
    typeof place.parent?.key === "string" && typeof place.key === "string" ? place.parent.key : "",
  );
  const sort = own.sort ?? (outer.sort === "count" && !outer.words.includes("available") ? undefined : outer.sort);
  let units = own.units.length > 0 || own.sort === "count" || own.sort === "label" ? own.units : outer.units;
  const declared = declaredUnit(place, evidence);
  const stated = declared === undefined ? undefined : evidence.reader.declared(declared);
  const unit = stated?.units[0];
  if (unit?.currency) {
    if (units[0]?.dimension === "money")
      units = units.map((own) => ({ ...own, currency: own.currency ?? unit.currency }));
    else if (units.length === 0 && (sort === "money" || own.words.some((word) => AMOUNT.test(word)))) {
      // Payment APIs give a whole `amount` in cents, beside a currency in lower case.
      const inCents = own.words.includes("amount") && declared === unit.currency && Number.isInteger(place.value);
      units = inCents ? [unit, { ...unit, factor: 0.01 }] : [unit];
    } else return { ...own, units, sort, currency: unit.currency };
  } else if (stated && units.length === 0 && sort !== "label") {
    return { ...own, units: stated.units, sort: stated.sort ?? sort };
  }
  return units === own.units && sort === own.sort ? own : { ...own, units, sort };
}

const AMOUNT = /^(?:amount|total|value|tax|shipping|net|gross|due|paid|limit)$/;

/** A key that says what it counts or measures needs no unit beside it. */
function needsUnit(place: Place, { units, words }: Field): boolean {
  return units.length === 0 && !isPlural(words.at(-1) ?? "") && !/sample|count|^n$/.test(nameOf(place));
}

/** The `unit` beside a value, or the `currency` of a record that holds it. */
export function declaredUnit(place: Place, { reader }: Evidence): string | undefined {
  const own = reader.field(nameOf(place));
  let record = place.parent;
  for (let level = 0; record && level < 4; level++, record = record.parent) {
    for (const { key, value } of fieldsOf(record)) {
      if (typeof value !== "string") continue;
      const { declares, words } = reader.field(key as string);
      const isBeside =
        declares === "unit" &&
        level === 0 &&
        needsUnit(place, own) &&
        !/\d\d/.test(value) &&
        (words.length === 1 || own.words[0] === words[0]);
      if (isBeside || declares === "currency") return value.slice(0, 40);
    }
  }
  return undefined;
}
