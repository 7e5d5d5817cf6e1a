import { lowerAt, type Tokens } from "../tokens";
import { type Phrase, type Predicate, predicateOf } from "./predicate";

/** Before "that", these assert what follows. */
export const VOUCHES =
  /^(?:mean|suggest|indicat|impl|show|confirm|appear|seem|look|say|tell|you|them|report|likely|sure|confiden|see|kno|not(?:e|ing|iced)|f[io]u?nd|(?:conclud|discover|identifi|determin)ed|afraid|sorry|verif|assur|clear|out$|reveal|state[sd]|news|is$|was$|[,:])/;

/** "I can see that it has shipped" and "Note that it has" say what follows "that". "Confirm that it has" stays an order. */
export function mainPredicateOf(tokens: Tokens, { from, to }: Phrase): Predicate | undefined {
  const outer = predicateOf(tokens, { from, to });
  const that = from + tokens.slice(from, to).findIndex((token) => token.lower === "that");
  const cue = lowerAt(tokens, that - 1);
  // What will be seen, or what somebody says, is not yet the writer's own word.
  const isVouched =
    outer &&
    (!/imperative|future/.test(outer.verb.tense) || (cue === "note" && outer.verb.at === that - 1)) &&
    outer.verb.at < that &&
    VOUCHES.test(cue) &&
    cue !== "says";
  const inner = isVouched ? predicateOf(tokens, { from: that + 1, to }) : undefined;
  return inner?.subject ? inner : outer;
}
