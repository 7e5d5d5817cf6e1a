/** One search term found in one place. `section` is null for the document's subject: its title, number and keywords. */
export interface Match {
  term: string;
  id: number;
  section: number | null;
  /** How much of the section's heading, or of the document's title, the term makes up, from 0 to 1. */
  ofHeading: number;
}

interface Ranking {
  terms: string[];
  documentCount: number;
  /** For procedures, where a near match is worse than none. */
  strict: boolean;
}

const MAX_HITS = 3;
/** A hit must account for more than this share of the search, by weight. */
const MIN_SHARE = 0.5;
/** In a strict search, its subject must account for more than this, or the search for this much of its title. */
const MIN_STRICT_SHARE = 0.7;
/** It must also score at least this share of the best hit's score. */
const MIN_SHARE_OF_BEST = 0.75;

const isTag = (term: string) => /^[a-z]{1,4}\d{2,}$/.test(term);

/** The documents that are about the search, best first. Sharing a word or two with it is not enough. */
export function rankDocuments(matches: Match[], { terms, documentCount, strict }: Ranking) {
  const weights = new Map(terms.map((term) => [term, weightOf(term, matches, documentCount)]));
  const weigh = (found: Iterable<string>) =>
    [...new Set(found)].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
  const shareOf = (found: Match[]) => weigh(found.map(({ term }) => term)) / weigh(terms);
  const ofHeading = (found: Match[]) => found.reduce((sum, match) => sum + match.ofHeading, 0);

  const scored = [...groupBy(matches, ({ id }) => id)].flatMap(([id, found]) => {
    // "AIT-999" is not answered by a document on AIT-101, however alike the other words are.
    if (terms.some(isTag) && !found.some(({ term }) => isTag(term))) return [];
    const inSubject = found.filter(({ section }) => section === null);
    // A word in the body counts half in a strict search: a procedure mentions much that it is not about.
    const share = strict ? (shareOf(inSubject) + shareOf(found)) / 2 : shareOf(found);
    if (strict ? Math.max(share, ofHeading(inSubject)) <= MIN_STRICT_SHARE : share <= MIN_SHARE) return [];
    const sectionScores = new Map<number, number>();
    for (const [section, inSection] of groupBy(found, (match) => match.section)) {
      if (section !== null) sectionScores.set(section, shareOf(inSection) + ofHeading(inSection));
    }
    const best = strict ? ofHeading(inSubject) : Math.max(0, ...sectionScores.values());
    return [{ id, score: share + shareOf(inSubject) / 2 + best, sectionScores }];
  });

  const hits = scored.sort((a, b) => b.score - a.score || a.id - b.id);
  const floor = (hits[0]?.score ?? 0) * MIN_SHARE_OF_BEST;
  return hits.filter(({ score }) => score >= floor).slice(0, MAX_HITS);
}

/** Rarer terms weigh more. One that no document has weighs as the rarest: it may be what the question is about. */
function weightOf(term: string, matches: Match[], documentCount: number): number {
  const holders = new Set(matches.filter((match) => match.term === term).map(({ id }) => id));
  return Math.log(1 + documentCount / Math.max(1, holders.size));
}

function groupBy<Key>(matches: Match[], keyOf: (match: Match) => Key): Map<Key, Match[]> {
  const groups = new Map<Key, Match[]>();
  for (const match of matches) {
    const group = groups.get(keyOf(match)) ?? [];
    group.push(match);
    groups.set(keyOf(match), group);
  }
  return groups;
}
