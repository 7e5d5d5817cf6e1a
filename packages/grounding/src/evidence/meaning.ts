import { isCapitalised, wordSet } from "@claimgate/text";
import { isPlural, labelBefore, type Quantity, shares, textIn, textOf, type Unit } from "@claimgate/text/internal";
import type { Key } from "./key";
import { type Fact, fieldsOf, type Meaning, type Node, nameOf } from "./node";
import { isEntry } from "./records";
import type { StringReader } from "./strings";

export const CENTS: Unit = { dimension: "money", factor: 0.01 };

export function quantityOf(fact: Fact): Quantity | undefined {
  return fact.figure?.kind === "quantity" ? fact.figure : undefined;
}

/** Takes the meaning from the number's own words, or else from its key, the keys above it and the fields beside it. */
export function meaningOf(fact: Fact, reader: StringReader): Meaning {
  fact.meaning ??= readMeaning(fact, reader);
  return fact.meaning;
}

function readMeaning(fact: Fact, reader: StringReader): Meaning {
  const written = quantityOf(fact);
  const field = fact.prose ? reader.key(labelOf(fact)) : meaningAt(fact.node, reader);
  if (!written) return field;
  const trend = written.trend || (fact.prose ? 0 : field.trend);
  if (written.unit) return { ...field, units: [written.unit], trend };
  // "The 74th minute" is 74 minutes in.
  const period = written.form === "ordinal" ? reader.notation.units.get(written.nouns[0] ?? "")?.[0] : undefined;
  if (period?.dimension === "time") return { ...field, units: [period], trend };
  const isLabel =
    written.form === "year" ||
    written.form === "ordinal" ||
    written.form === "multiple" ||
    (written.form === "label" && !fact.prose);
  // The number of "256 Pine Lane" is no amount.
  const next = written.nouns.length > 0 ? fact.prose?.line.tokens[written.to] : undefined;
  if (
    isLabel ||
    (next && isCapitalised(next) && next.text !== next.text.toUpperCase() && !written.nouns.some(isPlural))
  )
    return { ...field, units: [], sort: "label", trend };
  return written.nouns.some(isPlural) ? { ...field, units: [], sort: "count", trend } : { ...field, trend };
}

/** By word, since "rating" and "rate" share a stem. */
const SCORES = wordSet("rating ratings rated score scores stars");

/** Whether a number is a mark on a scale, which no price is worked out from. */
export function isScore(fact: Fact, reader: StringReader): boolean {
  return !quantityOf(fact)?.unit && shares(meaningOf(fact, reader).words, SCORES);
}

/** The label before a number in prose, as in "Wait (min): 12". */
export function labelOf({ prose, figure }: Fact): string {
  const label = prose && figure && labelBefore(prose.line, figure);
  return label && prose.line.tokens[label.to]?.text !== "(" ? textIn(label) : "";
}

/** A number in prose, with some tokens before and after it. */
export function wordsAround({ prose, figure }: Fact, before: number, after: number): string {
  return prose && figure ? textOf(prose.line.tokens, Math.max(0, figure.from - before), figure.to + after) : "";
}

/** The key that says what a value is. A value under a thing's name is what its tool is named for. */
export function keyOf(node: Node, reader: StringReader): Key {
  const own = reader.key(nameOf(node));
  const tool = node.source.call?.name;
  // The "Dollar Miles" that a call asked about is a name, and gives no unit.
  const isName = /^[A-Z].* /.test(`${node.key}`) && node.source.call?.asked.includes(`${node.key}`);
  if (tool === undefined || (own.units.length > 0 && !isName) || own.sort === "money" || node.parent?.parent)
    return own;
  const named = node.parent && isEntry(node) ? reader.key(tool) : own;
  return named.sort === "count" && named !== own ? { ...named, sort: undefined } : named;
}

function meaningAt(node: Node, reader: StringReader): Meaning {
  const own = keyOf(node, reader);
  // The key above says what `prices.economy` is, but `orders[0].total` is not a number of orders.
  const outer = reader.key(typeof node.parent?.key === "string" && typeof node.key === "string" ? node.parent.key : "");
  const sort = own.sort ?? (outer.sort === "count" && !outer.words.includes("available") ? undefined : outer.sort);
  let units = own.units.length > 0 || own.sort === "count" || own.sort === "label" ? own.units : outer.units;
  const declared = declaredUnit(node, reader);
  const stated = declared === undefined ? undefined : reader.declared(declared);
  const unit = stated?.units[0];
  if (unit?.currency) {
    if (units[0]?.dimension === "money")
      units = units.map((own) => ({ ...own, currency: own.currency ?? unit.currency }));
    else if (units.length === 0 && (sort === "money" || own.words.some((word) => AMOUNT.test(word)))) {
      // Payment APIs give a whole `amount` in cents, beside a currency in lower case.
      const inCents = own.words.includes("amount") && declared === unit.currency && Number.isInteger(node.value);
      units = inCents ? [unit, { ...unit, factor: 0.01 }] : [unit];
    } else return { ...own, units, sort, currency: unit.currency };
  } else if (stated && units.length === 0 && sort !== "label") {
    return { ...own, units: stated.units, sort: stated.sort ?? sort };
  }
  return units === own.units && sort === own.sort ? own : { ...own, units, sort };
}

const AMOUNT = /^(?:amount|total|value|tax|shipping|net|gross|due|paid|limit)$/;

/** A key that says what it counts or measures needs no unit beside it. */
function needsUnit(node: Node, key: Key): boolean {
  return key.units.length === 0 && !isPlural(key.words.at(-1) ?? "") && !/sample|count|^n$/.test(nameOf(node));
}

/** `units: { temp: "°C" }` is for `temp`, `temp_max` and `temp.max`. That of a wind is not its direction's. */
function unitInLegend(legend: unknown, node: Node, key: Key): string | undefined {
  const units = (typeof legend === "object" && legend) as Record<string, unknown>;
  const group = /^(?:deg|dir)/.test(nameOf(node)) ? "" : nameOf(node.parent);
  const unit = units && (units[nameOf(node)] ?? units[key.words[0] ?? ""] ?? units[group]);
  return typeof unit === "string" ? unit.slice(0, 40) : undefined;
}

/** The `unit` beside a value, its unit in a legend, or the `currency` of a record that holds it. */
export function declaredUnit(node: Node, reader: StringReader): string | undefined {
  const own = reader.key(nameOf(node));
  let record = node.parent;
  for (let level = 0; record && level < 4; level++, record = record.parent) {
    for (const { key, value } of fieldsOf(record)) {
      const { declares, words } = reader.key(key as string);
      const listed = declares === "unit" && own.units.length === 0 ? unitInLegend(value, node, own) : undefined;
      if (listed) return listed;
      if (typeof value !== "string") continue;
      const isBeside =
        declares === "unit" &&
        level === 0 &&
        needsUnit(node, own) &&
        !/\d\d/.test(value) &&
        (words.length === 1 || own.words[0] === words[0]);
      if (isBeside || declares === "currency") return value.slice(0, 40);
    }
  }
  return undefined;
}
