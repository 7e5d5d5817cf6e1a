import { definePatterns, FALLS, lowerAt, RISES, type Statement, type Stretch } from "@claimgate/text/internal";

/** What a word ranks by when the text names no field. */
export type Scale = "price" | "rating" | "date" | "duration" | "distance" | "score";

/** Words that rank records, set two against each other, or tell of a trend. */
export interface Comparison {
  kind: "superlative" | "pair" | "only" | "trend" | "extreme" | "range" | "score";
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
    "beat/beats/defeated/defeating/defeats/edged/outscored",
    "won/win/victory/triumphed/prevailed *? *? *? *? against/over",
    "won/wins the game/match",
    "won/wins #/with",
    "emerged victorious",
  ],
  "-score": ["lost *? *? *? to/against", "beaten/defeated *? *? *? by", "lost the game/match"],
  only: ["the only"],
});
const OF_A_SERIES = definePatterns({
  "+": ["~peak", "high/maximum *? of", "highest"],
  "-": ["low/minimum *? of", "lowest", "bottomed"],
  range: ["~range/~vary/~fluctuate from/between/of"],
});
const TRENDS =
  /^(?:[id][ne]creas|declin|ris|rose|gr[eo]w|f[ae]ll|drop|climb|jump|surg|soar|shr|sank|dip|slid|pl|tumbl|slump)/;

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
    else if (
      scale === "score" ||
      (!isSuperlative && tokens.slice(end, end + 4).some((token) => token.lower === "than"))
    )
      found.push({ kind: "pair", own, sign, scale });
    else if (isSuperlative && (isDefinite || lowerAt(tokens, match.from - 1) === "is"))
      found.push({ kind: "superlative", own, sign, scale });
  }
  for (const { name, from: at } of OF_A_SERIES.matchAll(tokens)) {
    const own = { line, from: from + at, to: from + at + 1 };
    found.push({ kind: name === "range" ? name : "extreme", own, sign: name === "-" ? -1 : 1, scale: undefined });
  }
  for (const figure of statement.figures) {
    if (
      figure.kind !== "quantity" ||
      figure.from < from ||
      figure.unit ||
      figure.hedge ||
      !/^(?:digits|words)$/.test(figure.form)
    )
      continue;
    const isPair = figure.partner !== undefined && /^[-–:]$/.test(lowerAt(line.tokens, figure.to));
    if (isPair || /^(?:goal|point|run)s?$/.test(lowerAt(line.tokens, figure.to)))
      found.push({
        kind: "score",
        own: { line, from: figure.from, to: figure.to + (isPair ? 2 : 1) },
        sign: 1,
        scale: "score",
      });
  }
  for (const [at, { lower }] of tokens.entries()) {
    if (/^(?:goal|score)less$/.test(lower))
      found.push({ kind: "score", own: { line, from: from + at, to: from + at + 1 }, sign: 1, scale: "score" });
    if (!(RISES.has(lower) || FALLS.has(lower)) || !TRENDS.test(lower)) continue;
    const own = { line, from: from + at, to: from + at + 1 };
    found.push({ kind: "trend", own, sign: RISES.has(lower) ? 1 : -1, scale: undefined });
  }
  return found;
}
