import { read } from "@claimgate/text";
import { type Figure, type Line, type Notation, readLines, readTimestamp } from "@claimgate/text/internal";
import { type Key, readKey } from "./key";

/** What one string of evidence holds. */
export interface Passage {
  /** The figures of a string that is nothing but a value, such as "$12" or a timestamp. */
  values: readonly Figure[];
  lines: readonly Line[];
}

const NONE: readonly never[] = [];

function passageOf(values: Passage["values"], lines: Passage["lines"] = NONE): Passage {
  return { values, lines };
}

export const TOO_MANY_FIGURES = passageOf(NONE);

/** Most strings hold no figure, and this spares them the reader. It errs towards reading. */
const MAY_HOLD_FIGURE =
  /[\d@¼-¾\u0660-\uffff]|\.[a-z]{2}|teen|ty\b|tieth|day|\b(?:zero|one|tw[oei]|th[ir][ri]|thou|four|fi[vfr]|six|seven|eigh|nin|ten|eleven|second|hundred|[mb]illion|dozen|half|quarter|doubl|tripl|noon|midn|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)/i;
const PLAIN_CODE =
  /^(?![a-z]{3,9}-\d\d?(?:\d\d)?s?$|usd|eur|gbp)[a-z]{1,20}(?:_[a-z]{1,20}){0,3}(?:[_-]\d|\d{3})[a-z\d]{0,40}$/i;
const ODD_SPACING = /\d [.,:] \d|\d[.,] \d/;
const ROW_OF_CELLS = /^.*(?:[a-z],\d|\d,[a-z]|-\d\d,\d).*/gim;
const ISO_DURATION = /^P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?$/;

/** A page hides an address from crawlers as "ana[at]example[dot]org". */
const MASKED_MARK = / ?[[{](at|dot)[\]}] ?/gi;
const BRACKETED = /^[$€£¥]? {0,9}\( ?[$€£¥]?\d[\d,.]{0,20} ?%?\) ?%?$/;

const MAX_CACHED_LENGTH = 200;
const MAX_CACHED = 20_000;

/** Reads the strings and keys of one store. Rows repeat their keys and short values, so those are read once. */
export class StringReader {
  readonly notation: Notation;
  readonly #passages = new Map<string, Passage>();
  readonly #keys = new Map<string, Key>();

  constructor(notation: Notation) {
    this.notation = notation;
  }

  key(key: string): Key {
    return this.#keys.get(key) ?? keep(this.#keys, key, readKey(key, this.notation.units));
  }

  /** What a value such as "kWh/day" says of the numbers that it is declared for. */
  declared(unit: string): Key {
    return this.key(`value ${unit.toLowerCase().replace("/", " per ")}`);
  }

  passage(text: string): Passage {
    return this.#passages.get(text) ?? keep(this.#passages, text, this.#read(text));
  }

  #read(text: string): Passage {
    if (PLAIN_CODE.test(text)) return passageOf([{ kind: "identifier", from: 0, to: 0, text }]);
    const spelt = text.length < 40 ? respelt(text) : text;
    if (spelt !== text) return this.#read(spelt);
    // "(1,250)" is a negative in a statement of accounts, where an outgoing is spoken of without its sign.
    const [amount] = BRACKETED.test(text) ? this.#read(text.replace(/[() ]/g, "")).values : [];
    if (amount?.kind === "quantity") return passageOf([{ ...amount, form: "digits", negative: true, alt: amount }]);
    // A stray space does not keep a bare date from being one.
    const stamp = text.length <= 12 ? text.replaceAll(" ", "") : text;
    const [values, length] = readTimestamp(stamp) ?? [];
    if (values && length === stamp.length) return passageOf(values);
    return MAY_HOLD_FIGURE.test(text) ? this.#readWords(text) : passageOf(NONE);
  }

  #readWords(text: string): Passage {
    const { sentences } = read(
      spellDuration(text).replace(MASKED_MARK, (_, word: string) => (word.length === 2 ? "@" : ".")),
    );
    const asWritten = readLines(sentences, this.notation);
    const other = asWritten && respaced(text);
    const otherwise = other ? readLines(read(other).sentences, this.notation) : [];
    if (!asWritten || !otherwise) return TOO_MANY_FIGURES;
    const lines = asWritten.concat(otherwise).filter((line) => line.figures.length > 0);
    const [only] = lines;
    const isValue = sentences.length === 1 && only?.figures.length === 1 && only.tokens.length <= 6;
    return isValue && only.figures[0]?.from === 0 ? passageOf(only.figures) : passageOf(NONE, lines);
  }
}

function keep<Value>(cache: Map<string, Value>, text: string, value: Value): Value {
  if (cache.size === MAX_CACHED) cache.clear();
  if (text.length <= MAX_CACHED_LENGTH) cache.set(text, value);
  return value;
}

/**
 * A second reading of a text whose spacing may mislead: "bolt,40,250" in a row that no table took in, or "1, 250" in a
 * tokenised corpus. Either may also be meant as it stands.
 */
function respaced(text: string): string {
  const rows = text.match(ROW_OF_CELLS)?.join("\n").replaceAll(",", ", ") ?? "";
  if (!ODD_SPACING.test(text)) return rows;
  return `${text.replace(/(?<=\d) ?(?:([.:]) (?=\d)|(,) (?=\d{3}(?!\d)))/g, "$1$2")}\n\n${rows}`;
}

function spellDuration(text: string): string {
  const parts = text.length > 2 && !/^P\d+M$/.test(text) ? ISO_DURATION.exec(text)?.slice(1) : undefined;
  return parts?.map((count, index) => (count ? `${count} ${["d", "h", "min", "s"][index]} ` : "")).join("") ?? text;
}

/** A program's own spelling of a time, as people write it: `/Date(1741780800000)/`, and the unpadded `9:0-17:30`. */
function respelt(text: string): string {
  const epoch = /^\/Date\((\d{10,13})(?:[+-]\d{4})?\)\/$/.exec(text)?.[1];
  if (epoch) return new Date(Number(epoch)).toJSON();
  const isHours = /^\d\d?:\d\d?(?: ?- ?\d\d?:\d\d?)?$/.test(text) && /:\d\b/.test(text);
  return isHours ? text.replace(/\b\d\b/g, "0$&") : text;
}
