import { wordSet } from "@claimgate/text";
import { FALLS, RISES } from "../figures/modifiers";
import { hasWord } from "../figures/tokens";
import type { Claim, Inquiry } from "./claim";
import { around, whole } from "./layout";

export const SUMS = wordSet(`total totals totalled totaled totalling totaling subtotal sum together combined altogether
  overall plus + = all both comes come adds add brings bringing across due grand makes making including`);
export const DIFFERENCES = new Set([
  ...wordSet(`difference differences differ gap more less fewer extra additional remaining remain remains remainder left
  leaves leaving rest other balance save saves saving savings cheaper dearer longer shorter faster slower larger smaller
  bigger ahead behind above below over under short shortfall within inside headroom spare margin spread spanned span
  range change changed delta refund refunded back net owe minus - = after than exceeds exceeded beat improved
  improvement away overage surplus profit earlier later older younger outstanding still`),
  ...RISES,
  ...FALLS,
]);
export const MEANS = wordSet("average averaged averages averaging avg mean typical typically per each apiece");
export const PRODUCTS = new Set([...SUMS, ...wordSet("× x * times each per for at of cost costs would")]);

/** Whether the words around a figure, or its column's heading or the line that it hangs from, hold one of these. */
export function isCued({ line, figure }: Claim, cues: ReadonlySet<string>, { layout }: Inquiry): boolean {
  const context = [layout.header(line), ...layout.parents(line).slice(0, line.sentence.block.cell ? undefined : 1)];
  const stretches = [around(line, figure), ...context.flatMap((other) => (other ? whole(other) : []))];
  return stretches.some(({ line, from, to }) => hasWord(line.tokens, cues, from, to));
}
