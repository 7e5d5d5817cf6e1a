import type { DateTime, DurationLikeObject } from "luxon";
import type { Granularity } from "../history/query";
import type { Window } from "../history/window";
import { type AlarmType, NUMBERED, type Part, type QuantityName, type Sensor } from "../plant";

export type Want =
  | "average"
  | "median"
  | "highest"
  | "lowest"
  | "most"
  | "fewest"
  | "range"
  | "latest"
  | "first"
  | "count"
  | "days"
  | "total"
  | "duration"
  | "longest"
  | "shortest"
  | "when"
  | "list"
  | "trend"
  | "compare";

export type Grouping = Granularity | "hourOfDay" | "weekday" | "shift";
export type CalendarUnit = "hour" | "day" | "week" | "month" | "quarter" | "year";
export type Relation = "since" | "after" | "before" | "until" | "from" | "between" | "to";

export interface Bound {
  operator: "gt" | "gte" | "lt" | "lte";
  value: number;
}

/** What a word or a phrase contributes to a query. */
export type Meaning =
  | { kind: "quantity"; name: QuantityName }
  | { kind: "tag"; sensor: Sensor }
  | { kind: "part"; part: Part }
  | { kind: "alarm"; type?: AlarmType }
  | { kind: "side"; side: "high" | "low" }
  | { kind: "want"; want: Want; howMany?: number }
  | { kind: "by"; by: Grouping | "equipment" | "type" }
  | { kind: "bound"; bounds: Bound[]; unit?: string }
  | { kind: "lasting"; bound: Bound }
  | { kind: "limit"; isAlarm: boolean }
  | { kind: "breach"; side?: "high" | "low"; isWithin?: boolean }
  | { kind: "span"; window: Window; unit?: CalendarUnit }
  | { kind: "prior"; unit?: CalendarUnit; length?: DurationLikeObject }
  /** Minutes after midnight. A clock time has no length. */
  | { kind: "time"; from: number; to: number; recurs?: boolean }
  | { kind: "weekdays"; days: number[] }
  | { kind: "relation"; relation: Relation }
  | { kind: "now" | "except" | "allowed" | "reading" | "amount" | "alarmVerb" | "instrument" | "unknown" }
  | { kind: "filler" | "past" | "and" | "each" };

export type Term<Kind extends Meaning["kind"] = Meaning["kind"]> = Meaning & { kind: Kind; text: string };

export interface Rule {
  pattern: RegExp;
  /** Nothing, if the words turn out not to be what they looked like, such as "31 November". */
  read(match: string[], now: DateTime): Meaning | Meaning[] | undefined;
}

export function rule(words: string, meaning: Meaning | Meaning[] | Rule["read"]): Rule {
  const pattern = new RegExp(`(?:${words})(?![\\p{L}\\p{N}]|[.:/]\\d)`, "uy");
  return { pattern, read: typeof meaning === "function" ? meaning : () => meaning };
}

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const TENS: Record<string, number> = { fourteen: 14, "twenty four": 24, thirty: 30, sixty: 60, ninety: 90 };
const NUMBER_WORD = new RegExp(`\\b(?<!which |what )(?:${[...Object.keys(TENS), ...NUMBER_WORDS].join("|")})\\b`, "g");
const NUMBERS_LISTED = new RegExp(
  `\\b(${NUMBERED})s? (\\d)(,(?: and| or)?| ?[/&]| (?:and|or|vs|versus|than(?: on)?|with|against)) ?(\\d)(?![\\w.:%])`,
);

/** "Morning, what is the pH?" names no part of the day. */
const GREETING =
  /\bgood (?:morning|afternoon|evening)\b[,.!]?|^\W*(?:morning|afternoon|evening)(?: all| there| team)?(?: ?[,.!-]|(?= (?:what|how|can|could|any|is|did)\b))/;

/** One spelling for what can be typed in several: case, contractions, hyphens and number words. */
export function normalise(question: string): string {
  let text = question
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’`]/g, "'")
    .replace(/\p{Pd}/gu, "-")
    .replace(GREETING, "")
    .replace(/\b(?:wat|wht|waht)(?=s?\b)/g, "what")
    .replace(/\b(what|how|when|where|who|that|there|it)'?s\b(?<!\bits)/g, "$1 is")
    .replace(/n't\b/g, " not")
    .replace(/\by'?day\b/g, "yesterday")
    .replace(/\bwk\b/g, "week")
    .replace(/\b(min|max|avg)\//g, "$1 / ")
    .replace(/'(?:s|ve|re|d|m)\b|(?<=s)'/g, "")
    .replace(/(?<=\p{L})-(?=\p{L})|(?<=\d)-(?=hour|day|week|month)/gu, " ")
    .replace(/\b([ap])\.m\b\.?/g, "$1m")
    .replace(/\s+/g, " ")
    .replace(NUMBER_WORD, (word) => String(TENS[word] ?? NUMBER_WORDS.indexOf(word) + 1))
    .replace(new RegExp(`\\b(${NUMBERED}) ?(?:#|no\\.? ?|number )(?=\\d)`, "g"), "$1 ");
  while (NUMBERS_LISTED.test(text)) text = text.replace(NUMBERS_LISTED, "$1 $2$3 $1 $4");
  return text.trim();
}

const PUNCTUATION = /[\s.?!;:"'“”()]*/y;
const WORD = /[\p{L}\p{N}]+(?:[.:/-][\p{L}\p{N}]+)*|./suy;

/** Cuts the whole of a text into terms, taking the longest phrase at each word. What no rule reads is `unknown`. */
export function termsOf(text: string, rules: readonly Rule[], now: DateTime): Terms {
  const matchAt = (pattern: RegExp, index: number) => {
    pattern.lastIndex = index;
    return pattern.exec(text);
  };
  const skip = (index: number) => index + (matchAt(PUNCTUATION, index)?.[0].length ?? 0);
  const terms: Term[] = [];
  for (let at = skip(0); at < text.length; ) {
    const [longest] = rules
      .flatMap(({ pattern, read }) => {
        const match = matchAt(pattern, at);
        return match ? [{ match, read }] : [];
      })
      .sort((a, b) => b.match[0].length - a.match[0].length);
    const words = (longest?.match ?? matchAt(WORD, at))?.[0] ?? text.slice(at);
    const meanings = longest?.read(longest.match, now) ?? { kind: "unknown" as const };
    terms.push(...[meanings].flat().map((meaning) => ({ ...meaning, text: words })));
    at = skip(at + words.length);
  }
  return new Terms(terms);
}

/** These carry no condition, so a query loses nothing by leaving them out. */
const CARRY_NOTHING: readonly Meaning["kind"][] = ["filler", "past", "and", "each"];

/** A question's terms, and an account of which of them the query has used. */
export class Terms {
  readonly #used = new Set<Term>();
  /** Why words that are each understood make no query. */
  reason: string | undefined;

  constructor(readonly all: readonly Term[]) {}

  /** Looks without using. */
  of<Kind extends Meaning["kind"]>(...kinds: Kind[]): Term<Kind>[] {
    return this.all.filter((term): term is Term<Kind> => kinds.some((kind) => kind === term.kind));
  }

  take<Kind extends Meaning["kind"]>(kind: Kind, where: (term: Term<Kind>) => unknown = () => true): Term<Kind>[] {
    const taken = this.of(kind).filter(where);
    this.use(...taken);
    return taken;
  }

  use(...terms: Term[]): void {
    for (const term of terms) this.#used.add(term);
  }

  decline(reason: string): undefined {
    this.reason = reason;
  }

  /** The terms that stand between two others. */
  between(a: Term, b: Term): Term[] {
    const [from, to] = [this.all.indexOf(a), this.all.indexOf(b)];
    return this.all.slice(Math.min(from, to) + 1, Math.max(from, to));
  }

  /** Whether "and", "or" or a comma stands between two terms. */
  areListed(a: Term, b: Term): boolean {
    return this.between(a, b).some(({ kind }) => kind === "and");
  }

  /** The next term that is not filler. */
  after(term: Term): Term | undefined {
    return this.all.slice(this.all.indexOf(term) + 1).find(({ kind }) => kind !== "filler");
  }

  unused(): Term[] {
    return this.all.filter((term) => !this.#used.has(term) && !CARRY_NOTHING.includes(term.kind));
  }
}

export const isComparison = (terms: Terms) => terms.of("want").some(({ want }) => want === "compare");
export const isFiller = ({ kind }: Term) => kind === "filler" || kind === "past";
