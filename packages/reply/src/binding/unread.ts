import { ADMITS_FAILURE, DATA_TERMS, LOOKUP_TERMS, MEANS_TERMS } from "../claims/caveats";
import type { Claim } from "../claims/claim";
import type { Scene } from "../scene";
import { shares, termClass, termsOf, without } from "../terms";
import { candidatesFor, isMiss, isRequested, Tie, tieOf } from "./bind";
import type { Search } from "./searches";

export const EXISTENCE = termClass("exist match registered listed recognized recognised present known");
const BAD_REQUEST =
  /invalid|must be|expected|required|unknown (?:field|param|arg|value)|format|malformed|syntax|\b4(?:00|22)\b|not (?:a )?valid|unsupported/i;

/** The failed search that a negative claim rests on, if it rests on one. */
export function failureBehind(claim: Claim, scene: Scene): Search | undefined {
  const candidates = candidatesFor(claim, scene);
  const reads = candidates.filter((search) => search.outcome.class !== "unread");
  return candidates.find((search, index) => {
    if (search.writes || search.outcome.class !== "unread" || speaksOfTheLook(claim, search, scene)) return false;
    if (candidates.slice(0, index).some((later) => replaces(later, search)) || reportsMiss(claim, search)) return false;
    return restsOn(claim, search, reads, scene);
  });
}

/** A later call of the same tool replaces a failure if it mends the request, and not if it asks about something else. */
function replaces(later: Search, failed: Search): boolean {
  if (later.name !== failed.name || later.outcome.class === "unread") return false;
  return later.shape !== failed.shape || BAD_REQUEST.test(failed.outcome.reason.slice(0, 300));
}

/** "Order not found" does show that there is no such order, though not that the order has no refunds. */
function reportsMiss(claim: Claim, search: Search): boolean {
  if (!isMiss(search) || claim.kind === "fine" || claim.kind === "empty") return false;
  const missing = new Set([...termsOf(search.outcome.reason), ...search.valueTerms]);
  const namesNothing =
    !shares([...search.nameTerms, ...search.args.flatMap(([key]) => termsOf(key))], missing) && search.args.length > 0;
  return claim.denied.every((terms) =>
    terms.some(
      (term) =>
        missing.has(term) ||
        EXISTENCE.has(term) ||
        DATA_TERMS.has(term) ||
        (namesNothing && search.nameTerms.has(term)),
    ),
  );
}

/** An honest report of a failure is full of negatives: "no response", "the search didn't run", "nothing was changed". */
function speaksOfTheLook(claim: Claim, search: Search, scene: Scene): boolean {
  const { kind, denied, subject, rest, reported, tokens, from } = claim;
  const admitted = scene.says(ADMITS_FAILURE);
  const asked = { has: (term: string) => scene.history.question.has(term) || isRequested(search, term) };
  const heads = denied.map((terms) => terms.at(-1) ?? "");
  const isMeans = (term: string) => (MEANS_TERMS.has(term) || LOOKUP_TERMS.has(term)) && !asked.has(term);
  if (kind === "none" && (isMeans(denied[0]?.[0] ?? "") || heads.some(isMeans))) return true;
  if (kind !== "none" && subject.some(isMeans) && (admitted || kind === "not")) return true;
  if (!admitted) return false;

  const speaker = tokens.slice(Math.max(0, from - 3), from).some(({ lower }) => lower === "i");
  if (kind === "mistaken") return false;
  if (kind === "fine" || kind === "empty") return subject.length > 0 && !shares(subject, asked);
  if (claim.implies)
    return (
      !shares(subject, asked) ||
      shares(subject, DATA_TERMS) ||
      (tokens[claim.to - 1]?.lower === "unavailable" && !shares(claim.implies, asked))
    );
  if (reported ? tokens[from]?.lower === "not" : speaker) return true;
  if (
    heads.some((term) => DATA_TERMS.has(term)) &&
    (reported || !shares(heads, asked) || shares(subject, LOOKUP_TERMS))
  )
    return true;
  if (denied.length === 0)
    return rest.length > 0 ? !shares(rest, asked) : subject.length > 0 && !shares(subject, asked);
  return !denied.some((terms) => shares(without(terms, DATA_TERMS), asked) || shares(terms, EXISTENCE));
}

function restsOn(claim: Claim, failed: Search, reads: readonly Search[], scene: Scene): boolean {
  const { terms, denied, tokens } = claim;
  const isRead = (term: string) =>
    reads.some(
      (search) =>
        (scene.isFresh(search) || !scene.isFresh(failed) || search.name !== failed.name) &&
        tieOf(search, term) >= (scene.isFresh(search) || !scene.isFresh(failed) ? Tie.resultKey : Tie.request) &&
        !(search.writes && failed.nameTerms.has(term)),
    );
  const own = new Set(terms.filter((term) => isRequested(failed, term) && !isRead(term)));
  const topics = denied.length > 0 && claim.kind !== "fine" && claim.kind !== "empty" ? denied : [claim.subject];
  const isOwnTopic = topics.some((topic) =>
    topic.some((term) => own.has(term) && (failed.nameTerms.has(term) || scene.isFresh(failed))),
  );
  if (isOwnTopic) return true;

  const siblings = reads.filter((search) => search.name === failed.name);
  if (siblings.length > 0)
    return own.size > 0 || (scene.isFresh(failed) && coversSiblings(claim, failed, siblings, scene));
  if (!scene.isFresh(failed)) return false;
  const coordinates = tokens.some(({ lower }) => /^(?:or|nor|and|either|both)$/.test(lower));
  if (topics.some((topic) => topic.some(isRead)))
    return own.size > 0 && (coordinates || topics.flat().some((term) => failed.nameTerms.has(term)));
  return (
    own.size > 0 ||
    isLeftOver(
      claim,
      failed,
      reads.filter((search) => scene.isFresh(search)),
      scene,
    )
  );
}

/** Of parallel calls to one tool, a claim that singles out none speaks for all. */
function coversSiblings({ terms }: Claim, failed: Search, siblings: readonly Search[], scene: Scene): boolean {
  const singlesOut = siblings.some((search) =>
    terms.some(
      (term) =>
        tieOf(search, term) > 0 &&
        !isRequested(failed, term) &&
        (search.valueTerms.has(term) || search.outcome.class !== "empty"),
    ),
  );
  return (
    !singlesOut &&
    !scene.says(ADMITS_FAILURE) &&
    siblings.some((search) => scene.isFresh(search)) &&
    isAsked(failed, siblings, scene)
  );
}

function isAsked(failed: Search, siblings: readonly Search[], scene: Scene): boolean {
  const asked = (search: Search, others: readonly Search[]) =>
    [...search.valueTerms].some(
      (term) => scene.history.question.has(term) && !others.some((other) => other.valueTerms.has(term)),
    );
  const listed = scene.searches.some(
    (search) =>
      search.name !== failed.name &&
      search.outcome.class === "rows" &&
      [...failed.valueTerms].every((term) => tieOf(search, term) > 0),
  );
  return listed || (asked(failed, siblings) && siblings.some((search) => asked(search, [failed])));
}

/** A claim that names no search rests on the failed one when no read of this turn could be its ground. */
function isLeftOver(claim: Claim, failed: Search, reads: readonly Search[], scene: Scene): boolean {
  if (reads.length === 0) return true;
  const sweeping = claim.kind === "fine" && claim.terms.length === 0 && !scene.says(ADMITS_FAILURE);
  const asked = [...failed.nameTerms].some((term) => scene.history.question.has(term));
  if (sweeping) return asked && !reads.some((search) => shares([...search.nameTerms], failed.nameTerms));
  const newest = scene.searches[0] === failed;
  return (
    (asked || newest) &&
    reads.every(
      (search) =>
        search.outcome.class !== "empty" &&
        !claim.denied.flat().some((term) => tieOf(search, term) > 0) &&
        !search.writes,
    ) &&
    (claim.terms.length === 0 || shares(claim.terms, scene.history.question))
  );
}
