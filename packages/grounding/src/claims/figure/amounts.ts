import { wordSet } from "@claimgate/text";
import {
  convert,
  hasWord,
  isPlural,
  nearby,
  type Quantity,
  sameCurrency,
  shares,
  signed,
  stem,
  stemClass,
  tidy,
  type Unit,
} from "@claimgate/text/internal";
import { CENTS, meaningOf, quantityOf } from "../../evidence/meaning";
import type { Fact, Meaning } from "../../evidence/node";
import type { Store } from "../../evidence/store";
import { latestFirst } from "../../lists";
import type { Inquiry } from "../inquiry";
import { type Claim, isPercentage } from "./claim";

const MAX_CANDIDATES = 400;
/** What a bare number is most often in, where its key says only what it measures. */
const BASE_UNITS: readonly [keys: Pick<ReadonlySet<string>, "has">, unit: Unit][] = [
  [stemClass("size filesize length"), { dimension: "data", factor: 1 }],
  [stemClass("distance radius elevation altitude"), { dimension: "length", factor: 1 }],
  [stemClass("duration elapsed runtime uptime"), { dimension: "time", factor: 1 }],
];
const RATIO: Unit = { dimension: "percent", factor: 100 };

/** The sizes that a quantity is a fair statement of. */
function windowOf({ value, step, hedge, form }: Quantity): [low: number, high: number] {
  const noise = Math.min(value * 1e-14, step / 10);
  if (form === "vague") return [value * 1.5, value * (value === 12 ? 17 : value === 100 ? 20 : 1000)];
  if (hedge === "exactly" || form === "year" || form === "label" || form === "ordinal")
    return [value - noise, value + noise];
  // The zeros that end a long number may be rounding, but those of "$150" are taken at their word.
  let round = step;
  while (value > 0 && value % (round * 10) === 0) round *= 10;
  const plain =
    form === "multiple" && value < 20
      ? Math.min(step, 0.3) / 2
      : form === "fraction"
        ? value * 0.06
        : value >= 1000 && round >= 100
          ? Math.max(step, Math.min(round, value / 10)) / 2
          : step / 2;
  const loose = Math.max(
    plain,
    Math.min(round / 2, value * 0.15),
    value * (round > step || form === "words" ? 0.05 : 0.01),
  );
  const reach = Math.max(Math.min(round, value), value * 0.2);
  if (hedge === "about") return [value - loose - noise, value + loose + noise];
  if (hedge === "nearly") return [value - Math.max(loose, value * 0.1), value + noise];
  if (hedge === "over") return [value - noise, value + reach];
  if (hedge === "under") return [value - Math.min(reach, value / 2), value + noise];
  // "$181 million" is often cut short, not rounded.
  const isCut = step >= 1000 && value >= step * 100;
  return [value - plain - noise, value + (isCut ? step * 0.999 : plain) + noise];
}

/** A measure is converted to a number that is easy to set or weigh out: 350°F is given as 175°C or 180°C. */
function slackOf({ value, unit, hedge }: Quantity): number {
  const isHandy = !hedge && value > 100 && value % 5 === 0 && /temperature|mass|volume/.test(`${unit?.dimension}`);
  return isHandy ? Math.min(5, value * 0.025) : 0;
}

export function inWindow(figure: Quantity, size: number): boolean {
  if (size === figure.value) return true;
  const [low, high] = windowOf(figure);
  return size >= low && size <= high;
}

/** The numbers of the evidence that a quantity restates, rounds or converts. */
export function* factsForAmount(claim: Claim<Quantity>, inquiry: Inquiry): Generator<Fact> {
  const { figure } = claim;
  const { store } = inquiry;
  const fitting = (facts: readonly Fact[], fits = fitsAmount) => factsThatFit(claim, facts, fits, inquiry);
  yield* fitting(store.numbers.exactly(figure.value));
  const [low, high] = windowOf(figure);
  yield* fitting(
    store.numbers.between(low, high, MAX_CANDIDATES).filter((fact) => Math.abs(fact.value) !== figure.value),
  );

  if (!figure.unit && figure.value < 1) yield* fitting(store.numbers.exactly(tidy(figure.value * 100)));
  const from = figure.unit ?? { dimension: "money", factor: 1 };
  const slack = slackOf(figure);
  for (const unit of [RATIO, CENTS, ...BASE_UNITS.map(([, base]) => base), ...store.units.values()]) {
    if (unit.dimension !== from.dimension) continue;
    const to = { ...unit, currency: undefined };
    const ends = [low - slack, high + slack].flatMap((end) =>
      [false, true].map((change) => Math.abs(convert(figure.negative ? -end : end, from, to, change))),
    );
    const least = from.offset || to.offset ? 0 : Math.min(...ends);
    if (least !== low) yield* fitting(store.numbers.between(least, Math.max(...ends), MAX_CANDIDATES));
  }
  if (figure.hedge !== "over" && figure.hedge !== "under") return;
  // Far from its bound, a value must be named by the sentence: some number is over any figure.
  const far =
    figure.hedge === "over"
      ? store.numbers.between(high, high * 10, MAX_CANDIDATES)
      : store.numbers.between(low / 10, low, MAX_CANDIDATES);
  for (const fact of fitting(far, (_, value, meaning) => fitsAmount(claim, Math.sign(value) * figure.value, meaning))) {
    const names = fact.prose ? (quantityOf(fact)?.nouns.map(stem) ?? []) : meaningOf(fact, store.reader).stems;
    if (names.some((name) => name.length > 3 && claim.slots.stems.has(name))) yield fact;
  }
}

function* factsThatFit(claim: Claim<Quantity>, facts: readonly Fact[], fits: typeof fitsAmount, inquiry: Inquiry) {
  for (const fact of latestFirst(facts)) {
    if (!inquiry.spend(1)) return;
    if (fits(claim, fact.value, meaningOf(fact, inquiry.store.reader)) && agreesWith(claim.figure, fact)) yield fact;
  }
}

/** Whether a fact is the kind of value that a figure states, whatever its size. */
export function couldState(claim: Claim, fact: Fact, store: Store): boolean {
  const { figure } = claim;
  if ((fact.figure?.kind ?? "quantity") !== figure.kind) return false;
  if (figure.kind !== "quantity") return true;
  if (figure.form === "year" && !(Number.isInteger(fact.value) && fact.value >= 1000 && fact.value <= 2100))
    return false;
  const meaning = meaningOf(fact, store.reader);
  const [own] = meaning.units;
  if (own && figure.unit) return own.dimension === figure.unit.dimension;
  return meaning.sort !== "label" && fitsAmount(claim as Claim<Quantity>, signed(figure), meaning);
}

const PERCENT_WORDS = wordSet("% percent percentage cent pct");

/** Checks what two written quantities say beyond their values. */
function agreesWith(figure: Quantity, fact: Fact): boolean {
  const written = quantityOf(fact);
  if (!written) return true;
  if (isPercentage(figure) && !written.unit && fact.prose && written.value >= 1) {
    // A bare number in prose is a percentage only in a sentence about percentages.
    if (!hasWord(fact.prose.line.tokens, PERCENT_WORDS, written.from - 10, written.to + 10)) return false;
  }
  if (written.form === "vague") return figure.form === "vague";
  if (written.form === "year" && written.value !== figure.value) return false;
  if (figure.partner !== undefined && !holdsPair(fact, figure.partner)) return false;
  // A user's bound may be reported from either side: asked for under $100, all are over $100.
  const bounds = `${figure.hedge} ${written.hedge}`;
  return fact.node.source.origin === "user" || (bounds !== "over under" && bounds !== "under over");
}

/** Whether a quantity is a fair statement of a value with this meaning. */
export function fitsAmount(claim: Claim<Quantity>, value: number, meaning: Meaning): boolean {
  const { figure } = claim;
  const fits = (stated: number) => inWindow(figure, Math.abs(stated)) && signAgrees(claim, stated, meaning);
  const { unit } = figure;
  // No id is written "4.0", "two", "2 payments" or "2 of them".
  if (meaning.sort === "label" && meaning.units.length === 0)
    return (
      !unit &&
      !(meaning.words.includes("id") && (figure.spelt || figure.nouns.some(isPlural) || claim.slots.precedes("of"))) &&
      Math.abs(value) === figure.value &&
      (figure.step >= 1 ||
        !Number.isInteger(value) ||
        meaning.words.some((word) => /^(?:version|revision)$/.test(word)))
    );
  if (!unit) {
    const [own] = meaning.units;
    const counts = isPlural(figure.nouns[0] ?? "") && !meaning.stems.includes(stem(figure.nouns[0] ?? ""));
    if (counts && figure.form !== "ordinal" && figure.partner === undefined && (own || meaning.sort === "money"))
      return false;
    return (
      fits(value) ||
      (own?.dimension === "money" && fits(value * own.factor)) ||
      (own?.dimension === "percent" && fits(tidy(value / 100)))
    );
  }
  if (meaning.units.length > 0) {
    return meaning.units.some((own) => {
      const converted = convert(value, own, unit, figure.trend !== 0);
      // "1 hour" is no fair statement of 40 minutes.
      const tooCoarse =
        own.factor !== unit.factor &&
        unit.dimension === "time" &&
        !figure.hedge &&
        Math.abs(converted - signed(figure)) > figure.value * 0.1;
      const isHandy = own.factor !== unit.factor && Math.abs(converted - signed(figure)) < slackOf(figure);
      return isHandy || (!tooCoarse && fits(converted));
    });
  }
  if (unit.dimension === "percent") {
    const mayBeRatio =
      Math.abs(value) <= (meaning.sort === "share" ? 5 : 1) && (meaning.sort === "share" || !Number.isInteger(value));
    if (mayBeRatio && meaning.sort !== "money" && fits(convert(value, RATIO, unit))) return true;
    const isRatio = Math.abs(value) < 1 && shares(meaning.stems, RATIOS);
    return meaning.sort !== "count" && meaning.sort !== "money" && !isRatio && fits(value);
  }
  if (BASE_UNITS.some(([keys, base]) => shares(meaning.stems, keys) && fits(convert(value, base, unit)))) return true;
  if (!sameCurrency(unit.currency, meaning.currency)) return false;
  // `secured` and `owed` may be amounts of money, though never percentages.
  const mayBeMoney = meaning.sort !== "count" || meaning.words.at(-1)?.endsWith("ed");
  if (unit.dimension === "money" && mayBeMoney) return fits(value * (unit.factor === 1 ? 1 : 100)) || fits(value);
  if (meaning.sort === "money" || !fits(value)) return false;
  // A plural key, such as `donations`, may hold an amount if the sentence names it.
  return meaning.sort !== "count" || isNamedBefore(claim, meaning);
}

function isNamedBefore(claim: Claim, { stems }: Meaning): boolean {
  return !shares(stems, COUNTS) && shares(stems, claim.slots.stems);
}

const COUNTS = stemClass("count num qty quantity number stock");
const RATIOS = stemClass("rate share probability");
const BALANCES = stemClass("balance profit net income change");
const DEDUCTIONS =
  stemClass(`certificate coupon credit debit deduct discount expense fee gift paid payment promo purchase refund
  saving spend spent voucher withdrawal`);

function signAgrees({ figure, slots }: Claim<Quantity>, value: number, meaning: Meaning): boolean {
  if (value === 0) return true;
  const direction = value < 0 ? (meaning.trend < 0 ? 0 : -1) : meaning.trend;
  if (figure.trend !== 0 && !figure.negative) return direction !== -figure.trend;
  if (figure.negative === value < 0) return true;
  const isMoney = figure.unit?.dimension === "money";
  if (figure.negative)
    return (
      meaning.trend < 0 ||
      meaning.words.join() === "amount" ||
      (isMoney && shares([...meaning.stems, ...slots.said], DEDUCTIONS))
    );
  // A ledger's outgoings are negative, and nobody says so.
  return (isMoney && !shares(meaning.stems, BALANCES)) || slots.inSentence("belowZero");
}

/** Where a passage gives scores, one cannot be pieced together from numbers that stand apart. */
function holdsPair(fact: Fact, partner: number): boolean {
  const own = quantityOf(fact)?.partner;
  if (own !== undefined || !fact.prose) return (own ?? partner) === partner;
  const { line, passage, index } = fact.prose;
  const near = nearby(passage, index, 50);
  const isBeside = near.some(
    (other) => other.prose?.line === line && other.value === partner && quantityOf(other)?.partner === undefined,
  );
  return isBeside || near.every((other) => quantityOf(other)?.partner === undefined);
}
