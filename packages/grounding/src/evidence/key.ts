import { wordSet } from "@claimgate/text";
import {
  FALLS,
  isPlural,
  PERCENT,
  shares,
  stemOfWord,
  type Unit,
  type UnitTable,
  wordsOf,
  zoneNamed,
} from "@claimgate/text/internal";

/** What a key such as `avg_wait_ms` says of its values. */
export interface Key {
  words: readonly string[];
  stems: readonly string[];
  /** Every unit that it could mean. */
  units: readonly Unit[];
  /** What values with no unit are. A `share` may be a percentage, and a `label` is an id and not an amount. */
  sort: "count" | "money" | "share" | "label" | undefined;
  /** Its value gives the unit or the currency of the numbers beside it. */
  declares: "unit" | "currency" | undefined;
  /** Minutes ahead of UTC, for `arrival_est`. */
  zone: number | undefined;
  /** 1000 for `revenue_k`. */
  scale: number;
  /** What a positive value tells of: 1 for `growth`, -1 for `drop`. */
  trend: -1 | 0 | 1;
}

const SHARES = wordSet(`rate share usage utilization utilisation progress discount margin change growth delta tax vat
  interest apr apy yield probability confidence accuracy coverage humidity chance score level`);
const MONEY = wordSet(`balance budget charge charges cost costs deposit earnings expenses fare fares fee fees funds
  income payment premium price prices profit refund refunds rent revenue salary sales savings spend subtotal wage
  wages`);
const COUNTS = wordSet("count num n qty quantity size stock inventory");
const LABELS = wordSet("id ids zip postcode code sku phone year version revision page returncode four last4");
const SCALES = new Map(
  Object.entries({
    micros: 1e-6,
    k: 1e3,
    thousands: 1e3,
    mn: 1e6,
    million: 1e6,
    millions: 1e6,
    bn: 1e9,
    billions: 1e9,
  }),
);
/** At the end of a key these are units only beside a word that calls for one. */
const NEEDS_CONTEXT = new Map([
  ["min", /duration|time|wait|eta|elapsed|delay|prep|cook/],
  ["in", /height|width|length|depth|size|rain|snow|diameter/],
]);
const CALENDAR_PARTS = wordSet("day hour minute month night second week year");

export function readKey(key: string, table: UnitTable): Key {
  // The end of "Joe's" is no second, and that of Salesforce's `Price__c` is not Celsius.
  const words = wordsOf(key.slice(0, 120).replace(/['’]s\b|__c$/, ""));
  const last = words.at(-1) ?? "";
  const sort = sortOf(words, last);
  const inMillions = last === "m" && words.some((word) => MONEY.has(word) || table.get(word)?.[0]?.currency);
  const scale = inMillions ? 1e6 : (words.map((word) => SCALES.get(word)).find(Boolean) ?? 1);
  const units = unitsIn(inMillions ? words.slice(0, -1) : words, table);
  const rises = words.some((word) =>
    /^(?:change|growth|delta|increase|gain|yoy|mom|return|trend|anomaly|deviation|variance)$/.test(word),
  );
  const trend = shares(words, FALLS) ? -1 : rises ? 1 : 0;
  // The digit of `period1` is a word of its own.
  const stems = words.flatMap((word) => /^([a-z]{4,})(\d)$/.exec(word)?.slice(1) ?? word).map(stemOfWord);
  const declares = words.includes("currency") ? "currency" : /^(?:units?|uom)$/.test(last) ? "unit" : undefined;
  return { words, stems, zone: zoneNamed(last.length > 2 ? last : ""), units, sort, declares, scale, trend };
}

function sortOf(words: readonly string[], last: string): Key["sort"] {
  if (LABELS.has(last) && !words.includes("per")) return "label";
  if (last !== "size" && (COUNTS.has(last) || COUNTS.has(words[0] ?? "") || words[0] === "number")) return "count";
  if (shares(words, SHARES)) return "share";
  if (shares(words, MONEY)) return "money";
  // `rejected` is a number of things, like `errors`.
  return words.some(isPlural) || /^(?!used|completed)[a-z]{2,}[^e]ed$/.test(last) ? "count" : undefined;
}

function unitsIn(all: readonly string[], table: UnitTable): readonly Unit[] {
  const per = all.lastIndexOf("per");
  const words = per > 0 ? all.slice(0, per) : all;
  const period = per > 0 ? table.get(all[per + 1] ?? "")?.[0] : undefined;
  for (let index = words.length - 1; index >= 0; index--) {
    const word = words[index] as string;
    const before = words[index - 1] ?? "";
    const units = table.get(`${before}_${word}`) ?? table.get(word);
    if (!units?.length || CALENDAR_PARTS.has(word) || /^\d+$/.test(before)) continue;
    const isClear =
      (word.length > 3 && word !== "point") ||
      units[0] === PERCENT ||
      /^(?:pct|%)$/.test(word) ||
      units[0]?.currency === word;
    if (!isClear && (index < words.length - 1 || (index === 0 && word.length === 1))) continue;
    if (NEEDS_CONTEXT.get(word)?.test(words.join(" ")) === false) continue;
    // In `km_h` and `mg_l` the last word is a denominator.
    const above = word.length < 3 && before.length > 1 && !/^(?:min|in)$/.test(before) ? table.get(before) : undefined;
    if (above?.length) return above.map((unit) => ({ ...unit, per: units[0] }));
    return period ? units.map((unit) => (unit.dimension === "time" ? unit : { ...unit, per: period })) : units;
  }
  return [];
}
