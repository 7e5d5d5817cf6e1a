import { type Token, wordSet } from "@claimgate/text";
import { FORMS_OF_BE, lowerAt } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import type { Part } from "./part";
import { isDocument } from "./referents";
import { has, is, isNounOf, isOneOf, NOWHERE, skipAdverbs } from "./words";

const AUTHORITIES = wordSet("manufacturer vendor supplier oem regulator maker code permit licence license label rule");
const REPORTING = wordSet(`say state specify require recommend advise suggest allow permit limit cap set give list put
  call define describe note warn mandate prohibit forbid stipulate prescribe read quote treat consider regard rate name
  restrict bar add expect ask want direct identify mention show document establish class deem flag mark carry have
  place impose cite use word`);
const ON_RECORD = wordSet("documented stated published specified manufacturer-recommended written listed cited rated");
const CITING = wordSet("under per according in by from");

function isAuthority(token: Token | undefined): boolean {
  // "Next step:" and "Guidance:" head the assistant's own words.
  return (isDocument(token) && !is(token, "step steps guidance checklist")) || isNounOf(token, AUTHORITIES);
}

const reports = (token: Token | undefined) => isOneOf(token, REPORTING) && wordOf(token)?.thirdPerson === true;

/** How many words may stand between a source and its verb. */
const SOURCE_REACH = 5;

/** Where a clause starts to report what a document says. */
export function attributedFrom(part: Part): number {
  const { tokens, previous } = part;
  if (previous ? continuesAttribution(part, previous) : isIntroducedBySource(part)) return 0;
  if (CITING.has(lowerAt(tokens, 0)) && tokens.slice(1, 7).some(isAuthority)) return 0;
  if (is(tokens[0], "it") && isOneOf(tokens[skipAdverbs(tokens, 1)], REPORTING)) return 1;

  let sourceAt = -NOWHERE;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const next = tokens[index + 1];
    if (ON_RECORD.has(token.lower) && wordOf(next)) return index;
    if (isAuthority(token)) {
      if (is(next, "'s")) return index;
      sourceAt = index;
    } else if (index - sourceAt <= SOURCE_REACH && isOneOf(token, REPORTING)) return index;
    else if (FORMS_OF_BE.has(token.lower) || is(token, "i you")) sourceAt = -NOWHERE;
  }
  // "SOP-4 (rev B) says": the brackets part the source from its verb.
  const earlier = [previous, is(part.pause, ") ,") ? previous?.previous : undefined];
  return reports(tokens[0]) && earlier.some((source) => source?.tokens.slice(-6).some(isAuthority)) ? 0 : NOWHERE;
}

function continuesAttribution({ pause, links, tokens: [first] }: Part, previous: Part): boolean {
  if (previous.attributedFrom === NOWHERE) return pause === ":" && previous.tokens.slice(-3).some(isAuthority);
  if (reports(first)) return true;
  return !is(pause, "; —") && !has(links, "so but because though although yet however which");
}

function isIntroducedBySource({ line }: Part): boolean {
  const { leadIn } = line;
  if (!leadIn || (leadIn.tokens.at(-1)?.text === "." && !line.block.blockquote)) return false;
  return (
    leadIn.parts.at(-1)?.attributedFrom !== NOWHERE ||
    leadIn.tokens.slice(-8).some((token) => isAuthority(token) || ON_RECORD.has(token.lower))
  );
}

/** Whether the clause names its source after the claim: "…, per SOP-4", "… in the manual", "… (SOP-4)". */
export function citesSource({ tokens, next }: Part): boolean {
  const tail = tokens.slice(-12);
  if (tail.some((token, index) => CITING.has(token.lower) && tail.slice(index + 1, index + 5).some(isAuthority)))
    return true;
  if (!next || next.links.length > 0 || next.tokens.length > 8) return false;
  return (next.pause === "(" || is(next.tokens[0], "per according under as")) && next.tokens.some(isAuthority);
}
