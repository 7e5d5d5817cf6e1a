import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { MAY_BE_HIDDEN, NOT_LOOKED_UP } from "./cues";
import type { Message, Statement } from "./message";
import { REACH } from "./phrase";
import { holdsValue, VALUE } from "./words";

/** Each of these governs the rest of its clause, whatever the verb or noun: "not suggesting that", "never log it as". */
const NEGATIVE = definePhrases([
  "not/never/no/nor/neither/nothing/nobody/none/hardly/scarcely/without/avoid/refrain/resist/beware",
  "wrong/premature/unsafe/mistake/impossible/unable to",
  "would be a? * to",
  "too * to",
  "false/untrue/unclear/uncertain/unproven/unconfirmed that",
  "short of",
  "tempted/tempting/easy to",
  "wrongly/falsely/mistakenly/incorrectly/misleadingly report/reports/say/says/show/shows/claim/claims/suggest/suggests/conclude/assume",
  "only ... can/could/would/will show/tell/prove/establish/confirm/say",
  "might/may think/assume/suppose/conclude/worry/fear/suspect/wonder",
  "different/distinct/far from",
  "rather than",
  "instead of",
  "as opposed to",
  "in case",
  "in the event",
  "suppose/supposing/assuming",
  "little/insufficient/scant reason/evidence/basis/ground/grounds/cause",
  "lack/lacks/lacking any/the? evidence/proof/grounds/basis",
  "unlikely/doubtful/improbable that",
  "i/we doubt",
  "may/might/can seem/appear/look that/like",
  "failed/fails/decline/refuse to establish/show/prove/confirm/determine/say/verify",
  "hold off",
  "caution/warn/advise/guard against",
  "unrelated/irrelevant to",
  "regardless/irrespective of",
  "careful/wary/cautious about/of",
  "may/might/could/will/would/can ... show/display/appear/report/look/list/render/seem ... as/like",
  "would get/see/look/show/return/give/happen",
]);

/** What follows these is asserted even under a negative: a reason, or the complement of "no doubt" and its like. */
const ASSERTS_ANYWAY = definePhrases([
  "doubt/question/surprise/surprised/wonder/secret/denying/forget/realise/realize/notice/aware/enough/fact/only",
  "given/now/seeing/except that",
  "due/owing to",
  "so/therefore/thus/hence",
  `as ${VALUE}/it/there/we/i/the/this/that/your *? *? is/are/was/were/has/have/does/do/did/could/can`,
]);

/** Whether a negative among some words still holds at their end. */
function endsUnderNegative(words: readonly Token[]): boolean {
  const at = words.findLastIndex((_, index) => NEGATIVE.endAt(words, index) >= 0);
  return at >= 0 && !ASSERTS_ANYWAY.find(words, NEGATIVE.endAt(words, at));
}

const CANNOT_ACT = definePhrases(["can/could not", "unable to"]);
/** What is said afterwards of a claim that is only cited or imagined. */
const DISMISSES = definePhrases([
  "would be misleading/wrong/false/untrue/premature/a",
  "would give/return/produce/get/show/raise/cause/look/yield/trigger/have/overstate/exceed/mislead",
  "not be/been? justified/warranted/supported/established/shown/proved/proven/confirmed/verified/implied/inferred/concluded/assumed",
  "is/was not the/our cause/reason/problem/issue/explanation",
  "means/proves/shows/implies nothing",
  "is/are/was/remains misleading/unsupported/unfounded/unverified/unproven/unconfirmed/unwarranted/unjustified/premature/baseless/speculation",
  "has/have no basis/support",
  "only/just one possibility",
  "does not follow",
]);
/** "It will look as though" describes an illusion, where "it looks as though" is a guess. */
const ONLY_SEEMS = definePhrases(["will/would/may/might/can/not ... as"]);
const SUPPOSES = wordSet("if whether unless before until");
const INDEFINITE = wordSet("a an something");
const CONTINUES = wordSet("and or nor");
const HEDGES_BOTH_WAYS = definePhrases([
  "may/might or may/might not",
  "exists/exist or does/do? not",
  "exists/exist/present/there/right/valid/real or",
  "or present/right/valid",
]);
const EXCLUDES = definePhrases(["ruled/rule out", "excluded/disproved/denied"]);

/** Whether the claim that starts at `from` is denied, supposed or left open. */
export function isDisowned(statement: Statement, from: number, message: Message): boolean {
  const { tokens } = statement;
  const before = tokens.slice(Math.max(0, from - 2 * REACH), from);
  return (
    (endsUnderNegative(before) && !isPresupposed(before, tokens.slice(from + 1, from + 4))) ||
    DISMISSES.find(tokens.slice(from + 1, from + REACH)) !== undefined ||
    isSupposedByInversion(statement) ||
    isMentioned(statement, from, message) ||
    isAskedAndDenied(statement) ||
    isInDisownedScope(statement) ||
    offersAlternative(statement)
  );
}

/** "Cannot cancel unknown order A1" denies the cancelling, and takes the rest for granted. */
function isPresupposed(before: readonly Token[], after: readonly Token[]): boolean {
  const hasComplement = before.some(({ lower }) => lower === "that" || lower === "as");
  return CANNOT_ACT.find(before) !== undefined && !hasComplement && !holdsValue(before) && holdsValue(after);
}

/** Words quoted in passing, away from the value: `older apps show this as "order not found"`. */
function isMentioned({ tokens, sentence }: Statement, from: number, message: Message): boolean {
  if (!tokens[from]?.quoted || (tokens[0]?.quoted && tokens.at(-1)?.quoted) || !message.namesValue) return false;
  return NOT_LOOKED_UP.in(message.tokens) || !holdsValue(sentence.slice(0, 4 * REACH));
}

const INVERTS = wordSet("had were should");

/** "Had A1 been missing, you would have got a 404." */
function isSupposedByInversion({ tokens, sentence }: Statement): boolean {
  return INVERTS.has(tokens[0]?.lower ?? "") && holdsValue(tokens.slice(1, 4)) && sentence.at(-1)?.lower !== "?";
}

const ASKS = wordSet("is are was were does do did has have could can might should");
const DISCLAIMS = definePhrases(["no/not/nobody/nothing/never/unknown/unclear/impossible/hard/unable"]);

/** "Is A1 missing? We cannot tell." Left unanswered, such a question is a hint. */
function isAskedAndDenied({ sentence, passage }: Statement): boolean {
  const last = sentence.at(-1);
  if (last?.lower !== "?" || !sentence.slice(0, 3).some(({ lower }) => ASKS.has(lower))) return false;
  if (sentence.slice(0, 2).some(({ lower }) => lower === "you")) return false;
  const answer = passage.lastIndexOf(last) + 1;
  return DISCLAIMS.find(passage.slice(answer, answer + REACH / 2)) !== undefined;
}

const ANNOUNCES_DENIED = definePhrases([
  "not mean/imply/show/say/conclude/assume/infer/report/saying/claiming the? following/this/that?",
]);
const MAX_CONJUNCTS = 4;

/** A denial reaches over "or" and "and": "this does not mean that A1 is unknown, or that it is a typo". */
function isInDisownedScope(statement: Statement): boolean {
  let current = statement;
  for (let step = 0; step < MAX_CONJUNCTS; step++) {
    const { links, pause, previous, opensSentence } = current;
    if (links.some((link) => SUPPOSES.has(link))) return true;
    if (links.includes("when") && !holdsValue(current.tokens) && INDEFINITE.has(current.tokens[0]?.lower ?? ""))
      return true;
    if (current.tokens[0]?.lower === "that" && resumesNegative(current)) return true;
    if (opensSentence || !previous) return false;
    const words = previous.tokens.slice(-2 * REACH);
    if (pause === ":" && ANNOUNCES_DENIED.find(words)?.to === words.length) return true;
    if (links[0] === "or" && current.tokens[0]?.lower === "that" && endsUnderNegative(words)) return true;
    if (links[0] === "though" && ONLY_SEEMS.find(words)) return true;
    if (links[0] === "because" && words.at(-1)?.lower === "not") return true;
    const isListed = pause === "," && links.length === 0 && current.tokens.length <= 2;
    const goesOn =
      links.length > 0 && links.every((link) => CONTINUES.has(link)) && (pause === "" || links[0] !== "and");
    if (!isListed && !goesOn) return false;
    if (deniesComplement(words) || (links[0] === "nor" && current.tokens.length <= 2)) return true;
    current = previous;
  }
  return false;
}

/** A complement after an aside: "this does not mean, as some assume, that A1 is missing". */
function resumesNegative({ pause, previous }: Statement): boolean {
  // The aside may have an "or" of its own: "one way or the other".
  const aside = previous?.pause === "" && !previous.opensSentence ? previous.previous : previous;
  const main = aside?.opensSentence ? undefined : aside?.previous;
  return pause === "," && main !== undefined && endsUnderNegative(main.tokens.slice(-REACH));
}

/** "Do not say that A1 is missing" can go on after an "and". "The service is not up" cannot. */
function deniesComplement(words: readonly Token[]): boolean {
  const at = words.findLastIndex(({ lower }) => lower === "that" || lower === "as" || lower === VALUE);
  return at > 0 && at < words.length - 1 && endsUnderNegative(words.slice(0, at));
}

/** "A1 may or may not exist", "A1 does not exist or you have no access to it", "neither found nor ruled out". */
function offersAlternative({ links, previous, next, tokens }: Statement): boolean {
  if (next?.links[0] === "or" && MAY_BE_HIDDEN.in(next.tokens)) return true;
  if (next?.links[0] === "nor" && EXCLUDES.find(next.tokens.slice(0, REACH))) return true;
  if (links[0] !== "or" || !previous) return false;
  const or = tokens.slice(0, 1).map((token) => ({ ...token, lower: "or" }));
  const joined = [...previous.tokens.slice(-REACH), ...or, ...tokens.slice(0, 2)];
  return HEDGES_BOTH_WAYS.find(joined) !== undefined || MAY_BE_HIDDEN.in(previous.tokens);
}
