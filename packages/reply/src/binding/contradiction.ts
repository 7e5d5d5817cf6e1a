import { definePhrases } from "@claimgate/text";
import { type Claim, isNegative } from "../claims/claim";
import type { Scene } from "../scene";
import { shares, TROUBLE, without } from "../terms";
import { Comparison, isLabelled, MAX_TRIED } from "./comparison";
import type { Fact } from "./facts";
import { flaggedRow, ignoredRow, lackingRow } from "./ignored-rows";
import { PERIOD_TERMS } from "./periods";
import {
  CHARGES,
  DIARY,
  EMPTY_NOUNS,
  EXCEPTS,
  NARROWS,
  PADDING,
  SORTING_KEYS,
  SOUND,
  VAGUE_TROUBLE,
} from "./row-words";
import type { Search } from "./searches";

const SPEAKS_OF_FIELDS = definePhrases([
  "details/information/data/response/listing do/does/did not",
  "not specify/state/mention/say/give/provide",
]);
const MAX_BLANK_FIELDS = 5;
const SAYS_YES = definePhrases(["yes"]);

/** A row or field of a result that a negative claim denies. `others` are terms that belong to its sibling searches. */
export function contradictingFact(
  claim: Claim,
  search: Search,
  scene: Scene,
  others: ReadonlySet<string>,
): Fact | undefined {
  if (claim.tokens.some(({ lower }) => EXCEPTS.test(lower))) return undefined;
  // "Nothing to pay" is about what is still to be done, and rows tell what has been.
  if (claim.tokens[claim.to - 1]?.lower === "nothing" && claim.tokens[claim.to]?.lower === "to") return undefined;
  const comparison = new Comparison(claim, search, scene, others);
  const lacking = lackingRow(comparison);
  if (lacking || comparison.isBorneOut()) return lacking;
  // "The details do not include a date" denies a field, which only that field can contradict.
  if (
    SPEAKS_OF_FIELDS.find(claim.tokens) &&
    !claim.denied.some((terms) => terms.every((term) => comparison.facts.keys.has(term)))
  )
    return undefined;
  const isTheAnswer = scene.isFresh(search) && leads(claim, scene) && (claim.kind === "empty" || !scene.says(SAYS_YES));
  return (
    matchingFact(comparison) ?? flaggedRow(comparison, scene) ?? (isTheAnswer ? ignoredRow(comparison) : undefined)
  );
}

/** Whether a claim is the reply's first negative, or the next, which often spells out a bare "no". */
function leads(claim: Claim, { claims }: Scene): boolean {
  const first = claims.findIndex(isNegative);
  return claims[first] === claim || claims[first + 1] === claim;
}

function matchingFact(pair: Comparison): Fact | undefined {
  const { kind, denied, tokens, to } = pair.claim;
  const takesNoun =
    /^(?:no|zero|0|a|an|any)$/.test(tokens[to - 1]?.lower ?? "") || /^(?:a|an|any)$/.test(tokens[to]?.lower ?? "");
  const isMeant = (term: string, index: number) =>
    !(takesNoun && index === 0 ? EMPTY_NOUNS : PADDING).has(term) ||
    (kind === "not" ? pair.facts.byTerm : pair.facts.keys).has(term) ||
    (kind === "not" && pair.search.nameTerms.has(term));
  const things = denied.map((terms) => terms.filter(isMeant)).filter((terms) => terms.length > 0);
  const isVague =
    kind === "none" &&
    things.length > 0 &&
    things.flat().every((term) => VAGUE_TROUBLE.has(term) && !pair.isGiven(term) && !pair.facts.keys.has(term));
  if (kind === "fine" && tokens[to - 1]?.lower === "clear" && shares([...pair.search.nameTerms], DIARY))
    return anything(pair);
  if (kind === "fine" || isVague) return trouble(pair);
  if (kind === "empty" || things.length === 0) return anything(pair);
  return things.map((terms) => instanceOf(pair, terms)).find(Boolean);
}

/** "All is fine" is denied by a row in a bad state, or by any row of a tool that lists faults. */
function trouble(pair: Comparison): Fact | undefined {
  if (
    pair.seen &&
    pair.context.length === 0 &&
    !pair.claim.tokens.some(({ lower }) => /^(?:all|every\w*|both)$/.test(lower))
  )
    return undefined;
  const listsTrouble = shares([...pair.search.nameTerms], TROUBLE);
  const isSound = (fact: Fact) => shares(fact.states, SOUND);
  const isTroubled = (fact: Fact) =>
    shares(
      without([...(isSound(fact) ? fact.values : fact.terms)], fact.lacks, new Set(pair.claim.subject)),
      TROUBLE,
    ) &&
    (fact.row || !pair.seen);
  return pair.first([], (fact) => isTroubled(fact) || (listsTrouble && fact.row && !isSound(fact)));
}

/** "It is empty" and "there are none" are denied by any row, if the search asked just what the user did. */
function anything(pair: Comparison): Fact | undefined {
  const { kind, terms, rest, tokens, from } = pair.claim;
  if (pair.seen && pair.context.length === 0) return undefined;
  // "It didn't" and "Ada has none" leave out what the user asked.
  const isElliptic = terms.length === 0 || (rest.length === 0 && kind !== "empty" && !isLabelled(pair.claim));
  // "None" answers for the field that the user asked about, if the one record has that blank.
  const [record, other] = pair.facts.all;
  if (
    tokens[from]?.lower === "none" &&
    !isLabelled(pair.claim) &&
    record &&
    !other &&
    shares([...pair.asked], record.lacks)
  )
    return undefined;
  const wanted = isElliptic
    ? without([...pair.asked], PADDING, PERIOD_TERMS).filter(
        (term) => !pair.isGiven(term) && (terms.length === 0 || pair.seen),
      )
    : [];
  return pair.first(wanted, (fact) => {
    // A bare "no" may be repeating a row that itself says no, such as a bounce.
    if (terms.length === 0 && fact.lacks.size > MAX_BLANK_FIELDS) return false;
    const isVacancy = pair.isVacancy(fact);
    return (fact.row || fact.counts || hasKey(fact, pair.context)) && !isVacancy && !shares(terms, fact.lacks);
  });
}

function instanceOf(pair: Comparison, terms: readonly string[]): Fact | undefined {
  const { keys, all } = pair.facts;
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
  const isSynonym = (namesRows || namesSort || (isExact && !pair.seen)) && !keys.has(head) && !pair.isValue(head);
  // In "no tree preservation orders", `tree_orders` accounts for both ends, and the user's question for the middle.
  const isNamedByTool = !pair.seen && terms.length > 2 && nameTerms.has(head) && shares(terms.slice(0, -1), nameTerms);
  // In "no failed deliveries", the noun is not the status "delivered".
  const isRivalStatus = terms.length > 1 && terms.every((term) => pair.facts.statuses.has(term));
  const states = pair.claim.rest.filter(
    (term) => pair.asked.has(term) && (pair.isFlag(term) || (pair.isValue(term) && pair.context.includes(term))),
  );
  if (isPartitive(pair.claim) && states.length > 0) {
    const known = terms.filter((term) => pair.isValue(term) || /^\d/.test(term) || NARROWS.has(term));
    return pair.first([...known, ...states], (fact) => fact.row && !shares(terms, fact.lacks));
  }
  const required = needed.filter(
    (term) =>
      !((isSynonym || isRivalStatus) && term === head) &&
      !(isNamedByTool && pair.asked.has(term) && !pair.isValue(term)),
  );
  if (pair.seen && [...required, ...pair.context].every((term) => pair.isGiven(term) && !keys.has(term)))
    return undefined;

  const isNamed = (fact: Fact) =>
    hasKey(fact, pair.context) ||
    terms.some((term) => fact.terms.has(term) && !(fact.values.has(term) && pair.isGiven(term)));
  const found = pair.first(
    required,
    (fact) => !shares(terms, fact.lacks) && (fact.row || fact.counts || isNamed(fact)),
  );
  const isDisputed = () => all.slice(0, MAX_TRIED).some((fact) => shares(terms, fact.lacks) && pair.fits(fact, []));
  return found && (found.row || !isDisputed()) ? found : undefined;
}

/** In "neither leg was cancelled" and "none of the legs", the noun stands for the rows, whatever they are called. */
function isPartitive({ tokens, from, to }: Claim): boolean {
  return (
    (tokens[from]?.lower === "neither" && !tokens.some(({ lower }) => lower === "nor")) || tokens[to]?.lower === "of"
  );
}

/** The user asked for this thing, the claim names all that the request did, and the rows are all of one kind. */
function restatesRequest(pair: Comparison, thing: string): boolean {
  const { kind, terms } = pair.claim;
  const values = [...pair.search.valueTerms];
  const isMixed = shares([...pair.facts.keys], SORTING_KEYS);
  return (
    kind === "none" &&
    pair.asked.has(thing) &&
    !isMixed &&
    pair.search.args.length > 1 &&
    values.every((term) => terms.includes(term))
  );
}

function hasKey(fact: Fact, terms: readonly string[]): boolean {
  return terms.some((term) => fact.terms.has(term) && !fact.values.has(term));
}
