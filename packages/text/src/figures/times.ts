import { indexAfter, isDash, lowerAt, type Tokens, textOf } from "../tokens";
import { type ClockTime, type Figure, quantity } from "./figure";
import { numberWordsAt } from "./numerals";

/** Hours ahead of UTC. Abbreviations that several zones share are left out. */
const ZONES = new Map(
  Object.entries({
    ...{ z: 0, utc: 0, gmt: 0, bst: 1, cet: 1, cest: 2, eet: 2, eest: 3, sgt: 8, jst: 9, aest: 10, aedt: 11 },
    ...{ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 },
    ...{ et: -5, eastern: -5, ct: -6, central: -6, mt: -7, mountain: -7, pt: -8, pacific: -8 },
  }),
);
export const NAMED_HOURS = new Map(Object.entries({ noon: 12, midday: 12, midnight: 0 }));
const SPOKEN_MINUTES = new Map(Object.entries({ "half past": 30, "quarter past": 15, "quarter to": -15 }));
const CLOCK = /^(\d\d?)(?:([:.])([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?)?$/;
const OFFSET = /^(?:UTC|GMT) ?([+-]) ?(\d\d?)(?::([03][05]|45))?(?![\d:])/i;
const HALF_DAY = /^([ap])\.?m$/;

export function clockTime(from: number, to: number, minutes: number, seconds?: number, zone?: number): ClockTime {
  return { kind: "time", from, to, minutes: minutes % 1440, seconds, eitherHalf: false, zone };
}

/** Reads "17:45", "5.45 p.m.", "six o'clock", "noon", and the "9" of "9-11am". */
export function timeAt(tokens: Tokens, from: number): ClockTime | undefined {
  const word = lowerAt(tokens, from);
  const named = NAMED_HOURS.get(word);
  if (named !== undefined) return withZone(tokens, clockTime(from, from + 1, named * 60));

  const after = lowerAt(tokens, from + 1);
  const shift = (after === "past" || after === "to") && SPOKEN_MINUTES.get(`${word} ${after}`);
  if (shift) return spokenTimeAt(tokens, from, shift);
  if (word === "12" && NAMED_HOURS.has(after)) return clockTime(from, from + 2, after === "midnight" ? 0 : 720);
  const half = HALF_DAY.exec(after)?.[1];
  const opensRange = (isDash(after) || /^(?:to|and|or)$/.test(after)) && HALF_DAY.test(lowerAt(tokens, from + 3));
  const stated = half !== undefined || after === "o'clock";
  if (!stated && !opensRange && !word.includes(":")) return undefined;
  const spelt = tokens[from]?.kind === "word" ? numberWordsAt(tokens, from)?.value : undefined;
  const [, hours = spelt, mark, minutes = 0, seconds] = CLOCK.exec(word) ?? [];
  const hour = Number(hours);
  if (!(hour <= 24) || (mark !== ":" && hour > 12 && !half)) return undefined;

  const sinceMidnight = (half && hour <= 12 ? (hour % 12) + (half === "p" ? 12 : 0) : hour) * 60 + Number(minutes);
  const time = clockTime(from, from + (stated ? 2 : 1), sinceMidnight, seconds ? Number(seconds) : undefined);
  if (mark === ":" && !stated && (!seconds || (hour < 10 && word[0] !== "0") || hour === 0)) {
    // "1:45:00" and "3:45" may be lengths of time.
    const length = (value: number, factor: number) => ({
      ...quantity(from, from + 1, value),
      unit: { dimension: "time", factor },
      hedge: "exactly" as const,
    });
    time.alt = seconds
      ? length(sinceMidnight * 60 + Number(seconds), 1)
      : { ...length(sinceMidnight, 60), alt: length(sinceMidnight, 1) };
  }
  time.eitherHalf = !half && hour <= 12 && !word.startsWith("0") && !seconds;
  return withZone(tokens, time);
}

/** "Half past eight". */
function spokenTimeAt(tokens: Tokens, from: number, shift: number): ClockTime | undefined {
  const stated = /^(?:half|quarter)$/.test(lowerAt(tokens, from + 2)) ? undefined : timeAt(tokens, from + 2);
  const hour = numberWordsAt(tokens, from + 2)?.value ?? Number(lowerAt(tokens, from + 2));
  if (!stated && !(hour >= 1 && hour <= 12)) return undefined;
  const time = clockTime(from, stated?.to ?? from + 3, (stated?.minutes ?? hour * 60) + shift + 1440);
  return { ...time, eitherHalf: stated?.eitherHalf ?? true };
}

/** Minutes ahead of UTC, for a zone's name in lower case. */
export function zoneNamed(word: string): number | undefined {
  const hours = ZONES.get(word);
  return hours === undefined ? undefined : hours * 60;
}

function withZone(tokens: Tokens, time: ClockTime): ClockTime {
  const at = /^[.(]$/.test(lowerAt(tokens, time.to)) ? time.to + 1 : time.to;
  time.zone = zoneNamed(lowerAt(tokens, at).replace(/(?<=^utc|^gmt)-\d\d?$/, ""));
  if (time.zone !== undefined && at === time.to) time.to++;
  const [offset, sign, hours, minutes = 0] = (time.zone === 0 && OFFSET.exec(textOf(tokens, at, at + 3))) || [];
  if (!offset) return time;
  const zone = (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
  return { ...time, zone, to: Math.max(time.to, indexAfter(tokens, at, offset.length)) };
}

/** In "9:00-10:00 UTC" the zone is that of both times. */
export function shareZone(first: Figure | undefined, second: Figure): void {
  if (first?.kind === "time" && second.kind === "time" && second.from === first.to + 1) first.zone ??= second.zone;
}
