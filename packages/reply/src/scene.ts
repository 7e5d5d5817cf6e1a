import { type Phrases, type Reading, read } from "@claimgate/text";
import type { Search } from "./binding/searches";
import type { Claim } from "./claims/claim";
import { type ClaimPhrases, findClaims } from "./claims/find-claims";
import type { History } from "./history";
import type { ResultClass } from "./results/outcome";
import { termsIn } from "./terms";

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

/** What a rule of the reply gate is given. The spans that it reports index `text`. */
export interface ReplyContext {
  readonly text: string;
  readonly reading: Reading;
  /** The calls that came before the reply, oldest first. */
  readonly calls: readonly ToolCall[];
}

/** One reply and what came before it. Each part is worked out when a rule first needs it. */
export class Scene implements ReplyContext {
  readonly text: string;
  readonly reading: Reading;
  readonly history: History;
  readonly #phrases: ClaimPhrases;
  readonly #said = new Map<Phrases, boolean>();
  #claims: Claim[] | undefined;
  #searches: Search[] | undefined;
  #terms: Set<string> | undefined;

  constructor(text: string, history: History, phrases: ClaimPhrases) {
    this.text = text;
    this.reading = read(text);
    this.history = history;
    this.#phrases = phrases;
  }

  get calls(): ToolCall[] {
    return this.history.log.calls.map(({ entry: { id, name, messageIndex }, args, outcome }) => {
      return { id, name, messageIndex, args, result: outcome.pages[0], class: outcome.class };
    });
  }

  get claims(): Claim[] {
    this.#claims ??= findClaims(this.reading, this.#phrases);
    return this.#claims;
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

  /** Whether the search was made since the user last spoke. */
  isFresh(search: Search): boolean {
    return search.call.turn === this.history.turn;
  }

  /** Whether the reply has one of these phrases anywhere. */
  says(phrases: Phrases): boolean {
    const found = this.#said.get(phrases) ?? this.reading.sentences.some(({ tokens }) => phrases.find(tokens));
    this.#said.set(phrases, found);
    return found;
  }
}
