import { lowerAt, PREPOSITIONS } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import type { Part } from "./part";
import { is, isAdverbial } from "./words";

/** The comma after an opening "If …", "To …", "Next" or "At this point" starts the main clause. */
export function followsPreamble({ previous, pause, links }: Part): boolean {
  if (!previous || pause !== "," || links.length > 0) return false;
  let opening = previous;
  for (let hops = 0; hops < 3 && !opening.subordinate && opening.pause === "" && opening.previous; hops++)
    opening = opening.previous;
  const { subordinate, tokens, previous: first } = opening;
  if (subordinate || is(tokens[0], first ? "to" : "to with using instead")) return true;
  return leadsIn(opening) && (!first || (!first.previous && leadsIn(first)));
}

/** A part that states nothing: "finally", "yes", "that said", "from the left side", "working from the top". */
function leadsIn({ tokens, predicate }: Part): boolean {
  const [first, last] = [tokens[0], tokens.at(-1)];
  const isPhrase = isAdverbial(first) || PREPOSITIONS.has(lowerAt(tokens, 0)) || wordOf(first)?.gerund;
  const isRemark = tokens.length < 3 && (wordOf(last)?.adverb || is(last, "yes no oh"));
  return is(last, "said") || (!predicate?.subject && Boolean(isPhrase || isRemark));
}
