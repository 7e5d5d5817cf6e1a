import { definePatterns } from "../match/patterns";
import { lowerAt, type Tokens } from "../tokens";
import { isAdverb, type Phrase, type Predicate, predicateOf } from "./predicate";

/** Before "that", these assert what follows. */
export const VOUCHES =
  /^(?:mean|suggest|indicat|impl|show|confirm|appear|seem|look|say|tell|you|them|report|likely|sure|confiden|see|kno|not(?:e|ing|iced)|f[io]u?nd|(?:conclud|discover|identifi|determin)ed|afraid|sorry|verif|assur|clear|out$|reveal|state[sd]|news|is$|was$|[,:])/;

/** These only call attention to what the writer states after "that". */
const FRAMES = definePatterns({
  notice: [
    "^ note that",
    "^ be/rest advised/assured that",
    "^ you can rest assured that",
    "^ this is to confirm that",
    "^ i should mention that",
  ],
  caution: [
    "^ remember/know that",
    "^ keep/bear in mind that",
    "^ be aware that",
    "^ you should know that",
    "^ it is worth noting that",
  ],
});

/** A clause with its main predicate. "Please be advised that it has shipped" begins at "it". */
export function mainClauseOf(tokens: Tokens, { from, to }: Phrase): Phrase & { predicate: Predicate | undefined } {
  const outer = predicateOf(tokens, { from, to });
  const that = from + tokens.slice(from, to).findIndex((token) => token.lower === "that");
  const inner = that > from ? predicateOf(tokens, { from: that + 1, to }) : undefined;
  if (!outer || !inner?.subject) return { from, to, predicate: outer };
  let start = from;
  while (isAdverb(lowerAt(tokens, start))) start++;
  const [frame] = FRAMES.matchAll(tokens.slice(start, that + 1));
  // A caution mostly brings advice or general knowledge. It is news when it tells what has happened here, or denies.
  const first = lowerAt(tokens, that + 1);
  const isNews =
    inner.verb.tense === "past"
      ? /^(?:i|we|your|no)$/.test(first)
      : first === "there" && /^not?$/.test(lowerAt(tokens, that + 3));
  if (frame && (isNews || frame.name === "notice")) return { from: that + 1, to, predicate: inner };
  const cue = lowerAt(tokens, that - 1);
  // "I can see that" vouches. What will be seen, or what somebody says, is not yet the writer's own word.
  const isVouched =
    !/imperative|future/.test(outer.verb.tense) && outer.verb.at < that && VOUCHES.test(cue) && cue !== "says";
  return { from, to, predicate: isVouched ? inner : outer };
}
