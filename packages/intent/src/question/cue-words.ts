import { definePhrases, type Token } from "@claimgate/text";
import { respelt } from "./spelling";

// Brackets, bullets and emoji carry no cue, and would stand between the words of one.
const UNSPOKEN = /^(?:[*#[\]{}]|\p{Extended_Pictographic})/u;

/** The tokens of a sentence as the cues are written: spelt out, closed by a mark, and with one word for "how". */
export function cueWords(tokens: readonly Token[]): Token[] {
  const spoken = tokens.filter(({ kind, text }) => kind !== "link" && !UNSPOKEN.test(text));
  if (!spoken.some(({ kind }) => kind === "word" || kind === "id")) return [];
  return withPlainHow(respelt(withTermsMasked(withClosingMark(spoken))));
}

/** A question is the same with its mark left off, so a cue that must close one still can. */
function withClosingMark(tokens: readonly Token[]): readonly Token[] {
  const last = tokens.at(-1) as Token;
  const mark: Token = { ...last, kind: "punct", text: "", lower: ".", start: last.end, quoted: false };
  return last.kind === "punct" ? tokens : [...tokens, mark];
}

const LONGEST_TERM = 3;

/** A short quotation is a term that the question is about, so the "best" of "what is 'best value'?" is no cue. */
function withTermsMasked(tokens: readonly Token[]): readonly Token[] {
  const quoted = tokens.filter((token) => token.quoted).length;
  const isTerm = quoted > 0 && quoted <= LONGEST_TERM && tokens.length > quoted + 3;
  return isTerm ? tokens.map((token) => (token.quoted ? { ...token, kind: "id", lower: "" } : token)) : tokens;
}

const LONG_HOW = definePhrases([
  "how exactly/else/then/actually/best",
  "how , exactly ,",
  "how / where/when",
  "how on earth",
  "how in the world",
  "how in? the hell/heck",
  "in what/which way/ways/manner",
  "by what means",
]);

function withPlainHow(tokens: readonly Token[]): Token[] {
  const plain: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const token = tokens[at] as Token;
    const end = LONG_HOW.endAt(tokens, at);
    plain.push(end < 0 ? token : { ...token, lower: "how", end: (tokens[end - 1] as Token).end });
    at = Math.max(at + 1, end);
  }
  return plain;
}
