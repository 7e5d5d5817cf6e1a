export interface Rate {
  hits: number;
  of: number;
}

/** Rates by the name of what they measure. */
export type Scores = Record<string, Rate>;

/** One trial of a measure. */
export type Trial = readonly [measure: string, hit: boolean];

export function tally(trials: Iterable<Trial>): Scores {
  const scores: Scores = {};
  for (const [measure, hit] of trials) {
    const { hits, of } = scores[measure] ?? { hits: 0, of: 0 };
    scores[measure] = { hits: hits + Number(hit), of: of + 1 };
  }
  return scores;
}
