import type { Inquiry } from "@claimgate/grounding/internal";
import type { Phrases, Reading, Sentence } from "@claimgate/text";
import { termsIn } from "@claimgate/text/internal";
import { deedsClaimedIn, type RuledDeed } from "./claims/action";
import type { Deeds } from "./claims/action/deeds";
import { ADMITS_FAILURE, CLAIMS_A_LOOK } from "./claims/caveats";
import type { Claim } from "./claims/claim";
import { type ClaimPhrases, findClaims } from "./claims/find";
import { isAsserted } from "./claims/policy";
import type { ResultClass } from "./results/outcome";
import type { Call } from "./session/calls";
import type { Dialogue } from "./session/dialogue";
import type { History } from "./session/history";
import { MAX_SEARCHES, type Search } from "./session/searches";

/** A tool call, with the class of its result. */
export interface ToolCall {
  id: string;
  name: string;
  messageIndex: number;
  args: unknown;
  /** Parsed, and out of its wrappers. */
  result: unknown;
  class: ResultClass;
}

export function toolCallOf({ entry: { id, name, messageIndex }, args, outcome }: Call): ToolCall {
  return { id, name, messageIndex, args, result: outcome.data, class: outcome.class };
}

/** What a rule of the reply gate is given. The spans that it reports index `text`. */
export interface ReplyContext {
  readonly text: string;
  readonly reading: Reading;
  /** The calls that came before the reply, oldest first. */
  readonly calls: readonly ToolCall[];
  /** The text of the system prompt and of the user's messages, oldest first. */
  readonly system: readonly string[];
  readonly user: readonly string[];
}

/** What came before a reply. */
export interface Past {
  history: History;
  dialogue: Dialogue;
  deeds: Deeds;
}

const MAX_BARE_PROMPT = 500;
const MAX_CLAIMS = 2000;
/** The most pairs of a claim and a search: about a second's work. */
const MAX_BINDINGS = 50_000;

/** One reply and what came before it. Each part is worked out when a rule first needs it. */
export class Scene implements ReplyContext {
  readonly text: string;
  readonly reading: Reading;
  readonly inquiry: Inquiry;
  readonly history: History;
  readonly dialogue: Dialogue;
  readonly deeds: Deeds;
  /** The reply comes with tool calls, which have yet to run. */
  readonly isCalling: boolean;
  readonly #phrases: ClaimPhrases;
  readonly #said = new Map<Phrases, boolean>();
  /** Null if there are too many. */
  #claims: Claim[] | null | undefined;
  #claimedDeeds: RuledDeed[] | null | undefined;
  #asserted: Claim[] | undefined;
  #searches: Search[] | undefined;
  #terms: Set<string> | undefined;

  constructor(inquiry: Inquiry, { history, dialogue, deeds }: Past, phrases: ClaimPhrases, isCalling: boolean) {
    this.reading = inquiry.outline.reading;
    this.text = this.reading.source;
    this.inquiry = inquiry;
    this.history = history;
    this.dialogue = dialogue;
    this.deeds = deeds;
    this.isCalling = isCalling;
    this.#phrases = phrases;
  }

  get calls(): ToolCall[] {
    return this.history.log.calls.map(toolCallOf);
  }

  get system(): readonly string[] {
    return this.dialogue.system;
  }

  get user(): readonly string[] {
    return this.dialogue.user;
  }

  /** What the reply says was done, was checked or will be done. */
  get claimedDeeds(): RuledDeed[] {
    return this.#ruledDeeds() ?? [];
  }

  #ruledDeeds(): RuledDeed[] | null {
    if (this.#claimedDeeds === undefined) this.#claimedDeeds = deedsClaimedIn(this);
    return this.#claimedDeeds;
  }

  /** The claims that the reply asserts. */
  get claims(): Claim[] {
    this.#asserted ??= this.#isIdle ? [] : this.everyClaim.filter((claim) => isAsserted(claim, this));
    return this.#asserted;
  }

  get everyClaim(): Claim[] {
    return this.#found() ?? [];
  }

  get hasTooManyClaims(): boolean {
    return (!this.#isIdle && this.#found() === null) || this.#ruledDeeds() === null;
  }

  /** With no call and no pretence of one, a claim has nothing to be held against. */
  get #isIdle(): boolean {
    return this.history.log.calls.length === 0 && !this.pretendsToHaveLooked;
  }

  #found(): Claim[] | null {
    if (this.#claims !== undefined) return this.#claims;
    const isAsked = ({ denied }: Claim) =>
      this.history.question.has(denied[0]?.[0] ?? "") && !this.says(ADMITS_FAILURE);
    this.#claims = findClaims(this.inquiry, this.#phrases, this.#mostClaims(), isAsked) ?? null;
    return this.#claims;
  }

  #mostClaims(): number {
    return Math.min(MAX_CLAIMS, MAX_BINDINGS / Math.min(this.history.log.calls.length, MAX_SEARCHES));
  }

  /** No tool was called, yet the reply says that it checked. A long prompt may itself hold what it checked. */
  get pretendsToHaveLooked(): boolean {
    const { log, givenLength } = this.history;
    return log.calls.length === 0 && givenLength < MAX_BARE_PROMPT && this.says(CLAIMS_A_LOOK);
  }

  /** Newest first. */
  get searches(): Search[] {
    this.#searches ??= this.history.searches().reverse();
    return this.#searches;
  }

  /** Every term of the reply. */
  get terms(): ReadonlySet<string> {
    this.#terms ??= new Set(this.reading.sentences.flatMap(({ tokens }) => termsIn(tokens)));
    return this.#terms;
  }

  /** Whether the search was made since the user last spoke or, if the reply made none, in answer to the message before. */
  isFresh({ call }: Search): boolean {
    const { turn, log } = this.history;
    return call.turn === turn || (call.turn === turn - 1 && call.turn === log.calls.at(-1)?.turn);
  }

  /** Whether the reply has one of these phrases anywhere, not counting one that a word of `unless` follows. */
  says(phrases: Phrases, unless?: ReadonlySet<string>): boolean {
    const isIn = ({ tokens }: Sentence) =>
      tokens.some((_, index) => {
        const end = phrases.endAt(tokens, index);
        return end >= 0 && !unless?.has(tokens[end]?.lower ?? "");
      });
    const found = this.#said.get(phrases) ?? this.reading.sentences.some(isIn);
    this.#said.set(phrases, found);
    return found;
  }
}
