import { shares, TROUBLE, termsIn } from "@claimgate/text/internal";
import { holds, type Row } from "../../results/rows";
import type { Scene } from "../../scene";
import { type Comparison, MAX_TRIED } from "./comparison";
import { INSPECTIONS, NARROWS, PADDING, SORTING_KEYS } from "./row-words";

const MAX_ENVELOPE_TERMS = 6;

/**
 * A reply that answers with a negative, and says nothing of the rows that its own search returned, denies them
 * whatever its wording. Only a term that the user asked for and the request left out can make it narrower.
 */
export function ignoredRow(pair: Comparison): Row | undefined {
  const { kind, denied, rest, terms, names } = pair.claim;
  const { keys, byTerm } = pair.rows;
  const isShown = (term: string) => byTerm.has(term) || keys.has(term);
  const unknown = terms.filter((term) => !pair.isGiven(term) && !isShown(term) && !PADDING.has(term));
  const isMixed =
    shares([...keys], SORTING_KEYS) ||
    pair.rows.all.slice(0, MAX_TRIED).some(({ isItem, lacks }) => isItem && lacks.size > 0);
  // Once the tool names the thing and a row is in the very state denied, a further adjective is the user's own.
  const isStated =
    rest.some((term) => pair.isValue(term) && !pair.isGiven(term)) &&
    denied.some((thing) => pair.search.nameTerms.has(thing.at(-1) ?? ""));
  const modifiers = kind === "none" ? denied.flatMap((thing) => thing.slice(0, -1)) : [];
  const restricted = pair.claim.form.isRestricted;
  const narrows = (term: string) => {
    if (NARROWS.has(term) || /^\d/.test(term) || pair.search.choiceTerms.has(term)) return pair.narrows(term);
    if (rest.includes(term) && (restricted || names.includes(term))) return !pair.restates(term) || restricted;
    if (pair.claim.says("notExisting") && pair.narrows(term)) return true;
    const isDenied = denied.flat().includes(term) || (denied.length === 0 && rest.includes(term));
    if (isStated && !isMixed && pair.asked.has(term)) return false;
    return (
      isDenied && (isMixed || (modifiers.includes(term) && !pair.restates(term)) || pair.search.valueTerms.size === 0)
    );
  };
  // The lists inside one record, such as an order's items, are not the rows of a search.
  const [first] = pair.rows.all;
  if (first && !first.isItem && first.values.size > MAX_ENVELOPE_TERMS) return undefined;
  const isOnTopic = terms.some((term) => pair.isGiven(term));
  if (pair.seen || !isOnTopic || unknown.some(narrows) || (kind === "fine" && (isMixed || !listsFindings(pair))))
    return undefined;
  const shown = terms.filter(
    (term) => isShown(term) && !pair.search.nameTerms.has(term) && (pair.isValue(term) || !pair.isGiven(term)),
  );
  return pair.rows.all.slice(0, MAX_TRIED).find((row) => {
    const isVacancy = pair.isVacancy(row);
    return (
      row.isItem &&
      row.label !== "" &&
      !isVacancy &&
      !shares(terms, row.lacks) &&
      pair.isLive(row) &&
      shown.every((term) => holds(row, term))
    );
  });
}

/** "No hazardous goods" is denied by any row so flagged, if the reply nowhere else owns the flag. */
export function flaggedRow(pair: Comparison, { reading }: Scene): Row | undefined {
  const { kind, terms, denied, subject, line, names } = pair.claim;
  const { keys, byTerm } = pair.rows;
  const first = (denied[0] ?? (pair.claim.form.isLabelled ? subject : []))[0] ?? "";
  const isFlag =
    byTerm.has(first) &&
    !pair.isGiven(first) &&
    (TROUBLE.has(first) || pair.rows.all.slice(0, MAX_TRIED).some(({ lacks }) => lacks.has(first)));
  if (kind !== "none" || !isFlag || pair.claim.form.isRestricted) return undefined;
  if (
    reading.sentences.length > MAX_TRIED ||
    reading.sentences.some((other) => other !== line.sentence && termsIn(other.tokens).includes(first))
  )
    return undefined;
  const needed = terms.filter(
    (term) =>
      !pair.isGiven(term) &&
      (byTerm.has(term) || keys.has(term) || (names.includes(term) && term !== terms[0]) || NARROWS.has(term)),
  );
  return byTerm
    .get(first)
    ?.slice(0, MAX_TRIED)
    .find((row) => row.isItem && pair.isLive(row) && needed.every((term) => holds(row, term)));
}

/** "Nobody is without a badge" is denied by a row whose badge is blank. */
export function lackingRow(pair: Comparison): Row | undefined {
  const { kind, form, subject } = pair.claim;
  if (kind !== "none" || !form.lack) return undefined;
  const lacked = form.lack.thing.filter((term) => !pair.isGiven(term) || pair.rows.keys.has(term));
  const naming = [...subject, ...form.lack.owner].filter((term) => pair.isValue(term));
  return pair.rows.all
    .slice(0, MAX_TRIED)
    .find(
      (row) => row.isItem && shares(lacked, row.lacks) && pair.isLive(row) && naming.every((term) => holds(row, term)),
    );
}

function listsFindings(pair: Comparison): boolean {
  return shares([...pair.search.nameTerms], INSPECTIONS) || shares([...pair.rows.keys], INSPECTIONS);
}
