import { MAX_TEXT_LENGTH, spanOf, type Token } from "@claimgate/text";
import type { Claim, ClaimFinder } from "../claim";
import { findListedClaim } from "../listed";
import { OBSTACLE, RULE, RULE_KEPT } from "./cues";
import { isDisowned } from "./denial";
import { isOfLookup, type Match } from "./match";
import { type Message, readMessage } from "./message";
import { FILLERS } from "./nouns";
import { ANY_PREDICATE, PREDICATES, type Predicate } from "./predicates";

/** Finds a claim by grammar: a predicate that is asserted, of the thing looked up, with nothing to account for it. */
export const findWideClaim: ClaimFinder = (text, lookup, searched) => {
  if (text.length > MAX_TEXT_LENGTH) return findListedClaim(text, lookup, searched);
  const message = readMessage(text, lookup);
  const predicates = searched ? PREDICATES.filter(({ kind }) => kind === "wrongness") : PREDICATES;
  for (const statement of message.statements) {
    for (let from = 0; from < statement.tokens.length; from++) {
      if (ANY_PREDICATE.endAt(statement.tokens, from) < 0) continue;
      for (const predicate of predicates) {
        const to = predicate.phrases.endAt(statement.tokens, from);
        if (to < 0 || !overclaims(predicate, { statement, from, to }, message)) continue;
        return claimOf(predicate, statement.tokens.slice(Math.max(0, from - 1), to), from > 0, message, text);
      }
    }
  }
  return undefined;
};

function overclaims(predicate: Predicate, match: Match, message: Message): boolean {
  const { excusedBy = [] } = predicate;
  const statesRule = (tokens: readonly Token[]) => RULE.in(tokens) && !RULE_KEPT.in(message.tokens);
  if (excusedBy.includes("rule") && statesRule(message.tokens)) return false;
  if (excusedBy.includes("rule nearby") && statesRule(match.statement.sentence)) return false;
  if (excusedBy.includes("obstacle") && OBSTACLE.in(match.statement.sentence)) return false;
  return isOfLookup(predicate, match, message) && !isDisowned(match.statement, match.from);
}

/** Quotes the auxiliary before a leading "not" too, since half of "doesn't" makes no sense. */
function claimOf({ kind }: Predicate, tokens: Token[], hasLead: boolean, { source }: Message, text: string): Claim {
  const keepsLead = !hasLead || (tokens[1]?.lower === "not" && FILLERS.has(tokens[0]?.lower ?? ""));
  const span = spanOf(keepsLead ? tokens : tokens.slice(1));
  return {
    kind,
    words: source.slice(span.start, span.end),
    span: source === text ? span : { start: 0, end: text.length },
  };
}
