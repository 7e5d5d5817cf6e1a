import { FUNCTION_WORDS } from "../en/closed-classes";
import { SCALES } from "../en/numbers";
import { isPlural } from "../en/stem";
import type { Token } from "../reading";
import { indexAfter, lowerAt, pastHyphen, type Tokens, textOf, touches } from "../tokens";
import { wordSet } from "../word-set";
import { type Figure, type Quantity, quantity, type Unit } from "./figure";
import { hedgeOf, isMinus, nounsAfter, trendOf } from "./modifiers";
import type { Notation } from "./notation";
import { digitsAt, tidy } from "./numerals";
import { convert, DAY, PERCENT, type UnitTable, unitsAt } from "./units";
import { wordedAmountAt } from "./worded-amounts";

const SHORT_SCALES = new Map(Object.entries({ k: 1e3, m: 1e6, mn: 1e6, mil: 1e6, b: 1e9, bn: 1e9, tn: 1e12, t: 1e12 }));
const PERIODS = new Map(
  Object.entries({ hourly: 3600, daily: DAY, weekly: 7 * DAY, monthly: 2_629_800, annually: 31_557_600 }),
);
/** The nouns that a number labels in any domain. */
export const LABELS =
  wordSet(`# no number id code version step page section chapter room gate seat line item order ticket
  invoice ending option row route platform`);

/** Reads the number at `index` with all that belongs to it: sign, currency, scale, unit and hedge. */
export function quantityAt(tokens: Tokens, index: number, notation: Notation): Quantity | undefined {
  const found = numeralAt(tokens, index, notation);
  if (!found) return undefined;
  const ofScale =
    found.form === "fraction" &&
    /^of an? /.test(textOf(tokens, found.to, found.to + 3)) &&
    SCALES.has(lowerAt(tokens, found.to + 2));
  // "A quarter of a million" is an amount, and not a share.
  if (ofScale) Object.assign(found, { form: "words", to: found.to + 2, step: 0.05 });
  if (found.form === "fraction") Object.assign(found, { value: found.value * 100, unit: PERCENT });
  else if (found.form !== "ordinal" && found.form !== "multiple") {
    readPrefix(tokens, found, notation.units);
    readScale(tokens, found);
    readUnit(tokens, found, notation);
  }
  found.hedge ??= hedgeOf(tokens, found);
  found.trend = trendOf(tokens, found);
  if (!found.unit) found.nouns = nounsAfter(tokens, found.to);
  if (found.form === "digits" && !found.unit) classifyBare(tokens, found);
  for (let alt = found.alt; alt?.kind === "quantity"; alt = alt.alt) {
    Object.assign(alt, { hedge: found.hedge, trend: found.trend, negative: found.negative });
  }
  return found;
}

function numeralAt(tokens: Tokens, index: number, notation: Notation): Quantity | undefined {
  const isDigits = tokens[index]?.kind === "number";
  if (!isDigits) return wordedAmountAt(tokens, index, notation.units);
  return compoundAt(tokens, index, notation.units) ?? digitsAt(tokens, index, notation.decimalComma);
}

/** "1 1/2", "3/4 cup" and `5'10"`. */
function compoundAt(tokens: Tokens, from: number, units: UnitTable): Quantity | undefined {
  const next = lowerAt(tokens, from + 1);
  if (next !== "'" && next !== "/" && lowerAt(tokens, from + 2) !== "/") return undefined;
  const text = textOf(tokens, from, from + 5);
  const [height, feet, inches] = /^([3-7]) ?' ?(\d\d?)(?!\d)(?![.,:]\d)(?: ?")?/.exec(text) ?? [];
  if (height && indexAfter(tokens, from, height.length) > 0)
    return {
      ...quantity(from, indexAfter(tokens, from, height.length), Number(feet) * 12 + Number(inches)),
      unit: units.get("inch")?.[0],
    };
  const [fraction = "", whole, above, below] = /^(?:(\d+) )?([1-7])\/([2348])(?![\d/])/.exec(text) ?? [];
  const to = indexAfter(tokens, from, fraction.length);
  const isMeasure = whole !== undefined || unitsAt(tokens, to, units) !== undefined;
  return fraction && to > 0 && isMeasure
    ? quantity(from, to, Number(whole ?? 0) + Number(above) / Number(below), 0.01)
    : undefined;
}

/** Takes in the sign and the currency before an amount. */
export function readPrefix(tokens: Tokens, found: Quantity, units: UnitTable): void {
  const takeMinus = () => {
    if (!isMinus(tokens, found.from - 1)) return;
    found.negative = true;
    found.from--;
  };
  takeMinus();
  const at = lowerAt(tokens, found.from - 1) === "." ? found.from - 2 : found.from - 1;
  const sign = lowerAt(tokens, at);
  const country = touches(tokens, at) ? units.get(`${lowerAt(tokens, at - 1)}_${sign}`) : undefined;
  const [unit] = country ?? units.get(sign) ?? [];
  const isSign = tokens[at]?.kind === "symbol" || sign === unit?.currency || sign === "rs";
  if (!unit?.currency || !isSign || (at < found.from - 1 && sign !== "rs")) return;
  found.unit = unit;
  found.from = country ? at - 1 : at;
  takeMinus();
}

function readScale(tokens: Tokens, found: Quantity): void {
  readHalf(tokens, found);
  const at = pastHyphen(tokens, found.to);
  const word = lowerAt(tokens, at);
  const short = touches(tokens, at) || found.unit || word.length > 1 ? SHORT_SCALES.get(word) : undefined;
  const scale = SCALES.get(word) ?? short;
  if (!scale) return;
  const scaled = { value: tidy(found.value * scale), step: found.step * (scale === 12 ? 1 : scale), scale, to: at + 1 };
  // A bare "5m" or "5t" is first a length or a weight.
  if (!found.unit && /^[mt]$/.test((tokens[at] as Token).text)) found.alt = { ...found, ...scaled };
  else Object.assign(found, scaled);
}

function readHalf(tokens: Tokens, found: Quantity): void {
  let at = found.to;
  for (const word of ["and", "a", "half"]) {
    at = pastHyphen(tokens, at);
    if (lowerAt(tokens, at++) !== word) return;
  }
  Object.assign(found, { to: at, value: found.value + 0.5, step: 0.1 });
}

function readUnit(tokens: Tokens, found: Quantity, notation: Notation): void {
  let at = pastHyphen(tokens, found.to);
  if (/^(?:more|fewer|extra|additional|full|consecutive|straight|\+)$/.test(lowerAt(tokens, at))) at++;
  const [units = [], to = at] = (tokens[at]?.gap !== "\n" && unitsAt(tokens, at, notation.units)) || [];
  const [unit, ...others] = units;
  // In "3 $20 vouchers" the sign belongs to the next number.
  const opensNext = unit?.currency && tokens[to]?.kind === "number" && !touches(tokens, at) && touches(tokens, to);
  const isOperator = at > found.to && lowerAt(tokens, at - 1) === "+" && tokens[to]?.kind === "number";
  if (
    unit &&
    !isOperator &&
    !opensNext &&
    (!found.unit || (unit.currency && !Number.isNaN(convert(1, unit, found.unit))))
  ) {
    // "17 stone arches" and "the 2008 cup final" hold no unit.
    const nouns = nounsAfter(tokens, found.to);
    const mayBeNoun =
      at === found.to &&
      nouns.length > 1 &&
      /^(?:stone|cup|foot|bar|yard|knot|pound|second|day|night|ton|pint|barrel|buck)$/.test(nouns[0] ?? "");
    if (mayBeNoun && !found.unit) found.alt = { ...found, nouns };
    found.unit = unit;
    found.to = to;
    for (const other of others) found.alt = { ...found, unit: other };
    readHalf(tokens, found);
    for (const each of units) readSmallerUnit(tokens, found, each, notation);
  }
  if (found.unit) readPeriod(tokens, found, found.unit, notation.units);
  else if (/^(?:x|×|times|fold)$/.test(lowerAt(tokens, at)) && !startsOperand(tokens, at + 1)) {
    found.form = "multiple";
    found.to = at + 1;
  }
}

function startsOperand(tokens: Tokens, index: number): boolean {
  return tokens[index]?.kind === "number" || tokens[index]?.kind === "symbol" || lowerAt(tokens, index) === "(";
}

/** "1 hour 30 minutes" and "5 ft 10 in" are one quantity, and the "40s" of "5m 40s" says which "m" is meant. */
function readSmallerUnit(tokens: Tokens, found: Quantity, larger: Unit, notation: Notation): void {
  const at = /^(?:and|,)$/.test(lowerAt(tokens, found.to)) ? found.to + 1 : found.to;
  const rest = tokens[at]?.gap === "\n" ? undefined : numeralAt(tokens, at, notation);
  const [units = [], to = at] = (rest && unitsAt(tokens, rest.to, notation.units)) || [];
  const unit = units.find(({ dimension, factor }) => dimension === larger.dimension && factor * 2 <= larger.factor);
  if (!rest || !unit || rest.value * unit.factor >= larger.factor || larger.factor > unit.factor * 100) return;
  if (at > found.to && larger.dimension !== "time") return;
  const value = tidy(convert(found.value, larger, unit) + rest.value);
  Object.assign(found, { value, step: rest.step, unit, to, alt: undefined });
  readSmallerUnit(tokens, found, unit, notation);
}

/** What a rate is per. It stays outside the figure's span unless a slash joins it. */
function readPeriod(tokens: Tokens, found: Quantity, unit: Unit, units: UnitTable): void {
  const link = lowerAt(tokens, found.to);
  const linked = /^(?:\/|per|an?|each|every)$/.test(link) ? units.get(lowerAt(tokens, found.to + 1)) : undefined;
  const period = PERIODS.get(link);
  const per: Unit | undefined = period ? { dimension: "time", factor: period } : linked?.[0];
  if (!per || per.dimension === "money" || unit.dimension === "time" || unit.dimension === "percent") return;
  found.unit = { ...unit, per };
  if (link === "/") found.to += 2;
}

/** Tells years and labels from amounts. */
function classifyBare(tokens: Tokens, found: Quantity): void {
  const { text } = tokens[found.from] as Token;
  if (found.to > found.from + 1 || !/^\d+$/.test(text)) return;
  const counts = isPlural(found.nouns[0] ?? "");
  const before = tokens[lowerAt(tokens, found.from - 1) === "." ? found.from - 2 : found.from - 1];
  const dated = /^(?:in|the|since|its|his|her|their)$/.test(before?.lower ?? "");
  // "850 / 900 / 1800" is a series of amounts.
  const isInSeries = () =>
    /(?:^|\D)\d{3}(?: ?\/ ?\d{4}){0,2} ?\/$/.test(textOf(tokens, Math.max(0, found.from - 6), found.from));
  if (text.length === 4 && found.value >= 1000 && found.value <= 2100 && (!counts || dated) && !isInSeries())
    found.form = "year";
  else if ((text.length > 1 && text.startsWith("0")) || (text.length > 11 && !counts)) found.form = "label";
  else if (before && !counts && (LABELS.has(before.lower) || isName(before, text.length > 5))) found.form = "label";
}

/** A capital that opens a sentence marks a name only before a long run of digits. */
function isName(token: Token, isLong: boolean): boolean {
  return (
    token.kind === "word" &&
    token.text !== token.lower &&
    (isLong || token.gap === " ") &&
    !FUNCTION_WORDS.has(token.lower)
  );
}

/** In "3-5 days", "$90-140" and "2 to 3 million", what is written once belongs to both ends. */
export function joinRange(tokens: Tokens, low: Figure | undefined, high: Figure): void {
  if (low?.kind !== "quantity" || high.kind !== "quantity") return;
  const link = high.from - low.to > 3 ? "" : textOf(tokens, low.to, high.from).toLowerCase();
  if (link === "/" && !low.unit && !high.unit && low.value <= 12 && high.value <= 31) {
    // With nothing to mark it as one, "9/11" may still be a date.
    for (const part of [low, high])
      part.alt = { kind: "date", from: part.from, to: part.to, month: low.value, day: high.value };
  }
  const dashed = /^(?:--?|–|—)$/.test(link);
  const between = link === "and" && lowerAt(tokens, low.from - 1) === "between";
  if (!dashed && !between && !/^(?:-?to-?|or|through|x|×)$/.test(link)) return;
  if (low.form === "year" && high.form !== "year") {
    const year = low.value - (low.value % 100) + high.value;
    if (!dashed || high.unit || high.value > 99) return;
    Object.assign(high, quantity(high.from, high.to, year > low.value ? year : year + 100, 1, "year"));
  } else if (dashed && !low.unit && !high.unit && low.form !== "year") {
    low.partner = high.value;
    high.partner = low.value;
  }
  // A range rises, so the id of "4273929280 — $244" is no end of one. Nor is the label of "Option 1 – $244".
  if (dashed && !low.unit && (low.value > high.value * 10 || (low.form === "label" && high.unit?.currency))) return;
  if (link === "x" || link === "×" ? high.unit?.dimension !== "length" : low.form === "year") return;
  const scale = [1e12, 1e9, 1e6, 1e3].find((size) => high.value >= size && high.step >= size / 100);
  if (low.unit && high.unit && low.unit.dimension !== high.unit.dimension) return;
  if (scale && low.step <= 1 && low.value * scale <= high.value) {
    low.alt = { ...low };
    low.value = tidy(low.value * scale);
    low.step *= scale;
  }
  if (high.unit && (!low.unit || high.unit.per)) {
    low.unit = low.unit ? { ...low.unit, per: high.unit.per } : high.unit;
    if (low.form === "label") low.form = "digits";
  } else if (low.unit?.currency && !high.unit && (dashed || high.nouns.length === 0)) high.unit = low.unit;
  high.hedge ??= low.hedge === "about" ? "about" : undefined;
}
