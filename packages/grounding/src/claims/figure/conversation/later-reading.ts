import { type Fact, fieldOf, type Node } from "../../../evidence/node";
import type { Claim } from "../claim";
import { textOfFact } from "../nearest";

/** Of two readings of one thing the later stands, unless the text is telling how it was. */
export function laterReading(claim: Claim, fact: Fact): Fact | undefined {
  const later = fact.node.source.call?.reread;
  if (
    !later ||
    fact.node.source.call?.showsCode ||
    claim.slots.inSentence("earlierReading") ||
    claim.slots.inTitles("earlierReading")
  )
    return undefined;
  const counterpart = (node: Node): Node | undefined => {
    const holder = node.parent && counterpart(node.parent);
    if (typeof node.key !== "number") return node.parent ? fieldOf(holder, node.key) : later;
    return holder?.children
      ?.slice(0, 100)
      .find(({ names }) => names?.[0] !== undefined && names[0] === node.names?.[0]);
  };
  const depth = (node: Node | undefined, left = 8): boolean => !node || (left > 0 && depth(node.parent, left - 1));
  const node = depth(fact.node) ? counterpart(fact.node) : undefined;
  const rival = node?.facts?.[fact.node.facts?.indexOf(fact) ?? 0];
  return rival && rival.figure?.kind === fact.figure?.kind && textOfFact(rival) !== textOfFact(fact)
    ? rival
    : undefined;
}
