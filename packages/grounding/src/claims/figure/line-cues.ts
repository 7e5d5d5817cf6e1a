import { countWhile, heldIn, type Line, type Match, type Patterns, type Stretch } from "@claimgate/text/internal";
import { CUES, type Cue } from "./cues";

/** The cues of each line of one text, found in one pass when first needed. */
export class LineCues {
  readonly #found = new Map<Line, Match<Cue>[]>();
  readonly #further: Patterns<Cue> | undefined;

  constructor(further: Patterns<Cue> | undefined) {
    this.#further = further;
  }

  /** The cues that start in a stretch. */
  in({ line, from, to }: Stretch): Match<Cue>[] {
    const matches = heldIn(this.#found, line, ({ tokens }) =>
      [...CUES.matchAll(tokens), ...(this.#further?.matchAll(tokens) ?? [])].toSorted((a, b) => a.from - b.from),
    );
    const countBefore = (at: number) => countWhile(matches, (match) => match.from < at);
    return matches.slice(countBefore(from), countBefore(to));
  }

  has(cue: Cue, stretch: Stretch): boolean {
    return this.in(stretch).some((match) => match.name === cue);
  }
}
