import { isCapitalised, type Located, type Sentence, type Token, wordSet } from "@claimgate/text";
import { DETERMINERS, PRONOUNS, remembered } from "@claimgate/text/internal";
import type { Word } from "@claimgate/text/lexicon";
import type { RealizerContext } from "../context";
import type { Lexicon } from "../vocabulary";
import { ADVERBS, FUNCTION_WORDS } from "./word-classes";

const listed = new Map<string, ReadonlySet<string>>();

/** A sentence's tokens by position. Every method takes any index, so a rule can look past either end. */
export class Line {
  readonly sentence: Sentence;
  readonly tokens: readonly Token[];
  private readonly lowers: readonly string[];
  private readonly lookUp: Lexicon;
  private words: readonly (Word | undefined)[] | undefined;
  private readonly allQuoted: boolean;

  constructor(sentence: Sentence, lookUp: Lexicon) {
    this.sentence = sentence;
    this.tokens = sentence.tokens.some(isLink) ? sentence.tokens.filter((token) => !isLink(token)) : sentence.tokens;
    this.lowers = this.tokens.map(({ code, text, lower }, index) => {
      if (code) return "`";
      return text === "A" && this.isName(index) ? text : lower;
    });
    this.lookUp = lookUp;
    this.allQuoted = this.tokens.every(({ kind, quoted }) => quoted || kind !== "word");
  }

  /** The token in lower case, or `""` past either end. Code is a backtick and the label of "Plan A" stays `A`. */
  lower(index: number): string {
    return index < 0 ? "" : (this.lowers[index] ?? "");
  }

  /** Whether the token is one of a few words, written with spaces between them. */
  is(index: number, words: string): boolean {
    if (!listed.has(words)) listed.set(words, wordSet(words));
    return listed.get(words)?.has(this.lower(index)) === true;
  }

  /** Whether the token is a word of the writer's own: not code, and not quoted within the sentence. */
  isProse(index: number): boolean {
    const token = this.tokenAt(index);
    return token?.kind === "word" && !token.code && (this.allQuoted || !token.quoted);
  }

  /** What an open-class word can be. Function words, code and unknown words give undefined. */
  word(index: number): Word | undefined {
    this.words ??= this.tokens.map(({ lower }, at) => (this.isOpenClass(at) ? this.lookUp(lower) : undefined));
    return index < 0 ? undefined : this.words[index];
  }

  isOpenClass(index: number): boolean {
    const token = this.tokenAt(index);
    return token?.kind === "word" && !token.code && !FUNCTION_WORDS.has(token.lower);
  }

  isUnknown(index: number): boolean {
    return this.word(index) === undefined && this.isOpenClass(index) && !this.isAdverb(index);
  }

  /** Whether the word can only be an adverb here. */
  isAdverb(index: number): boolean {
    const word = this.word(index);
    if (!word?.adverb || word.verb || word.noun || word.adjective) return ADVERBS.has(this.lower(index));
    // The lexicon reads "check-in" by its last part.
    return !this.lower(index).includes("-") || this.lower(index).endsWith("ly");
  }

  /** Whether the word is capitalised although it does not open the sentence. */
  isName(index: number): boolean {
    const token = this.tokenAt(index);
    return token !== undefined && isCapitalised(token) && !this.isBoundary(index - 1);
  }

  /** Whether a noun phrase plainly begins here, so that the word before it is likely a verb or a preposition. */
  opensObject(index: number): boolean {
    const lower = this.lower(index);
    return (
      DETERMINERS.has(lower) || PRONOUNS.has(lower) || this.tokens[index]?.kind === "number" || /^[$£€`]$/.test(lower)
    );
  }

  /** True of punctuation, a list label, an emoji and either end of the sentence. */
  isBoundary(index: number): boolean {
    const token = this.tokenAt(index);
    if (token === undefined || token.kind === "marker") return true;
    return !token.code && (token.kind === "punct" || (token.kind === "symbol" && token.text > "\u2100"));
  }

  /** Reading an array at -1 takes the engine's slow path. */
  private tokenAt(index: number): Token | undefined {
    return index < 0 ? undefined : this.tokens[index];
  }

  span(first: number, last: number): Located {
    return { start: (this.tokens[first] as Token).start, end: (this.tokens[last] as Token).end };
  }
}

function isLink({ kind }: Token): boolean {
  return kind === "link";
}

/** The context's sentences, made once for all the rules. */
export const linesOf = remembered((context: RealizerContext): Line[] =>
  context.sentences.map((sentence) => new Line(sentence, context.lookUp)),
);
