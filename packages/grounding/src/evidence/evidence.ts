import { addressKey, codeKey } from "../figures/codes";
import { MONTHS, WEEKDAYS } from "../figures/dates";
import {
  type CalendarDate,
  type ClockTime,
  type Figure,
  type Line,
  quantity,
  signed,
  type Unit,
} from "../figures/figure";
import { tidy } from "../figures/numerals";
import { readTimestamp } from "../figures/numeric-dates";
import { append, isPlural, nameIn, wordingOf } from "../words";
import { calendarKeysOf, dateName } from "./calendar";
import { Corpus } from "./corpus";
import { NumberIndex } from "./number-index";
import { type Fact, nameOf, type Place, type Prose, placeOf, type Source } from "./place";
import { type Passage, type StringReader, TOO_MANY_FIGURES } from "./strings";
import { embeddedJson, structureOf } from "./structure";

export const MAX_EVIDENCE_VALUES = 2_000_000;
export const MAX_EVIDENCE_CHARACTERS = 20_000_000;
/** Past this many characters, figures are indexed without their sentences, to bound memory. */
const MAX_KEPT_PROSE = 2_000_000;
const MAX_NAME_LENGTH = 60;

const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d{1,20})?$/;
const MAY_HOLD_DATA = /[{[\n]/;

/** The indexes over everything that has been added. Nothing is read until a text has something to check. */
export class Evidence {
  readonly reader: StringReader;
  readonly numbers = new NumberIndex();
  readonly codes = new Map<string, Fact[]>();
  readonly addresses = new Map<string, Fact[]>();
  /** The records that a short string, a date or a key picks out, by that name in lower case. */
  readonly names = new Map<string, Place[]>();
  /** The first word of each name that has several. */
  readonly nameOpeners = new Set<string>();
  /** The numbers that are values of their own, as against those among words. */
  readonly cells: Fact[] = [];
  readonly passages: Fact[][] = [];
  readonly collections: Place[] = [];
  readonly units = new Map<string, Unit>();
  readonly corpus = new Corpus();
  tooLarge = false;
  private readonly queue: Place[] = [];
  private readonly keys = new Set<string>();
  private readonly byCalendarKey = new Map<number, Fact[]>();
  /** Dates and times wait here until a text has one. */
  private readonly moments: Fact[] = [];
  private lastUnit: Unit | undefined;
  private values = 0;
  private characters = 0;

  constructor(reader: StringReader) {
    this.reader = reader;
  }

  get calendar(): Map<number, Fact[]> {
    for (const fact of this.moments) {
      for (const key of calendarKeysOf(fact.figure as CalendarDate | ClockTime)) append(this.byCalendarKey, key, fact);
    }
    this.moments.length = 0;
    return this.byCalendarKey;
  }

  add(value: unknown, source: Source): void {
    this.queue.push(placeOf(value, source));
  }

  /** Indexes what is waiting. It uses a queue, since evidence may be nested to any depth. */
  update(): void {
    const { queue } = this;
    const seen = new Set<unknown>();
    for (let next = 0; next < queue.length && !this.tooLarge; next++) {
      const place = queue[next] as Place;
      const { value } = place;
      if (typeof value === "string") this.addString(place, value);
      else if (typeof value === "number") this.addNumber(place, value);
      else if (typeof value === "bigint") this.addString(place, String(value));
      else if (value === true && place.parent)
        this.addName(wordingOf(nameOf(place).replace(/^(?:is|has)_/, "")).name, place.parent);
      else if (value instanceof Date) this.addString(place, value.toJSON() ?? "");
      else if (typeof value === "object" && value !== null && !seen.has(value)) {
        seen.add(value);
        this.addChildren(place, value);
      }
    }
    queue.length = 0;
  }

  private addChildren(parent: Place, value: object): void {
    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    const length = keys?.length ?? (value as unknown[]).length;
    this.values += length;
    this.tooLarge ||= this.values > MAX_EVIDENCE_VALUES;
    if (this.tooLarge) return;
    parent.children = new Array(length);
    for (let index = 0; index < length; index++) {
      const key = keys ? (keys[index] as string) : index;
      const child = placeOf((value as Record<string, unknown>)[key], parent.source, parent, key);
      parent.children[index] = child;
      this.queue.push(child);
      if (typeof key === "string" && !this.keys.has(key)) this.addKey(child, key);
    }
    if (!keys || typeof parent.children[0]?.value === "object") this.collections.push(parent);
    if (keys && typeof parent.key === "string" && parent.parent) this.addName(wordingOf(parent.key).name, parent);
  }

  /** A key can hold a figure too: a date, a host, the 30 of `last_30_days`. */
  private addKey(place: Place, key: string): void {
    this.keys.add(key);
    for (const unit of this.reader.field(key).units) this.addUnit(unit);
    const isDate = WEEKDAYS.has(key) || MONTHS.has(key);
    if (!(isDate || /\d|^[A-Z]|@/.test(key)) || key.length > 200) return;
    const { source, parent } = place;
    const holder = placeOf(key, source, parent && placeOf(parent.value, source, parent.parent, parent.key), key);
    this.corpus.add(holder, this.reader.passage(key));
    this.addPassage(
      holder,
      this.reader.passage(isDate ? key.replace(/./, (first) => first.toUpperCase()) : key),
      false,
    );
    if (/[a-z]_\d{1,3}_?[a-z]/.test(key)) this.addPassage(holder, this.reader.passage(key.replaceAll("_", " ")), false);
  }

  private addNumber(place: Place, value: number, figure?: Figure): void {
    if (!Number.isFinite(value)) return;
    const fact: Fact = { place, value, figure, prose: undefined };
    this.numbers.add(fact);
    this.cells.push(fact);
    const { scale, words } = this.reader.field(nameOf(place));
    if (scale !== 1) this.numbers.add({ place, value: tidy(value * scale), figure, prose: undefined });
    if (
      value > 6e8 &&
      value < 4e12 &&
      words.some((word) => /^(?:at|ts|time(?:stamp)?|date|epoch|created|updated|expires)$/.test(word))
    ) {
      const [figures = []] = readTimestamp(new Date(value < 4e9 ? value * 1000 : value).toJSON()) ?? [];
      for (const moment of figures) this.addFigure(place, moment);
    }
  }

  private addString(place: Place, text: string): void {
    const isShort = text.length <= MAX_NAME_LENGTH;
    if (isShort && PLAIN_NUMBER.test(text)) {
      this.addNumber(place, Number(text));
      if (text.length > 8) this.addFigure(place, { kind: "identifier", from: 0, to: 0, text });
      return;
    }
    const words = MAY_HOLD_DATA.test(text) ? this.takeData(place, text) : text;
    if (words === undefined) return;
    this.characters += words.length;
    this.tooLarge ||= this.characters > MAX_EVIDENCE_CHARACTERS;
    if (this.tooLarge) return;
    place.value = words;
    const passage = this.reader.passage(words);
    this.tooLarge ||= passage === TOO_MANY_FIGURES;
    const kind = passage.values[0]?.kind;
    if (kind !== "date" || !/^\d/.test(words)) this.corpus.add(place, passage);
    if (isShort && place.parent && kind !== "time" && passage.values.length < 2) {
      const units = this.reader.field(nameOf(place)).declares ? this.reader.declared(text).units : undefined;
      if (units) for (const unit of units) this.addUnit(unit);
      // A `unit` that is no unit of measure is a ward or a machine, unless it is a plural such as "orders".
      if (!units || (units.length === 0 && !isPlural(text))) {
        passage.name ??= nameIn(words);
        this.addName(words === text ? passage.name : nameIn(text), place.parent);
      }
    }
    this.addPassage(place, passage, true);
  }

  /** Queues the data that a string holds, and returns the words around it, if it is not all data. */
  private takeData(place: Place, text: string): string | undefined {
    const data = structureOf(text);
    if (data !== undefined) {
      place.value = data;
      this.queue.push(place);
      return undefined;
    }
    const [embedded, words = text] = (text.includes("{") && embeddedJson(text)) || [];
    if (embedded) this.queue.push(placeOf(embedded, place.source, place.parent, place.key));
    return words;
  }

  private addName(name: string, record: Place): void {
    const records = this.names.get(name);
    if (records) records.push(record);
    else {
      this.names.set(name, [record]);
      if (name.includes(" ")) this.nameOpeners.add(name.slice(0, name.indexOf(" ")));
    }
  }

  private addPassage(place: Place, { values, lines, tables }: Passage, isValue: boolean): void {
    for (const figure of values) {
      const fact = this.addFigure(place, figure);
      if (isValue && figure.kind === "quantity") this.cells.push(fact);
      if (isValue && figure.kind === "date" && place.parent) append(this.names, dateName(figure), place.parent);
    }
    for (const table of tables) this.queue.push(placeOf(table, place.source, place.parent, place.key));
    if (lines.length > 0) this.addLines(place, lines, isValue);
  }

  private addLines(place: Place, lines: readonly Line[], isValue: boolean): void {
    const passage: Fact[] = [];
    const prose = (line: Line) =>
      this.characters > MAX_KEPT_PROSE ? undefined : { line, passage, index: passage.length };
    for (const line of lines)
      for (const figure of line.figures) passage.push(this.addFigure(place, figure, prose(line)));
    if (isValue) this.passages.push(passage);
  }

  addFigure(place: Place, figure: Figure, prose?: Prose): Fact {
    const fact: Fact = { place, value: figure.kind === "quantity" ? signed(figure) : Number.NaN, figure, prose };
    if (figure.alt) this.addFigure(place, figure.alt, prose);
    if (figure.kind === "quantity") {
      this.numbers.add(fact);
      if (figure.unit) this.addUnit(figure.unit);
    } else if (figure.kind === "date" || figure.kind === "time") {
      this.moments.push(fact);
    } else if (figure.kind === "identifier") {
      this.addCode(fact, figure.text);
    } else {
      const address = addressKey(figure.kind === "email" ? figure.text.toLowerCase() : figure.text);
      const shorter = [address.replace(/[?#].*/, ""), address.replace(/#.*/, ""), address.replace(/^[^/]*@|\/.*/g, "")];
      for (const key of new Set([address, ...shorter])) append(this.addresses, key, fact);
    }
    return fact;
  }

  private addCode(fact: Fact, text: string): void {
    const key = codeKey(text);
    const known = this.codes.get(key);
    if (known) {
      known.push(fact);
      return;
    }
    this.codes.set(key, [fact]);
    // People cite `certificate_7504069` by its number alone.
    for (const digits of text.match(/\d+/g)?.slice(0, 4) ?? []) {
      const value = Number(digits);
      this.numbers.add({ place: fact.place, value, figure: quantity(0, 0, value, 1, "label"), prose: undefined });
    }
  }

  private addUnit(unit: Unit): void {
    if (unit === this.lastUnit) return;
    this.lastUnit = unit;
    this.units.set(`${unit.dimension} ${unit.factor} ${unit.per?.dimension} ${unit.per?.factor}`, unit);
  }
}
