import { factsUnder } from "@claimgate/grounding/internal";
import { type Line, shares, tally, termClass } from "@claimgate/text/internal";
import { candidatesFor, isAside, isRequested, readsBehind } from "../../link/bind";
import { type Row, rowsIn } from "../../results/rows";
import type { Scene } from "../../scene";
import type { Search } from "../../session/searches";
import { ADMITS_PART, NOT_MORE_ROWS, SAYS_MORE_EXIST } from "../caveats";
import type { Claim } from "../claim";
import type { Docket } from "../docket";
import { brief, type Fault } from "../fault";
import { SUPERLATIVE } from "./patterns";
import { rankingFault } from "./ranking";

const RANKS = termClass("top last first latest recent");
const ROW_NOUNS = termClass("option choice result match item entry record");

/** The partial result that a claim treats as whole. */
export function partialFault(claim: Claim, scene: Docket): Fault | undefined {
  const search = partialBehind(claim, scene);
  if (!search || !claimsWhole(claim, search, scene) || scene.wasTold(claim)) return rankingFault(claim, scene);
  const { reason, total } = search.outcome;
  return {
    state: "missing",
    search,
    why: `treats a partial result as whole: ${search.name} left more unread${reason && ` (${brief(reason)})`}`,
    instead: `Say that these are only some${total ? ` of ${total}` : ""}, or read the rest first.`,
    data: total === undefined ? {} : { total },
  };
}

/** A whole read that fits the claim as well settles it, unless it is the same tool asked about something else. */
function partialBehind(claim: Claim, scene: Scene): Search | undefined {
  if (!candidatesFor(claim, scene).some((search) => !search.writes && search.outcome.class === "partial"))
    return undefined;
  const searches = readsBehind(claim, scene);
  const partial = searches.find((search) => search.outcome.class === "partial" && !isAside(search, scene));
  const settles = (other: Search) =>
    other.outcome.class !== "partial" &&
    (other.name === partial?.name ? other.shape !== partial.shape : claim.terms.length > 0);
  return searches.some(settles) ? undefined : partial;
}

function claimsWhole(claim: Claim, search: Search, scene: Scene): boolean {
  const { kind, number, form, denied, terms } = claim;
  const { count, total } = search.outcome;
  if (scene.says(SAYS_MORE_EXIST) || claim.says("keepsToPart")) return false;
  // A user who asked for the last three has been given the whole of that.
  if (scene.history.question.has(`${count}`) && shares(scene.history.question, RANKS)) return false;
  const { keys, byTerm, all } = rowsIn(search.outcome);
  if (number !== undefined && number === total && number > count) {
    // The total vouches for how many there are, and not for what all of them are like.
    const isField = (term: string) => !isRequested(search, term) && byTerm.get(term)?.[0]?.isItem;
    return form.isAll && claim.rest.some(isField) && !scene.says(ADMITS_PART, NOT_MORE_ROWS);
  }
  const givesTotal = (line: Line) => line.figures.some((each) => each.kind === "quantity" && each.value === total);
  const admitted =
    scene.says(ADMITS_PART, NOT_MORE_ROWS) || ((total ?? 0) > count && scene.inquiry.outline.lines.some(givesTotal));
  // "For the full list, see the next page" offers the whole and does not claim it.
  if (kind === "whole") return !form.isDenied && !(admitted && (form.pointer || form.isOffer));
  if (admitted || kind === "mistaken" || form.pointer === "aside") return false;

  const isTopic = (term: string) =>
    ROW_NOUNS.has(term) ||
    isRequested(search, term) ||
    keys.has(term) ||
    // In "I did all the tasks", the user's word is for the work, and not for the rows.
    (scene.history.question.has(term) && /^\D/.test(term) && !(kind === "only" && form.isOfSelf));
  // What is listed under one record, or said of "it", needs only that record.
  const isOfOneRow = claim.leans && claim.link.records.some((node) => node.parent) && !form.followsException;
  if (isOfOneRow && kind !== "only" && number !== count) return false;
  if (kind === "total")
    return number === count || count === 0 || (!byTerm.has(String(number)) && mayAddUp(number as number, all));
  if (kind === "count") return number === count && denied.flat().some(isTopic);
  if (kind === "only") {
    const isSorted = search.call.leaves.some(
      ([key, value]) => /sort|^order(?:_?by|ing)?$/i.test(key) || /^(?:asc|desc)$/i.test(value),
    );
    if (isSorted && SUPERLATIVE.find(claim.line.tokens)) return false;
    // In "only 6 remain", the number is a cell of one row.
    const isListed = form.opensList;
    if (number !== undefined && number !== count && !isListed && byTerm.get(String(number))?.[0]?.isItem) return false;
    const countsRows =
      number === undefined ||
      count === 0 ||
      isListed ||
      denied.flat().some(isTopic) ||
      (number === count && !form.isAll);
    return countsRows && (terms.length === 0 || terms.some((term) => isTopic(term) || byTerm.has(term)));
  }
  // A negative about one row needs only that row. One about all but that row needs the rest.
  const namesARow = !form.followsException && claim.subject.some((term) => !isTopic(term) && byTerm.has(term));
  return !namesARow && (denied.length === 0 || (claim.says("notExisting") ? terms : denied.flat()).some(isTopic));
}

/** Whether a number may be a total of the rows. A price times three nights is a total too, but of one row. */
function mayAddUp(total: number, rows: readonly Row[]): boolean {
  const sums = new Map<unknown, number>();
  for (const { node, value } of rows.flatMap((row) => (row.isItem ? factsUnder(row.node) : [])))
    tally(sums, node.key, Math.abs(value));
  return (
    sums.size === 0 || [...sums.values()].some((sum) => Math.abs(sum - total) < 1 || Math.round(total * 100) === sum)
  );
}
