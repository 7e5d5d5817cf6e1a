import type { Sentence, Token } from "../reading";

export interface Unit {
  /** Units convert within a dimension. */
  dimension: string;
  /** How many of the dimension's base unit this is. */
  factor: number;
  /** Added after scaling, for temperatures. */
  offset?: number;
  /** A code in lower case, or a sign that several currencies share. */
  currency?: string | undefined;
  /** For a rate, what it is per: the hour of km/h, the litre of mg/L. */
  per?: Unit | undefined;
}

export type Hedge = "about" | "nearly" | "over" | "under" | "exactly";

interface Placed {
  /** The figure is the tokens of its line from `from` up to, not including, `to`. */
  from: number;
  to: number;
  /** Another way to read the same words: "5m" is metres, minutes or millions. */
  alt?: Figure | undefined;
}

export interface Quantity extends Placed {
  kind: "quantity";
  /** Without its sign. */
  value: number;
  /** The place value of the last digit written. */
  step: number;
  /** What a word or a letter after it multiplied it by. */
  scale: number | undefined;
  /** A `label` names something ("Dock 14"), and a `vague` amount gives only a size ("hundreds"). */
  form: "digits" | "words" | "ordinal" | "year" | "label" | "fraction" | "multiple" | "vague";
  spelt: boolean;
  unit: Unit | undefined;
  hedge: Hedge | undefined;
  /** Written with a minus. */
  negative: boolean;
  /** Whether the words around it tell of a rise or a fall. */
  trend: -1 | 0 | 1;
  /** The words that follow a bare number and may say what it counts. */
  nouns: readonly string[];
  /** The other number of a score such as "3-1". */
  partner: number | undefined;
}

export interface CalendarDate extends Placed {
  kind: "date";
  year?: number | undefined;
  /** From 1. */
  month?: number | undefined;
  day?: number | undefined;
  /** Sunday is 0. */
  weekday?: number | undefined;
  quarter?: number;
  /** The first year of a decade. */
  decade?: number;
}

export interface ClockTime extends Placed {
  kind: "time";
  /** Since midnight. */
  minutes: number;
  seconds: number | undefined;
  /** It could be morning or afternoon. */
  eitherHalf: boolean;
  /** Minutes ahead of UTC. */
  zone: number | undefined;
}

export interface Code extends Placed {
  kind: "identifier" | "url" | "email";
  text: string;
}

export type Figure = Quantity | CalendarDate | ClockTime | Code;

/** A sentence, with compounds such as "two-hour" taken apart, and its figures in order. */
export interface Line {
  sentence: Sentence;
  tokens: readonly Token[];
  figures: Figure[];
  /** It is not English, so it has figures but no statements. */
  isForeign?: boolean;
  /** The stems of each token, once those have been needed. */
  stems: (readonly string[])[] | undefined;
}

const NO_NOUNS: readonly string[] = [];

export function quantity(from: number, to: number, value: number, step = 1, form: Quantity["form"] = "digits") {
  const made: Quantity = {
    kind: "quantity",
    from,
    to,
    alt: undefined,
    value,
    step,
    scale: undefined,
    form,
    spelt: false,
    unit: undefined,
    hedge: undefined,
    negative: false,
    trend: 0,
    nouns: NO_NOUNS,
    partner: undefined,
  };
  return made;
}

export function signed({ value, negative }: Quantity): number {
  return negative ? -value : value;
}

/** Whether a number names something, as in "room 12" and "in 2019", and measures nothing. */
export function isLabelOrYear(figure: Figure | undefined): boolean {
  return figure?.kind === "quantity" && (figure.form === "label" || figure.form === "year");
}
