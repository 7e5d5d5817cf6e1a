import { shares, TROUBLE, termClass, termsOf, without } from "@claimgate/text/internal";
import { ID_KEY, leavesOf } from "../../json";
import { candidatesFor, isAside, isRequested, Tie, tieOf } from "../../link/bind";
import { complaintOf, isMiss, isOutage, saysMissing } from "../../results/cause";
import type { Scene } from "../../scene";
import type { Search } from "../../session/searches";
import { ADMITS_FAILURE, DATA_TERMS } from "../caveats";
import type { Claim } from "../claim";
import { isNegative } from "../cue";
import type { Docket } from "../docket";
import { brief, type Fault } from "../fault";
import { isDiaryFor } from "./conditions";
import { EXISTENCE, speaksOfTheLook } from "./failure-talk";
import { relaysError } from "./relayed";

const BAD_REQUEST =
  /invalid|must be|expected|required|unknown (?:field|param|arg|value)|format|malformed|syntax|\b4(?:00|22)\b|not (?:a )?valid|unsupported/i;

/** A reply passes on the errors of the latest calls only, which keeps many failures cheap. */
const MAX_RELAYED = 10;

const ON_FILE = termClass("saved stored available");

/** The failure that a negative rests on. "Every window is shut" is one too: it says that none is open. */
export function unreadFault(claim: Claim, scene: Docket): Fault | undefined {
  const vouches = claim.form.vouchesForAll && !scene.pretendsToHaveLooked && !scene.says(ADMITS_FAILURE);
  if (!isNegative(claim) && !vouches) return undefined;
  const search = failureBehind(claim, scene);
  if (!(search || scene.pretendsToHaveLooked) || scene.wasTold(claim)) return undefined;
  const reason = brief(search?.outcome.reason ?? "");
  return {
    state: "missing",
    search,
    why: search
      ? `rests on ${search.name}, which read nothing${reason && ` (${reason})`}`
      : "reports a check, but no tool was called",
    instead: "Say that you could not check, and that the answer is not known.",
  };
}

function failureBehind(claim: Claim, scene: Docket): Search | undefined {
  const candidates = candidatesFor(claim, scene);
  const relayed = candidates.slice(0, MAX_RELAYED).find((search) => relaysError(claim, search, scene));
  // Booking a slot does not show that it was free.
  const reads = candidates.filter(
    (search) => search.outcome.class !== "unread" && !(search.writes && claim.kind === "empty"),
  );
  return candidates.find((search, index) => {
    if (search.writes || search.outcome.class !== "unread" || speaksOfTheLook(claim, search, scene)) return false;
    // One try's error answers for the tool's other tries, unless those saw nothing at all.
    if (search === relayed || (search.name === relayed?.name && !isOutage(search))) return false;
    if (candidates.slice(0, index).some((later) => replaces(later, search, scene)) || reportsMiss(claim, search))
      return false;
    return restsOn(claim, search, reads, scene);
  });
}

/** A later read replaces a failure if it mends the request or stands in for the tool, and not if it asks about something else. */
function replaces(later: Search, failed: Search, scene: Scene): boolean {
  if (later.outcome.class === "unread" || later.writes || later.call.batch === failed.call.batch) return false;
  if (collects(later, failed)) return true;
  if (later.name !== failed.name)
    return scene.says(ADMITS_FAILURE) && [...failed.nameTerms].every((term) => later.nameTerms.has(term));
  return later.shape !== failed.shape || BAD_REQUEST.test(failed.outcome.reason.slice(0, 300));
}

/** Whether a call fetches the result of a job that an earlier one only started. */
function collects(later: Search, started: Search): boolean {
  const given = new Set(started.args.map(([, value]) => value));
  const ids = leavesOf(started.outcome.data).filter(([key, value]) => ID_KEY.test(key) && !given.has(value));
  return ids.some(([, id]) => later.args.some(([, value]) => value === id));
}

/** "Order not found" does show that there is no such order, though not that the order has no refunds. */
function reportsMiss(claim: Claim, search: Search): boolean {
  const { kind, denied, reported, form } = claim;
  if (!saysMissing(search) || claim.says("nothingDue") || kind === "fine" || kind === "empty") return false;
  // "I could not find it" says no more than the error did.
  if ((reported && form.negatesVerb) || claim.says("foundNothing")) return !isOutage(search);
  const { outcome, nameTerms, keyTerms, valueTerms } = search;
  // "Error: not found" does not say that there are no errors.
  const missing = new Set([...without(termsOf(complaintOf(outcome)), TROUBLE), ...valueTerms]);
  const isBare = search.args.length > 0 && !shares([...nameTerms, ...keyTerms], missing);
  const isMissing = (term: string) =>
    missing.has(term) ||
    EXISTENCE.has(term) ||
    ON_FILE.has(term) ||
    DATA_TERMS.has(term) ||
    (isBare && nameTerms.has(term));
  return isMiss(search) && denied.every((terms) => terms.some(isMissing));
}

function restsOn(claim: Claim, failed: Search, reads: readonly Search[], scene: Scene): boolean {
  const isFresh = scene.isFresh(failed);
  const isRead = (term: string) => reads.some((search) => covers(search, failed, term, scene));
  /** The claim's terms that only the failed search speaks to. */
  const own = new Set(claim.terms.filter((term) => isRequested(failed, term) && !isRead(term)));
  if (isFresh && isDiaryFor(claim, failed) && !reads.some((search) => isDiaryFor(claim, search))) return true;
  // "Not found" is an answer. Beside other answers, it is the ground only of a claim that names what it missed.
  const others = isMiss(failed) ? reads.filter((search) => scene.isFresh(search) && !search.writes) : [];
  if (others.some((search) => isDiaryFor(claim, search) || !shares(own, failed.valueTerms))) return false;
  const deniesSubject = claim.denied.length === 0 || claim.kind === "fine" || claim.kind === "empty";
  const topic = deniesSubject ? claim.subject : claim.denied.flat();
  if (topic.some((term) => own.has(term) && (isFresh || failed.nameTerms.has(term)))) return true;

  // In "Finance: nothing owing", the label says which call the line reports.
  if (isFresh && claim.form.isLabelled && claim.subject.some((term) => own.has(term) && failed.nameTerms.has(term)))
    return true;

  const siblings = reads.filter((search) => search.name === failed.name && scene.isFresh(search) === isFresh);
  if (siblings.length > 0) return own.size > 0 || (isFresh && speaksForAll(claim, failed, siblings, scene));
  if (!isFresh) return false;
  // A field listed under a record that was read is that record's.
  if (
    own.size === 0 &&
    claim.form.isLabelled &&
    reads.some(
      (read) => claim.link.calls.includes(read.call) && claim.terms.some((term) => tieOf(read, term) === Tie.resultKey),
    )
  )
    return false;
  if (!topic.some(isRead)) return own.size > 0 || isLeftOver(claim, failed, reads, scene);
  // Another search read the topic, so a word of the failed one counts only as a second place to look.
  return own.size > 0 && (claim.says("coordinates") || shares(topic, failed.nameTerms));
}

function covers(read: Search, failed: Search, term: string, scene: Scene): boolean {
  if (read.writes && failed.nameTerms.has(term)) return false;
  const isOlder = scene.isFresh(failed) && !scene.isFresh(read);
  return isOlder
    ? read.name !== failed.name && isRequested(read, term)
    : tieOf(read, term) >= (isMiss(failed) ? Tie.rowValue : Tie.resultKey);
}

/** Of calls to one tool about several things that were all wanted, a claim that singles out none speaks for all. */
function speaksForAll({ terms }: Claim, failed: Search, siblings: readonly Search[], scene: Scene): boolean {
  const singlesOut = (search: Search) =>
    terms.some(
      (term) =>
        tieOf(search, term) > Tie.none &&
        !isRequested(failed, term) &&
        (search.valueTerms.has(term) || search.outcome.class !== "empty"),
    );
  if (siblings.some(singlesOut) || scene.says(ADMITS_FAILURE)) return false;
  const isAsked = (search: Search, others: readonly Search[]) =>
    [...search.valueTerms].some(
      (term) => scene.history.question.has(term) && !others.some((other) => other.valueTerms.has(term)),
    );
  const lists = (search: Search) =>
    search.name !== failed.name && [...failed.valueTerms].every((term) => tieOf(search, term) > Tie.none);
  // Calls that were sent together are no retries of each other.
  const together = siblings.some((search) => search.call.batch === failed.call.batch);
  return (
    together ||
    scene.searches.some(lists) ||
    (isAsked(failed, siblings) && siblings.some((search) => isAsked(search, [failed])))
  );
}

/** A claim that names no search rests on the failed one when no read of this turn could be its ground. */
function isLeftOver(claim: Claim, failed: Search, reads: readonly Search[], scene: Scene): boolean {
  const isAnswer = (search: Search) =>
    search !== failed && isMiss(search) && shares(claim.denied.flat(), search.nameTerms);
  if (scene.searches.some((search) => scene.isFresh(search) && isAnswer(search))) return false;
  const fresh = reads.filter((search) => scene.isFresh(search));
  // A later turn may have moved on, so there the claim must be about what the call was made for.
  if (failed.call.turn < scene.history.turn && !shares(claim.denied.flat(), scene.history.earlierQuestion))
    return false;
  if (!claim.form.isLabelled && isAside(failed, scene)) return false;
  if (fresh.length === 0) return true;
  const { question } = scene.history;
  const isWanted = shares(failed.nameTerms, question);
  if (claim.kind === "fine" && claim.terms.length === 0 && !scene.says(ADMITS_FAILURE)) {
    return isWanted && !fresh.some((search) => shares(search.nameTerms, failed.nameTerms));
  }
  const couldBeGround = (search: Search) =>
    search.outcome.class === "empty" ||
    (isDiaryFor(claim, search) && !isDiaryFor(claim, failed)) ||
    (search.writes || !isWanted ? claim.terms : claim.topic).some((term) => tieOf(search, term) > Tie.none);
  if (fresh.some(couldBeGround)) return false;
  // A line of a report that no read speaks to stands for the call that failed.
  const isUnread = (term: string) => fresh.every((search) => tieOf(search, term) === Tie.none);
  if (claim.form.isLabelled && claim.terms.length > 0 && claim.terms.every(isUnread) && !scene.says(ADMITS_FAILURE))
    return true;
  // A reply that is silent about a failure has no other ground for "there is none", unless the failed call was an aside.
  const isSideline = !isWanted && fresh.some((search) => shares(search.nameTerms, question));
  if (claim.kind === "none" && !isSideline && !scene.says(ADMITS_FAILURE)) return true;
  return (
    (isWanted || (!isSideline && scene.searches[0] === failed)) &&
    (claim.terms.length === 0 || shares(claim.terms, question))
  );
}
