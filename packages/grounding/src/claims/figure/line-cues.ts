import type { Line, Match, Patterns, Stretch } from "@claimgate/text/internal";
import { CUES, type Cue } from "./cues";

/** The cues of each line of one text, found in one pass when first needed. */
export class LineCues {
  readonly #found = new Map<Line, Match<Cue>[][]>();
  readonly #further: Patterns<Cue> | undefined;

  constructor(further: Patterns<Cue> | undefined) {
    this.#further = further;
  }

  /** The cues that start in a stretch. */
  in({ line, from, to }: Stretch): Match<Cue>[] {
    let byToken = this.#found.get(line);
    if (!byToken) {
      byToken = [];
      const matches = [...CUES.matchAll(line.tokens), ...(this.#further?.matchAll(line.tokens) ?? [])];
      for (const match of matches) byToken[match.from] = [...(byToken[match.from] ?? []), match];
      this.#found.set(line, byToken);
    }
    const found: Match<Cue>[] = [];
    for (let at = Math.max(0, from); at < to; at++) if (byToken[at]) found.push(...(byToken[at] as Match<Cue>[]));
    return found;
  }

  has(cue: Cue, stretch: Stretch): boolean {
    return this.in(stretch).some((match) => match.name === cue);
  }
}
