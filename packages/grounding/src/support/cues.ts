import { wordSet } from "@claimgate/text";
import type { Quantity } from "../figures/figure";
import { FALLS, RISES } from "../figures/modifiers";
import { hasWord, lowerAt } from "../figures/tokens";
import type { Claim, Inquiry } from "./claim";
import { around, whole } from "./layout";

export const SUMS = wordSet(`total totals totalled totaled totalling totaling subtotal sum together combined altogether
  overall plus + = all both comes come came adds add brings bringing across due grand makes making including`);
export const MEANS = wordSet("average averaged averages averaging avg mean typical typically per each apiece");
export const PRODUCTS = new Set([...SUMS, ...wordSet("× x * times each per cost costs pay be works worth so")]);
export const REMAINS = wordSet("remaining remain remains remainder left leave leaves leaving rest net balance");

const DIFFERENCES = new Set([
  ...wordSet(`difference differences differ gap extra additional other another save saves saving savings shortfall
  headroom spare margin spread spanned span change changed delta refund refunded owe minus = exceeds exceeded beat
  improved improvement overage surplus profit outstanding still by after`),
  ...REMAINS,
  ...[...RISES, ...FALLS].filter((word) => word !== "up" && word !== "down"),
]);
/** These mark a difference when they follow the figure: "8 kW over the limit". */
const COMPARES = wordSet(`more less fewer than ahead behind above below over under short shy within inside outside away
  off back past beyond before after apart early late cheaper dearer longer shorter faster slower earlier later go`);
const CONTRASTS = wordSet("; but while whereas against compared versus vs");

/** Whether one of these words introduces a figure or closely follows it, or heads its column or its list. */
export function isCued({ line, figure }: Claim, cues: ReadonlySet<string>, { layout }: Inquiry): boolean {
  const { from } = around(line, figure);
  let start = figure.from;
  while (start > from && !CONTRASTS.has(lowerAt(line.tokens, start - 1))) start--;
  let end = figure.to;
  while (end < figure.to + 6 && !/^(?:which|and|but|;)$/.test(lowerAt(line.tokens, end))) end++;
  if (hasWord(line.tokens, cues, start, end)) return true;
  // A line with a figure of its own is speaking of that figure.
  const titles = layout.titles(line).filter(({ figures }) => figures.every(({ kind }) => kind !== "quantity"));
  return titles.some((title) => hasWord(title.tokens, cues, 0, whole(title).to));
}

/** Whether the text presents a figure as a difference. "Fell to 80" gives a level, and not a difference. */
export function isDifference(claim: Claim<Quantity>, inquiry: Inquiry): boolean {
  const { line, figure } = claim;
  if (figure.trend !== 0 || figure.negative || hasWord(line.tokens, COMPARES, figure.to, figure.to + 4)) return true;
  const before = lowerAt(line.tokens, figure.from - 1);
  const isLevel = before === "from" || (before === "to" && !hasWord(line.tokens, SUMS, figure.from - 5, figure.from));
  return !isLevel && isCued(claim, DIFFERENCES, inquiry);
}
