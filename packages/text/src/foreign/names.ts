import { append } from "../maps";

/** What each word can stand for, in all the languages that have it. */
type Names = ReadonlyMap<string, readonly number[]>;

let months: Names | undefined;
let scales: Names | undefined;

/** The months, from 1, that a word names in some language that `Intl` knows. */
export function monthsNamed(word: string): readonly number[] {
  months ??= namesBy(function* (locale) {
    // Many languages inflect a month after its day.
    for (const form of [
      { month: "long" },
      { month: "long", day: "numeric" },
      { month: "short", day: "numeric" },
    ] as const) {
      const format = new Intl.DateTimeFormat(locale, { ...form, calendar: "gregory", timeZone: "UTC" });
      for (let month = 1; month <= 12; month++)
        yield [partOf(format.formatToParts(Date.UTC(2001, month - 1, 15)), "month"), month];
    }
  });
  return months.get(word) ?? [];
}

/** The multipliers that a word such as "Millionen" or "万" stands for. */
export function scalesNamed(word: string): readonly number[] {
  scales ??= namesBy(function* (locale) {
    for (const compactDisplay of ["long", "short"] as const) {
      const format = new Intl.NumberFormat(locale, { notation: "compact", compactDisplay, numberingSystem: "latn" });
      for (const scale of [1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e12]) {
        for (const count of [1, 2, 5]) {
          const parts = format.formatToParts(count * scale);
          const name = partOf(parts, "compact");
          // One letter of an alphabet is as often a word or a unit.
          if (partOf(parts, "integer") === `${count}` && (name.length > 2 || name > "\u2e80")) yield [name, scale];
        }
      }
    }
  });
  return scales.get(word) ?? [];
}

function partOf(parts: readonly { type: string; value: string }[], type: string): string {
  return parts.find((part) => part.type === type)?.value ?? "";
}

/** Asks `Intl` once, when foreign text first has a number. Of a name of several words, the last tells it apart. */
function namesBy(namesIn: (locale: string) => Iterable<[name: string, value: number]>): Names {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const names = new Map<string, number[]>();
  for (const locale of Intl.DateTimeFormat.supportedLocalesOf([...codes, "de-AT", "zh-Hant", "sr-Latn"])) {
    for (const [name, value] of namesIn(locale)) {
      const word = /\d/.test(name)
        ? undefined
        : name
            .normalize("NFKC")
            .toLowerCase()
            .match(/[\p{L}\p{M}]+/gu)
            ?.at(-1);
      if (word && !names.get(word)?.includes(value)) append(names, word, value);
    }
  }
  return names;
}
