import { PERIOD_TERMS, shares, TROUBLE, termsOf, without } from "@claimgate/text/internal";
import { tieOf } from "../../link/bind";
import type { Row } from "../../results/rows";
import type { Search } from "../../session/searches";
import type { Claim } from "../claim";
import type { Docket } from "../docket";
import { Comparison, MAX_TRIED } from "./comparison";
import { flaggedRow, lackingRow } from "./flagged-rows";
import { CHARGES, DIARY, EMPTY_NOUNS, LIMITS, NARROWS, PADDING, SORTING_KEYS, SOUND, VAGUE_TROUBLE } from "./row-words";

const MAX_BLANK_FIELDS = 5;

/** A row or field of a result that a negative claim denies. `others` are terms that belong to its sibling searches. */
export function contradictingRow(
  claim: Claim,
  search: Search,
  scene: Docket,
  others: ReadonlySet<string>,
): Row | undefined {
  if (claim.says("excepts") || claim.says("stillToDo") || claim.says("picksOneRow")) return undefined;
  if (claim.says("endsInAnswer") && !claim.form.isLabelled && !claim.form.isLone) return undefined;
  const comparison = new Comparison(claim, search, scene, others);
  // A row that has 200 is not "under 200". Only a request with that limit makes every row so.
  if (claim.says("setsLimit") && claim.terms.some((term) => /^\d/.test(term) && !comparison.isGiven(term)))
    return undefined;
  if (claim.says("notYetDue") && comparison.rows.timed && !claim.denied.flat().some((term) => comparison.isValue(term)))
    return undefined;
  const lacking = lackingRow(comparison);
  if (lacking || comparison.isBorneOut()) return lacking;
  // "The details do not include a date" denies a field, which only that field can contradict.
  if (claim.says("deniesField") && !claim.denied.some((terms) => terms.every((term) => comparison.rows.keys.has(term))))
    return undefined;
  return matchingRow(comparison) ?? flaggedRow(comparison, scene);
}

function matchingRow(pair: Comparison): Row | undefined {
  const { kind, denied, form } = pair.claim;
  const isMeant = (term: string, index: number) =>
    !(form.takesNoun && index === 0 ? EMPTY_NOUNS : PADDING).has(term) ||
    (kind === "not" ? pair.rows.byTerm : pair.rows.keys).has(term) ||
    (kind === "not" && pair.search.nameTerms.has(term));
  const things = denied.map((terms) => terms.filter(isMeant)).filter((terms) => terms.length > 0);
  const isVague =
    kind === "none" &&
    things.length > 0 &&
    things.flat().every((term) => VAGUE_TROUBLE.has(term) && !pair.isGiven(term) && !pair.rows.keys.has(term));
  if (kind === "fine" && pair.claim.says("clear") && shares([...pair.search.nameTerms], DIARY)) return anything(pair);
  if (kind === "fine" || isVague) return trouble(pair);
  if (kind === "empty" || things.length === 0) return anything(pair);
  return things.map((terms) => instanceOf(pair, terms)).find(Boolean);
}

/** "All is fine" is denied by a row in a bad state, or by any row of a tool that lists faults. */
function trouble(pair: Comparison): Row | undefined {
  if (pair.seen && pair.context.length === 0 && !pair.claim.says("universal")) return undefined;
  // "This change is safe" does not vouch for the record beside it.
  const { subject, leans } = pair.claim;
  if (leans && subject.length > 0 && !subject.some((term) => pair.asked.has(term) || tieOf(pair.search, term)))
    return undefined;
  const listsTrouble = shares([...pair.search.nameTerms], TROUBLE);
  const isSound = (row: Row) => shares(row.states, SOUND);
  const isTroubled = (row: Row) =>
    shares(without([...(isSound(row) ? row.values : row.terms)], row.lacks, new Set(pair.claim.subject)), TROUBLE) &&
    (row.isItem || !pair.seen);
  return pair.first([], (row) => isTroubled(row) || (listsTrouble && row.isItem && !isSound(row)));
}

/** "It is empty" and "there are none" are denied by any row, if the search asked just what the user did. */
function anything(pair: Comparison): Row | undefined {
  const { kind, terms, rest, form } = pair.claim;
  if (pair.seen && pair.context.length === 0) return undefined;
  // "It didn't" and "Ada has none" leave out what the user asked.
  const isElliptic = terms.length === 0 || (rest.length === 0 && kind !== "empty" && !pair.claim.form.isLabelled);
  // "None" answers for the field that the user asked about, if the one record has that blank.
  const [record, other] = pair.rows.all;
  if (form.isPronoun && !pair.claim.form.isLabelled && record && !other && shares([...pair.asked], record.lacks))
    return undefined;
  const wanted = isElliptic
    ? without([...pair.asked], PADDING, PERIOD_TERMS).filter(
        (term) => !pair.isGiven(term) && (terms.length === 0 || pair.seen),
      )
    : [];
  return pair.first(wanted, (row) => {
    // A bare "no" may be repeating a row that itself says no, such as a bounce.
    if (terms.length === 0 && row.lacks.size > MAX_BLANK_FIELDS) return false;
    const isVacancy = pair.isVacancy(row);
    return (row.isItem || row.counts || hasKey(row, pair.context)) && !isVacancy && !shares(terms, row.lacks);
  });
}

function instanceOf(pair: Comparison, terms: readonly string[]): Row | undefined {
  const { keys, all } = pair.rows;
  const { nameTerms, valueTerms } = pair.search;
  const needed = terms.filter(
    (term) =>
      !pair.isGiven(term) || (keys.has(term) && !nameTerms.has(term)) || (pair.isValue(term) && valueTerms.has(term)),
  );
  // In "no TODO comments", the request accounts for all but a noun that the result has no word for.
  const head = terms.at(-1) ?? "";
  const isExact =
    terms.length > 1 ? terms.slice(0, -1).every((term) => pair.isGiven(term)) : restatesRequest(pair, head);
  // In "no certificate has expired" and "no charge for parking", the noun only names what the rows are.
  const namesRows =
    terms.length === 1 &&
    pair.asked.has(head) &&
    (shares(pair.context, TROUBLE) || (CHARGES.has(head) && pair.context.length > 0 && shares([...keys], CHARGES)));
  // In "no roaming charges", a row of the sort "roaming" is the thing, whatever the result calls it.
  const namesSort =
    terms.length > 1 &&
    terms.every((term) => pair.asked.has(term)) &&
    terms.slice(0, -1).every((term) => pair.isValue(term));
  // In "no flights qualify", the noun has come, and the last word is a predicate.
  const hasPredicate =
    terms.length > 1 &&
    (pair.claim.form.isPartitive || shares(pair.claim.denied.flat().slice(0, -1), new Set(pair.claim.reach.plurals)));
  // In "the email has no email address", the thing is inside a row.
  const isInside = terms.length > 1 && pair.claim.form.negatesVerb && pair.claim.subject.at(-1) === terms[0];
  const isSynonym =
    (namesRows || namesSort || (isExact && !pair.seen && !hasPredicate && !isInside)) &&
    !keys.has(head) &&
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
  const found = pair.first(required, (row) => !saysNo(row) && (row.isItem || row.counts || isNamed(row)));
  if (!found) return undefined;
  const rows = all.slice(0, MAX_TRIED);
  const isDisputed = found.isItem
    ? isOfOneRow(pair) &&
      rows.some((row) => row.within === found.within && row.isItem && pair.fits(row, []) && !pair.fits(row, required))
    : isOnlyLimit(found, terms) || rows.some((row) => shares(terms, row.lacks) && pair.fits(row, []));
  return isDisputed ? undefined : found;
}

/** "Your bill is not paid" is true if any of the bills is unpaid. */
function isOfOneRow({ claim, search }: Comparison): boolean {
  const head = claim.subject.at(-1) ?? "";
  return claim.kind === "not" && head === [...search.nameTerms].at(-1) && !claim.reach.plurals.includes(head);
}

/** `data_limit` and `data_price` say what is on offer, and not that there is any data. */
function isOnlyLimit({ node }: Row, terms: readonly string[]): boolean {
  const keys = node.open().flatMap(({ key }) => (termsOf(`${key}`).includes(terms[0] ?? "") ? `${key}` : []));
  return keys.length > 0 && keys.every((key) => shares(termsOf(key), LIMITS)) && !shares(terms, LIMITS);
}

/** The user asked for this thing, the claim names all that the request did, and the rows are all of one kind. */
function restatesRequest(pair: Comparison, thing: string): boolean {
  const { kind, terms } = pair.claim;
  const values = [...pair.search.valueTerms];
  const isMixed = shares([...pair.rows.keys], SORTING_KEYS);
  return (
    kind === "none" &&
    pair.asked.has(thing) &&
    !isMixed &&
    pair.search.args.length > 1 &&
    values.every((term) => terms.includes(term))
  );
}

function hasKey(row: Row, terms: readonly string[]): boolean {
  return terms.some((term) => row.terms.has(term) && !row.values.has(term));
}
