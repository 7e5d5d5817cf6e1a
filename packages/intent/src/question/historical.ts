import { type Token, wordSet } from "@claimgate/text";
import { FINITE_AUXILIARIES, finiteIn, lowerAt, MONTHS, QUESTION_WORDS, WEEKDAYS } from "@claimgate/text/internal";
import { lookUp, tagged } from "@claimgate/text/lexicon";
import { anywhere, type Cue, type Finder, infinitiveIn, rangeOf } from "./cue";

const CLASSES = {
  period: wordSet(`minute minutes hour hours day days night nights week weeks weekend fortnight month months quarter
    quarters year years shift shifts season term semester morning afternoon evening summer winter spring autumn fall
    time run batch cycle sprint harvest period`),
  day: new Set([...WEEKDAYS.keys()].filter((day) => !/^(?:sat|sun)$|days$/.test(day))),
  month: new Set([...MONTHS.keys()].filter((month) => month !== "may")),
};

const namedPeriod = anywhere(
  [
    "yesterday/today/ago/lately/recently/ytd/mtd/qtd/q1/q2/q3/q4",
    "last/past/previous/prior/this *? $period/$day/$month/may/sat/sun",
    "last/past # h/d/w/m",
    "since *",
    "so far",
    "to date",
  ],
  CLASSES,
);

const recurringPeriod = anywhere(["overnight/$day/$month", "in/for/during/of may", "over/at the weekend"], CLASSES);

const namedYear: Finder = (tokens) => {
  const at = tokens.findIndex(({ lower }, index) => /^20[0-4]\d$/.test(lower) && lowerAt(tokens, index - 1) !== ":");
  return at < 0 ? undefined : rangeOf(tokens, at, at + 1);
};

export const period: Finder = (tokens) => {
  const named = namedPeriod(tokens);
  if (named) return named;
  const mayRecur = recurringPeriod(tokens) ?? namedYear(tokens);
  if (!mayRecur) return undefined;
  // "What are the hours on Saturday?" asks about any Saturday.
  const isStanding = /^(?:is|are|do|does|can|must)$/.test(lowerAt(tokens, mainVerb(tokens))) && !records(tokens);
  return isStanding ? undefined : mayRecur;
};

const PAST_AUXILIARIES = wordSet("did was were had");
/** A main verb is looked for no further than this from where its clause opens. */
const MAX_CLAUSE = 200;
const WONDERING = wordSet("wondering hoping thinking going asked told");

/** The index of a part's main verb, counted from its question word so that "I was wondering what …" is skipped. */
function mainVerb(tokens: readonly Token[]): number {
  const opensWithVerb = FINITE_AUXILIARIES.has(lowerAt(tokens, 0)) && !/^(?:you|i|we)$/.test(lowerAt(tokens, 1));
  const asking = tokens.findIndex(({ lower }) => QUESTION_WORDS.has(lower) || lower === "whether" || lower === "if");
  // "What to do when bored" has no tense.
  if (asking === 0 && lowerAt(tokens, 1) === "to") return -1;
  const from = opensWithVerb || PAST_AUXILIARIES.has(lowerAt(tokens, 0)) ? 0 : Math.max(0, asking);
  const words = tagged(tokens.slice(0, from + MAX_CLAUSE)).map((token) =>
    STANDING.has(token.lower) ? { ...token, kind: "id" as const } : token,
  );
  const verb = finiteIn(words, from, words.length) ?? -1;
  // Many a noun reads as a verb in the present, but only a verb reads as one in the past: "how many oysters we shipped".
  const later =
    verb < 0 || FINITE_AUXILIARIES.has(lowerAt(words, verb)) || words[verb]?.word?.past
      ? undefined
      : finiteIn(words, verb, words.length);
  if (later === undefined || !words[later]?.word?.past) return verb;
  // After "get" or an infinitive, it is a participle: "what I need to do to have it replaced".
  return /^gets?$/.test(lowerAt(words, later - 1)) || infinitiveIn(words.slice(verb, later)) >= 0 ? verb : later;
}

/** Participles that name a standing rule, as in "rated flow" and "items allowed". */
const STANDING = wordSet(`rated allowed permitted required recommended suggested preferred documented specified defined
  designed approved used needed called supposed meant tempted inclined expected stated listed`);

const pastTense: Finder = (tokens) => {
  const at = mainVerb(tokens);
  const lower = lowerAt(tokens, at);
  if (at < 0 || WONDERING.has(lowerAt(tokens, at + 1))) return undefined;
  if (lower === "has" || lower === "have") {
    if (lowerAt(tokens, at + 1) === "to") return undefined;
    const isPerfect = tokens
      .slice(at + 1, at + 9)
      .some((token) => token.lower === "been" || lookUp(token.lower)?.participle);
    return isPerfect ? rangeOf(tokens, at, at + 1) : undefined;
  }
  // "Should have run" looks back too.
  if (lowerAt(tokens, at + 1) === "have" && lookUp(lowerAt(tokens, at + 2))?.participle)
    return rangeOf(tokens, at, at + 3);
  if (FINITE_AUXILIARIES.has(lower)) return PAST_AUXILIARIES.has(lower) ? rangeOf(tokens, at, at + 1) : undefined;
  if (!lookUp(lower)?.past || lookUp(lower)?.base) return undefined;
  // With no question word or period, "best chilled temperature" has no verb at all.
  const isClause = tokens.some((token) => /^(?:wh\w+|how|if|i|we|it|they|any)$/.test(token.lower));
  return isClause ? rangeOf(tokens, at, at + 1) : undefined;
};

const MEANS = wordSet("way ways steps procedure instructions method process tips trick possible");

/**
 * Whether a part looks back: by its main verb, or if it has none, by a period that is over. The words of a task say
 * nothing of that: "any way to see deleted messages?"
 */
export function looksBack(part: readonly Token[]): boolean {
  const task = infinitiveIn(part);
  const tokens = MEANS.has(lowerAt(part, task - 1)) ? part.slice(0, task) : part;
  if (pastTense(tokens)) return true;
  return !tokens.some(({ lower }) => FINITE_AUXILIARIES.has(lower)) && closedPeriod(tokens) !== undefined;
}

const closedPeriod = anywhere(["yesterday/ago/ytd/since", "last/past/previous *? $period/$day/$month"], CLASSES);

const records = anywhere(
  [
    "total/totals/average/median/count/counts/trend/trends/trending/history/historical/breakdown/tally/stats",
    "log/logs/logged/records/recorded/readings/figures/plot/chart/graph/latest/recent/highest/lowest/busiest/worst",
    "how many times",
    "current/currently",
    "right now",
    "at the moment",
    "top/last #/three/five/ten",
    "by/per $period",
    "show/list/pull me/us/up? the/all/every",
  ],
  CLASSES,
);

const CUES: readonly Omit<Cue, "questionClass">[] = [
  { name: "past_tense", find: pastTense },
  { name: "period", find: period },
  { name: "records", strength: "hint", find: records },
];

export const HISTORICAL_CUES: readonly Cue[] = CUES.map((cue) => ({ ...cue, questionClass: "historical" }));
