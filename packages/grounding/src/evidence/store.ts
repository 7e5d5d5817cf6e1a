import {
  addressKey,
  type CalendarDate,
  type ClockTime,
  codeKey,
  type Figure,
  isPlural,
  type Line,
  MONTHS,
  type Notation,
  quantity,
  readTimestamp,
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
import { Names } from "./names";
import { type Fact, isArgument, Node, nameOf, type Prose } from "./node";
import { NumberIndex } from "./number-index";
import { isEntry, recordOf } from "./records";
import { type Passage, StringReader, TOO_MANY_FIGURES } from "./strings";

export const MAX_EVIDENCE_VALUES = 2_000_000;
export const MAX_EVIDENCE_CHARACTERS = 20_000_000;
/** Past this many characters of one update, figures are indexed without their sentences, to bound memory. */
const MAX_KEPT_PROSE = 2_000_000;
const MAX_NAME_LENGTH = 60;

const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d{1,20})?$/;
const TIME_WORD = /^(?:at|ts|time(?:stamp)?|date|epoch|created|updated|expires)$/;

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
  #charactersBefore = 0;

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

  /** Whether the system prompt or a given document has any of these stems. */
  isGivenTopic(stems: ReadonlySet<string>): boolean {
    for (const { value } of this.#given.splice(0)) {
      if (typeof value === "string") for (const word of wordsOfValue(value)) this.#givenStems.add(stemOfWord(word));
    }
    return shares(stems, this.#givenStems);
  }

  /** Indexes what is waiting. It uses a queue, since evidence may be nested to any depth. */
  update(): void {
    const queue = this.#queue;
    const seen = new Set<unknown>();
    this.#charactersBefore = this.#characters;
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
    for (const child of children) {
      this.#queue.push(child);
      if (typeof child.key !== "string") continue;
      if (!this.#keys.has(child.key)) this.#addKey(child, child.key);
      if (mayHoldEntries && isEntry(child)) this.names.addKey(child.key, child);
    }
    if (isList || typeof children[0]?.value === "object" || (children[0] && isEntry(children[0])))
      this.collections.push(parent);
  }

  /** A key can hold a figure too: a date, a host, the 30 of `last_30_days`. */
  #addKey({ source, parent }: Node, key: string): void {
    this.#keys.add(key);
    const { units, stems } = this.reader.key(key);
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

  #addNumber(node: Node, value: number): void {
    if (!Number.isFinite(value)) return;
    const fact: Fact = { node, value, figure: undefined, prose: undefined };
    node.facts = [fact];
    this.numbers.add(fact);
    this.cells.push(fact);
    const { scale, words, sort } = this.reader.key(nameOf(node));
    if (sort === "label" && node.parent) this.names.add(`${value}`, recordOf(node));
    if (scale !== 1) this.numbers.add({ ...fact, value: tidy(value * scale) });
    if (value > 6e8 && value < 4e12 && words.some((word) => TIME_WORD.test(word))) {
      const [figures = []] = readTimestamp(new Date(value < 4e9 ? value * 1000 : value).toJSON()) ?? [];
      for (const moment of figures) this.addFigure(node, moment);
    }
  }

  #addString(node: Node, text: string): void {
    const isShort = text.length <= MAX_NAME_LENGTH;
    if (isShort && PLAIN_NUMBER.test(text)) {
      this.#addNumber(node, Number(text));
      if (text.length > 8) this.addFigure(node, { kind: "identifier", from: 0, to: 0, text });
      return;
    }
    this.#characters += text.length;
    this.tooLarge ||= this.#characters > MAX_EVIDENCE_CHARACTERS;
    if (this.tooLarge) return;
    const passage = this.reader.passage(text);
    this.tooLarge ||= passage === TOO_MANY_FIGURES;
    const kind = passage.values[0]?.kind;
    if (kind !== "date" || !/^\d/.test(text)) this.corpus.add(node);
    if (isShort && node.parent && kind !== "time" && passage.values.length < 2) {
      const units = this.reader.key(nameOf(node)).declares ? this.reader.declared(text).units : undefined;
      if (units) for (const unit of units) this.#addUnit(unit);
      // A `unit` that is no unit of measure is a ward or a machine, unless it is a plural such as "orders".
      if (!units || (units.length === 0 && !isPlural(text))) this.names.add(text, recordOf(node));
    }
    this.#addPassage(node, passage, true);
  }

  #addPassage(node: Node, { values, lines }: Passage, isValue: boolean): void {
    for (const figure of values) {
      const fact = this.addFigure(node, figure);
      if (isValue && figure.kind === "quantity") this.cells.push(fact);
      if (isValue && figure.kind === "date" && node.parent) this.names.addDate(figure, recordOf(node));
    }
    if (lines.length === 0) return;
    const passage: Fact[] = [];
    const isKept = this.#characters - this.#charactersBefore <= MAX_KEPT_PROSE;
    const prose = (line: Line) => (isKept ? { line, passage, index: passage.length } : undefined);
    for (const line of lines)
      for (const figure of line.figures) passage.push(this.addFigure(node, figure, prose(line)));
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
