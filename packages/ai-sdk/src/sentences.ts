import { textOf } from "./draft";
import type { AnyPart } from "./model";
import type { StepSession } from "./step-session";

/** Decides, as text arrives, whether it has reached the end of a sentence and passes up to there. */
export class SentenceWatch {
  readonly #session: StepSession;
  #lastCharacter = "";
  #length = 0;
  #checkedLength = 0;

  constructor(session: StepSession) {
    this.#session = session;
  }

  /** How many characters of the latest delta may go out, with all before it; or -1. `content` includes that delta. */
  passingLength(delta: string, content: readonly AnyPart[]): number {
    const end = lastSentenceEnd(this.#lastCharacter, delta);
    this.#lastCharacter = delta.at(-1) ?? this.#lastCharacter;
    this.#length += delta.length;
    // Each check reads the text from its start, so a long text is checked in ever larger steps to stay linear.
    if (end < 0 || this.#length - this.#checkedLength < this.#checkedLength / 64) return -1;
    this.#checkedLength = this.#length;
    const text = textOf(content);
    if (!text.endsWith(delta)) return -1;
    return this.#session.with(content).session.check(text.slice(0, text.length - delta.length + end)).ok ? end : -1;
  }
}

/** A full stop ends a sentence only once a space follows it, since "3." may go on as "3.5". */
function lastSentenceEnd(before: string, delta: string): number {
  for (let index = delta.length - 1; index >= 0; index--) {
    if (delta[index] === "\n" || (delta[index] === " " && /[.!?]/.test(delta[index - 1] ?? before))) return index + 1;
  }
  return -1;
}
