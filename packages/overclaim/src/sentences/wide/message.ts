import { type Clause, clausesOf, read, type Token } from "@claimgate/text";
import type { Span } from "@claimgate/verdict";
import { foldText, indexOfTerm, type Lookup, quotedSpans, type Terms } from "../lookup";
import { wordsOfName } from "../names";

/** Stands for the value that was looked up, so that no word or number inside it is read as prose. */
export const VALUE = "§";
/** Stands for any other name, quoted or with digits in it. */
export const NAME = "¤";

/** A clause of a tool's message, among its neighbours. */
export interface Statement extends Clause {
  /** The words of its sentence. */
  sentence: readonly Token[];
  /** The words of its sentence and of the sentences on either side. */
  passage: readonly Token[];
  opensSentence: boolean;
  previous: Statement | undefined;
  next: Statement | undefined;
}

export interface Message {
  /** The text in NFC, which the tokens index. */
  source: string;
  tokens: readonly Token[];
  statements: Statement[];
  /** The nouns in the names of the tool and its arguments, in the singular. */
  topics: ReadonlySet<string>;
  /** No value was given, so whatever is quoted or looks like an id stands for it. */
  guessed: boolean;
  /** The value is written somewhere in it, so a noun elsewhere need not stand for the value. */
  namesValue: boolean;
}

export function readMessage(text: string, { terms, tool }: Lookup): Message {
  const source = text.normalize("NFC");
  const guessed = terms.values.length === 0;
  // A dotted capital I is the one letter that grows in lower case.
  const masks = masksOf(foldText(source.replaceAll("İ", "I")), terms);
  const starts = new Set(masks.map(({ start }) => start));
  // `flat` and `flatMap` would take most of the time on a long text.
  const words: Token[] = [];
  const sentences = read(masked(source, masks)).sentences.map(({ tokens }) => {
    const first = words.length;
    for (const token of tokens) for (const word of wordsOf(token, starts, guessed, terms)) words.push(word);
    return words.slice(first);
  });
  const statements: Statement[] = [];
  for (const [at, sentence] of sentences.entries()) {
    const passage = (sentences[at - 1] ?? []).concat(sentence, sentences[at + 1] ?? []);
    for (const [index, { start, end, tokens, pause, links }] of clausesOf({ tokens: sentence }).entries()) {
      const previous = statements.at(-1);
      const statement = {
        start,
        end,
        tokens,
        pause,
        links,
        sentence,
        passage,
        opensSentence: index === 0,
        previous,
        next: undefined,
      };
      if (previous) previous.next = statement;
      statements.push(statement);
    }
  }
  const topics = new Set([tool, ...terms.names].flatMap(wordsOfName).map(singular));
  return { source, tokens: words, statements, topics, guessed, namesValue: words.some(({ lower }) => lower === VALUE) };
}

export function leadsToQuestion({ next }: Statement): boolean {
  return next?.pause === "" && (next.links[0] === "whether" || next.links[0] === "if");
}

export function singular(noun: string): string {
  return noun.replace(/ies$/, "y").replace(/(?<=ch|sh|x|ss)es$|(?<![su])s$/, "");
}

/** Quoted words that deny or judge are a message passed on, not a name. */
const PROSE = /(?<![a-z])(?:no|not|n't|nothing|unknown|invalid|wrong|missing|absent|typo)(?![a-z])|notfound|nosuch/;

function masksOf(folded: string, { values, names }: Terms): Span[] {
  const spans: Span[] = [];
  for (const value of values) {
    for (let at = indexOfTerm(folded, value, 0); at >= 0; at = indexOfTerm(folded, value, at + value.length)) {
      spans.push({ start: at, end: at + value.length });
    }
  }
  if (values.length > 0) return spans.sort((a, b) => a.start - b.start || b.end - a.end);
  const isName = (words: string) => !PROSE.test(words) && !names.includes(words);
  return quotedSpans(folded)
    .filter(({ start, end }) => isName(folded.slice(start, end)))
    .sort((a, b) => a.start - b.start);
}

/** Overwrites each span with one word of the same length, which keeps every offset. */
function masked(source: string, masks: readonly Span[]): string {
  let text = "";
  for (const { start, end } of masks) {
    if (start >= text.length) text += source.slice(text.length, start) + "Q".padEnd(end - start, "q");
  }
  return text + source.slice(text.length);
}

const FILLER = /(?:^|[^A-Za-z])Qq+(?![A-Za-z])/;
const UNSPOKEN = `"'[]{}<>=#*`;

/** Drops quotation marks, and spells out codes such as `USER_NOT_FOUND` and `NoSuchKeyException`. */
function wordsOf(token: Token, masks: ReadonlySet<number>, guessed: boolean, terms: Terms): Token[] {
  const { kind, text, lower, start, end, gap, code, quoted } = token;
  const as = (word: string, index = 0): Token => ({
    kind: "word",
    text,
    lower: word,
    start,
    end,
    gap: index === 0 ? gap : " ",
    code,
    quoted,
  });
  if (masks.has(start) || (kind !== "word" && FILLER.test(text))) return [as(VALUE)];
  if (UNSPOKEN.includes(text)) return [];
  if (kind === "url" || kind === "email" || (kind === "id" && /\d/.test(text))) return [as(guessed ? VALUE : NAME)];
  if (kind !== "id" && !(kind === "word" && /[a-z][A-Z]|-/.test(text))) return [token];
  const words = wordsOfName(text);
  if (words.length > 1 && (words.at(-1) === "error" || words.at(-1) === "exception")) words.pop();
  if (words.at(-1) === "no") words.splice(-1, 1, "number");
  const isName = (quoted || code) && !PROSE.test(words.join(" ")) && !terms.names.includes(lower);
  return isName ? [as(NAME)] : words.map(as);
}
