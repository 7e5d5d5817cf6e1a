import type { Located, Reading, Sentence, Token } from "./reading";
import { isCapitalised } from "./sentences";
import { wordSet } from "./word-set";

const ENGLISH =
  /* @__PURE__ */ wordSet(`the and of to is are were be been for with that this it you your not have has had from by at
  or but can will would should we they there which what please its their our if about than`);

/** Frequent words of other languages in the Latin script that are not also English words or units. */
const FOREIGN =
  /* @__PURE__ */ wordSet(`el la los las del una unos unas que por para con su sus es está están y luego después primero
  debe como pero más muy este esta cuando hasta sobre se lo en de hay fue
  le les des du une et est sont puis pour avec dans sur vous votre pas qui ne au aux ce cette ensuite il elle nous je
  der das und ist sind nicht sie mit ein eine einen dem den zu auf für von dann bitte wird werden ich wir danach zuerst
  um uma não você com depois em os ao da na são foi seu sua
  di che della gli sono poi questo nel è non
  het een niet zijn voor dan daarna naar wordt je
  och att är inte för på med og ikke det til
  nie się jest że jak następnie bir ve için bu değil sonra yang dengan untuk tidak lalu kemudian của và không là`);

const ACCENTED = /[à-öø-ɏḀ-ỿ]/;
const ROMANCE_ENDING = /[a-z]{3}(?:[ao]s?|ción|cion|ez|eur|ung)$/;
const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}\p{Script=Inherited}]/u;
const MAY_HOLD_WIDE_LETTER = /[^\0-\x7f\u2010-\u2027]|&#/;

const hasForeignWord = ({ tokens }: Sentence) => tokens.some(({ lower }) => FOREIGN.has(lower));

/**
 * The passages that show positive signs of a language other than English.
 * Names, inline code and quotations inside English text are not signs.
 */
export function foreignPassages({ source, sentences }: Reading): Located[] {
  if (!MAY_HOLD_WIDE_LETTER.test(source) && !sentences.some(hasForeignWord)) return [];
  const passages: Located[] = [];
  const allQuoted = sentences.every(({ tokens }) => tokens.every((token) => token.kind !== "word" || token.quoted));
  // Short sentences show one sign each, so a run of them is weighed together.
  let run: (Located & { signs: number }) | undefined;
  const closeRun = () => {
    if (run && run.signs >= 2) passages.push({ start: run.start, end: run.end });
    run = undefined;
  };
  for (const sentence of sentences) {
    const signs = signsIn(sentence, allQuoted);
    if (signs > 0) run = { start: run?.start ?? sentence.start, end: sentence.end, signs: (run?.signs ?? 0) + signs };
    else closeRun();
  }
  closeRun();
  return passages;
}

function signsIn({ tokens, block }: Sentence, readQuoted: boolean): number {
  let words = 0;
  let english = 0;
  let functionWords = 0;
  let otherSigns = 0;
  let latinLetters = 0;
  let otherLetters = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (token.kind !== "word" || (token.quoted && !readQuoted) || (token.code && block.kind !== "code")) continue;
    if (ENGLISH.has(token.lower)) english++;
    else if (words > 0 && isCapitalised(token) && token.text !== "Sie") continue;
    else if (FOREIGN.has(token.lower)) {
      if (isPartOfName(tokens, index)) continue;
      functionWords++;
      if (ROMANCE_ENDING.test(tokens[index + 1]?.text ?? "")) otherSigns++;
    } else if (token.lower.charCodeAt(0) > 0x2ff && OTHER_SCRIPT.test(token.lower)) {
      words++;
      otherLetters += token.lower.length;
      continue;
    } else if (token.text === token.lower && ACCENTED.test(token.lower)) otherSigns++;
    words++;
    latinLetters += token.lower.length;
  }

  const isSentence = ".!?।؟".includes(tokens.at(-1)?.text ?? " ");
  if (otherLetters > latinLetters && otherLetters >= (isSentence ? 3 : 12)) return 2;
  const signs = functionWords + otherSigns;
  const enough = functionWords > 0 || (otherSigns > 1 && isSentence);
  return enough && words > 1 && signs > english * 2 && signs * 5 >= words ? signs : 0;
}

/** "Rio de Janeiro", "Maria de la Cruz". */
function isPartOfName(tokens: readonly Token[], index: number): boolean {
  const isName = (at: number) => tokens[at]?.kind === "word" && isCapitalised(tokens[at] as Token);
  const joinsNames = NAME_PARTICLES.has(tokens[index]?.lower ?? "");
  return joinsNames && (isName(index + 1) || (NAME_PARTICLES.has(tokens[index + 1]?.text ?? "") && isName(index + 2)));
}

const NAME_PARTICLES = /* @__PURE__ */ wordSet("de del la las los el le les du des da di della von y et en sur");
