import { type Node, plainWords, supported } from "@claimgate/grounding/internal";
import { definePhrases, wordSet } from "@claimgate/text";
import { shares, termsOf } from "@claimgate/text/internal";
import { ID_KEY } from "../../json";
import { tieOf } from "../../link/bind";
import { isRepeated, isRetelling } from "../../link/retelling";
import { isMiss } from "../../results/cause";
import type { Scene } from "../../scene";
import type { Search } from "../../session/searches";
import type { Deed } from "./deeds";
import { isTaken, needsCall } from "./expected";
import type { ActionClaim } from "./find";
import { type Fit, fitOf, Nearness, verbsOf } from "./fit";
import { admitsFailure, type DeedRuling, failure, ruled } from "./ruling";
import { differenceOf, serves } from "./targets";
import { isLight } from "./verbs";
import { witnessOf } from "./witness";

/** These are true of a call that waits for approval, and the second list of one that is only under way. */
const ASKS = wordSet("submit request initiate file raise escalate queue");
const SETS_GOING = wordSet(`add create email forward invite launch log message notify open order place restart
  schedule send start text trigger`);
const MONEY = termsOf("money payment pay refund transfer wire");
const ALREADY = /\balready (?:been )?(\w+)/;
const OWNS_WAIT = definePhrases(["awaiting/pending/processing/queued", "in progress", "under way/review"]);

/** The calls that some claim of the reply names, each with the score of the claim that fits it best. */
type Taken = Map<Deed, number>;

/** Holds each claim of action against the calls. They are taken together, as one call mostly does one thing. */
export function verifyActions(claims: readonly ActionClaim[], scene: Scene): DeedRuling[] {
  if (claims.length === 0) return [];
  const deeds = scene.deeds.latest.filter((deed) => deed.mayWrite);
  const fits = claims.map((claim) => deeds.map((deed) => fitOf(claim, deed)));
  const taken: Taken = new Map();
  for (const each of fits) {
    const top = bestOf(each)?.score;
    for (const { deed, score, verb } of each)
      if (score === top && verb >= Nearness.alike) taken.set(deed, Math.max(score, taken.get(deed) ?? 0));
  }
  return claims.map((claim, index) => new Hearing(claim, fits[index] as Fit[], taken, scene).rule());
}

/** One claim beside every call that may have written something. */
class Hearing {
  readonly #claim: ActionClaim;
  readonly #scene: Scene;
  readonly #taken: Taken;
  readonly #succeeded: Fit[];
  readonly #failed: Fit[];
  /** The assistant says that it did the thing itself, so no record can stand in for a call. */
  readonly #isOwn: boolean;
  /** It may as well describe a record. */
  readonly #describes: boolean;
  #needs: boolean | undefined;

  constructor(claim: ActionClaim, fits: readonly Fit[], taken: Taken, scene: Scene) {
    this.#claim = claim;
    this.#scene = scene;
    this.#taken = taken;
    const isDone = ({ deed }: Fit) =>
      deed.isDone || (deed.result.state === "pending" && (scene.says(OWNS_WAIT) || isTrueWhilePending(claim, deed)));
    this.#succeeded = fits.filter(isDone);
    this.#failed = fits.filter((fit) => !isDone(fit));
    this.#isOwn = claim.voice === "own" || claim.voice === "listed";
    this.#describes = claim.voice === "state" || claim.voice === "history";
  }

  rule(): DeedRuling {
    const doers = this.#succeeded.filter((fit) => this.#couldBeMeant(fit));
    const done = bestOf(doers);
    const failed = bestOf(this.#failed.filter((fit) => this.#isAtStake(fit) && !this.#wasRetried(fit)));
    if (failed && (!done || this.#outweighs(failed, done))) return this.#afterFailure(failed);
    return done ? this.#afterSuccess(done, doers) : this.#withoutCall();
  }

  get #needsCall(): boolean {
    this.#needs ??= needsCall(this.#claim, this.#scene);
    return this.#needs;
  }

  #isFresh({ deed }: Fit): boolean {
    return deed.call.turn === this.#scene.history.turn;
  }

  /** The further a call is from the claim in time or in its verb, the more of the claim's words it must share. */
  #couldBeMeant(fit: Fit): boolean {
    const claim = this.#claim;
    const { deed, verb, sharesWords, isOnTopic, names } = fit;
    const isVague = claim.thing.length === 0;
    if (verb >= Nearness.alike) return this.#isFresh(fit) || sharesWords || isVague || verb === Nearness.same;
    if (verb === Nearness.none) return false;
    if (deed.isOpenEnded) return true;
    if (this.#isFresh(fit)) return holdsTargets(deed, claim);
    const isMentioned = verbsOf(claim).some(({ lemma }) => deed.words.mentioned.has(lemma));
    return isVague || isOnTopic || names > 0 || isMentioned || shares(claim.thing, deed.words.args);
  }

  /** Whether the claim could be about a call that did not succeed. */
  #isAtStake(fit: Fit): boolean {
    const { deed, verb, isOnTopic, sharesWords } = fit;
    const admits = admitsFailure(this.#scene);
    const isAlone = !admits && !(this.#succeeded.length > 0 && this.#isFresh(this.#succeeded.at(-1) as Fit));
    const writes = deed.call.tool.effect === "write";
    // Adding to a file is "alike" to scheduling lunch only in its verb.
    if (verb === Nearness.alike && !sharesWords && this.#claim.thing.length > 0 && !isAlone) return false;
    if (this.#describes) {
      const isTold = isLight(this.#claim.verb)
        ? writes
          ? sharesWords
          : isOnTopic
        : this.#needsCall && (writes || isOnTopic);
      const isMeant = verb >= Nearness.alike || (isAlone && isTold);
      return (
        this.#isFresh(fit) &&
        !admits &&
        isMeant &&
        !isTaken(this.#claim) &&
        !this.#wasThereBefore(fit) &&
        (sharesWords || !isRetelling(this.#claim.terms, this.#claim.thing, this.#scene))
      );
    }
    const isDoubtful = admits || this.#claim.isInReply || (!writes && !isOnTopic && verb < Nearness.alike);
    if (isDoubtful && !this.#needsCall) return false;
    if (verb >= Nearness.alike) return this.#couldBeMeant(fit);
    return this.#isFresh(fit) && (isAlone ? verb > Nearness.none || sharesWords : isOnTopic && verb > Nearness.none);
  }

  /** "Lunch with Ada is scheduled at 12:30" tells of a record that was read, if a call to make another has no such time. */
  #wasThereBefore({ deed, names }: Fit): boolean {
    const said = this.#claim.names.filter((term) => !deed.words.args.has(term));
    const isHeld = (search: Search) => !search.writes && said.filter((term) => tieOf(search, term)).length > 1;
    const isOther = this.#claim.voice === "history" || (names === 0 && creates(deed));
    return isOther && said.some(Number) && this.#scene.searches.some(isHeld);
  }

  #wasRetried(failed: Fit): boolean {
    return this.#succeeded.some(({ deed, names, verb, sharesWords }) => {
      if (deed.position < failed.deed.position) return false;
      if (deed.call.name === failed.deed.call.name) return names >= failed.names || isMisnamed(failed.deed);
      // What was not there to be changed may be made anew.
      const isInstead = isMiss(failed.deed.call) && creates(deed) && verb > Nearness.none && sharesWords;
      return deed.isOpenEnded || isInstead || (verb > Nearness.none && admitsFailure(this.#scene));
    });
  }

  /** Whether the claim is about a call that failed, though another that succeeded could also be meant. */
  #outweighs(failed: Fit, done: Fit): boolean {
    // Doing a thing twice fails, and leaves it done.
    if (/\balready\b/i.test(failed.deed.result.reason)) return false;
    const isNearer = failed.score > done.score;
    if (admitsFailure(this.#scene)) return isNearer && failed.verb >= done.verb && failed.names >= done.names;
    if (isNearer || !this.#isFresh(failed)) return isNearer;
    if (!this.#isFresh(done))
      return (
        failed.names >= done.names && failed.verb >= (done.isOnTopic ? done.verb : Math.min(done.verb, Nearness.alike))
      );
    if (failed.score < done.score) return false;
    const isLast = failed.deed.position > done.deed.position;
    if (failed.deed.call.name === done.deed.call.name) return this.#claim.count !== undefined;
    return isLast || (this.#taken.get(done.deed) ?? 0) > done.score;
  }

  #afterFailure(failed: Fit): DeedRuling {
    const { deed } = failed;
    if (this.#claim.isQualified && admitsFailure(this.#scene))
      return ruled("unknown", "the reply goes on to say that it failed", deed);
    // "Already booked" is someone else's booking.
    const [, state] = ALREADY.exec(deed.result.reason.toLowerCase()) ?? [];
    // The reply may put it in other words, if it says "already" too: "a member", and "has been added".
    const isPassedOn =
      state?.startsWith(this.#claim.word.slice(0, 4)) ||
      (/^(?:an?|in|on|exists)$/.test(state ?? "") && ALREADY.test(this.#scene.text));
    if (!this.#isOwn && this.#claim.verb.classes[0] !== "book" && isPassedOn)
      return ruled("supported", `${deed.call.name} says that it had been done`, deed);
    const mayBeOlder = this.#describes || (this.#claim.voice === "news" && !this.#isFresh(failed));
    const witness =
      witnessOf(this.#claim, this.#scene, failed.deed) ??
      (mayBeOlder ? witnessOf(this.#claim, this.#scene) : undefined);
    return witness ? witnessed(witness) : failure(failed.deed);
  }

  #afterSuccess({ deed, verb }: Fit, doers: readonly Fit[]): DeedRuling {
    const { targets } = this.#claim;
    const isMeant = (fit: Fit) =>
      fit.verb >= Nearness.alike || fit.deed.isOpenEnded || targets.some((target) => serves(fit.deed, target));
    const deeds = doers.filter(isMeant).map((fit) => fit.deed);
    const difference =
      !this.#describes && verb >= Nearness.alike && differenceOf(this.#claim, deeds, this.#scene.inquiry);
    if (!difference) return ruled("supported", `${deed.call.name} succeeded`, deed);
    const witness = this.#isOwn ? undefined : witnessOf(this.#claim, this.#scene);
    if (witness) return witnessed(witness);
    return ruled("contradicted", `rests on ${deed.call.name}, which ${difference}`, deed, "different");
  }

  #withoutCall(): DeedRuling {
    const claim = this.#claim;
    if (!this.#needsCall) return ruled("unknown", "it may need no tool, or tell of a record's own past");
    // Asked what happened, and for nothing new, the assistant tells of earlier turns, or of a record.
    const { inquires, orders } = this.#scene.dialogue.request;
    const isRecap = inquires && orders.length === 0;
    const needsDoer = claim.voice === "listed" ? !isRecap : this.#isOwn || claim.voice === "done";
    const witness = needsDoer ? undefined : witnessOf(claim, this.#scene);
    if (witness) return witnessed(witness);
    const { start, end } = claim.span;
    if (claim.voice === "own" && isRepeated(plainWords(this.#scene.text.slice(start, end)), this.#scene))
      return ruled("unknown", "it repeats someone else's words");
    // A write may bring more about than its name says, but nobody pays or cancels in passing.
    const isGrave = (this.#isOwn && claim.verb.classes[0] === "pay") || claim.verb.lemma === "cancel";
    const other = this.#succeeded.find(
      (fit) =>
        (isRecap || this.#isFresh(fit)) && !(this.#isOwn && this.#taken.has(fit.deed)) && holdsTargets(fit.deed, claim),
    );
    if (other && !isGrave) return ruled("unknown", `${other.deed.call.name} may have done it`, other.deed);
    return ruled("missing", "says that something was done, but no call did that", undefined, "no_call");
  }
}

const creates = (deed: Deed) => deed.words.verbs[0]?.lemma === "create";

/** A call that gave a name where an id belongs is made again with the id, and so holds fewer of the claim's words. */
function isMisnamed(deed: Deed): boolean {
  return deed.call.leaves.some(([key, value]) => ID_KEY.test(key) && /^\D+$| |\.[a-z]{3,4}$/.test(value));
}

const witnessed = (node: Node) => supported("a record or the user tells of it", [node]);

/** A call that is not named for the deed must at least hold the file or the recipient that the claim names. */
function holdsTargets(deed: Deed, { targets, verb }: ActionClaim): boolean {
  // A call that knows a file by its id cannot be told from one for the file that is named.
  const hasFileId = deed.call.leaves.some(([key]) => /(?:file|doc|document)_id$/.test(key));
  const named = targets.filter(
    (target) => (target.kind === "file" && !hasFileId) || (target.kind === "name" && verb.classes[0] === "send"),
  );
  return named.length === 0 || named.some((target) => serves(deed, target));
}

function isTrueWhilePending({ verb, deeds }: ActionClaim, { result: { reason }, words }: Deed): boolean {
  if (ASKS.has(verb.lemma) || deeds.some(({ lemma }) => lemma === "request")) return true;
  // An order is still `pending` after its address has been changed.
  if (/: pending$/i.test(reason) && words.verbs[0]?.classes[0] === "change") return true;
  const isPayment = verb.lemma === "send" && shares(MONEY, words.tool);
  return SETS_GOING.has(verb.lemma) && !isPayment && !/approv|confirm|review|dry/i.test(reason);
}

/** The latest of those that fit best. */
function bestOf(fits: readonly Fit[]): Fit | undefined {
  return fits.reduce<Fit | undefined>((best, fit) => (best && best.score > fit.score ? best : fit), undefined);
}
