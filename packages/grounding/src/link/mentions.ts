import {
  dateTerm,
  FUNCTION_WORDS,
  heldIn,
  isLabelOrYear,
  type Line,
  lowerAt,
  type Stretch,
  stemOfWord,
  stemsIn,
  whole,
  wordsOfValue,
} from "@claimgate/text/internal";
import type { Names } from "../evidence/names";
import type { Node } from "../evidence/node";

/** Words of a text that pick out records of the evidence. */
export interface Mention {
  name: string;
  stems: readonly string[];
  line: Line;
  from: number;
  to: number;
  /** It is a date, a year or a time, which another such beside it does not belong to. */
  isMoment: boolean;
  /** Oldest first. */
  records: readonly Node[];
}

export const namesById = (mention: Mention) => !mention.isMoment && /\d{3}/.test(mention.name);

const MAX_NAME_TOKENS = 9;
const JOINS_A_NAME = /^[-–/&'.:#]$/;

/** Finds the names of the evidence in the lines of one text. */
export class Mentions {
  readonly #names: Names;
  readonly #lines: readonly Line[];
  #stems: Set<string> | undefined;
  readonly #starts = new Map<Line, (Mention | null)[]>();
  readonly #words = new Map<Line, string[]>();

  constructor(names: Names, lines: readonly Line[]) {
    this.#lines = lines;
    this.#names = names;
  }

  /** The stems of the whole text. */
  get stems(): ReadonlySet<string> {
    this.#stems ??= new Set(this.#lines.flatMap((line) => [...stemsIn(whole(line))]));
    return this.#stems;
  }

  in({ line, from, to }: Stretch): Mention[] {
    const starts = heldIn(this.#starts, line, () => []);
    const found: Mention[] = [];
    for (let at = Math.max(0, from); at < to; at++) {
      if (starts[at] === undefined) starts[at] = this.#longestAt(line, at);
      const mention = starts[at];
      if (!mention) continue;
      found.push(mention);
      at = mention.to - 1;
    }
    return found;
  }

  /** A plural mentions its singular. */
  #longestAt(line: Line, from: number): Mention | null {
    const words = heldIn(this.#words, line, this.#wordsOf);
    let longest: Mention | null = null;
    let name = "";
    for (let at = from; at < from + MAX_NAME_TOKENS && at < words.length; at++) {
      const word = words[at] as string;
      if (word === "") {
        if (name && JOINS_A_NAME.test(line.tokens[at]?.text ?? "")) continue;
        break;
      }
      name = name ? `${name} ${word}` : word;
      const known = name.endsWith("s") && !this.#names.get(name) ? name.slice(0, -1) : name;
      const records = this.#names.get(known);
      if (records && (!FUNCTION_WORDS.has(name) || isWrittenAsName(line, from)) && !isAmount(line, from, known)) {
        const stems = known.startsWith("@") ? [known] : known.split(" ").map(stemOfWord);
        longest = { name: known, stems, line, from, to: at + 1, records, isMoment: /^(?:@|[12]\d{3}$)/.test(known) };
      }
      if (at === from && !this.#names.opens(word) && !word.includes(" ")) break;
    }
    return longest;
  }

  readonly #wordsOf = (line: Line): string[] => {
    const words = line.tokens.map((token) => (token.kind === "punct" ? "" : wordsOfValue(token.lower).join(" ")));
    for (const figure of line.figures)
      if (figure.kind === "date") {
        const term = dateTerm(figure);
        const inYear = `${term}/${figure.year}`;
        // Where the evidence has that month in several years, the year says which.
        const isNarrower = (this.#names.get(inYear)?.length ?? Number.NaN) < (this.#names.get(term)?.length ?? 0);
        words.fill("", figure.from, figure.to)[figure.from] = isNarrower ? inYear : term;
      } else if (figure.kind === "identifier" && /^\d+[a-z][a-z\d]*$/i.test(figure.text)) {
        // An id that opens with a digit is two tokens, and one word.
        words.fill("", figure.from, figure.to)[figure.from] = figure.text.toLowerCase();
      }
    return words;
  };
}

/** "Plus" is a plan in "than Plus" and in "Plus is". */
function isWrittenAsName({ tokens }: Line, at: number): boolean {
  const isPlaced = tokens[at - 1]?.kind === "word" || /^(?:is|has|costs)$/.test(lowerAt(tokens, at + 1));
  return isPlaced && /^[A-Z][a-z]{3}/.test(tokens[at]?.text ?? "");
}

/** A short number names a record only as a label ("ID: 7", "room 12") or a year. */
function isAmount(line: Line, at: number, name: string): boolean {
  if (!/^\d{1,5}$/.test(name)) return false;
  const figure = line.figures.length > 200 ? undefined : line.figures.find(({ from, to }) => from <= at && at < to);
  return !isLabelOrYear(figure) && lowerAt(line.tokens, at - 2) !== "id";
}
