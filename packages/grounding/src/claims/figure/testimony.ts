import { asksAbout, textOf } from "@claimgate/text/internal";
import { type Fact, isArgument, type Node } from "../../evidence/node";
import { type Claim, isQuantity } from "./claim";
import { textOfFact } from "./nearest";

/** Whether whoever gave a fact can vouch for a claim with it. */
export function canTestify(fact: Fact, claim: Claim): boolean {
  if (isAuthored(fact, claim)) return restatesArgument(claim, fact);
  const { prose, figure, node } = fact;
  if (node.source.origin !== "user" || !prose || !figure || !asksAbout(prose.line, figure)) return true;
  // What a user asks about may be denied, compared with or referred to, but not affirmed.
  const { slots } = claim;
  const isHedged = isQuantity(claim) && claim.figure.hedge !== undefined;
  return (
    isHedged ||
    slots.stance !== "asserted" ||
    slots.inStatement("negative") ||
    slots.follows("comparedWith", 3) ||
    slots.follows("compares")
  );
}

/** Whether the model itself wrote a fact, in a call or in something that it then read back. */
function isAuthored(fact: Fact, claim: Claim): boolean {
  const { node, prose } = fact;
  if (isArgument(node)) return true;
  const isWords = !fact.figure && Number.isNaN(fact.value);
  const context = prose ? textOf(prose.line.tokens, 0, 80) : String(node.value).slice(0, 400);
  const isField =
    !isWords &&
    node.parent !== undefined &&
    (!prose || node.value === context) &&
    !/^(?:output|stdout)$/.test(String(node.key));
  return node.source.call?.echoes(isWords ? claim.slots.text : String(textOfFact(fact)), context, isField) ?? false;
}

/** The model's own argument may be restated as what was searched or done, but not as a finding. */
function restatesArgument({ figure, slots }: Claim, { node, prose }: Fact): boolean {
  const isWindow =
    figure.kind === "date" ||
    figure.kind === "time" ||
    (figure.kind === "quantity" && (figure.form === "year" || figure.unit?.dimension === "time"));
  const wasDone =
    isArgument(node) &&
    node.source.call?.isDone === true &&
    !isInText(node) &&
    (!prose || (figure.kind === "quantity" && figure.form === "label"));
  return isWindow || wasDone || slots.inSentence("tellsOfCall") || slots.inTitles("tellsOfCall");
}

/** Whether a value stands inside a string that an argument holds, such as the content of a file. */
function isInText(node: Node): boolean {
  for (let at = node.parent, depth = 0; at?.parent && depth < 8; at = at.parent, depth++)
    if (typeof at.raw === "string") return true;
  return false;
}
