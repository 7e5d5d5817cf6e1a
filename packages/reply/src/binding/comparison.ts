import type { Claim } from "../claims/claim";
import { PREPOSITIONS } from "../claims/statements";
import type { Scene } from "../scene";
import { namesIn, shares, TROUBLE, termsOf, without } from "../terms";
import { isRequested, statedBy } from "./bind";
import { boundsOf } from "./bounds";
import { type Fact, type Facts, factsOf, holds } from "./facts";
import { PERIOD_TERMS, periodIn, windowOf } from "./periods";
import { NARROWS, PADDING, RESTRICTS, SETTLED, TIMES, VACANT } from "./row-words";
import type { Search } from "./searches";

export const MAX_TRIED = 2000;
const MAX_ROW_TERMS = 12;
const MAX_ALIAS_SOURCES = 10;

export function isLabelled({ sentence, tokens, from }: Claim): boolean {
  return sentence.block.cell !== undefined || tokens.slice(0, from).some(({ lower }) => lower === ":");
}

/** Whether a phrase after the cue narrows what is denied. "With wifi" does, and "with the desk" does not. */
export function isRestricted({ tokens, from }: Claim): boolean {
  const namesAParty = (index: number) =>
    tokens[index]?.lower === "with" && /^(?:the|us|our|your)$/.test(tokens[index + 1]?.lower ?? "");
  const points = (index: number) => tokens[index]?.lower === "that" && PREPOSITIONS.has(tokens[index - 1]?.lower ?? "");
  return tokens.some(
    ({ lower }, index) => index >= from && RESTRICTS.test(lower) && !namesAParty(index) && !points(index),
  );
}

/** The other names of what a search asked for: the values beside its id, in the record that gave the id. */
function aliasesOf(search: Search, scene: Scene): Set<string> {
  const ids = [...search.valueTerms];
  if (!ids.some((term) => /^\d/.test(term))) return new Set();
  const records = scene.searches.slice(0, MAX_ALIAS_SOURCES).flatMap((other) => {
    const holders = other.name === search.name ? [] : (factsOf(other.outcome).byTerm.get(ids.at(-1) ?? "") ?? []);
    return holders.length === 1 ? holders.filter(({ values }) => ids.every((term) => values.has(term))) : [];
  });
  const { byTerm } = factsOf(search.outcome);
  return new Set(records.flatMap(({ values }) => [...values]).filter((term) => !byTerm.has(term)));
}

/** A claim beside a result. A fact contradicts it only if the request and the fact account for all of its terms. */
export class Comparison {
  readonly claim: Claim;
  readonly search: Search;
  readonly asked: ReadonlySet<string>;
  readonly facts: Facts;
  /** The claim's period takes in all that was searched. */
  readonly spansWindow: boolean;
  /** The reply describes the rows, so it has seen them, and its negative is likely about something narrower. */
  readonly seen: boolean;
  /** The terms around the denied thing that a fact must have. */
  readonly context: string[];

  constructor(claim: Claim, search: Search, scene: Scene, others: ReadonlySet<string>) {
    this.claim = claim;
    this.search = search;
    this.asked = scene.history.question;
    this.facts = factsOf(search.outcome);
    this.spansWindow =
      (periodIn(claim.tokens) ?? 0) >= (windowOf(boundsOf(search))?.days ?? Number.POSITIVE_INFINITY) * 0.9;
    const isNews = (term: string) => !claim.terms.includes(term) && !isRequested(search, term) && !this.asked.has(term);
    // Telling of a record's own fields does not show that the list inside it was seen.
    const deniesAList = claim.denied.some((thing) => thing.some((term) => this.#namesAList(term)));
    const counts = (term: string) => !deniesAList || this.facts.byTerm.get(term)?.at(-1)?.row;
    const echoed = [...scene.terms]
      .slice(0, MAX_TRIED)
      .filter((term) => this.isValue(term) && counts(term) && isNews(term) && !PADDING.has(term));
    // One word of a row that is prose can be in a reply by chance.
    const isProse = (term: string) =>
      /^\D/.test(term) && (this.facts.byTerm.get(term)?.[0]?.values.size ?? 0) > MAX_ROW_TERMS;
    this.seen = echoed.length > 1 || echoed.some((term) => !isProse(term));
    // In "the run finished without errors", the words before the cue tell of the whole and pick out no row.
    const { tokens, from } = claim;
    const isAdverbial = tokens[from]?.lower === "without" || tokens[from - 1]?.lower === "with";
    const subject = isAdverbial
      ? namesIn(tokens.slice(0, from)).filter((term) => this.isValue(term) || /^\d/.test(term))
      : claim.subject;
    this.context = without([...subject, ...claim.rest], others, aliasesOf(search, scene)).filter((term) =>
      this.narrows(term),
    );
  }

  first(required: readonly string[], accepts: (fact: Fact) => boolean): Fact | undefined {
    const { byTerm, all } = this.facts;
    const lists = [...required, ...this.context]
      .map((term) => byTerm.get(term) ?? all)
      .filter((facts) => facts[0]?.row);
    const shortest = lists.reduce((one, other) => (other.length < one.length ? other : one), all);
    return shortest
      .slice(0, MAX_TRIED)
      .find((fact) => fact.label !== "" && this.fits(fact, required) && this.isLive(fact) && accepts(fact));
  }

  fits(fact: Fact, required: readonly string[]): boolean {
    return required.every((term) => holds(fact, term)) && this.context.every((term) => holds(fact, term));
  }

  /** A cancelled booking is no booking, unless the claim or the request is about just those. */
  isLive({ states }: Fact): boolean {
    return states.every((term) => !SETTLED.has(term) || this.claim.terms.includes(term) || this.isGiven(term));
  }

  /** Whether a term picks out some facts from the others, or is only talk. */
  narrows(term: string): boolean {
    const { tokens, rest, denied, subject } = this.claim;
    if (this.#isChoice(term) && !this.isValue(term))
      return !this.claim.terms.some((other) => this.#isChoice(other) && this.isValue(other));
    if (this.isGiven(term))
      return (
        this.isValue(term) &&
        !this.#isScope(term) &&
        !this.#isTitle(term) &&
        !this.search.nameTerms.has(term) &&
        !PERIOD_TERMS.has(term) &&
        !/^\d/.test(term)
      );
    if (PADDING.has(term)) return this.isValue(term) || this.isFlag(term);
    if (this.facts.byTerm.has(term) || this.facts.keys.has(term)) return true;
    // Rows with no time in them cannot have been sorted out by a time.
    if (TIMES.has(term) && !this.facts.timed) return false;
    if (!rest.includes(term) && !NARROWS.has(term)) {
      // Under a label or in a cell, the words before the cue are the thing denied.
      if (denied.length === 0 && isLabelled(this.claim)) return !this.restates(term) && !this.#namesTheTool();
      // In "dairy isn't listed", so is the subject.
      if (denied.length === 0 && this.seen && this.asked.has(term)) return true;
      const qualifies = this.seen && this.facts.keys.has(subject[subject.indexOf(term) + 1] ?? "");
      if (!qualifies && !namesIn(tokens).includes(term)) return false;
    }
    const isRestriction = rest.includes(term) && isRestricted(this.claim);
    if (isRestriction || (this.seen && !this.asked.has(term))) return true;
    const isRestated = this.restates(term);
    if (NARROWS.has(term))
      return !(isRestated && !this.seen && boundsOf(this.search).some(({ dimension }) => dimension === "time"));
    if (isRestated) return this.seen && rest.includes(term);
    // A plain word that neither the user nor the result has, as in "no fee has accrued", is only the reply's wording.
    const isWording =
      !this.asked.has(term) &&
      !TROUBLE.has(term) &&
      !namesIn(tokens).includes(term) &&
      denied.flat().some((thing) => this.asked.has(thing));
    return /^\d/.test(term) || (rest.includes(term) && !isWording);
  }

  /** Whether a term may be the user's word for what the request asked, such as a name for an id. */
  restates(term: string): boolean {
    return this.asked.has(term) && this.search.args.length > 0;
  }

  /** Whether every row has this term by virtue of the request. */
  isGiven(term: string): boolean {
    const search = this.search;
    if (this.#isChoice(term)) return false;
    return (
      isRequested(search, term) ||
      search.keyTerms.has(term) ||
      statedBy(search.outcome).has(term) ||
      (this.spansWindow && PERIOD_TERMS.has(term))
    );
  }

  /** Whether a term is one of an argument's several values, and the rows say which of those each belongs to. */
  #isChoice(term: string): boolean {
    const { choiceTerms } = this.search;
    return choiceTerms.has(term) && [...choiceTerms].some((choice) => this.isValue(choice));
  }

  #namesAList(term: string): boolean {
    return this.facts.keys.has(term) && (this.facts.byTerm.get(term)?.[0]?.row ?? false);
  }

  /** Whether the claim names an argument along with its value, as in "the Boilers group". */
  #isScope(term: string): boolean {
    const names = (key: string) =>
      termsOf(key).some((name) => this.claim.terms.includes(name) && !this.facts.keys.has(name));
    return this.search.args.some(([key, value]) => termsOf(value).includes(term) && names(key));
  }

  #namesTheTool(): boolean {
    const { nameTerms } = this.search;
    return nameTerms.size > 1 && [...nameTerms].every((term) => this.claim.subject.includes(term));
  }

  /** Whether only the first of several lines has a term, as a title does. */
  #isTitle(term: string): boolean {
    const { all, byTerm } = this.facts;
    return (
      all.length > 1 &&
      typeof this.search.outcome.pages[0] === "string" &&
      byTerm.get(term)?.at(-1) === all[0] &&
      this.facts.keys.size === 0
    );
  }

  /** A row that is itself a free slot bears out "is free". */
  isVacancy(fact: Fact): boolean {
    const { kind, tokens, to } = this.claim;
    return kind === "empty" && tokens[to - 1]?.lower !== "empty" && shares([...fact.terms, ...fact.lacks], VACANT);
  }

  /** Whether some rows have this field set and others have it clear. */
  isFlag(term: string): boolean {
    return this.facts.keys.has(term) && this.facts.all.slice(0, MAX_TRIED).some(({ lacks }) => lacks.has(term));
  }

  /** Whether the very row that the claim names has the denied field clear, as in `available: false`. */
  isBorneOut(): boolean {
    const { kind, implies, denied, rest } = this.claim;
    const flags = (kind === "not" || implies ? denied.flat() : rest).filter((term) => this.isFlag(term));
    const naming = without(this.claim.terms, new Set(flags)).filter(
      (term) => this.isValue(term) && !this.isGiven(term),
    );
    if (flags.length === 0 || naming.length === 0) return false;
    const isClear = (fact: Fact) =>
      flags.some((term) => !holds(fact, term) && (fact.lacks.has(term) || fact.within?.lacks.has(term)));
    return this.facts.all
      .slice(0, MAX_TRIED)
      .some((fact) => isClear(fact) && naming.some((term) => fact.values.has(term)));
  }

  isValue(term: string): boolean {
    return this.facts.byTerm.get(term)?.at(-1)?.values.has(term) ?? false;
  }
}
