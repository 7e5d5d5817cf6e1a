import { isPlural, MONTHS, tidy, WEEKDAYS } from "@claimgate/text/internal";
import { EARLIEST_EPOCH, inMajorUnits, momentsOfEpoch, scalesIn } from "./encodings";
import type { Indexes } from "./indexes";
import { type Fact, factOf, isArgument, MAX_EVIDENCE_CHARACTERS, Node, nameOf } from "./node";
import { isEntry, recordOf } from "./records";
import { piecesOf, Shelf, sampleOf, summaryOf } from "./shelf";
import { type Passage, TOO_MANY_FIGURES } from "./strings";
import { isContainer } from "./values";
import { zonesIn } from "./zones";

export const MAX_EVIDENCE_VALUES = 2_000_000;

/** How much of one list or string, and of one update, is indexed whole. The rest is shelved. */
const WHOLE = { rows: 5000, values: 150_000, string: 200_000, characters: 1_500_000 };
const MIN_ROWS = 30;
const MIN_STRING = 4000;
const SAMPLE_PIECES = 20;
const MAX_NAME_LENGTH = 60;
const MAX_ZONES = 8;

const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d{1,20})?(?:(?<=\.\d+)[eE][-+]?\d\d?|[eE][-+]\d\d?)?$/;

/** Walks the evidence and fills the indexes. What is too large to index whole waits on shelves. */
export class Indexer {
  readonly #into: Indexes;
  readonly #queue: Node[] = [];
  readonly #keys = new Set<string>();
  #values = 0;
  #characters = 0;
  #spent = { values: 0, characters: 0 };
  readonly #shelves: Shelf[] = [];
  #wanted: (() => Iterable<string>) | undefined;

  constructor(into: Indexes) {
    this.#into = into;
  }

  add(root: Node): void {
    this.#queue.push(root);
  }

  /** Says which words the next text has, so that the next update takes the pieces that hold them off the shelves. */
  want(words: () => Iterable<string>): void {
    this.#wanted = words;
  }

  /** Indexes what is waiting. */
  update(): void {
    this.#drain();
    const words = this.#shelves.length > 0 ? this.#wanted?.() : undefined;
    this.#wanted = undefined;
    for (const word of words ?? []) for (const shelf of this.#shelves) this.#queue.push(...shelf.take(word));
    if (words) this.#drain();
  }

  /** Each value is finished before the next is begun, so that the end of an index is the latest evidence. */
  #drain(): void {
    const seen = new Set<unknown>();
    this.#spent = { values: 0, characters: 0 };
    for (const root of this.#queue.splice(0)) this.#walk(root, seen);
  }

  /** It uses a queue, since evidence may be nested to any depth. */
  #walk(root: Node, seen: Set<unknown>): void {
    const queue = this.#queue;
    queue.push(root);
    for (let next = 0; next < queue.length && !this.#into.tooLarge; next++) {
      const node = queue[next] as Node;
      const value = node.decoded();
      if (!node.parent) this.#addRequest(node);
      else if (
        typeof value === "string" ? value.length <= MAX_NAME_LENGTH : typeof value === "boolean" || value === null
      )
        this.#into.labels.push(node);
      const words = node.asides ? [node.words, ...node.asides].join("\n") : node.words;
      if (words.trim() !== "") this.#addString(node.with(words), words);
      if (typeof value === "string") this.#addString(node, value);
      else if (typeof value === "number") this.#addNumber(node, value);
      else if (value === true && node.parent)
        this.#into.names.addKey(nameOf(node).replace(/^(?:is|has)_/, ""), recordOf(node));
      else if (isContainer(value) && !seen.has(value)) {
        seen.add(value);
        if (typeof node.raw === "string" && node.raw.length <= WHOLE.string)
          this.#into.printed.add(node.with(node.raw));
        this.#addChildren(node, value);
      }
    }
    queue.length = 0;
  }

  #addRequest(root: Node): void {
    const { call } = root.source;
    if (!call || isArgument(root)) return;
    for (const stem of this.#into.reader.key(call.name).stems)
      for (const stems of [this.#into.tools, this.#into.vocabulary]) stems.add(stem);
    for (const name of call.subjects)
      if (name.length <= MAX_NAME_LENGTH && !PLAIN_NUMBER.test(name)) this.#into.names.add(name, root);
  }

  #addChildren(parent: Node, value: object): void {
    const isList = Array.isArray(value);
    this.#values += isList ? value.length : Object.keys(value).length;
    this.#into.tooLarge ||= this.#values > MAX_EVIDENCE_VALUES;
    if (this.#into.tooLarge) return;
    const children = parent.open();
    const mayHoldEntries = !isList && (typeof parent.key !== "number" || typeof children[0]?.value === "object");
    for (const child of this.#unshelved(parent, children)) {
      this.#queue.push(child);
      if (typeof child.key !== "string") continue;
      if (!this.#keys.has(child.key)) this.#addKey(child, child.key);
      if (mayHoldEntries && isEntry(child)) this.#into.names.addKey(child.key, child);
    }
    if (isList || typeof children[0]?.value === "object" || (children[0] && isEntry(children[0])))
      this.#into.collections.push(parent);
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
    const { units, stems } = this.#into.reader.key(key);
    for (const scale of scalesIn(key, "scale")) this.#into.scales.add(scale);
    for (const unit of units) this.#into.addUnit(unit);
    for (const stem of stems) this.#into.vocabulary.add(stem);
    const isDate = WEEKDAYS.has(key) || MONTHS.has(key);
    if (!(isDate || /\d|^[A-Z]|@/.test(key)) || key.length > 200) return;
    const holder = new Node(key, source, parent?.with(parent.value), key);
    this.#into.corpus.add(holder);
    this.#addPassage(
      holder,
      this.#into.reader.passage(isDate ? key.replace(/./, (first) => first.toUpperCase()) : key),
      false,
    );
    if (/[a-z]_\d{1,3}_?[a-z]/.test(key))
      this.#addPassage(holder, this.#into.reader.passage(key.replaceAll("_", " ")), false);
  }

  #addNumber(node: Node, given: number): void {
    if (!Number.isFinite(given)) return;
    const key = this.#into.reader.key(nameOf(node));
    const value = inMajorUnits(node, given, key);
    // The raw amount may still be quoted, digit for digit.
    if (value !== given) this.#into.corpus.add(node.with(`${given}`));
    const fact = factOf(node, value);
    node.facts = [fact];
    this.#into.numbers.add(fact);
    this.#into.cells.push(fact);
    const { scale, sort } = key;
    const isYear = value > 1000 && value < 2100 && Number.isInteger(value) && node.key === "date";
    if ((sort === "label" || isYear) && node.parent) this.#into.names.add(`${value}`, recordOf(node));
    if (scale !== 1) this.#into.numbers.add(factOf(node, tidy(value * scale)));
    if (value > EARLIEST_EPOCH) for (const moment of momentsOfEpoch(value, key)) this.#into.addFigure(node, moment);
  }

  #addString(node: Node, text: string): void {
    const isShort = text.length <= MAX_NAME_LENGTH;
    const isNumber = isShort && PLAIN_NUMBER.test(text);
    if (isNumber) this.#addNumber(node, Number(text));
    if (isNumber ? text.length > 8 : /^0\d{8,14}$/.test(text))
      this.#into.addFigure(node, { kind: "identifier", from: 0, to: 0, text });
    if (isNumber) return;
    if (/^\d{16,}$/.test(text)) this.#addLongNumber(node, text);
    this.#characters += text.length;
    this.#into.tooLarge ||= this.#characters > MAX_EVIDENCE_CHARACTERS;
    if (this.#into.tooLarge) return;
    if (text.length > (this.#spent.characters > WHOLE.characters ? MIN_STRING : WHOLE.string)) {
      const pieces = piecesOf(text).map((piece) => node.with(piece));
      for (const piece of this.#shelve(pieces, new Set(sampleOf(pieces, SAMPLE_PIECES)))) this.#queue.push(piece);
      return;
    }
    this.#spent.characters += text.length;
    for (const scale of scalesIn(text, nameOf(node))) this.#into.scales.add(scale);
    if (this.#into.zones.size < MAX_ZONES) for (const zone of zonesIn(text)) this.#into.zones.add(zone);
    const passage = this.#into.reader.passage(text);
    this.#into.tooLarge ||= passage === TOO_MANY_FIGURES;
    const kind = passage.values[0]?.kind;
    if (kind !== "date" || !/^\d/.test(text)) this.#into.corpus.add(node);
    if (
      isShort &&
      node.parent &&
      kind !== "time" &&
      passage.values.length < 2 &&
      !(kind === "quantity" && /^[^a-z$€£,.%]*[$€£,.%][^a-z]*$/i.test(text))
    ) {
      const units = this.#into.reader.key(nameOf(node)).declares ? this.#into.reader.declared(text).units : undefined;
      if (units) for (const unit of units) this.#into.addUnit(unit);
      // A `unit` that is no unit of measure is a ward or a machine, unless it is a plural such as "orders".
      if (!units || (units.length === 0 && !isPlural(text))) this.#into.names.add(text, recordOf(node));
    }
    this.#addPassage(node, passage, true);
  }

  /** Its digits are an id. Its size may still be an amount in minor units, or a time in nanoseconds. */
  #addLongNumber(node: Node, digits: string): void {
    const key = this.#into.reader.key(nameOf(node));
    if (inMajorUnits(node, Number(digits), key) !== Number(digits)) this.#addNumber(node, Number(digits));
    else for (const moment of momentsOfEpoch(Number(digits), key)) this.#into.addFigure(node, moment);
  }

  #addPassage(node: Node, { values, lines }: Passage, isValue: boolean): void {
    for (const figure of values) {
      const fact = this.#into.addFigure(node, figure);
      if (isValue && figure.kind === "quantity") this.#into.cells.push(fact);
      if (isValue && figure.kind === "date" && node.parent) this.#into.names.addDate(figure, recordOf(node));
    }
    if (lines.length === 0) return;
    const passage: Fact[] = [];
    for (const line of lines)
      for (const figure of line.figures)
        passage.push(this.#into.addFigure(node, figure, { line, passage, index: passage.length }));
    if (isValue) this.#into.passages.push(passage);
  }
}
