import { MONTHS } from "./en/calendar";
import { verbFormOf } from "./en/verbs";
import { monthsNamed } from "./foreign/names";
import { FOREIGN_ENDING, FOREIGN_WORDS } from "./foreign/words";
import { definePhrases } from "./match/phrases";
import { type Located, type Reading, type Sentence, spanOf, type Token } from "./reading";
import { isCapitalised } from "./sentences";
import { hasWord, lowerAt } from "./tokens";
import { wordSet } from "./word-set";

const ENGLISH =
  /* @__PURE__ */ wordSet(`the and of to is are were be been for with that this it you your not have has had from by at
  or but can will would should we they there which what please its their our if about than`);

const BORROWED = definePhrases(["et al", "en route/suite", "à la carte"]);

const ACCENTED = /[à-öø-ɏḀ-ỿ]/;
const ROMANCE_ENDING = /[a-z]{3}(?:[ao]s?|ción|cion|ez|eur|ung)$/;
const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}\p{Script=Inherited}]/u;

/**
 * The passages that show positive signs of a language other than English.
 * Names, borrowed phrases, inline code and quotations inside English text are not signs.
 */
export function foreignPassages(reading: Reading): Located[] {
  return passagesAmong(reading.sentences).map(spanOf);
}

/** The sentences of those passages and, in a text that is mostly foreign, the labels and cells that show no language. */
export function foreignSentences(sentences: readonly Sentence[]): Set<Sentence> {
  const inside = new Set(passagesAmong(sentences).flat());
  if (inside.size === 0) return inside;
  const english = new Set(sentences.filter((each) => !inside.has(each) && hasWord(each.tokens, ENGLISH)));
  return inside.size > english.size ? new Set(sentences.filter((each) => !english.has(each))) : inside;
}

function passagesAmong(sentences: readonly Sentence[]): Sentence[][] {
  const passages = new Set<Sentence[]>();
  const allQuoted = sentences.every((sentence) =>
    sentence.tokens.every((token) => token.kind !== "word" || token.quoted),
  );
  // Short sentences show one sign each, so two in a row are a passage.
  let run: Sentence[] = [];
  for (const sentence of sentences) {
    const signs = signsIn(sentence, allQuoted);
    if (signs === 0) run = [];
    else if (run.push(sentence) > 1 || signs > 1) passages.add(run);
  }
  return [...passages];
}

const mayBeSign = ({ kind, lower }: Token) =>
  kind === "word" &&
  (FOREIGN_WORDS.has(lower) || /[^\0-\x7f]/.test(lower) || (lower.length > 5 && FOREIGN_ENDING.test(lower)));

function signsIn({ tokens, block }: Sentence, readQuoted: boolean): number {
  const isDated = tokens.some((token, index) => token.kind === "number" && opensForeignDate(tokens, index));
  if (!isDated && !tokens.some(mayBeSign)) return 0;
  let words = 0;
  let english = 0;
  let functionWords = Number(isDated);
  let otherSigns = 0;
  let verbs = 0;
  let latinLetters = 0;
  let otherLetters = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (token.kind !== "word" || (token.quoted && !readQuoted) || (token.code && block.kind !== "code")) continue;
    if (ENGLISH.has(token.lower)) english++;
    // A name is no sign, nor is a code such as the airport "DEN".
    else if (words > 0 ? isCapitalised(token) && token.text !== "Sie" : /^[A-Z]{3}$/.test(token.text)) continue;
    else if (FOREIGN_WORDS.has(token.lower)) {
      const borrowedTo = BORROWED.endAt(tokens, index);
      if (borrowedTo > 0) index = borrowedTo - 1;
      if (borrowedTo > 0 || isPartOfName(tokens, index)) continue;
      functionWords++;
      if (ROMANCE_ENDING.test(tokens[index + 1]?.text ?? "")) otherSigns++;
    } else if (token.lower.charCodeAt(0) > 0x2ff && OTHER_SCRIPT.test(token.lower)) {
      words++;
      otherLetters += token.lower.length;
      continue;
    } else if (
      (token.text === token.lower || index === 0) &&
      (ACCENTED.test(token.lower) || FOREIGN_ENDING.test(token.lower))
    )
      otherSigns++;
    else if (token.lower.length > 3 && !token.lower.endsWith("ing") && verbFormOf(token.lower)) verbs++;
    words++;
    latinLetters += token.lower.length;
  }

  const isSentence = ".!?।؟".includes(tokens.at(-1)?.text ?? " ");
  if (
    otherLetters > latinLetters &&
    otherLetters >= (isSentence || (latinLetters === 0 && tokens.some((token) => token.kind === "number")) ? 3 : 12)
  )
    return 2;
  const signs = functionWords + otherSigns;
  const enough = functionWords > 0 || (otherSigns > Number(english + verbs > 0 || words < 3) && isSentence);
  // A whole sentence with nothing English in it needs only one sign.
  if (enough && isSentence && english + verbs === 0 && tokens.length > 2) return Math.max(2, signs);
  return enough && words > 1 && signs > english * 2 && signs * 5 >= words ? signs : 0;
}

/** Whether a day is followed by a month that English does not have. Only a year or a full stop makes that worth asking. */
function opensForeignDate(tokens: readonly Token[], day: number): boolean {
  const isDotted = lowerAt(tokens, day + 1) === ".";
  const at = day + (isDotted ? 2 : 1);
  const word = tokens[at]?.kind === "word" && lowerAt(tokens, day).length < 3 ? lowerAt(tokens, at) : "";
  const isLikely = isDotted || /^20\d\d$/.test(lowerAt(tokens, at + 1));
  return word.length > 3 && isLikely && !MONTHS.has(word) && monthsNamed(word).length > 0;
}

/** "Rio de Janeiro", "Maria de la Cruz". */
function isPartOfName(tokens: readonly Token[], index: number): boolean {
  const isName = (at: number) => tokens[at]?.kind === "word" && isCapitalised(tokens[at] as Token);
  const joinsNames = NAME_PARTICLES.has(lowerAt(tokens, index));
  return joinsNames && (isName(index + 1) || (NAME_PARTICLES.has(tokens[index + 1]?.text ?? "") && isName(index + 2)));
}

const NAME_PARTICLES = /* @__PURE__ */ wordSet("de del la las los el le les du des da di della von y et en sur");
