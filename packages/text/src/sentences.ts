import { type Block, type Sentence, spanOf, type Token } from "./reading";
import { wordSet } from "./word-set";

const NEVER_LAST = wordSet(
  "approx capt cf col dr e.g excl gen gov i.e incl lt mr mrs ms mt prof sen sgt sr st v viz vs",
);
const BEFORE_NUMBER = wordSet(`no nos p pp pg fig sec sect ch vol art para ref ver ext tel est ca c rs ed doc
  jan feb mar apr jun jul aug sep sept oct nov dec`);
const SOMETIMES_LAST = wordSet(`etc inc ltd co corp jr dept ave blvd rd min max avg hr hrs mins lb lbs oz ft al
  rev mon tue tues wed thu thur thurs fri ph.d`);
const TAKES_A_LETTER = wordSet("rev revision plan option section appendix annex part type class grade zone line step");
const OPENS_A_SENTENCE = wordSet("the a an it this that there i we you he she they if in on for but and please");
const BEFORE_A_NOUN = wordSet("the an no any some for of with without and or nor but neither either both");
const DOTTED_INITIALS = /^(?:[a-z]\.){1,4}[a-z]$/;
const GERMAN_MONTH = /^(?:J[aä]n|Feb|Mär|Apr|Mai|Ju[nl]i|Aug|Sep|Okt|Nov|Dez)/;
const CLOSERS = "\"')]";

/** Appends the sentences of one block. A sentence never leaves its block. */
export function readSentences(block: Block, sentences: Sentence[], tokens = block.tokens): void {
  let from = 0;
  const add = (to: number, question: boolean) => {
    const own = from === 0 && to === tokens.length ? tokens : tokens.slice(from, to);
    const { start, end } = spanOf(own);
    sentences.push({ tokens: own, start, end, block, question });
    from = to;
  };

  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (token.kind !== "punct" || !".!?".includes(token.text.charAt(0))) continue;
    if (token.code && block.kind !== "code") continue;
    let next = index + 1;
    while (tokens[next]?.gap === "" && CLOSERS.includes((tokens[next] as Token).text)) next++;
    if (next === tokens.length || endsSentence(tokens, index, next)) {
      add(next, token.text.startsWith("?") || tokens[index - 1]?.text.startsWith("?") === true);
    }
    index = next - 1;
  }
  if (from < tokens.length) add(tokens.length, false);
}

function endsSentence(tokens: readonly Token[], stop: number, next: number): boolean {
  const mark = tokens[stop] as Token;
  const after = tokens[next] as Token;
  const capital = isCapitalised(after);
  if (after.gap === "") return capital && after.kind === "word";
  // A quoted or bracketed sentence, or an ellipsis, may sit inside a longer one.
  if (next > stop + 1 || mark.text.startsWith("..")) return after.kind !== "word" ? after.kind !== "punct" : capital;
  const before = tokens[stop - 1];
  if (mark.text !== "." || before === undefined) return true;
  // Tokenised corpora write 3.5 as "3 . 5".
  if (mark.gap !== "") return !(before.kind === "number" && after.kind === "number");

  if (isOrdinalDay(before, tokens[stop - 2], after)) return false;
  if (NEVER_LAST.has(before.lower)) return tokens[stop - 2]?.kind === "number" && capital;
  if (BEFORE_NUMBER.has(before.lower) && before.text !== "C" && after.kind !== "word") return false;
  if (SOMETIMES_LAST.has(before.lower)) return capital && after.text !== after.text.toUpperCase();
  if (DOTTED_INITIALS.test(before.lower)) return capital && OPENS_A_SENTENCE.has(after.lower);
  return !isInitial(before, tokens[stop - 2], after);
}

/** German, Finnish, Czech and others put a full stop after the day of a date: "am 12. März", "12. maaliskuuta". */
function isOrdinalDay(day: Token, before: Token | undefined, after: Token): boolean {
  if (!/^(?:\d\d?|(?:19|20)\d\d)$/.test(day.text) || after.kind !== "word") return false;
  return isCapitalised(after)
    ? /^(?:am|vom|zum|bis|ab|den|dem|der|seit|,|:)$/.test(before?.lower ?? "") && GERMAN_MONTH.test(after.text)
    : /[^\0-\x7f]|(?:uuta|[ai])$|^(?:mars|marts|maj)$/.test(after.text);
}

function isInitial(letter: Token, before: Token | undefined, after: Token): boolean {
  if (letter.text.length !== 1 || !isCapitalised(letter) || letter.gap === "") return false;
  if (OPENS_A_SENTENCE.has(after.lower)) return false;
  // A genus before its species, as in "no E. coli". After a noun or a number, the letter is a label or a unit.
  if (!isCapitalised(after))
    return after.kind === "word" && (!before || before.kind === "punct" || BEFORE_A_NOUN.has(before.lower));
  if (before === undefined || before.text === "." || before.lower === "by" || after.text.length === 1) return true;
  return before.kind === "word" && isCapitalised(before) && !TAKES_A_LETTER.has(before.lower);
}

export function isCapitalised(token: Token): boolean {
  const first = token.text.charAt(0);
  if (token.text.charCodeAt(0) < 128) return first >= "A" && first <= "Z";
  return first !== first.toLowerCase();
}
