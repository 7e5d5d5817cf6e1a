import type { Clause, Sentence, Token } from "@claimgate/text";
import { type Stance, statementAt, statementsOf, wordsOf } from "@claimgate/text/internal";
import type { Lookup, Terms } from "../lookup";
import { wholeClausesOf } from "./coordination";
import { holdsValue, sentencesOf } from "./words";

/** A clause of a tool's message, among its neighbours. */
export interface Statement extends Clause {
  /** The words of its sentence. */
  sentence: readonly Token[];
  /** The words of its sentence and of the sentences on either side. */
  passage: readonly Token[];
  /** How the writer holds the words from one of its tokens on, by the shared grammar. */
  stanceAt(index: number): Stance;
  opensSentence: boolean;
  /** Its sentence could be about the lookup. */
  isRelevant: boolean;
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

/** A longer sentence that does not name the lookup has a subject of its own. */
const MAX_FOLLOW_UP = 10;
/** In a message no longer than this, any sentence may be the point. */
const MAX_BRIEF = 28;

export function readMessage(text: string, { terms, tool }: Lookup): Message {
  const source = text.normalize("NFC");
  const sentences = sentencesOf(source, terms);
  const words: Token[] = [];
  for (const sentence of sentences) for (const word of sentence) words.push(word);
  const namesValue = holdsValue(words);
  const argumentNames = terms.names.map((name) => wordsOf(name).join(" "));
  const isNamedIn = (tokens: readonly Token[]) => holdsValue(tokens) || holdsAny(tokens, argumentNames);
  const isAllRelevant = words.length <= MAX_BRIEF || !isNamedIn(words);

  const statements: Statement[] = [];
  for (const [at, sentence] of sentences.entries()) {
    const passage = (sentences[at - 1] ?? []).concat(sentence, sentences[at + 1] ?? []);
    const isRelevant = isAllRelevant || isNamedIn(sentence.length <= MAX_FOLLOW_UP ? passage : sentence);
    const stanceOf = stancesIn(sentence);
    for (const [index, { start, end, tokens, pause, links }] of wholeClausesOf(sentence).entries()) {
      const previous = statements.at(-1);
      const statement = {
        start,
        end,
        tokens,
        pause,
        links,
        sentence,
        passage,
        stanceAt: (at: number) => stanceOf(tokens[at] as Token),
        opensSentence: index === 0,
        isRelevant,
        previous,
        next: undefined,
      };
      if (previous) previous.next = statement;
      statements.push(statement);
    }
  }
  return {
    source,
    tokens: words,
    statements,
    topics: topicsOf(tool, terms),
    guessed: terms.values.length === 0,
    namesValue,
  };
}

/** Few sentences hold a claim, so one is parsed only when a stance is asked for. */
function stancesIn(tokens: Token[]): (token: Token) => Stance {
  let statements: ReturnType<typeof statementsOf> | undefined;
  return (token) => {
    statements ??= statementsOf({ sentence: { question: false } as Sentence, tokens, figures: [], stems: undefined });
    const index = tokens.indexOf(token);
    return statementAt(statements, index)?.stanceAt(index) ?? "asserted";
  };
}

function holdsAny(tokens: readonly Token[], names: readonly string[]): boolean {
  const text = ` ${tokens.map(({ lower }) => lower).join(" ")} `;
  return names.some((name) => text.includes(` ${name} `));
}

const FILE_PATH = /\/[\w-]+\.[a-z]\w{1,3}$/;

function topicsOf(tool: string, { names, values }: Terms): Set<string> {
  const nouns = [tool, ...names].flatMap(wordsOf).map(singular);
  return new Set(values.some((value) => FILE_PATH.test(value)) ? [...nouns, "path"] : nouns);
}

export function leadsToQuestion({ next }: Statement): boolean {
  return next?.pause === "" && (next.links[0] === "whether" || next.links[0] === "if");
}

export function singular(noun: string): string {
  return noun.replace(/ies$/, "y").replace(/(?<=ch|sh|x|ss)es$|(?<![su])s$/, "");
}
