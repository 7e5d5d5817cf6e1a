import type { SourceCall } from "@claimgate/grounding/internal";
import { remembered, termsOf } from "@claimgate/text/internal";
import { leavesOf } from "../json";
import type { Outcome } from "../results/outcome";
import type { Scene } from "../scene";
import { isRequested } from "./bind";

const RUNNING_TEXT = /(?: [a-z]+,?){5}/;
const MAX_SENTENCES = 2000;

const proseTermsOf = remembered((outcome: Outcome) => {
  const pieces = leavesOf(outcome.data).flatMap(([, text]) => text.split(/\n|\. /, MAX_SENTENCES));
  return new Set(pieces.flatMap((piece) => (RUNNING_TEXT.test(piece) ? termsOf(piece) : [])));
});

/**
 * Whether a statement retells a passage that was read, as a summary's "nobody was hurt" does. It then tells of the
 * world, and not of what a call found or did. Words that the user or a request gave show nothing either way.
 */
export function isRetelling(terms: readonly string[], topic: readonly string[], { searches, history }: Scene): boolean {
  if (topic.some((term) => searches.some((search) => search.nameTerms.has(term)))) return false;
  const isGiven = (term: string) => history.question.has(term) || searches.some((search) => isRequested(search, term));
  const own = terms.filter((term) => !isGiven(term));
  const needed = [...topic.filter(isGiven), ...own.filter((term) => /^\d/.test(term))];
  return searches.some(({ outcome, writes }) => {
    if (writes || outcome.class === "unread" || outcome.gaps.length > 0) return false;
    const prose = proseTermsOf(outcome);
    const told = own.filter((term) => prose.has(term)).length;
    return told > 0 && 2 * told >= own.length && needed.every((term) => prose.has(term));
  });
}

/** Whether a result has these very words, as a list of other people's messages does. With a `call`, it must be that call's. */
export function isRepeated(words: string, scene: Scene, call?: SourceCall): boolean {
  scene.inquiry.store.update();
  for (const {
    node: { source },
  } of scene.inquiry.occurrences(words))
    if (source.origin === "result" && (!call || source.call === call)) return true;
  return false;
}
