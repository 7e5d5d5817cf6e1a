import type { Inquiry } from "@claimgate/grounding/internal";
import type { Phrases, Reading, Sentence } from "@claimgate/text";
import { heldIn, lowerAt, termsIn } from "@claimgate/text/internal";
import type { Deeds } from "./claims/action/deeds";
import { CLAIMS_A_LOOK } from "./claims/caveats";
import type { ResultClass } from "./results/outcome";
import type { Call } from "./session/calls";
import type { Dialogue } from "./session/dialogue";
import type { History } from "./session/history";
import type { Search } from "./session/searches";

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
  readonly #said = new Map<Phrases, boolean>();
  #searches: Search[] | undefined;
  #terms: Set<string> | undefined;

  constructor(inquiry: Inquiry, { history, dialogue, deeds }: Past, isCalling: boolean) {
    this.reading = inquiry.outline.reading;
    this.text = this.reading.source;
    this.inquiry = inquiry;
    this.history = history;
    this.dialogue = dialogue;
    this.deeds = deeds;
    this.isCalling = isCalling;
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
    this.#terms ??= new Set(this.inquiry.outline.lines.flatMap((line) => termsIn(line.sentence.tokens)));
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
        return end >= 0 && !unless?.has(lowerAt(tokens, end));
      });
    return heldIn(this.#said, phrases, () => this.reading.sentences.some(isIn));
  }
}
