import { type Located, spanOf } from "@claimgate/text";
import type { Part, Statement } from "../grammar/statements";
import { before, has, hasValue, is, isControlLabel, REACH, SEQUENCERS } from "../grammar/words";
import { gerundIn, remedyIn } from "./nominal-actions";
import { activeIn, movementIn, ORDERING, passiveIn, type Told } from "./told-actions";

/** An action told in the timeless present, as a method is: "the inlet is closed", "the operator opens it". */
export interface Narrated extends Located {
  verb: string;
  part: Part;
  /** Its clause places it in an order: "then", "once", "after which". */
  ordered: boolean;
  /** It gives a value, a control's label, a means or an effect, so it is of use by itself. */
  specific: boolean;
}

export function narrationIn(statement: Statement): Narrated[] {
  if (statement.question) return [];
  const found: Narrated[] = [];
  let voice: Told["voice"] | undefined;
  for (const part of statement.parts) {
    const told = toldIn(part, voice);
    const isAside = part.pause === "(" || (!told && part.tokens.length === 1);
    if (!isAside) voice = told?.voice;
    if (!told) continue;
    const { at, verb, rest } = told.action;
    const specific = told.specific === true || hasValue(rest) || rest.some(isControlLabel);
    found.push({ verb, part, ordered: isOrdered(part, at), specific, ...spanOf(part.tokens.slice(0, at + REACH)) });
  }
  return found;
}

/** `voice` is that of the clause before, from which this one may borrow its subject or its auxiliary. */
function toldIn(part: Part, voice: Told["voice"] | undefined): Told | undefined {
  // "If you hold RESET, the fault clears" supposes nothing: it gives the method.
  const isTrial = part.links.includes("if") && is(part.tokens[0], "you");
  if (part.disclaimedFrom === 0 && !isTrial) return undefined;
  const told =
    passiveIn(part, voice) ?? activeIn(part, voice) ?? gerundIn(part, voice) ?? movementIn(part) ?? remedyIn(part);
  return told && (isTrial || told.action.at < part.disclaimedFrom) ? told : undefined;
}

function isOrdered({ links, tokens, previous }: Part, at: number): boolean {
  const words = [...(previous?.tokens.length === 1 ? previous.tokens : []), ...before(tokens, at + REACH, 2 * REACH)];
  return (
    has(links, ORDERING) || words.some(({ lower }, index) => SEQUENCERS.has(lower) && !is(words[index - 1], "the"))
  );
}
