import { type Token, wordSet } from "@claimgate/text";
import { lowerAt, unique } from "@claimgate/text/internal";
import { lookUp } from "@claimgate/text/lexicon";
import { FUNCTION_WORDS } from "./topic";

/** What people type for speed, and what it stands for. */
const SHORTHAND = new Map(
  `wat what, wht what, wut what, wot what, whats what is, wats what is, whts what is, hows how is, whos who is,
  wheres where is, whens when is, thats that is, theres there is, hw how, ho how, hiw how, hpw how, hou how,
  ot to, od do, si is, ew we, fo of, howto how to, how-to how to,
  howdo how do, d'you do you, doi do i, cani can i, wen when, whn when, wich which, whch which, wher where, wer were, wuz was, ws was, dos does,
  shud should, shld should, shd should, shoud should, wud would, wld would, cud could, cn can, u you, r are, im i am,
  ive i have, id i would, ppl people, thru through, abt about, b4 before, yday yesterday, yest yesterday, wk week, wks weeks, wknd weekend, wkend weekend,
  tmrw tomorrow, tmr tomorrow, tonite tonight, nxt next, ystrdy yesterday, yrs years, mths months, ttl total,
  mo month, mth month, mnth month, yr year, qtr quarter, hr hour, hrs hours, lst last, prev previous, nite night,
  avg average, mny many, meen mean, def definition, defn definition, diff difference, proc procedure, rec recommend,
  recs recommendations, reco recommendation, gud good, gd good, bst best, enuf enough, okay ok, idk i do not know,
  dunno do not know, gotta have to, wanna want to, gonna going to,
  step-by-step step by step, walk-through walkthrough`
    .split(",")
    .map((row) => {
      const [typed = "", ...meant] = row.trim().split(" ");
      return [typed, meant];
    }),
);

/** The words on which a class turns, likeliest first. A slip in any other word does no harm. */
const DECISIVE = wordSet(`how what which when where who why the was were did does should would could many much often
  steps procedure process instructions checklist sequence through walk guide recommend recommended recommendation
  suggest suggestion suggestions advice advise advisable best better worth ideal optimal optimum enough good idea
  sensible thoughts opinion choose need safe mean means meaning stand define definition difference between explain
  policy manual standard specification maximum minimum limit rated allowed required responsible according yesterday
  last week weekend month year quarter night morning today average total happened times show list since history
  monday tuesday wednesday thursday friday saturday sunday january february march april august september october
  november december`);

let byRemnant: Map<string, string> | undefined;

/** The tokens with shorthand spelt out and slips mended in `lower`. Offsets and `text` stay as typed. */
export function respelt(tokens: readonly Token[]): Token[] {
  const spelt: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    const meant = meantAt(tokens, index);
    if (standsForTo(tokens, index)) spelt.push({ ...token, kind: "word", lower: "to" });
    else if (meant) for (const lower of meant) spelt.push({ ...token, lower });
    else spelt.push(token);
  }
  return spelt;
}

/** The words that a token stands for, if they are not as typed. */
function meantAt(tokens: readonly Token[], index: number): readonly string[] | undefined {
  const { kind, lower } = tokens[index] as Token;
  if (kind !== "word" && kind !== "id") return undefined;
  if (SHORTHAND.has(lower) && !isMeantAsTyped(tokens, index)) return SHORTHAND.get(lower);
  // With no space after its full stop, a sentence is glued to the next: "it froze.how do I…".
  const word = kind === "word" ? mended(lower) : /^[a-z]+\.(how|what|where)$/.exec(lower)?.[1];
  return word === undefined ? undefined : [word];
}

const TAKES_INFINITIVE = wordSet("how way ways steps trying");

/** The 2 of "best way 2 clean it". */
function standsForTo(tokens: readonly Token[], index: number): boolean {
  const isBetween = lowerAt(tokens, index) === "2" && TAKES_INFINITIVE.has(lowerAt(tokens, index - 1));
  return isBetween && lookUp(lowerAt(tokens, index + 1))?.base === true;
}

/** Some shorthand is also a word or a name: "HR", "the id". */
function isMeantAsTyped(tokens: readonly Token[], index: number): boolean {
  const { text, lower } = tokens[index] as Token;
  if (lower === "id") return tokens[index + 1]?.lower !== "like";
  const isShouted = (word = "") => word.length > 1 && word === word.toUpperCase() && word !== word.toLowerCase();
  const standsOut = !isShouted(tokens[index - 1]?.text) && !/^(?:do|can|would)$/.test(tokens[index - 1]?.lower ?? "");
  return text.length <= 3 && text === text.toUpperCase() && (standsOut || text.length > 1);
}

function mended(typed: string): string | undefined {
  if (typed.length < 3 || typed.length > 16 || DECISIVE.has(typed) || FUNCTION_WORDS.has(typed)) return undefined;
  const lemma = lookUp(typed)?.lemma;
  // The lexicon takes "instrutions" for a noun by its ending.
  if (lemma && !/(?:tions?|ence|ble)$/.test(typed)) return undefined;
  // Two words that are one slip apart have a remnant in common, so no distance needs computing.
  byRemnant ??= new Map([...DECISIVE].reverse().flatMap((word) => remnantsOf(word).map((rest) => [rest, word])));
  const near = remnantsOf(typed).flatMap((remnant) => byRemnant?.get(remnant) ?? []);
  const likely = near.filter((meant) => isLikelySlip(typed, meant) && !(lemma && lemma === lookUp(meant)?.lemma));
  return likely.find((meant) => meant[0] === typed[0]) ?? likely[0];
}

/** A word, and each way to leave out one of its letters. */
function remnantsOf(word: string): string[] {
  return [word, ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))];
}

/** Short words have many neighbours ("wort", "whey"), so only their vowels, order and doubling may differ. */
function isLikelySlip(typed: string, meant: string): boolean {
  const letters = (word: string) => unique(word).sort().join("");
  if (letters(typed) === letters(meant)) return true;
  if (typed[0] !== meant[0]) return false;
  return typed.length > 4 || (typed.length === 4 && typed.replace(/[aeiou]/g, "") === meant.replace(/[aeiou]/g, ""));
}
