import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { shares, TROUBLE, termsOf } from "../terms";
import type { Cue } from "./claim";
import { AUXILIARIES, MODALS, PREPOSITIONS } from "./statements";

const CLASSES = {
  be: wordSet(
    "is are was were been look looks looked looking seem seems appear appears remain remains came come comes went stays",
  ),
  very: wordSet(`all completely totally entirely fully perfectly currently still now wide already back up out as to be also
    both quite pretty very running operating working performing`),
  fine: wordSet(`fine good clean clear healthy normal normally ok okay green stable nominal operational smoothly quiet
    current valid compliant settled safe unaffected up-to-date`),
  all: wordSet("all everything every each both everyone"),
  input: wordSet("id identifier number name code reference spelling address value sku email"),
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
    "$all ... passed/succeeded/passing/cleared/successful/successfully",
    "$all ... went/checks/checked through/out",
    "clean/spotless/unblemished/flawless *? record/history/bill/slate/report/scan",
    "has/have always",
    "rest easy",
    "$be $very? spotless/unblemished/flawless/intact/uneventful",
    "$be $very? negative",
    "passed/cleared every/all/each",
    "check/checks/scan/screening/inspection/audit has/have? passed/cleared",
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
    "$be $very? unused/unclaimed/unassigned/absent/nonexistent/gone",
  ],
  CLASSES,
);
const SOLD_OUT = definePhrases(
  ["sold/booked out/up/solid", "out of stock", "fully/completely booked", "$be $very? unavailable/full/discontinued"],
  CLASSES,
);
const MISTAKEN = definePhrases(
  [
    "typo/mistyped/misspelled/misspelt/misremembered/misremembering/miscopied",
    "$wrong ... $input",
    "$input ... is/be/was probably/likely/simply/just? $wrong",
    "typed/entered/copied/got ... wrong/incorrectly",
    "not a valid/real",
  ],
  CLASSES,
);
const NONE = definePhrases([
  "no/zero/none/nothing/nobody/neither/nowhere/no-one/nil/lacks/nope",
  "no one",
  "without any/a",
  "without * a single",
  "devoid/absent of",
  "gone from",
  "drew a blank",
  "are/am/is/ran/run all/fresh/completely/totally/currently? out of",
  "free/clear of/from",
  "not a single",
  "not one/any/once",
]);
const NOT = definePhrases(["not/never", "no longer", "yet to", "first *? ever", "first-time", "be/is the first to"]);

export const NEGATIVE_CUES = [FINE, STATUS, EMPTY, SOLD_OUT, MISTAKEN, NONE, NOT];

const FINDS = wordSet(
  "find found see seeing seen finding locate located spot detect notice identify turn turned return returned show shows showed showing yield yielded match matched surface",
);
const HAS = wordSet("have has had got contain contains include list hold carry sell stock offer own");
const WAS_FOUND = definePhrases(["found/returned/matched", "came/turned/showed up/back"]);
const LIGHT_VERBS = wordSet(
  "make made place placed receive received take taken get gotten file filed submit submitted charge charged raise raised given issued sent incurred assessed",
);
const OBJECT = definePhrases(["a/an/any", "with/to/of any"]);
const MISHAPS = { has: (term: string) => TROUBLE.has(term) || term === termsOf("issue")[0] };
const RAISES = definePhrases(["look like/as", "seem/appear/think/believe"]);
const FILLERS = wordSet("been be yet currently even actually ever able to seem appear really still up being");

/** After "not", these speak of the assistant's own work or of advice, and deny nothing about the world. */
const NOT_ABOUT_THE_WORLD =
  wordSet(`need worry hesitate mean know sure certain possible necessarily check checked search
  searched look looked try tried want like only just exactly quite all every everything enough much ideal sound help
  matter understand tell prove establish settle allowed authorized authorised cover covered included scanned indexed visible accessible reflect necessary required a an the your`);

/** Those of them that do, when they answer "Do I need a visa?" or "Is it covered?". */
const ALSO_ABOUT_THE_WORLD = wordSet("need necessary required cover covered included allowed scanned indexed checked");

/** The cue of a negative claim that starts at `index`. */
export function negativeCueAt(tokens: readonly Token[], index: number): Cue | undefined {
  const cue = (kind: Cue["kind"], to: number): Cue => ({ kind, from: index, to });
  const mistaken = MISTAKEN.endAt(tokens, index);
  if (mistaken >= 0) return cue("mistaken", mistaken);
  const not = NOT.endAt(tokens, index);
  const none = tokens[index]?.kind === "number" && isZero(tokens, index) ? index + 1 : NONE.endAt(tokens, index);
  const fine = FINE.endAt(tokens, index);
  if (fine >= 0 && tokens[fine]?.lower !== "of")
    return isPredicate(tokens, fine) && tokens[index - 1]?.lower !== "not" ? cue("fine", fine) : undefined;
  if (
    CLASSES.be.has(tokens[index]?.lower ?? "") &&
    tokens[index + 1]?.lower.endsWith("-free") &&
    tokens[0]?.lower !== "only"
  )
    return cue("none", index + 1);
  if (
    /^(?:has|have|had)$/.test(tokens[index]?.lower ?? "") &&
    /^an?$/.test(tokens[index + 1]?.lower ?? "") &&
    tokens[index + 2]?.lower.endsWith("-free")
  )
    return cue("none", index + 2);
  if (tokens[index]?.lower === "without" && shares(termsOf(tokens[index + 1]?.lower ?? ""), MISHAPS))
    return cue("none", index + 1);
  const status =
    index === 0 || tokens[index - 1]?.lower === ":" || tokens[index - 1]?.kind === "symbol"
      ? STATUS.endAt(tokens, index)
      : -1;
  if (status === tokens.length) return cue("fine", status);
  if (not >= 0 && not >= none) return negatedVerb(tokens, index, not);
  if (
    none >= 0 &&
    tokens[none - 1]?.lower === "of" &&
    /^(?:time|date|scope|range|office|the)$/.test(tokens[none]?.lower ?? "")
  )
    return undefined;
  if (none >= 0 && tokens[none]?.lower !== "stock")
    return {
      kind: "none",
      from: index,
      to: none,
      reported: FINDS.has(tokens[index - 1]?.lower ?? "") || WAS_FOUND.find(tokens.slice(none, none + 8)) !== undefined,
    };
  // "Remains uncited by any patent" is negative by its prefix.
  const isUnmet =
    tokens[index + 3]?.lower === "any" &&
    CLASSES.be.has(tokens[index]?.lower ?? "") &&
    /^un[a-z]{1,20}ed (?:by|in|at)$/.test(`${tokens[index + 1]?.lower} ${tokens[index + 2]?.lower}`);
  if (isUnmet) return cue("none", index + 4);
  const soldOut = SOLD_OUT.endAt(tokens, index);
  if (soldOut >= 0)
    return isPredicate(tokens, soldOut) ? { ...cue("none", soldOut), implies: termsOf("stock") } : undefined;
  const empty = EMPTY.endAt(tokens, index);
  return empty >= 0 && !/^(?:to|of|from)$/.test(tokens[empty]?.lower ?? "") ? cue("empty", empty) : undefined;
}

function isZero(tokens: readonly Token[], index: number): boolean {
  const next = tokens[index + 1];
  return (
    /^0(?:\.00)?$/.test(tokens[index]?.text ?? "") && (next === undefined || (next.gap !== "" && next.lower !== "to"))
  );
}

/** "It's a good idea" and "that's fine" judge no data. */
function isPredicate(tokens: readonly Token[], end: number): boolean {
  return (
    !/^(?:idea|news|question|practice|choice|point|price|refund|that|to)$/.test(tokens[end]?.lower ?? "") ||
    tokens[end - 1]?.lower === "safe" ||
    /^(?:go|me)$/.test(tokens[end + 1]?.lower ?? "")
  );
}

function negatedVerb(tokens: readonly Token[], from: number, end: number): Cue | undefined {
  let at = end;
  while (FILLERS.has(tokens[at]?.lower ?? "")) at++;
  const verb = tokens[at]?.lower ?? "";
  const before = tokens[from - 1]?.lower ?? "";
  const speaker = tokens.slice(Math.max(0, from - 3), from).find(({ lower }) => lower === "i" || lower === "we")?.lower;
  const isOrder =
    before === "do"
      ? /^(?:please|,|)$/.test(tokens[from - 2]?.lower ?? "")
      : from === 0 && !/(?:ed|en|ble)$|^(?:in|on|found|paid|sent|due)$/.test(verb);
  if (isOrder) return undefined;
  // "It doesn't look like there are any" says that there are none.
  const raised =
    RAISES.endAt(tokens, end) >= 0
      ? tokens.findIndex(({ lower }, index) => index > end && /^any(?:thing|one|body)?$/.test(lower))
      : -1;
  if (raised >= 0) return { kind: "none", from, to: raised + 1 };
  if (FINDS.has(verb)) return { kind: "none", from, to: at + 1, reported: true };
  if (MODALS.has(before) || tokens.slice(end, at).some(({ lower }) => lower === "able")) return undefined;
  if (HAS.has(verb))
    return tokens[at + 1]?.lower === "to" ? undefined : { kind: "none", from, to: at + 1, reported: speaker === "i" };
  // "Did not make a payment" and "isn't shared with any guests" deny the noun.
  const object = OBJECT.endAt(tokens, at + 1);
  const isLight = LIGHT_VERBS.has(verb) || tokens[object - 1]?.lower === "any";
  if (
    object >= 0 &&
    isLight &&
    speaker !== "i" &&
    /^[a-z]+$/.test(verb) &&
    !NOT_ABOUT_THE_WORLD.has(verb) &&
    !PREPOSITIONS.has(verb)
  )
    return { kind: "none", from, to: shares(termsOf(verb), TROUBLE) ? at : object };
  if (tokens[from - 2]?.lower === "there" || /^(?:any|anything|anyone)$/.test(verb))
    return { kind: "none", from, to: at };
  if (speaker === "i" || (tokens[from]?.lower === "not" && !AUXILIARIES.has(before) && from > 0 && before !== ":"))
    return undefined;
  const isMembership =
    /^an?$/.test(verb) && speaker === undefined && !/^(?:it|this|that)$/.test(tokens[from - 2]?.lower ?? "");
  if (ALSO_ABOUT_THE_WORLD.has(verb))
    return { kind: "not", from, to: at, onlyIfAsked: tokens[from]?.lower !== "never" || !/ed$/.test(verb) };
  return NOT_ABOUT_THE_WORLD.has(verb) && !isMembership ? undefined : { kind: "not", from, to: at };
}
