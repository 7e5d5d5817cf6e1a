import { type Figure, readTimestamp, tidy } from "@claimgate/text/internal";
import type { Key } from "./key";
import { fieldsOf, type Node } from "./node";

/** The seconds of 1989 and of 2103. */
export const EARLIEST_EPOCH = 6e8;
const LATEST_EPOCH = 4.2e9;

/** The date and time that a number stands for, if it can be a count of seconds, or of smaller units, since 1970. */
export function momentsOfEpoch(value: number, key: Key): Figure[] {
  const isOther = key.sort === "label" || key.units.some((unit) => unit.dimension !== "time");
  const isAmount = key.sort === "money" && !/^(?:at|date|time|due|on|ts)$/.test(key.words.at(-1) ?? "");
  const seconds = [1, 1e3, 1e6, 1e9]
    .map((unit) => value / unit)
    .find((each) => each > EARLIEST_EPOCH && each < LATEST_EPOCH);
  if (isOther || isAmount || !seconds) return [];
  return readTimestamp(new Date(seconds * 1000).toJSON())?.[0] ?? [];
}

const COUNTS_DECIMALS = /^(?:token_?)?decimals?$|^(?:decimal_?places|minor_?units?|exponent)$/i;
const IN_MINOR_UNITS = /^(?:value|amount|balance|supply|quantity|raw|total)$/;

/** A ledger keeps whole numbers, and says beside them how many of their digits are decimals. */
export function inMajorUnits(node: Node, value: number, { words }: Key): number {
  if (!Number.isInteger(value) || !words.some((word) => IN_MINOR_UNITS.test(word))) return value;
  const fields = fieldsOf(node.parent).flatMap((field) => [
    field,
    ...(/token|asset|currency/i.test(`${field.key}`) ? field.open() : []),
  ]);
  const decimals = Number(fields.find(({ key }) => COUNTS_DECIMALS.test(`${key}`))?.value);
  return decimals > 0 && decimals <= 36 ? tidy(value / 10 ** decimals) : value;
}

const SCALE_NOTE =
  /(?:\bin|\(|[$€£¥]|\b(?:usd|eur|gbp|rmb)\b)\s?(?:[a-z]{0,3}[$€£¥]\s?)?(?:(thousands?\b|['’]?000(?:['’]?s)?\b|k\b)|(['’]?(?:millions?|mn?)\b)|(['’]?(?:billions?|bn)\b))|(?<!\d)['’](000)s?\b/gi;
const MAY_NOTE_SCALE = /thousand|illion|000|[$€£¥(]\s?['’]?[kmb]/i;

/** The scales that a title or a heading gives to a table: "in thousands", "$m", "£'000". */
export function scalesIn(text: string, key: string): number[] {
  if (!MAY_NOTE_SCALE.test(text)) return [];
  const note = text.length < 40 && /scale|units?$|magnitude/i.test(key) ? `(${text.replace(/^[A-Z]{3} /, "")}` : text;
  return [...note.matchAll(SCALE_NOTE)].map(([, , millions, billions]) => (billions ? 1e9 : millions ? 1e6 : 1e3));
}
