import { definePhrases, wordSet } from "@claimgate/text";
import {
  FUNCTION_WORDS,
  lowerAt,
  type Negation,
  negatedVerb,
  negationAt,
  preceding,
  shares,
  type Tokens,
  TROUBLE,
  termClass,
  termsOf,
} from "@claimgate/text/internal";
import { type Cue, opensAny } from "../cue";

const CLASSES = {
  be: wordSet(
    "is are was were been look looks looked looking seem seems appear appears remain remains came come comes went stays",
  ),
  very: wordSet(`all already also as back be both completely currently entirely fully now operating out perfectly
    performing pretty quite running still to totally up very wide working`),
  fine: wordSet(`fine good clean clear healthy normal normally ok okay green stable nominal operational smoothly quiet
    current valid compliant settled safe unaffected up-to-date`),
  all: wordSet("all everything every each both everyone"),
  input: wordSet("address code email id identifier name number reference sku spelling value"),
  wrong: wordSet("wrong incorrect invalid mistaken bogus fake"),
};

const FINE = definePhrases(
  [
    "$be $very? $very? $fine",
    "$be $very? up to date/spec",
    "$be $very? in order",
    "$be $very? in good standing/shape/health",
    "$be $very? in the clear",
    "$be $very? on time/schedule/track",
    "$be $very? within ... limits/range/ranges",
    "$be $very? paid/caught/squared up/off/away",
    "all clear/good/green/normal/healthy/fine/quiet/settled/paid",
    "all systems go/operational/normal",
    "$all ... cleared/passed/passing/succeeded/successful/successfully",
    "$all ... went/checks/checked through/out",
    "clean/spotless *? record/history/bill/slate/report/scan",
    "has/have always",
    "rest easy",
    "all is well",
    "$be $very? spotless/intact",
    "$be $very? negative",
    "passed/cleared every/all/each",
    "audit/check/checks/inspection/scan/screening has/have? passed/cleared",
    "nothing to worry/report/flag",
  ],
  CLASSES,
);
/** These are claims when they stand alone, in a cell or after a label. */
const STATUS = definePhrases(["clear/clean/ok/normal/healthy/passed/compliant", "paid up", "up to date"]);
const EMPTY = definePhrases(
  [
    "$be $very? $very? empty/free/vacant/unoccupied/unreserved/unbooked/blank",
    "$be wide/completely/totally/entirely open",
    "$be $very? absent/gone/nonexistent/unassigned/unclaimed/unused",
  ],
  CLASSES,
);
const SOLD_OUT = definePhrases(
  ["sold/booked out/up/solid", "out of stock", "fully/completely booked", "$be $very? unavailable/full/discontinued"],
  CLASSES,
);
const MISTAKEN = definePhrases(
  [
    "typo/mistyped/misspelled/misspelt/misremembered/misremembering",
    "$wrong ... $input",
    "$input ... is/be/was probably/likely/simply/just? $wrong",
    "typed/entered/copied/got ... wrong/incorrectly",
    "not a valid/real",
  ],
  CLASSES,
);
const RUN_OUT = definePhrases(["gone from", "am/are/is/ran/run all/fresh/completely/totally/currently? out of"]);
const FIRST_EVER = definePhrases(["first *? ever", "first-time", "be/is the first to"]);
const FREE_OF = definePhrases(["$be", "has/have/had a/an"], CLASSES);
const opensIdiom = opensAny(MISTAKEN, FINE, STATUS, FIRST_EVER, FREE_OF, RUN_OUT, SOLD_OUT, EMPTY);
const ISSUES = termClass("issue");
const NOT_SUPPLIES = wordSet("time date scope range office the stock");

/** After "not", these speak of the assistant's own work or of advice, and deny nothing about the world. */
const NOT_ABOUT_THE_WORLD =
  wordSet(`need worry hesitate mean know sure certain possible necessarily check checked search
  searched look looked try tried want like only just exactly quite all every everything enough much ideal sound help
  matter understand tell prove establish settle allowed authorized authorised cover covered included scanned indexed visible accessible reflect necessary required a an the your`);

/** Those of them that do, when they answer "Do I need a visa?" or "Is it covered?". */
const ALSO_ABOUT_THE_WORLD = wordSet(
  "need necessary required apply cover covered included allowed scanned indexed checked",
);

/** The cue of a negative claim that starts at `index`: a negation that the grammar finds, or a word that means one. */
export function negativeCueAt(tokens: Tokens, index: number): Cue | undefined {
  const first = lowerAt(tokens, index);
  if (isValueInList(tokens, index)) return undefined;
  if (first === "without" || opensIdiom(first)) return idiomaticCueAt(tokens, index);
  const negation = first === "unable" ? negatedVerb(tokens, index, index + 1) : negationAt(tokens, index);
  if (first === "unable" && !negation?.reported) return undefined;
  return negation && cueOf(negation, tokens);
}

function idiomaticCueAt(tokens: Tokens, index: number): Cue | undefined {
  const cue = (kind: Cue["kind"], to: number): Cue => ({ kind, from: index, to });
  const word = (at: number) => lowerAt(tokens, at);
  const mistaken = MISTAKEN.endAt(tokens, index);
  if (mistaken >= 0) return cue("mistaken", mistaken);
  const fine = FINE.endAt(tokens, index);
  if (fine >= 0 && word(fine) !== "of")
    return isPredicate(tokens, fine) && word(index - 1) !== "not" ? cue("fine", fine) : undefined;
  const opensValue = index === 0 || word(index - 1) === ":" || tokens[index - 1]?.kind === "symbol";
  if (opensValue && STATUS.endAt(tokens, index) === tokens.length) return cue("fine", tokens.length);
  const firstEver = FIRST_EVER.endAt(tokens, index);
  const negation = firstEver >= 0 ? negatedVerb(tokens, index, firstEver) : negationAt(tokens, index);
  if (negation) return cueOf(negation, tokens);
  const lacking = lackAt(tokens, index);
  if (lacking >= 0) return cue("none", lacking);
  const soldOut = SOLD_OUT.endAt(tokens, index);
  if (soldOut >= 0)
    return isPredicate(tokens, soldOut) ? { ...cue("none", soldOut), implies: termsOf("stock") } : undefined;
  const empty = EMPTY.endAt(tokens, index);
  return empty >= 0 && !/^(?:to|of|from)$/.test(word(empty)) ? cue("empty", empty) : undefined;
}

/** The "no" of "colour green, waterproof no" is one field's value, and denies nothing that stands before it. */
function isValueInList(tokens: Tokens, index: number): boolean {
  if (lowerAt(tokens, index) !== "no" || !/^[,)]?$/.test(lowerAt(tokens, index + 1))) return false;
  const label = preceding(tokens, index, 4);
  return (
    label.slice(0, -1).some((token) => token.text === ",") && label.every((token) => !FUNCTION_WORDS.has(token.lower))
  );
}

/** Where the thing lacked begins, in "is alarm-free", "without errors", "are out of milk" and "is uncited by any patent". */
function lackAt(tokens: Tokens, index: number): number {
  const word = (at: number) => lowerAt(tokens, at);
  const free = FREE_OF.endAt(tokens, index);
  if (free >= 0 && word(free).endsWith("-free") && word(0) !== "only") return free;
  const thing = word(index) === "without" ? termsOf(word(index + 1)) : [];
  if (shares(thing, TROUBLE) || shares(thing, ISSUES)) return index + 1;
  const out = RUN_OUT.endAt(tokens, index);
  if (out >= 0 && !NOT_SUPPLIES.has(word(out))) return out;
  const isUnmet =
    free === index + 1 &&
    /^un[a-z]{1,20}ed (?:by|in|at) any$/.test(`${word(free)} ${word(free + 1)} ${word(free + 2)}`);
  return isUnmet ? index + 4 : -1;
}

/** A negation is a claim unless it is about the assistant's own work, advice or what is possible. */
function cueOf({ kind, from, to, reported, only, speaker }: Negation, tokens: Tokens): Cue | undefined {
  if (kind === "none") {
    // "Did not fail any check" denies the failure itself.
    const verb = lowerAt(tokens, to - 2);
    const isVerbal = to - from > 2 && !reported && lowerAt(tokens, from) !== "without";
    if (isVerbal && NOT_ABOUT_THE_WORLD.has(verb) && verb !== "a") return undefined;
    return { kind, from, to: isVerbal && shares(termsOf(verb), TROUBLE) ? to - 2 : to, reported };
  }
  if (only || speaker === "i") return undefined;
  const verb = lowerAt(tokens, to);
  if (ALSO_ABOUT_THE_WORLD.has(verb))
    return { kind, from, to, onlyIfAsked: lowerAt(tokens, from) !== "never" || !verb.endsWith("ed") };
  const isMembership =
    /^an?$/.test(verb) && speaker === undefined && !/^(?:it|this|that)$/.test(lowerAt(tokens, from - 2));
  return NOT_ABOUT_THE_WORLD.has(verb) && !isMembership ? undefined : { kind, from, to };
}

/** "It's a good idea" and "that's fine" judge no data. */
function isPredicate(tokens: Tokens, end: number): boolean {
  return (
    !/^(?:idea|news|question|practice|choice|point|price|refund|that|to)$/.test(lowerAt(tokens, end)) ||
    lowerAt(tokens, end - 1) === "safe" ||
    /^(?:go|me)$/.test(lowerAt(tokens, end + 1))
  );
}
