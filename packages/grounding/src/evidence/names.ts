import { append, type CalendarDate, dateTerm, wordsOf, wordsOfValue } from "@claimgate/text/internal";
import { isArgument, type Node } from "./node";

const MAX_NAMES_OF_ONE = 200;

/** The records that a short string, a date or a key picks out, by that name in lower case with single spaces. */
export class Names {
  readonly #records = new Map<string, Node[]>();
  /** The first word of each name that has several. */
  readonly #openers = new Set<string>();

  add(value: string, record: Node): void {
    this.#addTerm(wordsOfValue(value).join(" "), record);
    if (/^\p{L}+-\p{L}+$/u.test(value)) this.#addTerm(wordsOfValue(value).join(""), record);
  }

  /** A text may keep `EcoGo` as one word, and may part `NorthEast`. */
  addKey(key: string, record: Node): void {
    this.add(key, record);
    if (!key.includes(" ")) this.#addTerm(wordsOf(key).join(" "), record);
  }

  /** A date names its record by its day, its month and its year. */
  addDate(date: CalendarDate, record: Node): void {
    this.#addTerm(dateTerm(date), record);
    if (date.month) this.#addTerm(dateTerm({ ...date, day: undefined }), record);
    if (!date.month || !date.year) return;
    this.#addTerm(`${date.year}`, record);
    for (const day of [date.day, undefined]) this.#addTerm(`${dateTerm({ ...date, day })}/${date.year}`, record);
  }

  #addTerm(name: string, record: Node): void {
    if (name === "" || isArgument(record) || record.names?.includes(name)) return;
    record.names ??= [];
    if (record.names.length >= MAX_NAMES_OF_ONE) return;
    record.names.push(name);
    append(this.#records, name, record);
    if (name.includes(" ")) this.#openers.add(name.slice(0, name.indexOf(" ")));
  }

  /** Oldest first. */
  get(name: string): readonly Node[] | undefined {
    return this.#records.get(name);
  }

  opens(word: string): boolean {
    return this.#openers.has(word);
  }
}
