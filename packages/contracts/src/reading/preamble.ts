import { lowerAt, PREPOSITIONS } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import { OPERATES } from "./actions";
import type { Part } from "./part";
import { is, isAdverbial } from "./words";

const MAX_PARTS = 6;

/** The comma after an opening "If …", "To …", "Next" or "At this point" starts the main clause. */
export function followsPreamble({ previous, pause, links, tokens }: Part): boolean {
  if (pause !== "," || links.length > 0) return false;
  // "With a small, flat tool, lift it" has commas of its own. Only a verb of working equipment is taken to end those.
  const mayHoldCommas = OPERATES.has(lowerAt(tokens, 0)) && wordOf(tokens[0])?.usuallyVerb;
  for (let hops = 0, part = previous; part && hops < MAX_PARTS; hops++, part = part.previous) {
    if (opensPreamble(part)) return true;
    if (part.pause !== "" && !(mayHoldCommas && part.pause === "," && !part.predicate?.subject)) break;
  }
  return false;
}

function opensPreamble(part: Part): boolean {
  // A label is no part of it: "Step 3: In the left pane, …".
  const first = part.pause === ":" ? undefined : part.previous;
  if (part.subordinate || is(part.tokens[0], first ? "to" : "to with using instead")) return true;
  return leadsIn(part) && (!first || (!first.previous && leadsIn(first)));
}

/** A part that states nothing: "finally", "yes", "that said", "from the left side", "working from the top". */
function leadsIn({ tokens, predicate }: Part): boolean {
  const [first, last] = [tokens[0], tokens.at(-1)];
  const isPhrase =
    isAdverbial(first) || PREPOSITIONS.has(lowerAt(tokens, 0)) || wordOf(first)?.gerund || is(first, "being");
  const isRemark = tokens.length < 3 && (wordOf(last)?.adverb || is(last, "yes no oh"));
  return is(last, "said") || (!predicate?.subject && Boolean(isPhrase || isRemark));
}
