import type { Claim } from "../claims/claim";
import type { Scene } from "../scene";
import { shares, TROUBLE, termClass, without } from "../terms";
import { isRequested, statedBy } from "./bind";
import { boundsOf, windowOf } from "./bounds";
import { type Fact, type Facts, factsOf, holds } from "./facts";
import { CALENDAR_WORDS, daysIn } from "./periods";
import type { Search } from "./searches";

/** Words that round off a negative without narrowing it. */
const PADDING =
  termClass(`record file account system database result match matching item entry exist registered recorded
  logged reported scheduled planned booked placed made received submitted filed raised issued set up known current
  associated linked attached sitting stuck used mentioned named called time point sign trace evidence stock there
  anywhere back come came turn return profile chart name thing luck need attention worry`);
const NARROWS =
  termClass(`${CALENDAR_WORDS} morning afternoon evening night today tomorrow yesterday tonight weekend new
  other upcoming future recent later earlier same`);
const RESTRICTS =
  /^(?:except|besides|apart|aside|beyond|other|else|than|under|over|below|above|before|after|between|until|since|that|which|who|with|about|regarding|without|longer|anymore|exact|exactly|yet)$/;
const SETTLED = termClass(
  "resolved closed cancelled canceled completed fixed expired inactive discontinued deleted dismissed cleared void returned pay refunded past",
);
const MAX_TRIED = 2000;

/** A row or field of a result that a negative claim denies. */
export function contradictingFact(claim: Claim, search: Search, scene: Scene): Fact | undefined {
  const facts = factsOf(search.outcome);
  const bounds = boundsOf(search);
  const claimed = daysIn(claim.tokens.map(({ lower }) => lower).join(" "));
  const isPeriod = claimed !== undefined && claimed >= (windowOf(bounds)?.days ?? Number.POSITIVE_INFINITY) * 0.9;
  const stated = statedBy(search.outcome);
  const isGiven = (term: string) => isRequested(search, term) || stated.has(term) || (isPeriod && PERIOD.has(term));
  const owned = mentionsRows(facts, search, scene, claim);
  const restricted = claim.tokens.slice(claim.from).some(({ lower }) => RESTRICTS.test(lower) && lower !== "yet");
  if (
    restricted &&
    claim.tokens.some(({ lower }) =>
      /^(?:except|besides|apart|aside|beyond|other|else|under|below|before|after|above|over)$/.test(lower),
    ) &&
    (owned || !isPeriod)
  ) {
    if (!claim.rest.every(isGiven) || owned) return undefined;
  }

  /** The terms around the denied thing that a matching fact must have. */
  const context = [...claim.subject, ...claim.rest].filter((term) => {
    if (isGiven(term))
      return facts.byTerm.has(term) && !search.nameTerms.has(term) && isValue(facts, term) && !PERIOD.has(term);
    if (facts.byTerm.has(term) || facts.all.some((fact, index) => index < 50 && fact.within?.terms.has(term)))
      return true;
    if (PADDING.has(term)) return false;
    if (
      NARROWS.has(term) &&
      bounds.some(({ dimension }) => dimension === "time") &&
      scene.history.question.has(term) &&
      !owned
    )
      return false;
    const isAskedOf = scene.history.question.has(term) && search.args.length > 0;
    return (
      owned ||
      NARROWS.has(term) ||
      (!isAskedOf && (restricted || /^\d/.test(term) || claim.rest.includes(term))) ||
      (restricted && claim.rest.includes(term))
    );
  });
  const fits = (fact: Fact) => context.every((term) => holds(fact, term));
  const tried = (term: string | undefined) =>
    (term === undefined ? facts.all : (facts.byTerm.get(term) ?? [])).slice(0, MAX_TRIED);
  const isLive = (fact: Fact) =>
    !shares([...fact.values], SETTLED) ||
    shares(
      [...fact.values].filter((term) => SETTLED.has(term)),
      { has: (term) => claim.terms.includes(term) || isGiven(term) },
    );

  const denied = claim.denied
    .map((terms) =>
      terms.filter(
        (term) => !PADDING.has(term) || facts.keys.has(term) || (isValue(facts, term) && claim.kind === "not"),
      ),
    )
    .filter((terms) => terms.length > 0);
  if (
    claim.kind === "fine" ||
    (denied.length > 0 && denied.flat().every((term) => VAGUE_TROUBLE.has(term) && !isGiven(term)))
  ) {
    if (owned) return undefined;
    const listsTrouble = shares([...search.nameTerms], TROUBLE);
    return facts.all.find((fact) => (isTroubled(fact) || (listsTrouble && fact.row)) && isLive(fact) && fits(fact));
  }
  if (claim.kind === "empty" || denied.length === 0) {
    const names = claim.subject.length + claim.rest.length > 0;
    if (
      (owned && context.length === 0) ||
      (!names && search.args.length === 0 && !shares([...search.nameTerms], scene.history.question))
    )
      return undefined;
    if (!names && !answersQuestion(search, facts, scene)) return undefined;
    return tried(context.find((term) => facts.byTerm.has(term))).find(
      (fact) =>
        (fact.row || fact.counts || hasKeyed(fact, context)) &&
        fact.label !== "" &&
        fits(fact) &&
        isLive(fact) &&
        !isVacancy(fact, claim) &&
        !shares(claim.terms, fact.lacks),
    );
  }
  for (const terms of denied) {
    const needed = terms.filter(
      (term) =>
        !isGiven(term) ||
        (facts.keys.has(term) && !search.nameTerms.has(term)) ||
        (isValue(facts, term) && search.valueTerms.has(term)),
    );
    const lenient =
      !owned &&
      terms.length > 1 &&
      needed.at(-1) === terms.at(-1) &&
      terms.slice(0, -1).every(isGiven) &&
      !facts.keys.has(terms.at(-1) ?? "");
    const required = lenient ? needed.slice(0, -1) : needed;
    if (required.length === 0 && owned) continue;
    const isMatch = (fact: Fact) =>
      fact.label !== "" &&
      fits(fact) &&
      isLive(fact) &&
      !shares(terms, fact.lacks) &&
      required.every((term) => holds(fact, term)) &&
      (fact.row ||
        fact.counts ||
        terms.some((term) => fact.terms.has(term) && !(fact.values.has(term) && isGiven(term))));
    const found = tried([...required, ...context].find((term) => facts.byTerm.has(term))).find(isMatch);
    if (found && (found.row || !tried(undefined).some((fact) => shares(terms, fact.lacks) && fits(fact)))) return found;
  }
  return undefined;
}

const PERIOD = termClass("last past next day week month year hour today");
const VAGUE_TROUBLE = termClass("issue problem wrong concern trouble unusual amiss");
const VACANT = termClass("free stock vacant open empty");

function isValue(facts: Facts, term: string): boolean {
  return facts.byTerm.get(term)?.[0]?.values.has(term) ?? false;
}

function hasKeyed(fact: Fact, terms: readonly string[]): boolean {
  return terms.some((term) => fact.terms.has(term) && !fact.values.has(term));
}

function isTroubled(fact: Fact): boolean {
  return fact.label !== "" && [...fact.terms].some((term) => TROUBLE.has(term) && !fact.lacks.has(term));
}

/** A row that is itself a free slot bears out "is free". */
function isVacancy(fact: Fact, { kind }: Claim): boolean {
  return kind === "empty" && shares([...fact.terms], VACANT);
}

/** A bare "there are none" denies the rows only if the search asked just what the user did. */
function answersQuestion(search: Search, facts: Facts, scene: Scene): boolean {
  return without([...scene.history.question], PADDING, PERIOD).every(
    (term) => isRequested(search, term) || facts.keys.has(term),
  );
}

/** A reply that goes on to describe the rows has seen them, so its negative is about something narrower. */
function mentionsRows(facts: Facts, search: Search, scene: Scene, claim: Claim): boolean {
  const elsewhere = (term: string) =>
    scene.terms.has(term) &&
    !claim.terms.includes(term) &&
    !isRequested(search, term) &&
    !scene.history.question.has(term);
  return facts.all
    .slice(0, MAX_TRIED)
    .some((fact) => (fact.row || fact.within === undefined) && [...fact.values].some(elsewhere));
}
