import { read } from "@claimgate/text";
import { lowerAt, verbFormOf, wordsOf } from "@claimgate/text/internal";
import { type DeedVerb, deedNamedBy, deedVerbOf } from "../claims/action/verbs";

const MAX_READ = 4000;
const MAX_MESSAGES = 20;
const LEADS_TO_ORDER = /^(?:|please|and|then|also|just|now|you|to|,|:)$/;

/** What the system, the user and the assistant have said so far, each oldest first. */
export class Dialogue {
  readonly system: string[] = [];
  readonly user: string[] = [];
  readonly replies: string[] = [];
  readonly #asked = new Map<string, DeedVerb[]>();
  #ordered: { at: number; verbs: DeedVerb[] } | undefined;

  /** The deeds that the user's last few messages name, other than as past, with those that the last reply offered. */
  asked(messages = MAX_MESSAGES): DeedVerb[] {
    return [...this.user.slice(-messages), ...this.replies.slice(-1)].flatMap((text) => {
      const isPast = (word: string) => verbFormOf(word)?.past && !verbFormOf(word)?.base;
      const verbs =
        this.#asked.get(text) ??
        wordsOf(text.slice(0, MAX_READ)).flatMap((word) => (isPast(word) ? [] : (deedNamedBy(word) ?? [])));
      this.#asked.set(text, verbs);
      return verbs;
    });
  }

  /** The deeds that the user's last message tells the assistant to do. */
  ordered(): DeedVerb[] {
    if (this.#ordered?.at !== this.user.length)
      this.#ordered = { at: this.user.length, verbs: ordersIn(this.user.at(-1) ?? "") };
    return this.#ordered.verbs;
  }
}

function ordersIn(text: string): DeedVerb[] {
  return read(text.slice(0, MAX_READ)).sentences.flatMap(({ tokens }) => {
    if (/^(?:how|what|when|why|where|did|is|has|was|do|does)$/.test(lowerAt(tokens, 0))) return [];
    return tokens.flatMap(({ lower }, at) => {
      const verb = LEADS_TO_ORDER.test(lowerAt(tokens, at - 1)) ? deedVerbOf(lower) : undefined;
      return verb?.lemma === lower ? verb : [];
    });
  });
}
