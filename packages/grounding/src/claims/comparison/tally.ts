import { contentIn, lowerAt, type Statement, shares, textOf } from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import type { Node } from "../../evidence/node";
import type { Inquiry } from "../inquiry";
import type { Ruling } from "../support";
import type { Comparison } from "./find";

const MAX_ROOTS = 100;

const sizeOf = (node: Node) => (node.value as unknown[]).length;
const subjectOf = (node: Node) => node.source.call?.subjects.join(", ") ?? "";

/** "Has the fewest orders", when one tool was called for each of several things and gave a list for each. */
export function verifyTally(
  { own, sign, scale }: Comparison,
  statement: Statement,
  { store }: Inquiry,
): Ruling | undefined {
  const { line, from, to } = statement;
  const words = textOf(line.tokens, own.from, own.to + 2);
  const at = /number of$/.test(words) ? own.to + 2 : /^(?:most|fewest)\b/.test(words) ? own.to : 0;
  // "The most orders over $50" and "the most users among those" count only some.
  if (scale || at === 0 || !/^(?:and|is|was|\W*)$/.test(lowerAt(line.tokens, at + 1))) return undefined;
  const noun = contentIn({ line, from: at, to: at + 1 });
  const lists = store.roots.slice(-MAX_ROOTS).filter(({ source: { call, origin }, value }) => {
    const isOfOne = origin === "result" && call?.asked.length === 1 && !call.reread;
    return isOfOne && Array.isArray(value) && shares(store.reader.key(call.name).stems, noun);
  });
  const said = plainWords(textOf(line.tokens, from, to));
  const [mine, other] = lists.filter((list) => said.includes(plainWords(subjectOf(list))));
  if (!mine || other) return undefined;
  const rival = lists.find(
    (list) => list.source.call?.name === mine.source.call?.name && (sizeOf(list) - sizeOf(mine)) * sign > 0,
  );
  const by = rival ? [rival, mine] : [mine];
  const why = by
    .map((list) => `${list.source.call?.name} gave ${sizeOf(list)} for ${subjectOf(list).slice(0, 40)}`)
    .join(", and ");
  return { state: rival ? "contradicted" : "supported", by, why };
}
