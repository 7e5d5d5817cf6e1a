import { read } from "@claimgate/text";
import type { Figure, Line } from "../figures/figure";
import { readTimestamp } from "../figures/numeric-dates";
import { readLines } from "../figures/read-line";
import type { Settings } from "../options";
import { type Field, readField } from "./fields";
import { markdownTables } from "./structure";

/** What one string of evidence holds. */
export interface Passage {
  /** The figures of a string that is nothing but a value, such as "$12" or a timestamp. */
  values: readonly Figure[];
  lines: readonly Line[];
  tables: readonly object[][];
  /** The string as the name of a record, and as plain words to search, once those have been needed. */
  name: string | undefined;
  words: string | undefined;
}

const NONE: readonly never[] = [];

function passageOf(
  values: Passage["values"],
  lines: Passage["lines"] = NONE,
  tables: Passage["tables"] = NONE,
): Passage {
  return { values, lines, tables, name: undefined, words: undefined };
}

export const TOO_MANY_FIGURES = passageOf(NONE);

/** Most strings hold no figure, and this spares them the reader. It errs towards reading. */
const MAY_HOLD_FIGURE =
  /[\d@¼-¾\u0660-\uffff]|\.[a-z]{2}|teen|ty\b|tieth|day|\b(?:zero|one|tw[oei]|th[ir][ri]|thou|four|fi[vfr]|six|seven|eigh|nin|ten|eleven|second|hundred|[mb]illion|dozen|half|quarter|doubl|tripl|noon|midn|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)/i;
const PLAIN_CODE =
  /^(?![a-z]{3,9}-\d\d?(?:\d\d)?s?$|usd|eur|gbp)[a-z]{1,20}(?:_[a-z]{1,20}){0,3}(?:[_-]\d|\d{3})[a-z\d]{0,40}$/i;
const ODD_SPACING = /\d [.,:] \d|\d[.,] \d|-[lr]rb-/i;
const ISO_DURATION = /^P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?$/;

const MAX_CACHED_CHARACTERS = 200_000;

/** Reads strings and keys. One gate sees the same system prompt and keys again and again, so it keeps the latest. */
export class StringReader {
  readonly settings: Settings;
  private readonly passages = new Map<string, Passage>();
  private readonly fields = new Map<string, Field>();
  private cached = 0;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  field(key: string): Field {
    return this.fields.get(key) ?? this.keep(this.fields, key, readField(key, this.settings.units));
  }

  /** What a value such as "kWh/day" says of the numbers that it is declared for. */
  declared(unit: string): Field {
    return this.field(`value ${unit.toLowerCase().replace("/", " per ")}`);
  }

  passage(text: string): Passage {
    return this.passages.get(text) ?? this.keep(this.passages, text, this.read(text));
  }

  private read(text: string): Passage {
    if (PLAIN_CODE.test(text)) return passageOf([{ kind: "identifier", from: 0, to: 0, text }]);
    const [values, length] = readTimestamp(text) ?? [];
    if (values && length === text.length) return passageOf(values);
    return MAY_HOLD_FIGURE.test(text) ? this.readWords(text) : passageOf(NONE);
  }

  private keep<Value>(cache: Map<string, Value>, text: string, value: Value): Value {
    if (text.length > MAX_CACHED_CHARACTERS / 4) return value;
    this.cached += text.length + 16;
    if (this.cached > MAX_CACHED_CHARACTERS) {
      this.passages.clear();
      this.fields.clear();
      this.cached = 0;
    }
    cache.set(text, value);
    return value;
  }

  private readWords(text: string): Passage {
    const { blocks, sentences } = read(spellDuration(text));
    const tables = markdownTables(text, blocks);
    const outsideTables = sentences.filter(
      ({ block: { cell } }) => !cell || cell.header || cell.table >= tables.length,
    );
    const asWritten = readLines(outsideTables, this.settings);
    const closedUp =
      asWritten && (ODD_SPACING.test(text) ? readLines(read(closeUp(text)).sentences, this.settings) : []);
    if (!asWritten || !closedUp) return TOO_MANY_FIGURES;
    const lines = asWritten.concat(closedUp).filter(({ figures }) => figures.length > 0);
    const [only] = lines;
    const isValue = sentences.length === 1 && only?.figures.length === 1 && only.tokens.length <= 6;
    return isValue && only.figures[0]?.from === 0 ? passageOf(only.figures) : passageOf(NONE, lines, tables);
  }
}

/** Undoes the spacing of a tokenised corpus. "In 2010. 5 people" looks the same, so both forms are read. */
function closeUp(text: string): string {
  return text
    .replace(/(?<=\d) ?(?:([.:]) (?=\d)|(,) (?=\d{3}(?!\d)))/g, "$1$2")
    .replace(/-lrb-/gi, "(")
    .replace(/-rrb-/gi, ")");
}

function spellDuration(text: string): string {
  const parts = text.length > 2 && !/^P\d+M$/.test(text) ? ISO_DURATION.exec(text)?.slice(1) : undefined;
  return parts?.map((count, index) => (count ? `${count} ${["d", "h", "min", "s"][index]} ` : "")).join("") ?? text;
}
