import { wordSet } from "@claimgate/text";
import { definePatterns, FALLS, lowerAt, RISES, type Statement, type Stretch } from "@claimgate/text/internal";

/** What a word ranks by when the text names no field. */
export type Scale = "price" | "rating" | "date" | "duration" | "distance" | "score";

/** Words that rank records, set two against each other, or tell of a trend. */
export interface Comparison {
  kind: "superlative" | "pair" | "only" | "trend";
  own: Stretch;
  /** 1 if the subject is said to have the greater value. */
  sign: 1 | -1;
  scale: Scale | undefined;
}

/** Each row has a scale, the words for its low end, and those for its high end. A `*` is "er" or "est". */
const SCALES: [Scale | undefined, low: string, high: string][] = [
  [
    "price",
    "cheap*, less/least expensive/costly, more/most affordable, low*-priced",
    "prici*, dear*, more/most expensive/costly, high*-priced",
  ],
  [
    "rating",
    "worst/worse/low* rated, worst-rated/low*-rated",
    "best/better/top/high* rated, best-rated/top-rated/high*-rated",
  ],
  ["date", "earli*/old*/soon*", "lat*/new*, more/most recent"],
  ["duration", "fast*/quick*/short*", "slow*/long*"],
  ["distance", "near*/clos*", "farth*/furth*"],
  [undefined, "low*/small*/few*/less/least", "high*/larg*/bigg*/great*/more/most"],
];
const forms = (words: string) =>
  words.split(", ").flatMap((each) => ["er", "est"].map((end) => each.replaceAll("*", end)));

const CUES = definePatterns<string>({
  ...Object.fromEntries(
    SCALES.flatMap(([scale, low, high]) => [
      [`-${scale ?? ""}`, forms(low)],
      [`+${scale ?? ""}`, forms(high)],
    ]),
  ),
  "+score": [
    "beat/beats/defeated/defeating/defeats/outscored/edged",
    "won/win/victory/triumphed/prevailed *? *? *? *? against/over",
    "won/wins the game/match",
    "won/wins #/with",
    "emerged victorious",
  ],
  "-score": ["lost *? *? *? to/against", "beaten/defeated *? *? *? by", "lost the game/match"],
  only: ["the only"],
});
const TRENDS = /(?:ed|ing|en|wn)$|^(?:rose|fell|grew|shrank|sank)$/;
const NOT_TRENDS = wordSet("down expanded advanced raised eased shed contracted");

export function comparisonsIn(statement: Statement): Comparison[] {
  const { line, from, tokens } = statement;
  const found: Comparison[] = [];
  let end = 0;
  const matches = CUES.matchAll(tokens).sort((a, b) => a.from - b.from || b.to - a.to);
  for (const { name, ...match } of matches) {
    if (match.from < end) continue;
    end = match.to;
    const scale = (name.slice(1) || undefined) as Scale | undefined;
    const own = { line, from: from + match.from, to: from + match.to };
    const sign = name[0] === "-" ? -1 : 1;
    const isSuperlative = /est|st\b|^top/.test(lowerAt(tokens, match.from));
    const isDefinite = /^(?:the|your|our|its|their|'s|)$/.test(lowerAt(tokens, match.from - 1));
    if (/^(?:of|among)$/.test(lowerAt(tokens, match.from - 2))) continue;
    if (name === "only") found.push({ kind: name, own, sign, scale: undefined });
    else if (scale === "score" || (!isSuperlative && tokens.slice(end, end + 4).some(({ lower }) => lower === "than")))
      found.push({ kind: "pair", own, sign, scale });
    else if (isSuperlative && (isDefinite || lowerAt(tokens, match.from - 1) === "is"))
      found.push({ kind: "superlative", own, sign, scale });
  }
  const at = statement.verb?.at ?? -1;
  const verb = lowerAt(line.tokens, at);
  if ((RISES.has(verb) || FALLS.has(verb)) && TRENDS.test(verb) && !NOT_TRENDS.has(verb))
    found.push({
      kind: "trend",
      own: { line, from: at, to: at + 1 },
      sign: RISES.has(verb) ? 1 : -1,
      scale: undefined,
    });
  return found;
}
