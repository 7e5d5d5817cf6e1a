import { FUNCTION_WORDS, type Outline, type Stretch, unique } from "@claimgate/text/internal";
import type { Node } from "../evidence/node";
import { searchable } from "../evidence/shelf";
import type { Store } from "../evidence/store";
import { Link } from "../link/link";
import { Mentions } from "../link/mentions";

/** The steps of search that one text may take: about a second's work. */
const BUDGET = 4_000_000;
/** A search of the corpus reads this many characters in the time of one other step. */
const CHARACTERS_PER_STEP = 500;

/** What a text is told when the budget has run out. */
export const TOO_MANY_CLAIMS = "The text has too many claims to search for. Check it in parts.";

/** One text beside the evidence. Every kind of claim is linked and verified through it. */
export class Inquiry {
  readonly outline: Outline;
  readonly store: Store;
  readonly mentions: Mentions;
  #budget = BUDGET;

  constructor(outline: Outline, store: Store) {
    this.outline = outline;
    this.store = store;
    store.want(() => searchWordsOf(outline));
    this.mentions = new Mentions(store.names, outline.lines);
  }

  /** Whether the text discusses a program, by its own words or by what the last few calls showed. */
  get isAboutCode(): boolean {
    return this.outline.isAboutCode || this.store.fresh.slice(-3).some((node) => node.source.call?.showsCode);
  }

  /** When the budget has run out, the text is refused as too large. */
  get isSpent(): boolean {
    return this.#budget <= 0;
  }

  /** Takes steps from the budget, and says whether any are left. */
  spend(steps: number): boolean {
    this.#budget -= steps;
    return this.#budget > 0;
  }

  /** `tight` holds the words that go with the claim alone, and `wide` also those that it shares. */
  link(own: Stretch, tight: Stretch, wide = tight): Link {
    this.store.update();
    this.spend(30);
    return new Link(this.outline, this.mentions, this.store.vocabulary, own, { tight, wide });
  }

  /** Each place in the evidence that has some plain words. */
  occurrences(words: string, corpus = this.store.corpus): Iterable<{ words: string; at: number; node: Node }> {
    return corpus.occurrences(words, (characters) => this.spend(1 + characters / CHARACTERS_PER_STEP));
  }
}

const MAX_SEARCH_WORDS = 600;

/** The numbers, codes and dates of a text as a tool would print them, and then its words. */
function searchWordsOf(outline: Outline): string[] {
  const twoDigits = (value: number) => `${value}`.padStart(2, "0");
  const figures = outline.lines
    .flatMap((line) => line.figures)
    .flatMap((figure) => {
      if (figure.kind === "quantity") return `${figure.value}`;
      if (figure.kind === "time")
        return `${twoDigits(Math.floor(figure.minutes / 60))}:${twoDigits(figure.minutes % 60)}`;
      if (figure.kind !== "date") return searchable(figure.text);
      return figure.month && figure.day ? `${twoDigits(figure.month)}-${twoDigits(figure.day)}` : [];
    });
  const words = outline.lines.flatMap((line) =>
    line.tokens.flatMap(({ lower }) => (lower.length < 3 || FUNCTION_WORDS.has(lower) ? [] : searchable(lower))),
  );
  return unique([...figures, ...words]).slice(0, MAX_SEARCH_WORDS);
}
