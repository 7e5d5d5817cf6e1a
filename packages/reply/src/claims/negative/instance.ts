import { shares, TROUBLE, termsOf } from "@claimgate/text/internal";
import { textOf } from "../../json";
import type { Row } from "../../results/rows";
import type { Comparison } from "./comparison";
import { CHARGES, LIMITS, NARROWS } from "./row-words";

/** A row that is one of the things which a negative denies. */
export function instanceOf(pair: Comparison, terms: readonly string[]): Row | undefined {
  const { keys } = pair.rows;
  const { nameTerms, valueTerms } = pair.search;
  const needed = terms.filter(
    (term) =>
      !pair.isGiven(term) || (keys.has(term) && !nameTerms.has(term)) || (pair.isValue(term) && valueTerms.has(term)),
  );
  // In "no TODO comments", the request accounts for all but a noun that the result has no word for.
  const head = terms.at(-1) ?? "";
  const isExact = terms.length > 1 && terms.slice(0, -1).every((term) => pair.isGiven(term));
  // In "no certificate has expired" and "no charge for parking", the noun only names what the rows are.
  const namesRows =
    terms.length === 1 &&
    pair.asked.has(head) &&
    (shares(pair.context, TROUBLE) || (CHARGES.has(head) && pair.context.length > 0 && shares(keys, CHARGES)));
  // In "no roaming charges", a row of the sort "roaming" is the thing, whatever the result calls it.
  const namesSort =
    terms.length > 1 &&
    terms.every((term) => pair.asked.has(term)) &&
    terms.slice(0, -1).every((term) => pair.isValue(term));
  // In "no flights qualify", the noun has come, and the last word is a predicate.
  const hasPredicate =
    terms.length > 1 &&
    (pair.claim.form.isPartitive || shares(pair.claim.denied.flat().slice(0, -1), pair.claim.reach.plurals));
  // In "the email has no email address", the thing is inside a row.
  const isInside = terms.length > 1 && pair.claim.form.negatesVerb && pair.claim.subject.at(-1) === terms[0];
  const isSynonym =
    (namesRows || namesSort || (isExact && !pair.seen && !hasPredicate && !isInside)) &&
    !pair.isUnbooked(head) &&
    !keys.has(head) &&
    !pair.claim.names.includes(head) &&
    !pair.isValue(head);
  // In "no tree preservation orders", `tree_orders` accounts for both ends, and the user's question for the middle.
  const isNamedByTool = !pair.seen && terms.length > 2 && nameTerms.has(head) && shares(terms.slice(0, -1), nameTerms);
  // In "no failed deliveries", the noun is not the status "delivered".
  const isRivalStatus = terms.length > 1 && terms.every((term) => pair.rows.statuses.has(term));
  const states = pair.claim.rest.filter(
    (term) => pair.asked.has(term) && (pair.isFlag(term) || (pair.isValue(term) && pair.context.includes(term))),
  );
  if (pair.claim.form.isPartitive && states.length > 0) {
    const known = terms.filter((term) => pair.isValue(term) || /^\d/.test(term) || NARROWS.has(term));
    return pair.first([...known, ...states], (row) => row.isItem && !shares(terms, row.lacks));
  }
  const required = needed.filter(
    (term) =>
      !((isSynonym || isRivalStatus) && term === head) &&
      !(isNamedByTool && pair.asked.has(term) && !pair.isValue(term)),
  );
  if (pair.seen && [...required, ...pair.context].every((term) => pair.isGiven(term) && !keys.has(term)))
    return undefined;

  const isNamed = (row: Row) =>
    hasKey(row, pair.context) ||
    terms.some((term) => row.terms.has(term) && !(row.values.has(term) && pair.isGiven(term)));
  const saysNo = (row: Row) =>
    shares(terms, row.lacks) ||
    (row.isItem ? row.within?.isItem && shares(terms, row.within.lacks) : shares(pair.claim.rest, row.lacks));
  // An account's cards are no overdraft for standing beside its `overdraft_limit`.
  const isBeside = ({ terms: own, within }: Row) =>
    required.length > 0 &&
    !!within?.label &&
    !within.isItem &&
    !shares(required, own) &&
    !shares(required, within.values);
  const found = pair.first(
    required,
    (row) => !saysNo(row) && (row.isItem ? !isBeside(row) : row.counts || isNamed(row)),
  );
  if (!found) return undefined;
  const rows = pair.tried;
  const isDisputed = found.isItem
    ? isOfOneRow(pair, found) &&
      rows.some((row) => row.within === found.within && row.isItem && pair.fits(row, []) && !pair.fits(row, required))
    : isOnlyLimit(found, terms) || rows.some((row) => shares(terms, row.lacks) && pair.fits(row, []));
  return isDisputed ? undefined : found;
}

/** "Your bill is not paid" is true if any of the bills is unpaid. */
function isOfOneRow({ claim, search }: Comparison, row: Row): boolean {
  const head = claim.subject.at(-1) ?? "";
  const listed = termsOf(textOf(row.node.parent?.key) || search.name).at(-1);
  return claim.form.negatesVerb && head === listed && !claim.reach.plurals.includes(head);
}

/** `data_limit` and `data_price` say what is on offer, and not that there is any data. */
function isOnlyLimit(row: Row, terms: readonly string[]): boolean {
  const keys = row.node.open().flatMap(({ key }) => (termsOf(`${key}`).includes(terms[0] ?? "") ? `${key}` : []));
  return keys.length > 0 && keys.every((key) => shares(termsOf(key), LIMITS)) && !shares(terms, LIMITS);
}

export function hasKey(row: Row, terms: readonly string[]): boolean {
  return terms.some((term) => row.terms.has(term) && !row.values.has(term));
}
