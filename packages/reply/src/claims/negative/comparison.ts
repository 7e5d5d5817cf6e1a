import { shortestOf } from "@claimgate/grounding/internal";
import { PERIOD_TERMS, shares, TROUBLE, termsOf, without } from "@claimgate/text/internal";
import { ID_KEY } from "../../json";
import { isRequested, statedBy } from "../../link/bind";
import { holds, type Row, type Rows, rowsIn } from "../../results/rows";
import type { Scene } from "../../scene";
import { boundsOf, windowOf } from "../../session/bounds";
import type { Search } from "../../session/searches";
import type { Claim } from "../claim";
import { isDiaryFor, isInQuestion, isOfOtherDay } from "./conditions";
import { DAY_PARTS, EMPTY_NOUNS, NARROWS, ON_OFFER, PADDING, SETTLED, TIMES, VACANT } from "./row-words";

export const MAX_TRIED = 2000;
const MAX_ROW_TERMS = 12;
const MAX_ALIAS_SOURCES = 10;

/** The other names of what a search asked for: the values beside its id, in the record that gave the id. */
function aliasesOf(search: Search, scene: Scene): Set<string> {
  const ids = [...search.valueTerms];
  if (!ids.some((term) => /^\d/.test(term))) return new Set();
  const records = scene.searches.slice(0, MAX_ALIAS_SOURCES).flatMap((other) => {
    const holders = other.name === search.name ? [] : (rowsIn(other.outcome).byTerm.get(ids.at(-1) ?? "") ?? []);
    return holders.length === 1 ? holders.filter(({ values }) => ids.every((term) => values.has(term))) : [];
  });
  const { byTerm } = rowsIn(search.outcome);
  return new Set(
    without(
      records.flatMap((row) => [...row.values]),
      byTerm,
    ),
  );
}

/** A claim beside a result. A row contradicts it only if the request and the row account for all of its terms. */
export class Comparison {
  readonly claim: Claim;
  readonly search: Search;
  readonly asked: ReadonlySet<string>;
  readonly rows: Rows;
  /** As many of the rows as are tried one by one. */
  readonly tried: readonly Row[];
  /** The claim's period takes in all that was searched. */
  readonly #spansWindow: boolean;
  /** The reply describes the rows, so it has seen them, and its negative is likely about something narrower. */
  readonly seen: boolean;
  /** The terms around the denied thing that a row must have. */
  readonly context: string[];
  /** What the user asked for and the request left out, so that the model had to pick it from the rows. */
  readonly unsent: string[];
  /** The values by which the user picked out some rows. A claim that names none of its own is about those. */
  readonly #picked: string[];

  constructor(claim: Claim, search: Search, scene: Scene, others: ReadonlySet<string>) {
    this.claim = claim;
    this.search = search;
    this.asked = scene.history.question;
    this.rows = rowsIn(search.outcome);
    this.tried = this.rows.all.slice(0, MAX_TRIED);
    this.#spansWindow = (claim.days ?? 0) >= (windowOf(boundsOf(search))?.days ?? Number.POSITIVE_INFINITY) * 0.9;
    const isNews = (term: string) => !claim.terms.includes(term) && !isRequested(search, term) && !this.asked.has(term);
    // Telling of a record's own fields does not show that the list inside it was seen.
    const deniesAList = claim.denied.some((thing) => thing.some((term) => this.#namesAList(term)));
    const counts = (term: string) => !deniesAList || this.rows.byTerm.get(term)?.at(-1)?.isItem;
    const echoed = [...scene.terms]
      .slice(0, MAX_TRIED)
      .filter((term) => this.isValue(term) && counts(term) && isNews(term) && !PADDING.has(term));
    // One word of a row that is prose can be in a reply by chance.
    const isProse = (term: string) =>
      /^\D/.test(term) && (this.rows.byTerm.get(term)?.[0]?.values.size ?? 0) > MAX_ROW_TERMS;
    this.seen = echoed.length > 1 || echoed.some((term) => !isProse(term));
    const subject =
      claim.form.adverbialNames?.filter((term) => this.isValue(term) || /^\d/.test(term)) ?? claim.subject;
    this.context = without([...subject, ...claim.rest], others, aliasesOf(search, scene)).filter((term) =>
      this.#narrows(term),
    );
    this.unsent = without(this.asked, PADDING, PERIOD_TERMS).filter((term) => !this.isGiven(term));
    const unsaid = without(this.unsent, claim.terms);
    // "No hotels match" means those under the price that the user gave. A free time is held against each row's own.
    if (claim.says("pointsBack") && claim.kind !== "empty" && !shares(claim.terms, this.unsent))
      this.context.push(...unsaid);
    this.#picked = [...claim.names, ...without(this.context, unsaid)].some((term) => this.isValue(term))
      ? []
      : without(unsaid, this.rows.statuses).filter((term) => this.isValue(term));
  }

  first(required: readonly string[], accepts: (row: Row) => boolean): Row | undefined {
    const { byTerm, all } = this.rows;
    const lists = [...required, ...this.context]
      .map((term) => byTerm.get(term) ?? all)
      .filter((rows) => rows[0]?.isItem);
    return shortestOf([all, ...lists])
      ?.slice(0, MAX_TRIED)
      .find((row) => row.label !== "" && this.fits(row, required) && this.isLive(row) && accepts(row));
  }

  fits(row: Row, required: readonly string[]): boolean {
    return required.every((term) => this.#holds(row, term)) && this.context.every((term) => this.#holds(row, term));
  }

  /** `calibration: "overdue"` lacks a calibration, and yet is just what "overdue for calibration" says. */
  #holds(row: Row, term: string): boolean {
    // A "New year gift" is not of "this year" by its title.
    if (PERIOD_TERMS.has(term) && this.claim.days) return false;
    const isStated = (state: string) => TROUBLE.has(state) && this.claim.rest.includes(state);
    return holds(row, term) || (row.lacks.has(term) && row.states.some(isStated));
  }

  /** A cancelled booking is no booking, unless the claim or the request is about just those. Nor is what is sold out to be had. */
  isLive(row: Row): boolean {
    const isMeant = (term: string) => !SETTLED.has(term) || this.claim.terms.includes(term) || this.isGiven(term);
    if (this.#picked.length > 0 && !this.#picked.some((term) => holds(row, term))) return false;
    // A day that the request gave is every row's, whatever other dates it has.
    if (this.context.some(Number) && isOfOtherDay(row, this.claim)) return false;
    // A payment that was made does not show that one is needed.
    if (this.claim.says("isNeeded") && row.isItem && !row.terms.has("need")) return false;
    if ((row.isItem ? row : row.within)?.lacks.has("stock") && !this.claim.says("notExisting")) return false;
    return (
      row.states.every(isMeant) &&
      isInQuestion(row, this.claim) &&
      (!(row.isProse || row.isMessage) || this.#deniesAnyRow())
    );
  }

  /** Only a reader can tell whether a passage has some thing in it, but a passage is plainly a result. */
  #deniesAnyRow(): boolean {
    const { kind, denied } = this.claim;
    const isRowNoun = (term = "") => EMPTY_NOUNS.has(term) || this.search.nameTerms.has(term) || this.#namesAList(term);
    return kind !== "not" && denied.every((terms) => terms.some(isRowNoun));
  }

  /** Whether a term picks out some rows from the others, or is only talk. */
  #narrows(term: string): boolean {
    const { kind, form, names, rest, denied, subject } = this.claim;
    const { byTerm } = this.rows;
    if (this.#isChoice(term))
      return byTerm.has(term) || !this.claim.terms.some((other) => this.#isChoice(other) && byTerm.has(other));
    if (this.isGiven(term))
      return (
        this.isValue(term) &&
        !this.#isScope(term) &&
        !this.#isTitle(term) &&
        !this.search.nameTerms.has(term) &&
        !PERIOD_TERMS.has(term) &&
        !/^\d/.test(term)
      );
    if (this.claim.says("notInside") && subject.includes(term) && !EMPTY_NOUNS.has(term)) return true;
    if (this.isUnbooked(term)) return true;
    if (PADDING.has(term))
      return (
        this.isValue(term) || this.isFlag(term) || (form.isPartitive && rest.at(-1) === term && this.asked.has(term))
      );
    if (byTerm.has(term) || this.rows.keys.has(term)) return true;
    // Messages are told apart by who wrote them.
    if (names.includes(term) && this.rows.all[0]?.isMessage) return true;
    // What "can be" done to a row is no other word for the request.
    if (this.claim.says("modal") && rest.includes(term)) return true;
    // Rows with no time in them cannot have been sorted out by a time.
    if (TIMES.has(term) && !this.rows.timed) return false;
    // A search for a day does not keep to its evening.
    if (DAY_PARTS.has(term) && kind === "none") return true;
    // "Your lunchtime is free" speaks of a part of the day.
    if (isDiaryFor(this.claim, this.search) && subject.at(-1) === term && !this.asked.has(term)) return true;
    // What is said not to exist is all of the subject.
    if (this.claim.says("notExisting") && subject.includes(term) && this.asked.has(term)) return !this.#restates(term);
    if (!rest.includes(term) && !NARROWS.has(term)) {
      // Under a label or in a cell, the words before the cue are the thing denied.
      if (denied.length === 0 && form.isLabelled) return !this.#restates(term) && !this.#namesTheTool();
      // In "dairy isn't listed", so is the subject.
      if (denied.length === 0 && (this.seen || kind === "not") && this.asked.has(term)) return true;
      const qualifies = this.seen && this.rows.keys.has(subject[subject.indexOf(term) + 1] ?? "");
      if (!qualifies && !names.includes(term)) return false;
    }
    const isRestriction = rest.includes(term) && form.isRestricted;
    if (isRestriction || (this.seen && !this.asked.has(term))) return true;
    const isRestated = this.#restates(term);
    if (NARROWS.has(term))
      return !(isRestated && !this.seen && boundsOf(this.search).some((bound) => bound.dimension === "time"));
    if (isRestated) return this.seen && rest.includes(term);
    // "In your inbox" only says where the search looked.
    const isSetting = !this.asked.has(term) && !names.includes(term) && form.setting.includes(term);
    return /^\d/.test(term) || (rest.includes(term) && !isSetting);
  }

  /** Whether a term may be the user's word for what the request asked, such as a name for an id. */
  #restates(term: string): boolean {
    const { kind, terms } = this.claim;
    // "The Lyon run" goes on from a value. Any other word can stand only for a value that nobody has said.
    const standsFor = (value: string) =>
      terms.includes(value)
        ? terms[terms.indexOf(value) + 1] === term && !this.claim.names.includes(term)
        : !this.asked.has(value);
    // No state is another word for an id, so "no flight was cancelled" is narrower than a booking's flights.
    const isById = this.search.args.every(([key]) => ID_KEY.test(key));
    if (isById && (SETTLED.has(term) || TROUBLE.has(term))) return false;
    // The time at which something is free is held against each row's own times.
    return this.asked.has(term) && (kind === "empty" || [...this.search.valueTerms].some(standsFor));
  }

  /** Whether every row has this term by virtue of the request. */
  isGiven(term: string): boolean {
    const search = this.search;
    if (this.#isChoice(term)) return false;
    return (
      isRequested(search, term) ||
      search.keyTerms.has(term) ||
      statedBy(search.outcome).has(term) ||
      (this.#spansWindow && PERIOD_TERMS.has(term))
    );
  }

  /** Whether a term is one of an argument's several values, and the rows say which of those each belongs to. */
  #isChoice(term: string): boolean {
    const { choiceTerms } = this.search;
    return choiceTerms.has(term) && shares(choiceTerms, this.rows.byTerm);
  }

  #namesAList(term: string): boolean {
    return this.rows.keys.has(term) && !!this.rows.byTerm.get(term)?.[0]?.isItem;
  }

  /** Whether the claim names an argument along with its value, as in "the Boilers group". */
  #isScope(term: string): boolean {
    const names = (key: string) =>
      termsOf(key).some((name) => this.claim.terms.includes(name) && !this.rows.keys.has(name));
    return this.search.args.some(([key, value]) => termsOf(value).includes(term) && names(key));
  }

  #namesTheTool(): boolean {
    const { nameTerms } = this.search;
    return nameTerms.size > 1 && [...nameTerms].every((term) => this.claim.subject.includes(term));
  }

  /** Whether only the first of several lines has a term, as a title does. */
  #isTitle(term: string): boolean {
    const { all, byTerm } = this.rows;
    return (
      all.length > 1 &&
      typeof this.search.outcome.data === "string" &&
      byTerm.get(term)?.at(-1) === all[0] &&
      this.rows.keys.size === 0
    );
  }

  /** What has a price or a rating, or is free, is on offer. It is not booked for being listed. */
  isUnbooked(term: string): boolean {
    return term === "book" && shares([...this.rows.keys, ...this.search.nameTerms], ON_OFFER);
  }

  /** A row that is itself a free slot bears out "is free". */
  isVacancy(row: Row): boolean {
    return (
      this.claim.kind === "empty" && !this.claim.says("holdsNothing") && shares([...row.terms, ...row.lacks], VACANT)
    );
  }

  /** Whether some rows have this field set and others have it clear. */
  isFlag(term: string): boolean {
    return this.rows.keys.has(term) && this.tried.some((row) => row.lacks.has(term));
  }

  /** Whether the very row that the claim names has the denied field clear, as in `available: false`. */
  isBorneOut(): boolean {
    const { kind, implies, denied, rest } = this.claim;
    const flags = (implies ? denied.flat() : kind === "not" ? [...denied.flat(), ...rest] : rest).filter((term) =>
      this.isFlag(term),
    );
    const naming = without(this.claim.terms, flags).filter((term) => this.isValue(term) && !this.isGiven(term));
    if (flags.length === 0) return false;
    // "It is not recurring" may be said of any one row.
    const isOfOne = kind === "not" && naming.length === 0 && this.claim.leans && this.claim.link.records.length === 0;
    const isClear = (row: Row) =>
      flags.some((term) => !this.#holds(row, term) && (row.lacks.has(term) || row.within?.lacks.has(term)));
    return this.tried.some((row) => isClear(row) && (isOfOne || shares(naming, row.values)));
  }

  isValue(term: string): boolean {
    return !!this.rows.byTerm.get(term)?.at(-1)?.values.has(term);
  }
}
