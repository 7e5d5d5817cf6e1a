import type { Examination } from "@claimgate/grounding/internal";
import { isRetelling } from "../link/retelling";
import { type Past, Scene } from "../scene";
import { MAX_SEARCHES } from "../session/searches";
import { deedsClaimedIn, type RuledDeed } from "./action";
import { ADMITS_FAILURE } from "./caveats";
import type { Claim } from "./claim";
import { type ClaimPhrases, findClaims } from "./find";
import { isAsserted } from "./policy";

const MAX_CLAIMS = 2000;
/** The most pairs of a claim and a search: about a second's work. */
const MAX_BINDINGS = 50_000;

/** A scene with the claims that its reply makes. They are found when a rule first needs them. */
export class Docket extends Scene {
  /** What the grounding rules make of the same reply. */
  readonly examination: Examination;
  readonly phrases: ClaimPhrases;
  #claims: Claim[] | undefined;
  #claimedDeeds: RuledDeed[] | undefined;
  #asserted: Claim[] | undefined;

  constructor(examination: Examination, past: Past, phrases: ClaimPhrases, isCalling: boolean) {
    super(examination.inquiry, past, isCalling);
    this.examination = examination;
    this.phrases = phrases;
  }

  /** What the reply says was done, was checked or will be done. */
  get claimedDeeds(): RuledDeed[] {
    return this.#ruledDeeds() ?? [];
  }

  /** Undefined if there are too many. */
  #ruledDeeds(): RuledDeed[] | undefined {
    this.#claimedDeeds ??= deedsClaimedIn(this);
    return this.#claimedDeeds;
  }

  /** The claims that the reply asserts. */
  get claims(): Claim[] {
    this.#asserted ??= this.#isIdle
      ? []
      : this.everyClaim.filter((claim) => isAsserted(claim, this) && !this.#isOfDeeds(claim));
    return this.#asserted;
  }

  /** "Both messages were sent successfully" rests on the calls that sent them, and not on any search. */
  #isOfDeeds(claim: Claim): boolean {
    const isOfAll = claim.kind === "fine" || claim.form.vouchesForAll;
    return (
      isOfAll && claim.says("successfully") && this.deeds.inTurn(this.history.turn).some((deed) => deed.call.isDone)
    );
  }

  /** Whether a claim only passes on what the user, the system prompt or a passage said. */
  wasTold(claim: Claim): boolean {
    const { terms, denied } = claim;
    // A policy that speaks of fines does not show that "you have no fines".
    return this.history.wasTold(terms) || (!claim.says("personal") && isRetelling(terms, denied.flat(), this));
  }

  get everyClaim(): Claim[] {
    return this.#found() ?? [];
  }

  get hasTooManyClaims(): boolean {
    return !((this.#isIdle || this.#found()) && this.#ruledDeeds());
  }

  /** With no call and no pretence of one, a claim has nothing to be held against. */
  get #isIdle(): boolean {
    return this.history.log.calls.length === 0 && !this.pretendsToHaveLooked;
  }

  /** Undefined if there are too many. */
  #found(): Claim[] | undefined {
    const isAsked = (claim: Claim) =>
      this.history.question.has(claim.denied[0]?.[0] ?? "") && !this.says(ADMITS_FAILURE);
    const most = Math.min(MAX_CLAIMS, MAX_BINDINGS / Math.min(this.history.log.calls.length, MAX_SEARCHES));
    this.#claims ??= findClaims(this.inquiry, this.phrases, most, isAsked);
    return this.#claims;
  }
}
