import { CONJUNCTIONS, FUNCTION_WORDS } from "./en/closed-classes";
import { type Located, type Sentence, spanOf, type Token } from "./reading";
import { lowerAt, textOf } from "./tokens";
import { wordSet } from "./word-set";

/**
 * A stretch of a sentence between pauses and conjunctions. No lexicon is consulted, so a clause may
 * prove to be only a noun in a list; `pause` and `links` let a rule decide what to join again.
 */
export interface Clause extends Located {
  /** Never empty, and without the pause, the links and the sentence's closing mark. */
  tokens: Token[];
  /** The mark before it: `,` `;` `:` `(` `)`, `—` for any dash, `→`, `\n`, `#` for an inline list label, or none. */
  pause: string;
  /** The conjunctions that open it, in lower case, such as `["and", "then"]`. */
  links: string[];
}

/** Adverbs in the middle of a clause ("is then shut", "so far", "not yet"). */
const ONLY_WHEN_FIRST = wordSet("so then yet otherwise however");
const PRONOUNS = wordSet("i we you it they he she there the that this please");

export function clausesOf({ tokens }: Pick<Sentence, "tokens">): Clause[] {
  const clauses: Clause[] = [];
  let words: Token[] = [];
  let pause = "";
  let links: string[] = [];
  const close = () => {
    if (words.length === 0) return;
    const { start, end } = spanOf(words);
    clauses.push({ tokens: words, start, end, pause, links });
    words = [];
    pause = "";
    links = [];
  };

  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (token.kind === "link" || (token.kind === "punct" && endsSentence(tokens, index))) continue;
    const mark = pauseAt(tokens, index);
    if (mark !== "") {
      close();
      // A comma after a stronger mark, as in "(see above), then", adds nothing.
      if (pause === "" || mark !== ",") pause = mark;
      continue;
    }
    if (token.gap === "\n" && words.length > 0 && !LEAVES_A_PHRASE_OPEN.has(lowerAt(tokens, index - 1))) {
      close();
      pause = "\n";
    }
    if (isLink(tokens, index, words.length === 0)) {
      close();
      links.push(token.lower);
    } else words.push(token);
  }
  close();
  return clauses;
}

function endsSentence(tokens: readonly Token[], index: number): boolean {
  if (!".!?".includes((tokens[index] as Token).text.charAt(0)) || index < tokens.length - 4) return false;
  return tokens.slice(index).every((token) => token.kind === "punct");
}

function pauseAt(tokens: readonly Token[], index: number): string {
  const { kind, lower, gap } = tokens[index] as Token;
  if (kind === "marker") return "#";
  if (lower === "→") return lower;
  if (kind !== "punct") return kind === "symbol" && standsForStop(tokens, index) ? "—" : "";
  if (lower.length === 1 && ",;:()".includes(lower)) return lower;
  if (lower === "—" || lower.startsWith("..")) return "—";
  const isRange = tokens[index - 1]?.kind === "number" && tokens[index + 1]?.kind === "number";
  const spaced = gap !== "" && tokens[index + 1]?.gap !== "";
  return !isRange && (lower === "--" || (spaced && (lower === "-" || lower === "–"))) ? "—" : "";
}

/** An emoji may end a thought: "It is booked ✅ Anything else?" */
function standsForStop(tokens: readonly Token[], index: number): boolean {
  const next = lowerAt(tokens, index + 1);
  const opensThought = FUNCTION_WORDS.has(next) || /^(?:anything|let)$/.test(next);
  return opensThought && /\w ?\p{Emoji_Presentation} [A-Z]/u.test(textOf(tokens, index - 1, index + 2));
}

const LEAVES_A_PHRASE_OPEN = wordSet(`a an the of to for with by from at in on than that their its your our
  is are was were be been not must should can will`);

function isLink(tokens: readonly Token[], index: number, first: boolean): boolean {
  const { kind, lower } = tokens[index] as Token;
  const next = tokens[index + 1];
  if (kind !== "word" || next === undefined) return false;
  const before = lowerAt(tokens, index - 1);
  // "If so," is a whole clause, and "a while" a noun.
  if ((lower === "so" && before === "if") || (lower === "while" && before === "a")) return false;
  // "None of which" is a subject, as "none of them" is.
  if (lower === "which" && before === "of" && /^(?:none|neither)$/.test(lowerAt(tokens, index - 2))) return false;
  if (ONLY_WHEN_FIRST.has(lower)) return first ? next.lower !== "far" : lower === "so" && PRONOUNS.has(next.lower);
  if (!CONJUNCTIONS.has(lower)) return false;
  if (first) return true;
  // "between 3 and 5" and "once a day" do not start a clause.
  if (lower === "and" || lower === "or") return !(next.kind === "number" && tokens[index - 1]?.kind === "number");
  return lower !== "once" || !(next.kind === "punct" || next.lower === "a" || next.lower === "per");
}
