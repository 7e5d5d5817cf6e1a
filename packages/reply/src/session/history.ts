import { read, wordSet } from "@claimgate/text";
import { append, hasWord, NEGATORS, termsIn, termsOf } from "@claimgate/text/internal";
import { CallLog, type ToolSettings } from "./calls";
import { type Search, SearchLog } from "./searches";

const LIMITS = wordSet("without free only");
const WONDERS = wordSet("sure confirm verify check whether say claim hope");
const MAX_GIVEN = 100_000;
const MAX_MATCHES = 200;

/** What the claims of a reply are held against: the calls so far, and what the system and the user said. */
export class History {
  readonly log: CallLog;
  /** How many times the user has spoken. */
  turn = 0;
  /** The length of all that the system and the user gave. */
  givenLength = 0;
  readonly #searches = new SearchLog();
  #questions: string[] = [];
  #question: Set<string> | undefined;
  #unread: string[] = [];
  /** The terms of each negative sentence that was given, by term. */
  readonly #denials = new Map<string, Set<string>[]>();

  constructor(tools: ToolSettings) {
    this.log = new CallLog(tools);
  }

  /** Notes what the system or the user said. `opensTurn` marks a user's text that follows the assistant's. */
  addGiven(text: string, fromUser: boolean, opensTurn: boolean): void {
    this.givenLength += text.length;
    this.#unread.push(text);
    if (opensTurn) this.turn++;
    if (!fromUser) return;
    this.#questions = [...this.#questions.slice(-1), text];
    this.#question = undefined;
  }

  searches(): Search[] {
    return this.#searches.update(this.log.calls);
  }

  /** The terms of what the user last asked. After a bare "yes, please", that is the message before. */
  get question(): ReadonlySet<string> {
    if (!this.#question) {
      const last = termsOf(this.#questions.at(-1) ?? "");
      this.#question = new Set(last.length > 1 ? last : this.#questions.flatMap(termsOf));
    }
    return this.#question;
  }

  /** The terms of what the user asked the time before. */
  get earlierQuestion(): ReadonlySet<string> {
    return new Set(termsOf(this.#questions.at(-2) ?? ""));
  }

  /** Whether the system or the user made a negative statement that has all these terms. */
  wasTold(terms: readonly string[]): boolean {
    for (const text of this.#unread) this.#readDenials(text);
    this.#unread = [];
    const sentences = this.#denials.get(terms[0] ?? "")?.slice(-MAX_MATCHES) ?? [];
    return sentences.some((sentence) => terms.every((term) => sentence.has(term)));
  }

  #readDenials(text: string): void {
    for (const { tokens, question } of read(text.slice(0, MAX_GIVEN)).sentences) {
      if (question || hasWord(tokens, WONDERS) || !(hasWord(tokens, NEGATORS) || hasWord(tokens, LIMITS))) continue;
      const terms = new Set(termsIn(tokens));
      for (const term of terms) append(this.#denials, term, terms);
    }
  }
}
