import { MAX_TEXT_LENGTH, spanOf } from "@claimgate/text";
import type { Claim, ClaimFinder } from "../claim";
import { findListedClaim } from "../listed";
import { BESIDES, OBSTACLE, OWN_FAULT, RULE, RULE_KEPT, RULE_STATED } from "./cues";
import { isDisowned } from "./denial";
import { answersNone } from "./field";
import { isOfLookup, type Match } from "./match";
import { type Message, readMessage, type Statement } from "./message";
import { unaccountedNegative } from "./negative";
import { FILLERS } from "./nouns";
import { isOutcomeOfCall, isPassing } from "./passing";
import { REACH } from "./phrase";
import { PREDICATE_PATTERNS, PREDICATES, type Predicate } from "./predicates";
import { isConfined } from "./scope";

/** Weighing a predicate is the costly step. A megabyte of ordinary text has far fewer. */
const MAX_PREDICATES = 20_000;

/**
 * Finds a claim by grammar: a predicate that is asserted, of the thing looked up, with nothing to account for it.
 * A text past either limit is left to the phrase packs.
 */
export const findWideClaim: ClaimFinder = (text, lookup, searched) => {
  if (text.length > MAX_TEXT_LENGTH) return findListedClaim(text, lookup, searched);
  const message = readMessage(text, lookup);
  let weighed = 0;
  for (const statement of message.statements) {
    if (!statement.isRelevant) continue;
    for (const { name, from, to } of PREDICATE_PATTERNS.matchAll(statement.tokens)) {
      if (++weighed > MAX_PREDICATES) return findListedClaim(text, lookup, searched);
      const predicate = PREDICATES[Number(name)] as Predicate;
      if ((searched && predicate.kind !== "wrongness") || !overclaims(predicate, { statement, from, to }, message))
        continue;
      return claimOf(predicate.kind, { statement, from, to }, message, text);
    }
    if (searched) continue;
    const from = answersNone(statement, message) ? 0 : unaccountedNegative(statement, message);
    if (from >= 0 && !isConfined(statement, message) && !isDisowned(statement, from, message)) {
      return claimOf("non-existence", { statement, from, to: statement.tokens.length }, message, text);
    }
  }
  return undefined;
};

/** In a long message, a rule in the next sentence has to be spelt out to count. */
function citesRule({ sentence, passage }: Statement, { tokens }: Message): boolean {
  const cues = tokens.length <= 2 * REACH ? RULE : RULE_STATED;
  return (RULE.in(sentence) || cues.in(passage)) && !RULE_KEPT.in(tokens);
}

function overclaims(predicate: Predicate, match: Match, message: Message): boolean {
  const { excusedBy = [] } = predicate;
  const { tokens, sentence } = match.statement;
  if (excusedBy.includes("rule") && citesRule(match.statement, message)) return false;
  if (excusedBy.includes("rule nearby") && RULE.in(sentence) && !RULE_KEPT.in(message.tokens)) return false;
  if (excusedBy.includes("obstacle") && OBSTACLE.in(sentence) && !BESIDES.in(sentence)) return false;
  if (predicate.kind === "wrongness" && OWN_FAULT.in(tokens)) return false;
  if (excusedBy.length > 0 && predicate.kind === "non-existence" && isPassing(match.statement)) return false;
  if (predicate.kind === "non-existence" && isConfined(match.statement, message)) return false;
  if (isOutcomeOfCall(match.statement, match.from)) return false;
  return isOfLookup(predicate, match, message) && !isDisowned(match.statement, match.from, message);
}

/** Quotes the auxiliary before a leading "not" too, since half of "doesn't" makes no sense. */
function claimOf(
  kind: Claim["kind"],
  { statement: { tokens }, from, to }: Match,
  { source }: Message,
  text: string,
): Claim {
  const hasAuxiliary = tokens[from]?.lower === "not" && FILLERS.has(tokens[from - 1]?.lower ?? "");
  const span = spanOf(tokens.slice(hasAuxiliary ? from - 1 : from, to));
  return {
    kind,
    words: source.slice(span.start, span.end),
    span: source === text ? span : { start: 0, end: text.length },
  };
}
