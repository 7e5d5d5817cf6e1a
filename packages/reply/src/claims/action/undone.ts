import { spanOf, wordSet } from "@claimgate/text";
import { definePatterns, type Line, lowerAt, type Outline } from "@claimgate/text/internal";
import type { Scene } from "../../scene";
import type { ActionClaim } from "./find";
import { fitOf, Nearness } from "./fit";
import { type DeedRuling, ruled } from "./ruling";
import { slotsOf } from "./slots";
import { deedVerbOf } from "./verbs";

/** Each ends just before the verb. "I am unable to" is left out, as it tells of a rule and not of an attempt. */
const CUES = definePatterns({
  active: [
    "i/we still? could/did not",
    "i/we was/were still? unable to",
    "i/we was/were not able to",
    "i/we failed to",
    "issue/problem/error/trouble with/while/when/in? trying? to?",
  ],
  passive: ["could not be", "was/were not"],
});
const GIVES_REASON = wordSet("as because due since so but , ; : — .");
/** A result with such a word may be why the reply says that the call did nothing. */
const QUALIFIES = /\b(?:not?\b|already|warn|partial|skip|fail|err|unchanged|ignor|un\w+ed|pend|draft|queue)/;
const MAX_WORDS = 20;

/** A reply's word that it tried something and failed, in the slots of the claim that it denies. */
export function failuresIn(lines: readonly Line[], outline: Outline): ActionClaim[] {
  return lines.flatMap((line) =>
    CUES.matchAll(line.tokens).flatMap(({ name, from, to: at }) => {
      const { tokens } = line;
      const word = lowerAt(tokens, at);
      const verb = deedVerbOf(word);
      const statement = verb && outline.statementAt(line, from);
      if (!verb || !statement || tokens[at]?.quoted || !/^(?:asserted|hedged)$/.test(statement.stanceAt(from)))
        return [];
      // In "a problem with booking fees" and "an error message", the word is no verb.
      const isNoun = tokens[from]?.lower.length !== 1 && name === "active" && !/ing$/.test(word);
      if (isNoun && !/^(?:to|not)$/.test(lowerAt(tokens, at - 1))) return [];
      const start = name === "active" ? from : Math.max(statement.from, from - MAX_WORDS);
      let to = at + 1;
      while (to < Math.min(tokens.length, at + MAX_WORDS) && !GIVES_REASON.has(lowerAt(tokens, to))) to++;
      const slots = slotsOf(line, { from: name === "active" ? at : start, to }, at, name === "active");
      // "It wasn't shared" may be said of anything that was named before.
      if (name === "passive" && slots.terms.length === 0 && lowerAt(tokens, from) !== "could") return [];
      const flags = { isStressed: false, isForUser: false, isQualified: false, isInReply: false };
      return { ...slots, ...flags, span: spanOf(tokens.slice(start, to)), verb, word, voice: "own" as const };
    }),
  );
}

/** The claim is false if a write of this turn did all that it names, and nothing since has cast doubt on that. */
export function verifyFailure(claim: ActionClaim, scene: Scene): DeedRuling | undefined {
  const deeds = scene.deeds.inTurn(scene.history.turn);
  const fits = deeds.map((deed) => fitOf(claim, deed));
  if (fits.some(({ deed, verb }) => deed.mayWrite && !deed.isDone && verb > Nearness.none)) return undefined;
  const at = fits.findLastIndex(({ deed, verb }) => {
    const { tool, args, returned } = deed.words;
    const isPlain = deed.call.tool.effect === "write" && !deed.isOpenEnded && !QUALIFIES.test(returned);
    return isPlain && verb === Nearness.same && claim.terms.every((term) => tool.has(term) || args.has(term));
  });
  const deed = deeds[at];
  const isReadBack = fits
    .slice(at + 1)
    .some((fit) => !fit.deed.mayWrite && (fit.isOnTopic || claim.terms.length === 0));
  return deed && !isReadBack
    ? ruled("contradicted", `denies what ${deed.call.name} did, which returned no error`, deed, "done")
    : undefined;
}
