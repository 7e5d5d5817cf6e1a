import { shares, TROUBLE, without } from "@claimgate/text/internal";
import { tieOf } from "../../link/bind";
import type { Row } from "../../results/rows";
import type { Search } from "../../session/searches";
import type { Claim } from "../claim";
import type { Docket } from "../docket";
import { Comparison } from "./comparison";
import { flaggedRow, lackingRow } from "./flagged-rows";
import { hasKey, instanceOf } from "./instance";
import { DIARY, EMPTY_NOUNS, PADDING, SOUND, VAGUE_TROUBLE } from "./row-words";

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
    (kind === "not" && pair.search.nameTerms.has(term)) ||
    pair.isUnbooked(term);
  const things = denied.map((terms) => terms.filter(isMeant)).filter((terms) => terms.length > 0);
  const isVague =
    kind === "none" &&
    things.length > 0 &&
    things.flat().every((term) => VAGUE_TROUBLE.has(term) && !pair.isGiven(term) && !pair.rows.keys.has(term));
  if (kind === "fine" && pair.claim.says("clear") && shares(pair.search.nameTerms, DIARY)) return anything(pair);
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
  const listsTrouble = shares(pair.search.nameTerms, TROUBLE);
  const isSound = (row: Row) => shares(row.states, SOUND);
  const isTroubled = (row: Row) =>
    shares(without(isSound(row) ? row.values : row.terms, row.lacks, pair.claim.subject), TROUBLE) &&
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
  if (form.isPronoun && !pair.claim.form.isLabelled && record && !other && shares(pair.asked, record.lacks))
    return undefined;
  const wanted = isElliptic && (terms.length === 0 || pair.seen) ? pair.unsent : [];
  return pair.first(wanted, (row) => {
    // A bare "no" may be repeating a row that itself says no, such as a bounce.
    if (terms.length === 0 && row.lacks.size > MAX_BLANK_FIELDS) return false;
    const isVacancy = pair.isVacancy(row);
    return (row.isItem || row.counts || hasKey(row, pair.context)) && !isVacancy && !shares(terms, row.lacks);
  });
}
