import {
  addressKey,
  type CalendarDate,
  type ClockTime,
  codeKey,
  type Figure,
  isPlural,
  MONTHS,
  type Notation,
  quantity,
  shares,
  signed,
  stemOfWord,
  tidy,
  type Unit,
  WEEKDAYS,
  wordsOfValue,
} from "@claimgate/text/internal";
import { append } from "../lists";
import { calendarKeysOf } from "./calendar";
import { Columns } from "./columns";
import { Corpus } from "./corpus";
import { inMajorUnits, momentsOfEpoch, scalesIn } from "./encodings";
import { Names } from "./names";
import { type Fact, isArgument, MAX_EVIDENCE_CHARACTERS, Node, nameOf, type Prose } from "./node";
import { NumberIndex } from "./number-index";
import { isEntry, recordOf } from "./records";
import { piecesOf, Shelf, sampleOf, summaryOf } from "./shelf";
import { type Passage, StringReader, TOO_MANY_FIGURES } from "./strings";
import { zonesIn } from "./zones";

export const MAX_EVIDENCE_VALUES = 2_000_000;
export { MAX_EVIDENCE_CHARACTERS };

/** How much of one list or string, and of one update, is indexed whole. The rest is shelved. */
const WHOLE = { rows: 5000, values: 150_000, string: 200_000, characters: 1_500_000 };
const MIN_ROWS = 30;
const MIN_STRING = 4000;
const SAMPLE_PIECES = 20;
const MAX_NAME_LENGTH = 60;
const MAX_ZONES = 8;

const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d{1,20})?(?:(?<=\.\d+)[eE][-+]?\d\d?|[eE][-+]\d\d?)?$/;

/** The indexes over everything that has been added. Nothing is read until a text has something to check. */
export class Store {
  readonly reader: StringReader;
  readonly numbers = new NumberIndex();
  /** By `codeKey`, and also by `^` and a hash's first seven characters, and by a number's last three digits and `$`. */
  readonly codes = new Map<string, Fact[]>();
  readonly addresses = new Map<string, Fact[]>();
  readonly names = new Names();
  /** The stems of every tool's name, and of those and every key. */
  readonly tools = new Set<string>();
  readonly vocabulary = new Set<string>();
  /** The numbers that are values of their own, as against those among words. */
  readonly cells: Fact[] = [];
  readonly passages: Fact[][] = [];
  readonly collections: Node[] = [];
  /** Every boolean, null and short string inside a record or list: its flags, states and categories. */
  readonly labels: Node[] = [];
  /** All that was added, oldest first. */
  readonly roots: Node[] = [];
  readonly units = new Map<string, Unit>();
  /** The scales that its tables are said to be in, such as 1000 for "in thousands". */
  readonly scales = new Set<number>();
  /** The time zones that it names, such as `Europe/Oslo`, and the timestamps that say which zone they are in. */
  readonly zones = new Set<string>();
  readonly instants: Fact[] = [];
  readonly corpus = new Corpus();
  /** What the user has said, and the results since the user last spoke, oldest first. */
  readonly spoken: Node[] = [];
  fresh: Node[] = [];
  tooLarge = false;
  readonly #columns = new Columns();
  readonly #queue: Node[] = [];
  readonly #given: Node[] = [];
  readonly #givenStems = new Set<string>();
  readonly #keys = new Set<string>();
  readonly #calendar = new Map<number, Fact[]>();
  /** Dates and times wait here until a text has one. */
  readonly #moments: Fact[] = [];
  #lastUnit: Unit | undefined;
  #values = 0;
  #characters = 0;
  #spent = { values: 0, characters: 0 };
  readonly #shelves: Shelf[] = [];
  #wanted: (() => Iterable<string>) | undefined;

  constructor(notation: Notation) {
    this.reader = new StringReader(notation);
  }

  get calendar(): Map<number, Fact[]> {
    for (const fact of this.#moments) {
      for (const key of calendarKeysOf(fact.figure as CalendarDate | ClockTime)) append(this.#calendar, key, fact);
    }
    this.#moments.length = 0;
    return this.#calendar;
  }

  get columns(): Columns {
    return this.#columns.update(this.cells, this.reader);
  }

  add(root: Node): void {
    this.#queue.push(root);
    this.roots.push(root);
    if (root.source.origin === "given") this.#given.push(root);
    if (root.source.origin === "result") this.fresh.push(root);
    if (root.source.origin !== "user") return;
    this.spoken.push(root);
    this.fresh = [];
  }

  /** What the user last said or, with no user, the last of the evidence if that is a question. */
  get question(): string | undefined {
    const { raw } = this.spoken.at(-1) ?? this.fresh.at(-1) ?? {};
    return typeof raw === "string" && raw.length < 2000 && (this.spoken.length > 0 || /\?\s*$/.test(raw))
      ? raw
      : undefined;
  }

  /** Whether the system prompt or a given document has any of these stems. */
  isGivenTopic(stems: ReadonlySet<string>): boolean {
    for (const { value } of this.#given.splice(0)) {
      if (typeof value === "string") for (const word of wordsOfValue(value)) this.#givenStems.add(stemOfWord(word));
    }
    return shares(stems, this.#givenStems);
  }

  /** Says which words the next text has, so that the next update takes the pieces that hold them off the shelves. */
  want(words: () => Iterable<string>): void {
    this.#wanted = words;
  }

  /** Indexes what is waiting. */
  update(): void {
    if (this.#queue.length > 0) this.#drain();
    const words = this.#shelves.length > 0 ? this.#wanted?.() : undefined;
    this.#wanted = undefined;
    for (const word of words ?? []) for (const shelf of this.#shelves) this.#queue.push(...shelf.take(word));
    if (words) this.#drain();
  }

  /** It uses a queue, since evidence may be nested to any depth. */
  #drain(): void {
    const queue = this.#queue;
    const seen = new Set<unknown>();
    this.#spent = { values: 0, characters: 0 };
    for (let next = 0; next < queue.length && !this.tooLarge; next++) {
      const node = queue[next] as Node;
      const value = node.decoded();
      if (!node.parent) this.#addRequest(node);
      else if (
        typeof value === "string" ? value.length <= MAX_NAME_LENGTH : typeof value === "boolean" || value === null
      )
        this.labels.push(node);
      if (node.words.trim() !== "")
        this.#addString(new Node(node.words, node.source, node.parent, node.key), node.words);
      if (typeof value === "string") this.#addString(node, value);
      else if (typeof value === "number") this.#addNumber(node, value);
      else if (value === true && node.parent)
        this.names.addKey(nameOf(node).replace(/^(?:is|has)_/, ""), recordOf(node));
      else if (typeof value === "object" && value !== null && !seen.has(value)) {
        seen.add(value);
        this.#addChildren(node, value);
      }
    }
    queue.length = 0;
  }

  #addRequest(root: Node): void {
    const { call } = root.source;
    if (!call || isArgument(root)) return;
    for (const stem of this.reader.key(call.name).stems)
      for (const stems of [this.tools, this.vocabulary]) stems.add(stem);
    for (const name of call.subjects)
      if (name.length <= MAX_NAME_LENGTH && !PLAIN_NUMBER.test(name)) this.names.add(name, root);
  }

  #addChildren(parent: Node, value: object): void {
    const isList = Array.isArray(value);
    this.#values += isList ? value.length : Object.keys(value).length;
    this.tooLarge ||= this.#values > MAX_EVIDENCE_VALUES;
    if (this.tooLarge) return;
    const children = parent.open();
    const mayHoldEntries = !isList && (typeof parent.key !== "number" || typeof children[0]?.value === "object");
    for (const child of this.#unshelved(parent, children)) {
      this.#queue.push(child);
      if (typeof child.key !== "string") continue;
      if (!this.#keys.has(child.key)) this.#addKey(child, child.key);
      if (mayHoldEntries && isEntry(child)) this.names.addKey(child.key, child);
    }
    if (isList || typeof children[0]?.value === "object" || (children[0] && isEntry(children[0])))
      this.collections.push(parent);
  }

  /** The rows of a list that are indexed at once. */
  #unshelved(list: Node, rows: readonly Node[]): readonly Node[] {
    const room = this.#spent.values > WHOLE.values ? MIN_ROWS : WHOLE.rows;
    const first = rows[0]?.raw;
    this.#spent.values +=
      Math.min(room, rows.length) *
      (typeof first === "object" && first && rows.length > MIN_ROWS ? Object.keys(first).length : 1);
    if (rows.length <= room) return rows;
    list.summary = summaryOf(rows);
    const kept = new Set([
      ...sampleOf(rows, room),
      ...[...list.summary.columns.values()].slice(0, MIN_ROWS).flatMap(({ ends }) => ends),
    ]);
    return this.#shelve(rows, kept);
  }

  #shelve(pieces: readonly Node[], kept: ReadonlySet<Node>): Node[] {
    this.#shelves.push(new Shelf(pieces.filter((piece) => !kept.has(piece))));
    return pieces.filter((piece) => kept.has(piece));
  }

  /** A key can hold a figure too: a date, a host, the 30 of `last_30_days`. */
  #addKey({ source, parent }: Node, key: string): void {
    this.#keys.add(key);
    const { units, stems } = this.reader.key(key);
    for (const scale of scalesIn(key, "scale")) this.scales.add(scale);
    for (const unit of units) this.#addUnit(unit);
    for (const stem of stems) this.vocabulary.add(stem);
    const isDate = WEEKDAYS.has(key) || MONTHS.has(key);
    if (!(isDate || /\d|^[A-Z]|@/.test(key)) || key.length > 200) return;
    const holder = new Node(key, source, parent && new Node(parent.value, source, parent.parent, parent.key), key);
    this.corpus.add(holder);
    this.#addPassage(
      holder,
      this.reader.passage(isDate ? key.replace(/./, (first) => first.toUpperCase()) : key),
      false,
    );
    if (/[a-z]_\d{1,3}_?[a-z]/.test(key))
      this.#addPassage(holder, this.reader.passage(key.replaceAll("_", " ")), false);
  }

  #addNumber(node: Node, given: number): void {
    if (!Number.isFinite(given)) return;
    const key = this.reader.key(nameOf(node));
    const value = inMajorUnits(node, given, key);
    // The raw amount may still be quoted, digit for digit.
    if (value !== given) this.corpus.add(new Node(`${given}`, node.source, node.parent, node.key));
    const fact: Fact = { node, value, figure: undefined, prose: undefined };
    node.facts = [fact];
    this.numbers.add(fact);
    this.cells.push(fact);
    const { scale, sort } = key;
    const isYear = value > 1000 && value < 2100 && Number.isInteger(value) && node.key === "date";
    if ((sort === "label" || isYear) && node.parent) this.names.add(`${value}`, recordOf(node));
    if (scale !== 1) this.numbers.add({ ...fact, value: tidy(value * scale) });
    if (value > 6e8) for (const moment of momentsOfEpoch(value, key)) this.addFigure(node, moment);
  }

  #addString(node: Node, text: string): void {
    const isShort = text.length <= MAX_NAME_LENGTH;
    if (isShort && PLAIN_NUMBER.test(text)) {
      this.#addNumber(node, Number(text));
      if (text.length > 8) this.addFigure(node, { kind: "identifier", from: 0, to: 0, text });
      return;
    }
    if (/^\d{16,}$/.test(text)) this.#addLongNumber(node, text);
    this.#characters += text.length;
    this.tooLarge ||= this.#characters > MAX_EVIDENCE_CHARACTERS;
    if (this.tooLarge) return;
    if (text.length > (this.#spent.characters > WHOLE.characters ? MIN_STRING : WHOLE.string)) {
      const pieces = piecesOf(text).map((piece) => new Node(piece, node.source, node.parent, node.key));
      for (const piece of this.#shelve(pieces, new Set(sampleOf(pieces, SAMPLE_PIECES)))) this.#queue.push(piece);
      return;
    }
    this.#spent.characters += text.length;
    for (const scale of scalesIn(text, nameOf(node))) this.scales.add(scale);
    if (this.zones.size < MAX_ZONES) for (const zone of zonesIn(text)) this.zones.add(zone);
    const passage = this.reader.passage(text);
    this.tooLarge ||= passage === TOO_MANY_FIGURES;
    const kind = passage.values[0]?.kind;
    if (kind !== "date" || !/^\d/.test(text)) this.corpus.add(node);
    if (
      isShort &&
      node.parent &&
      kind !== "time" &&
      passage.values.length < 2 &&
      !(kind === "quantity" && /^[^a-z]*[$€£,.%][^a-z]*$/i.test(text))
    ) {
      const units = this.reader.key(nameOf(node)).declares ? this.reader.declared(text).units : undefined;
      if (units) for (const unit of units) this.#addUnit(unit);
      // A `unit` that is no unit of measure is a ward or a machine, unless it is a plural such as "orders".
      if (!units || (units.length === 0 && !isPlural(text))) this.names.add(text, recordOf(node));
    }
    this.#addPassage(node, passage, true);
  }

  /** Its digits are an id. Its size may still be an amount in minor units, or a time in nanoseconds. */
  #addLongNumber(node: Node, digits: string): void {
    const key = this.reader.key(nameOf(node));
    if (inMajorUnits(node, Number(digits), key) !== Number(digits)) this.#addNumber(node, Number(digits));
    else for (const moment of momentsOfEpoch(Number(digits), key)) this.addFigure(node, moment);
  }

  #addPassage(node: Node, { values, lines }: Passage, isValue: boolean): void {
    for (const figure of values) {
      const fact = this.addFigure(node, figure);
      if (isValue && figure.kind === "quantity") this.cells.push(fact);
      if (isValue && figure.kind === "date" && node.parent) this.names.addDate(figure, recordOf(node));
    }
    if (lines.length === 0) return;
    const passage: Fact[] = [];
    for (const line of lines)
      for (const figure of line.figures)
        passage.push(this.addFigure(node, figure, { line, passage, index: passage.length }));
    if (isValue) this.passages.push(passage);
  }

  addFigure(node: Node, figure: Figure, prose?: Prose): Fact {
    const fact: Fact = { node, value: figure.kind === "quantity" ? signed(figure) : Number.NaN, figure, prose };
    node.facts ??= [];
    node.facts.push(fact);
    if (figure.alt) this.addFigure(node, figure.alt, prose);
    if (figure.kind === "quantity") {
      this.numbers.add(fact);
      if (figure.unit) this.#addUnit(figure.unit);
    } else if (figure.kind === "date" || figure.kind === "time") {
      this.#moments.push(fact);
      if (figure.kind === "time" && figure.zone !== undefined) this.instants.push(fact);
    } else if (figure.kind === "identifier") {
      this.#addCode(fact, figure.text);
    } else {
      const address = addressKey(figure.kind === "email" ? figure.text.toLowerCase() : figure.text);
      const shorter = [address.replace(/[?#].*/, ""), address.replace(/#.*/, ""), address.replace(/^[^/]*@|\/.*/g, "")];
      for (const key of new Set([address, ...shorter])) append(this.addresses, key, fact);
    }
    return fact;
  }

  #addCode(fact: Fact, text: string): void {
    const key = codeKey(text);
    const isKnown = this.codes.has(key) && !isArgument(this.codes.get(key)?.at(-1)?.node as Node);
    append(this.codes, key, fact);
    if (isKnown) return;
    if (/^[\da-f]{8,}$/.test(key)) append(this.codes, `^${key.slice(0, 7)}`, fact);
    if (/\d{3}$/.test(key)) append(this.codes, `${key.slice(-3)}$`, fact);
    // People cite `certificate_7504069` by its number alone.
    for (const digits of text.match(/\d+/g)?.slice(0, 4) ?? []) {
      const value = Number(digits);
      this.numbers.add({ node: fact.node, value, figure: quantity(0, 0, value, 1, "label"), prose: undefined });
    }
  }

  #addUnit(unit: Unit): void {
    if (unit === this.#lastUnit) return;
    this.#lastUnit = unit;
    this.units.set(`${unit.dimension} ${unit.factor} ${unit.per?.dimension} ${unit.per?.factor}`, unit);
  }
}
