import type { Scene } from "../scene";
import { namesIn, shares, TROUBLE, termsIn } from "../terms";
import { type Comparison, isLabelled, isRestricted, MAX_TRIED } from "./comparison";
import { type Fact, holds } from "./facts";
import { INSPECTIONS, NARROWS, PADDING, SORTING_KEYS } from "./row-words";

const MAX_ENVELOPE_TERMS = 6;

/**
 * A reply that answers with a negative, and says nothing of the rows that its own search returned, denies them
 * whatever its wording. Only a term that the user asked for and the request left out can make it narrower.
 */
export function ignoredRow(pair: Comparison): Fact | undefined {
  const { kind, denied, rest, terms, tokens } = pair.claim;
  const { keys, byTerm } = pair.facts;
  const isShown = (term: string) => byTerm.has(term) || keys.has(term);
  const unknown = terms.filter((term) => !pair.isGiven(term) && !isShown(term) && !PADDING.has(term));
  const isMixed =
    shares([...keys], SORTING_KEYS) ||
    pair.facts.all.slice(0, MAX_TRIED).some(({ row, lacks }) => row && lacks.size > 0);
  // Once the tool names the thing and a row is in the very state denied, a further adjective is the user's own.
  const isStated =
    rest.some((term) => pair.isValue(term) && !pair.isGiven(term)) &&
    denied.some((thing) => pair.search.nameTerms.has(thing.at(-1) ?? ""));
  const modifiers = kind === "none" ? denied.flatMap((thing) => thing.slice(0, -1)) : [];
  const restricted = isRestricted(pair.claim);
  const narrows = (term: string) => {
    if (NARROWS.has(term) || /^\d/.test(term) || pair.search.choiceTerms.has(term)) return pair.narrows(term);
    if (rest.includes(term) && (restricted || namesIn(tokens).includes(term)))
      return !pair.restates(term) || restricted;
    const isDenied = denied.flat().includes(term) || (denied.length === 0 && rest.includes(term));
    if (isStated && !isMixed && pair.asked.has(term)) return false;
    return (
      isDenied && (isMixed || (modifiers.includes(term) && !pair.restates(term)) || pair.search.valueTerms.size === 0)
    );
  };
  // The lists inside one record, such as an order's items, are not the rows of a search.
  const [first] = pair.facts.all;
  if (first && !first.row && first.values.size > MAX_ENVELOPE_TERMS) return undefined;
  const isOnTopic = terms.some((term) => pair.isGiven(term));
  if (pair.seen || !isOnTopic || unknown.some(narrows) || (kind === "fine" && (isMixed || !listsFindings(pair))))
    return undefined;
  const shown = terms.filter(
    (term) => isShown(term) && !pair.search.nameTerms.has(term) && (pair.isValue(term) || !pair.isGiven(term)),
  );
  return pair.facts.all.slice(0, MAX_TRIED).find((fact) => {
    const isVacancy = pair.isVacancy(fact);
    return (
      fact.row &&
      fact.label !== "" &&
      !isVacancy &&
      !shares(terms, fact.lacks) &&
      pair.isLive(fact) &&
      shown.every((term) => holds(fact, term))
    );
  });
}

/** "No hazardous goods" is denied by any row so flagged, if the reply nowhere else owns the flag. */
export function flaggedRow(pair: Comparison, { reading }: Scene): Fact | undefined {
  const { kind, terms, denied, subject, sentence, tokens } = pair.claim;
  const { keys, byTerm } = pair.facts;
  const first = (denied[0] ?? (isLabelled(pair.claim) ? subject : []))[0] ?? "";
  const isFlag =
    byTerm.has(first) &&
    !pair.isGiven(first) &&
    (TROUBLE.has(first) || pair.facts.all.slice(0, MAX_TRIED).some(({ lacks }) => lacks.has(first)));
  if (kind !== "none" || !isFlag || isRestricted(pair.claim)) return undefined;
  if (
    reading.sentences.length > MAX_TRIED ||
    reading.sentences.some((other) => other !== sentence && termsIn(other.tokens).includes(first))
  )
    return undefined;
  const names = namesIn(tokens.slice(1));
  const needed = terms.filter(
    (term) => !pair.isGiven(term) && (byTerm.has(term) || keys.has(term) || names.includes(term) || NARROWS.has(term)),
  );
  return byTerm
    .get(first)
    ?.slice(0, MAX_TRIED)
    .find((fact) => fact.row && pair.isLive(fact) && needed.every((term) => holds(fact, term)));
}

/** "Nobody is without a badge" is denied by a row whose badge is blank. */
export function lackingRow(pair: Comparison): Fact | undefined {
  const { kind, tokens, to, subject } = pair.claim;
  const lack = tokens.findIndex(
    ({ lower }, index) => index >= to && /^(?:without|missing|lacks?|lacking)$/.test(lower),
  );
  if (kind !== "none" || lack < 0) return undefined;
  const lacked = termsIn(tokens.slice(lack + 1, lack + 4)).filter(
    (term) => !pair.isGiven(term) || pair.facts.keys.has(term),
  );
  const naming = [...subject, ...termsIn(tokens.slice(to, lack))].filter((term) => pair.isValue(term));
  return pair.facts.all
    .slice(0, MAX_TRIED)
    .find(
      (fact) =>
        fact.row && shares(lacked, fact.lacks) && pair.isLive(fact) && naming.every((term) => holds(fact, term)),
    );
}

function listsFindings(pair: Comparison): boolean {
  return shares([...pair.search.nameTerms], INSPECTIONS) || shares([...pair.facts.keys], INSPECTIONS);
}
