import { candidatesFor, isRequested, readsBehind } from "../binding/bind";
import { factsOf } from "../binding/facts";
import { EXCEPTS } from "../binding/row-words";
import type { Search } from "../binding/searches";
import { ADMITS_PART, KEEPS_TO_PART, NOT_MORE_ROWS, POINTS_AT_ROWS, SAYS_MORE_EXIST } from "../claims/caveats";
import type { Claim } from "../claims/claim";
import { PREPOSITIONS } from "../claims/statements";
import type { Scene } from "../scene";
import { termClass } from "../terms";
import { after, type ReplyRule } from "./example";
import { brief, report } from "./report";

const ROW_NOUNS = termClass("option choice result match item entry record");

const firstPage = after("Which courses am I in?", "list_courses", {}, { courses: ["Algebra", "Latin"], total: 5 });

export const completeFromPartial: ReplyRule = {
  id: "complete_from_partial",
  gate: "reply",
  severity: "error",
  summary: 'A reply does not say "all", "only" or "in total" of a result that is partial.',
  fix: "Say that there are more, or read the remaining pages.",
  examples: {
    valid: [firstPage("You are in 5 courses in total, including Algebra and Latin.")],
    invalid: [
      {
        input: firstPage("Your only courses are Algebra and Latin."),
        flags: ["Your only courses are Algebra and Latin"],
      },
    ],
  },
  *check(scene) {
    for (const claim of scene.claims) {
      const search = partialBehind(claim, scene);
      if (!search || !claimsWhole(claim, search, scene)) continue;
      const { reason, total } = search.outcome;
      yield report(scene, claim, {
        search,
        fault: `treats a partial result as whole: ${search.name} left more unread${reason && ` (${brief(reason)})`}`,
        instead: `Say that these are only some${total ? ` of ${total}` : ""}, or read the rest first.`,
        data: total === undefined ? {} : { total },
      });
    }
  },
};

/** A whole read that fits the claim as well settles it, unless it is the same tool asked about something else. */
function partialBehind(claim: Claim, scene: Scene): Search | undefined {
  if (!candidatesFor(claim, scene).some(({ writes, outcome }) => !writes && outcome.class === "partial"))
    return undefined;
  const searches = readsBehind(claim, scene);
  const partial = searches.find(({ outcome }) => outcome.class === "partial");
  const settles = (other: Search) =>
    other.outcome.class !== "partial" &&
    (other.name === partial?.name ? other.shape !== partial.shape : claim.terms.length > 0);
  return searches.some(settles) ? undefined : partial;
}

function claimsWhole(claim: Claim, search: Search, scene: Scene): boolean {
  const { kind, number, tokens, from, denied, terms } = claim;
  const { count, total } = search.outcome;
  if (scene.says(SAYS_MORE_EXIST) || KEEPS_TO_PART.find(tokens)) return false;
  const { keys, byTerm } = factsOf(search.outcome);
  if (number !== undefined && number === total && number > count) {
    // The total vouches for how many there are, and not for what all of them are like.
    const isField = (term: string) => !isRequested(search, term) && (byTerm.get(term)?.[0]?.row ?? false);
    return tokens[from]?.lower === "all" && claim.rest.some(isField) && !scene.says(ADMITS_PART, NOT_MORE_ROWS);
  }
  const admitted =
    scene.says(ADMITS_PART, NOT_MORE_ROWS) || (total !== undefined && total > count && scene.terms.has(String(total)));
  const follows = (words: RegExp) => tokens.slice(0, from).some(({ lower }) => words.test(lower));
  const pointer = POINTS_AT_ROWS.find(tokens, PREPOSITIONS.has(tokens[0]?.lower ?? "") || kind !== "only" ? 0 : from);
  // "For the full list, see the next page" offers the whole and does not claim it.
  if (kind === "whole")
    return !follows(/^not$/) && !(admitted && (pointer || follows(/^(?:for|to|want|need|can|will|could|would)$/)));
  // In "all 5 are listed below", the pointing word is the claim itself.
  if (admitted || kind === "mistaken" || (pointer && !/^(?:is|are)$/.test(tokens[pointer.from - 1]?.lower ?? "")))
    return false;

  const isTopic = (term: string) =>
    ROW_NOUNS.has(term) ||
    isRequested(search, term) ||
    keys.has(term) ||
    (scene.history.question.has(term) && /^\D/.test(term));
  if (kind === "total") return number === count || count === 0 || !byTerm.has(String(number));
  if (kind === "count") return number === count && denied.flat().some(isTopic);
  if (kind === "only") {
    // In "only 6 remain", the number is a cell of one row.
    const isListed = /^(?:,|and)$/.test(tokens[from + 2]?.lower ?? "");
    if (number !== undefined && number !== count && !isListed && byTerm.get(String(number))?.[0]?.row) return false;
    const countsRows =
      number === undefined ||
      count === 0 ||
      isListed ||
      denied.flat().some(isTopic) ||
      (number === count && tokens[from]?.lower !== "all");
    return countsRows && (terms.length === 0 || terms.some((term) => isTopic(term) || byTerm.has(term)));
  }
  // A negative about one row needs only that row. One about all but that row needs the rest.
  const namesARow = !follows(EXCEPTS) && claim.subject.some((term) => !isTopic(term) && byTerm.has(term));
  return !namesARow && (denied.length === 0 || denied.flat().some(isTopic));
}
