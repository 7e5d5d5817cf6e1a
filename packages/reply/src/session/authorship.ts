import { plainWords } from "@claimgate/grounding/internal";
import { remembered } from "@claimgate/text/internal";

/** As much of a call as tells what the model wrote in it. */
interface Written {
  readonly asked: readonly string[];
  readonly hasRows: boolean;
}

/** Fewer words than this can stand in an argument and in a result by chance. */
const MIN_WORDS = 3;
const MAX_WRITTEN = 100_000;

const isSentence = (text: string) => text.split(" ", MIN_WORDS).length === MIN_WORDS;

/** Tells what the model itself wrote, which is no evidence when a tool gives it back. */
export class Authorship {
  readonly #calls: readonly Written[];
  /** Each sentence and line of the arguments so far, as plain words, with the call that first had it. */
  readonly #sentences = new Map<string, number>();
  readonly #files = new Map<string, number>();
  readonly #positions = new Map<Written, number>();
  readonly #wordsOf = remembered(({ asked }: Written) =>
    asked.map((text) => plainWords(text.slice(0, MAX_WRITTEN))).join("\n"),
  );

  constructor(calls: readonly Written[]) {
    this.#calls = calls;
  }

  /** Whether a value of a call's result, which stands in `context`, came from that call's arguments or an earlier one's. */
  echoes(call: Written, value: string, context: string, isField: boolean): boolean {
    const own = this.#wordsOf(call);
    const sentence = plainWords(context);
    if (own.includes(plainWords(value.replace(/\.0+$/, "")))) {
      // An error or an empty result repeats what was sought, and `echo` or `think` what it was told.
      const isPrinted = own.includes(sentence) && (!isField || isSentence(context));
      if (isPrinted || !call.hasRows) return true;
    }
    return isSentence(context) && this.#wasWrittenBefore(call, this.#sentences, sentence);
  }

  /** Whether all of a result is something that an earlier call wrote, such as a file of JSON. */
  isReadBack(call: Written, result: string): boolean {
    return result.length <= MAX_WRITTEN && this.#wasWrittenBefore(call, this.#files, result.trim());
  }

  #wasWrittenBefore(call: Written, writers: ReadonlyMap<string, number>, text: string): boolean {
    this.#update();
    return (writers.get(text) ?? Number.POSITIVE_INFINITY) < (this.#positions.get(call) ?? 0);
  }

  #update(): void {
    for (let position = this.#positions.size; position < this.#calls.length; position++) {
      const call = this.#calls[position] as Written;
      this.#positions.set(call, position);
      for (const text of call.asked) {
        if (/[{\n]/.test(text) && !this.#files.has(text.trim())) this.#files.set(text.trim(), position);
        for (const part of text.includes(" ") ? text.slice(0, MAX_WRITTEN).split(/\n|(?<=[.!?]) /) : []) {
          const sentence = plainWords(part);
          if (!this.#sentences.has(sentence)) this.#sentences.set(sentence, position);
        }
      }
    }
  }
}
