import type { Token } from "@claimgate/text";
import type { Claim } from "../claims/claim";
import type { Scene } from "../scene";
import { shares, TROUBLE, termClass, termsIn, without } from "../terms";
import { isRequested, statedBy } from "./bind";
import { boundsOf } from "./bounds";
import { type Fact, type Facts, factsOf, holds } from "./facts";
import { CALENDAR_WORDS, PERIOD_TERMS, periodIn, windowOf } from "./periods";
import type { Search } from "./searches";

/** Words that round off a negative without narrowing it. */
const PADDING =
  termClass(`record file account system database result match matching item entry exist registered recorded
  logged reported scheduled planned booked placed made received submitted filed raised issued set up known current
  associated linked attached sitting stuck used mentioned named called time point sign trace evidence stock
  anywhere back come came turn return profile chart name thing luck need attention worry against flagged marked
  far latest according based documented noted applied required payable user person word heard`);
/** Those of them that still name nothing after "no", as "bookings" and "returns" do. */
const EMPTY_NOUNS = termClass("record result match item entry sign trace evidence thing luck word user person");
const NARROWS =
  termClass(`${CALENDAR_WORDS} morning afternoon evening night today tomorrow yesterday tonight weekend new
  other upcoming future recent later earlier same`);
const VAGUE_TROUBLE = termClass("issue problem wrong concern trouble unusual amiss red flag");
const SETTLED = termClass(
  "resolved closed cancelled canceled fixed expired inactive discontinued deleted dismissed void",
);
const VACANT = termClass("free stock vacant open empty");
const SORTING_KEYS = termClass("type kind category status state level");
const HEADER_WORDS = termClass("status summary count number total note detail value finding outcome");
const CHARGES = termClass("charge amount price");
const DIARY = termClass("event booking schedule shift");
const EXCEPTS = /^(?:except|besides|apart|aside|beyond|other|else|anymore|longer)$/;
const RESTRICTS =
  /^(?:than|under|over|below|above|before|after|between|until|since|that|which|who|with|about|regarding|without|exact|exactly)$/;
const MAX_TRIED = 2000;

/** A row or field of a result that a negative claim denies. `others` are terms that belong to its sibling searches. */
export function contradictingFact(
  claim: Claim,
  search: Search,
  scene: Scene,
  others: ReadonlySet<string>,
): Fact | undefined {
  if (claim.tokens.some(({ lower }) => EXCEPTS.test(lower))) return undefined;
  return new Comparison(claim, search, scene, others).find();
}

function hasKey(fact: Fact, terms: readonly string[]): boolean {
  return terms.some((term) => fact.terms.has(term) && !fact.values.has(term));
}

function isLabelled({ sentence, tokens, from }: Claim): boolean {
  return sentence.block.cell !== undefined || tokens.slice(0, from).some(({ lower }) => lower === ":");
}

/** The terms of the names, ids and numbers among some tokens. */
function namesIn(tokens: readonly Token[]): string[] {
  return termsIn(tokens.filter((token) => token.kind !== "word" || token.code || token.text !== token.lower));
}

/** A claim beside a result. A fact contradicts it only if the request and the fact account for all of its terms. */
class Comparison {
  readonly #claim: Claim;
  readonly #search: Search;
  readonly #asked: ReadonlySet<string>;
  readonly #facts: Facts;
  /** The claim's period takes in all that was searched. */
  readonly #spansWindow: boolean;
  /** The reply describes the rows, so it has seen them, and its negative is likely about something narrower. */
  readonly #seen: boolean;
  /** The terms around the denied thing that a fact must have. */
  readonly #context: string[];

  constructor(claim: Claim, search: Search, scene: Scene, others: ReadonlySet<string>) {
    this.#claim = claim;
    this.#search = search;
    this.#asked = scene.history.question;
    this.#facts = factsOf(search.outcome);
    this.#spansWindow =
      (periodIn(claim.tokens) ?? 0) >= (windowOf(boundsOf(search))?.days ?? Number.POSITIVE_INFINITY) * 0.9;
    const isNews = (term: string) =>
      !claim.terms.includes(term) && !isRequested(search, term) && !this.#asked.has(term);
    this.#seen = [...scene.terms]
      .slice(0, MAX_TRIED)
      .some((term) => this.#isValue(term) && isNews(term) && !PADDING.has(term));
    this.#context = without([...claim.subject, ...claim.rest], others).filter((term) => this.#narrows(term));
  }

  find(): Fact | undefined {
    const { kind, denied, tokens, to } = this.#claim;
    const takesNoun =
      /^(?:no|zero|0|a|an|any)$/.test(tokens[to - 1]?.lower ?? "") || /^(?:a|an|any)$/.test(tokens[to]?.lower ?? "");
    const isMeant = (term: string, index: number) =>
      !(takesNoun && index === 0 ? EMPTY_NOUNS : PADDING).has(term) ||
      (kind === "not" ? this.#facts.byTerm : this.#facts.keys).has(term);
    const things = denied.map((terms) => terms.filter(isMeant)).filter((terms) => terms.length > 0);
    const isVague =
      things.length > 0 &&
      things.flat().every((term) => VAGUE_TROUBLE.has(term) && !this.#isGiven(term) && !this.#facts.keys.has(term));
    if (kind === "fine" && tokens[to - 1]?.lower === "clear" && shares([...this.#search.nameTerms], DIARY))
      return this.#anything();
    if (kind === "fine" || isVague) return this.#trouble();
    if (kind === "empty" || things.length === 0) return this.#anything();
    return things.map((terms) => this.#instanceOf(terms)).find(Boolean);
  }

  /** "All is fine" is denied by a row in a bad state, or by any row of a tool that lists faults. */
  #trouble(): Fact | undefined {
    if (
      this.#seen &&
      this.#context.length === 0 &&
      !this.#claim.tokens.some(({ lower }) => /^(?:all|every\w*|both)$/.test(lower))
    )
      return undefined;
    const listsTrouble = shares([...this.#search.nameTerms], TROUBLE);
    const isTroubled = (fact: Fact) =>
      shares(without([...fact.terms], fact.lacks, new Set(this.#claim.subject)), TROUBLE) && (fact.row || !this.#seen);
    return this.#first([], (fact) => isTroubled(fact) || (listsTrouble && fact.row));
  }

  /** "It is empty" and "there are none" are denied by any row, if the search asked just what the user did. */
  #anything(): Fact | undefined {
    const { kind, terms, rest } = this.#claim;
    if (this.#seen && this.#context.length === 0) return undefined;
    // "It didn't" and "Ada has none" leave out what the user asked.
    const isElliptic = terms.length === 0 || (rest.length === 0 && kind !== "empty" && !isLabelled(this.#claim));
    const wanted = isElliptic
      ? without([...this.#asked], PADDING, PERIOD_TERMS).filter(
          (term) => !this.#isGiven(term) && (terms.length === 0 || this.#seen),
        )
      : [];
    return this.#first(wanted, (fact) => {
      const isVacancy = kind === "empty" && shares([...fact.terms], VACANT);
      return (fact.row || fact.counts || hasKey(fact, this.#context)) && !isVacancy && !shares(terms, fact.lacks);
    });
  }

  #instanceOf(terms: readonly string[]): Fact | undefined {
    const { keys, all } = this.#facts;
    const { nameTerms, valueTerms } = this.#search;
    const needed = terms.filter(
      (term) =>
        !this.#isGiven(term) ||
        (keys.has(term) && !nameTerms.has(term)) ||
        (this.#isValue(term) && valueTerms.has(term)),
    );
    // In "no TODO comments", the request accounts for all but a noun that the result has no word for.
    const head = terms.at(-1) ?? "";
    const isExact =
      terms.length > 1 ? terms.slice(0, -1).every((term) => this.#isGiven(term)) : this.#restatesRequest(head);
    // In "no certificate has expired" and "no charge for parking", the noun only names what the rows are.
    const namesRows =
      terms.length === 1 &&
      this.#asked.has(head) &&
      (shares(this.#context, TROUBLE) || (CHARGES.has(head) && this.#context.length > 0 && shares([...keys], CHARGES)));
    const isSynonym = (namesRows || (isExact && !this.#seen)) && !keys.has(head) && !this.#isValue(head);
    // In "no tree preservation orders", `tree_orders` accounts for both ends, and the user's question for the middle.
    const isNamedByTool =
      !this.#seen && terms.length > 2 && nameTerms.has(head) && shares(terms.slice(0, -1), nameTerms);
    const required = needed.filter(
      (term) => !(isSynonym && term === head) && !(isNamedByTool && this.#asked.has(term) && !this.#isValue(term)),
    );
    if (this.#seen && [...required, ...this.#context].every((term) => this.#isGiven(term) && !keys.has(term)))
      return undefined;

    const isNamed = (fact: Fact) =>
      hasKey(fact, this.#context) ||
      terms.some((term) => fact.terms.has(term) && !(fact.values.has(term) && this.#isGiven(term)));
    const found = this.#first(
      required,
      (fact) => !shares(terms, fact.lacks) && (fact.row || fact.counts || isNamed(fact)),
    );
    const isDisputed = () => all.slice(0, MAX_TRIED).some((fact) => shares(terms, fact.lacks) && this.#fits(fact, []));
    return found && (found.row || !isDisputed()) ? found : undefined;
  }

  /** The user asked for this thing, the claim names all that the request did, and the rows are all of one kind. */
  #restatesRequest(thing: string): boolean {
    const { kind, terms } = this.#claim;
    const values = [...this.#search.valueTerms];
    const isMixed = shares([...this.#facts.keys], SORTING_KEYS);
    return (
      kind === "none" &&
      this.#asked.has(thing) &&
      !isMixed &&
      this.#search.args.length > 1 &&
      values.every((term) => terms.includes(term))
    );
  }

  #first(required: readonly string[], accepts: (fact: Fact) => boolean): Fact | undefined {
    const { byTerm, all } = this.#facts;
    const lists = [...required, ...this.#context]
      .map((term) => byTerm.get(term) ?? all)
      .filter((facts) => facts[0]?.row);
    const shortest = lists.reduce((one, other) => (other.length < one.length ? other : one), all);
    return shortest
      .slice(0, MAX_TRIED)
      .find((fact) => fact.label !== "" && this.#fits(fact, required) && this.#isLive(fact) && accepts(fact));
  }

  #fits(fact: Fact, required: readonly string[]): boolean {
    return required.every((term) => holds(fact, term)) && this.#context.every((term) => holds(fact, term));
  }

  /** A cancelled booking is no booking, unless the claim or the request is about just those. */
  #isLive({ values }: Fact): boolean {
    return [...values].every((term) => !SETTLED.has(term) || this.#claim.terms.includes(term) || this.#isGiven(term));
  }

  /** Whether a term picks out some facts from the others, or is only talk. */
  #narrows(term: string): boolean {
    const { tokens, from, rest, denied, subject } = this.#claim;
    if (this.#isGiven(term))
      return this.#isValue(term) && !this.#search.nameTerms.has(term) && !PERIOD_TERMS.has(term) && !/^\d/.test(term);
    if (PADDING.has(term)) return this.#isValue(term);
    if (this.#facts.byTerm.has(term) || this.#facts.keys.has(term)) return true;
    if (!rest.includes(term) && !NARROWS.has(term)) {
      // Under a label or in a cell, the words before the cue are the thing denied.
      if (denied.length === 0 && isLabelled(this.#claim)) return !HEADER_WORDS.has(term) && !this.#restates(term);
      const qualifies = this.#seen && this.#facts.keys.has(subject[subject.indexOf(term) + 1] ?? "");
      if (!qualifies && !namesIn(tokens).includes(term)) return false;
    }
    const isRestriction = rest.includes(term) && tokens.slice(from).some(({ lower }) => RESTRICTS.test(lower));
    if (isRestriction || (this.#seen && !this.#asked.has(term))) return true;
    const isRestated = this.#restates(term);
    if (NARROWS.has(term))
      return !(isRestated && !this.#seen && boundsOf(this.#search).some(({ dimension }) => dimension === "time"));
    return isRestated ? this.#seen && rest.includes(term) : rest.includes(term) || /^\d/.test(term);
  }

  /** Whether a term may be the user's word for what the request asked, such as a name for an id. */
  #restates(term: string): boolean {
    return this.#asked.has(term) && this.#search.args.length > 0;
  }

  /** Whether every row has this term by virtue of the request. */
  #isGiven(term: string): boolean {
    const search = this.#search;
    return (
      isRequested(search, term) ||
      search.keyTerms.has(term) ||
      statedBy(search.outcome).has(term) ||
      (this.#spansWindow && PERIOD_TERMS.has(term))
    );
  }

  #isValue(term: string): boolean {
    return this.#facts.byTerm.get(term)?.at(-1)?.values.has(term) ?? false;
  }
}
