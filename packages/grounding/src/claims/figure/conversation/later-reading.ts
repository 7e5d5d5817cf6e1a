import { type Fact, fieldOf, type Node } from "../../../evidence/node";
import { idOf } from "../../records";
import type { Claim } from "../claim";
import { textOfFact } from "../nearest";

const MAX_DEPTH = 8;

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
  const counterpart = (node: Node, depth: number): Node | undefined => {
    const holder = node.parent && depth < MAX_DEPTH ? counterpart(node.parent, depth + 1) : undefined;
    if (typeof node.key !== "number") return node.parent ? fieldOf(holder, node.key) : later;
    const id = idOf(node);
    return holder?.children?.slice(0, 100).find((row) => id && idOf(row) === id);
  };
  const node = counterpart(fact.node, 1);
  const rival = node?.facts?.[fact.node.facts?.indexOf(fact) ?? 0];
  return rival && rival.figure?.kind === fact.figure?.kind && textOfFact(rival) !== textOfFact(fact)
    ? rival
    : undefined;
}
