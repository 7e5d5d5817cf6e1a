import { type Quantity, termsOf, without } from "@claimgate/text/internal";
import { nameOf } from "../../../evidence/node";
import type { Case, Claim } from "../claim";
import { holdsRecords, sizeOf } from "../lists";
import { differentCount } from "../miscounts";

/** Words of a question that pick out no rows. */
const ASKING = "many tell give count number total";

/** "Two emails" may be those of a longer list that are from Bob, if the user asked for those and the call did not. */
export function countOfAskedRows(claim: Claim<Quantity>, { inquiry }: Case): string | undefined {
  const { unit, value, nouns } = claim.figure;
  const list = !unit && (claim.objection ?? differentCount(claim, inquiry))?.node;
  if (!list || !holdsRecords(list) || value >= sizeOf(list)) return undefined;
  const { name = "", asked = [] } = list.source.call ?? {};
  const sought = [name, nameOf(list), ...asked.slice(0, 10), ...nouns, ASKING].flatMap(termsOf);
  const isNarrowed = without(termsOf(inquiry.store.question ?? ""), sought).length > 0;
  return isNarrowed ? "it may count the rows that the user asked for" : undefined;
}
