import {
  addressKey,
  append,
  type CalendarDate,
  type ClockTime,
  codeKey,
  type Figure,
  type Notation,
  quantity,
  signed,
  type Unit,
} from "@claimgate/text/internal";
import { calendarKeysOf } from "./calendar";
import { Columns } from "./columns";
import { Corpus } from "./corpus";
import { Names } from "./names";
import { type Fact, factOf, isArgument, type Node, type Prose } from "./node";
import { NumberIndex } from "./number-index";
import { StringReader } from "./strings";

/** The values of the evidence, by each of the ways in which a claim looks for one. */
export class Indexes {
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
  readonly units = new Map<string, Unit>();
  /** The scales that its tables are said to be in, such as 1000 for "in thousands". */
  readonly scales = new Set<number>();
  /** The time zones that it names, such as `Europe/Oslo`, and the timestamps that say which zone they are in. */
  readonly zones = new Set<string>();
  readonly instants: Fact[] = [];
  readonly corpus = new Corpus();
  /** Strings that were decoded into fields, as they were printed. A quotation may run from a label into its value. */
  readonly printed = new Corpus();
  tooLarge = false;
  readonly #columns = new Columns();
  readonly #calendar = new Map<number, Fact[]>();
  /** Dates and times wait here until a text has one. */
  readonly #moments: Fact[] = [];
  #lastUnit: Unit | undefined;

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

  addFigure(node: Node, figure: Figure, prose?: Prose): Fact {
    const fact = factOf(node, figure.kind === "quantity" ? signed(figure) : Number.NaN, figure, prose);
    node.facts ??= [];
    node.facts.push(fact);
    if (figure.alt) this.addFigure(node, figure.alt, prose);
    if (figure.kind === "quantity") {
      this.numbers.add(fact);
      if (figure.unit) this.addUnit(figure.unit);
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
      this.numbers.add(factOf(fact.node, value, quantity(0, 0, value, 1, "label")));
    }
  }

  addUnit(unit: Unit): void {
    if (unit === this.#lastUnit) return;
    this.#lastUnit = unit;
    this.units.set(`${unit.dimension} ${unit.factor} ${unit.per?.dimension} ${unit.per?.factor}`, unit);
  }
}
