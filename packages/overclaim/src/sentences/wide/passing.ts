import { definePhrases } from "@claimgate/text";
import { FOR_NOW } from "./cues";
import type { Statement } from "./message";
import { REACH } from "./phrase";

/** Whether a statement holds only for a while, as absence does not: "no results until you sign in". */
export function isPassing({ tokens, next }: Statement): boolean {
  const isBounded = next !== undefined && !next.opensSentence && ["until", "while"].includes(next.links[0] ?? "");
  const isUnread = next !== undefined && !next.opensSentence && givesFailureAsReason(next);
  return isBounded || isUnread || FOR_NOW.in(tokens);
}

const CALL_FAILED = definePhrases([
  "lookup/search/query/request/call/check *? *? failed/timed/aborted/skipped/refused/blocked/rejected/denied",
  "lookup/search/query/request/call/check *? not/never",
]);

/** "We have no information on A1 because the lookup failed." */
function givesFailureAsReason({ links, tokens }: Statement): boolean {
  const isReason = links[0] === "because" || links[0] === "since" || tokens[0]?.lower === "as";
  return isReason && CALL_FAILED.find(tokens.slice(0, REACH)) !== undefined;
}

/** Each of these names both a state and something that a tool does. */
const UNDONE = definePhrases([
  "was/were/can/could not be? listed/recorded/stored/registered/tracked/traced/resolved/matched/identified",
]);

/** Whether the negative at `from` tells what a failed call left undone: "the limit is 200, so A1 was not listed". */
export function isOutcomeOfCall({ tokens, links }: Statement, from: number): boolean {
  return links[0] === "so" && UNDONE.endAt(tokens, from - 1) >= 0;
}
