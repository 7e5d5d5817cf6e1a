import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { FINITE_AUXILIARIES, negationAt, preceding } from "@claimgate/text/internal";
import { MAY_BE_HIDDEN } from "./cues";
import type { Message, Statement } from "./message";
import { REACH } from "./phrase";
import { holdsValue, VALUE } from "./words";

/** What follows these is asserted even under a negative: a reason, or the complement of "no doubt" and its like. */
const ASSERTS_ANYWAY = definePhrases([
  "doubt/question/surprise/surprised/wonder/secret/denying/forget/realise/realize/notice/aware/enough/fact/only",
  "due/owing to",
  `as ${VALUE}/it/there/we/i/the/this/that/your *? *? is/are/was/were/has/have/does/do/did/could/can`,
]);

const DOUBTS = definePhrases(["i/we doubt", "would be a? * to"]);

/** A negative governs the rest of its clause, whatever the verb or noun: "not suggesting that", "never log it as". */
function endsUnderNegative(words: readonly Token[]): boolean {
  const at = words.findLastIndex((_, index) => negationAt(words, index) || DOUBTS.endAt(words, index) >= 0);
  return at >= 0 && !ASSERTS_ANYWAY.find(words, Math.max(at + 1, DOUBTS.endAt(words, at)));
}

const CANNOT_ACT = definePhrases(["can/could not", "unable to"]);
/** What is said afterwards of a claim that is only cited or imagined. */
const DISMISSES = definePhrases([
  "is/are/was/remains misleading/unsupported/unfounded/unverified/unproven/unconfirmed/unwarranted/unjustified/premature/baseless/speculation",
]);
/** "It will look as though" describes an illusion, where "it looks as though" is a guess. */
const ONLY_SEEMS = definePhrases(["will/would/may/might/can/not ... as"]);
const CONTINUES = wordSet("and or nor");
const EXCLUDES = definePhrases(["ruled/rule out"]);

/** Whether the claim that starts at `from` is denied, supposed or left open. */
export function isDisowned(statement: Statement, from: number, message: Message): boolean {
  const { tokens } = statement;
  const before = preceding(tokens, from, 2 * REACH);
  return (
    isUnasserted(statement, from) ||
    (endsUnderNegative(before) && !isPresupposed(before, tokens.slice(from + 1, from + 4))) ||
    DISMISSES.find(tokens.slice(from + 1, from + REACH)) !== undefined ||
    isSupposedByInversion(statement) ||
    isMentioned(statement, from, message) ||
    isAskedAndDenied(statement) ||
    isInDisownedScope(statement) ||
    offersAlternative(statement)
  );
}

/** The stance is read just before the claim, whose own "could not" is no disclaimer. */
function isUnasserted({ stanceAt, tokens }: Statement, from: number): boolean {
  const stance = stanceAt(Math.max(0, from - 1));
  if (stance === "disowned") return !CANNOT_ACT.find(tokens.slice(Math.max(0, from - 1), from + 1));
  // "Before paying, note that…", "so that ticket…" and "please check the spelling" only look like suppositions.
  return stance === "supposed" && !tokens.slice(0, 2).some(({ lower }) => lower === "that" || lower === "check");
}

/** "Cannot cancel unknown order A1" denies the cancelling, and takes the rest for granted. */
function isPresupposed(before: readonly Token[], after: readonly Token[]): boolean {
  const hasComplement = before.some(({ lower }) => lower === "that" || lower === "as");
  return CANNOT_ACT.find(before) !== undefined && !hasComplement && !holdsValue(before) && holdsValue(after);
}

/** Words quoted in passing, away from the value: `older apps show this as "order not found"`. */
function isMentioned({ tokens, sentence }: Statement, from: number, message: Message): boolean {
  if (!tokens[from]?.quoted || (tokens[0]?.quoted && tokens.at(-1)?.quoted) || !message.namesValue) return false;
  return !holdsValue(sentence.slice(0, 4 * REACH));
}

const INVERTS = wordSet("had were should");

/** "Had A1 been missing, you would have got a 404." */
function isSupposedByInversion({ tokens, sentence }: Statement): boolean {
  return INVERTS.has(tokens[0]?.lower ?? "") && holdsValue(tokens.slice(1, 4)) && sentence.at(-1)?.lower !== "?";
}

const DISCLAIMS = definePhrases(["no/not/nobody/nothing/never/unknown/unclear/impossible/hard/unable"]);

/** "Is A1 missing? We cannot tell." Left unanswered, such a question is a hint. */
function isAskedAndDenied({ sentence, passage }: Statement): boolean {
  const last = sentence.at(-1);
  if (last?.lower !== "?" || !sentence.slice(0, 3).some(({ lower }) => FINITE_AUXILIARIES.has(lower))) return false;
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
    if (opensSentence || !previous) return false;
    const words = previous.tokens.slice(-2 * REACH);
    if (pause === ":" && ANNOUNCES_DENIED.find(words)?.to === words.length) return true;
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
  const hedgesBothWays = [previous.tokens.at(-1), tokens[0]].every((token) =>
    /^(?:may|might)$/.test(token?.lower ?? ""),
  );
  return hedgesBothWays || MAY_BE_HIDDEN.in(previous.tokens);
}
