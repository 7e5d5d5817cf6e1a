import { definePhrases, wordSet } from "@claimgate/text";
import type { Statement } from "./message";
import { REACH } from "./theme";

const CLASSES = {
  assert: wordSet(`mean means meant imply implies implied indicate indicates show shows prove proves suggest suggests
    say says saying said state stating claim claims claiming assert asserting assume assumed conclude concluded infer
    inferred treat treated take taken interpret interpreted report reported reporting tell telling confirm confirms
    confirmed establish established determine determined follow presume think believe rule`),
  ground: wordSet(`evidence proof sign signal indication confirmation statement claim finding verdict judgement judgment
    conclusion reason basis grounds case suggestion guarantee`),
};

/** What follows one of these is mentioned, not asserted. */
const DISOWNS = definePhrases(
  [
    "not/never/neither/nor/nothing ... $assert",
    "not/never/no/nor a/an/the/any? *? $ground",
    "not/never be? read ... as",
    "no way ... $assert/know",
    "wrong/premature/early/unsafe/mistake/impossible/unable/soon to $assert/call/read/declare/label/mark/regard",
    "without/avoid implying/saying/claiming/assuming/concluding/telling/reporting/suggesting",
    "not the same",
    "not that/because",
    "different/distinct from",
    "rather than",
    "instead of",
    "as opposed to",
    "in case",
  ],
  CLASSES,
);

const WOULD_MISLEAD = definePhrases(["would be misleading/wrong/false/untrue/premature/a", "does not follow"]);
const SUPPOSES = wordSet("if whether unless");
const CONTINUES = wordSet("and or nor");
const NEGATIONS = wordSet("not never no nor neither nothing");
const BETWEEN = wordSet("a an the be been is necessarily actually really simply just to due about known thereby");
const HEDGES_BOTH_WAYS = definePhrases(["may/might or may/might not", "exists/exist or does/do? not"]);
const MAY_BE_HIDDEN = definePhrases([
  "permission/permissions/access/authorized/authorised/private/hidden/restricted/visible/login/unreachable",
]);

/** Whether the claim that starts at `from` is denied, supposed or left open. */
export function isDisowned(statement: Statement, from: number): boolean {
  const before = statement.tokens.slice(Math.max(0, from - 2 * REACH), from);
  const negator = before.findLast(({ lower }) => !BETWEEN.has(lower));
  if (negator && NEGATIONS.has(negator.lower)) return true;
  if (WOULD_MISLEAD.find(statement.tokens.slice(from, from + REACH))) return true;
  return DISOWNS.find(before) !== undefined || isInDisownedScope(statement) || offersAlternative(statement);
}

const MAX_CONJUNCTS = 4;

/** A denial reaches over "or" and "and": "this does not mean that A1 is unknown, or that it is a typo". */
function isInDisownedScope(statement: Statement): boolean {
  let current = statement;
  for (let step = 0; step < MAX_CONJUNCTS; step++) {
    const { links, pause, previous, opensSentence } = current;
    if (links.some((link) => SUPPOSES.has(link))) return true;
    if (opensSentence || !previous) return false;
    const words = previous.tokens.slice(-2 * REACH);
    if (links[0] === "because" && words.at(-1)?.lower === "not") return true;
    const isListed = pause === "," && links.length === 0 && current.tokens.length <= 2;
    const goesOn =
      links.length > 0 && links.every((link) => CONTINUES.has(link)) && (pause === "" || links[0] !== "and");
    if (!isListed && !goesOn) return false;
    if (DISOWNS.find(words) || (links[0] === "nor" && current.tokens.length <= 2)) return true;
    current = previous;
  }
  return false;
}

/** "A1 may or may not exist", "A1 does not exist or you have no access to it". */
function offersAlternative({ links, previous, next, tokens }: Statement): boolean {
  if (next?.links[0] === "or" && MAY_BE_HIDDEN.find(next.tokens.slice(0, REACH))) return true;
  if (links[0] !== "or" || !previous) return false;
  const or = tokens.slice(0, 1).map((token) => ({ ...token, lower: "or" }));
  const joined = [...previous.tokens.slice(-REACH), ...or, ...tokens.slice(0, 2)];
  return (HEDGES_BOTH_WAYS.find(joined) ?? MAY_BE_HIDDEN.find(previous.tokens.slice(-REACH))) !== undefined;
}
