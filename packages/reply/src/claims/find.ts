import type { Inquiry } from "@claimgate/grounding/internal";
import { definePhrases, isCapitalised, type Phrases, type Token, wordSet } from "@claimgate/text";
import {
  codeRunAt,
  FINITE_AUXILIARIES,
  hasWord,
  type Line,
  lowerAt,
  type Outline,
  PREPOSITIONS,
  preceding,
  type Statement,
  shares,
  type Tokens,
  VOUCHES,
} from "@claimgate/text/internal";
import { MEANS_TERMS } from "./caveats";
import { Claim } from "./claim";
import { completenessCueAt } from "./completeness/patterns";
import { type Cue, isNegative } from "./cue";
import { negativeCueAt } from "./negative/patterns";

/** The phrase lists that a team can add to. */
export interface ClaimPhrases {
  idioms: Phrases;
  negative: Phrases;
  complete: Phrases;
}

/** Cues that prove to be no claim cost as much as those that are. A megabyte of real replies has far fewer. */
const MAX_CUES = 20_000;

/** The negatives and the claims to be complete in a text, whatever their stance, unless there are more than `most`. */
export function findClaims(
  inquiry: Inquiry,
  phrases: ClaimPhrases,
  most: number,
  isAsked: (claim: Claim) => boolean,
): Claim[] | undefined {
  const { outline } = inquiry;
  const claims: Claim[] = [];
  let cues = 0;
  for (const line of outline.lines) {
    if (!isOwn(line, outline) || !cueIn(line.tokens, 0, phrases)) continue;
    for (const statement of outline.statements(line)) {
      const [cue, tokens = []] = cueOf(statement, phrases) ?? [];
      if (!cue) continue;
      const claim = new Claim(cue, tokens, statement, inquiry);
      const isIdle =
        isInName(cue, statement, inquiry) ||
        isAboutSelf(claim, cue, statement.tokens) ||
        isEmbedded(cue, tokens) ||
        isInterjection(claim, tokens, outline);
      if (!isIdle && (!cue.onlyIfAsked || isAsked(claim))) claims.push(claim);
      if (claims.length > most || ++cues > MAX_CUES) return undefined;
    }
  }
  return claims;
}

const OFFERS_WORDING = definePhrases([
  "draft/wording/paste",
  "you can/could copy/drop/forward/give/post/send/share/use",
  "here is a/an/the/your *? *? note/reply/message/summary/line/update",
]);

/** A block quote is someone else's words if a line leads into it, unless that line offers it as wording. */
function isOwn(line: Line, outline: Outline): boolean {
  const { kind, blockquote } = line.sentence.block;
  const [lead] = blockquote ? outline.parents(line) : [];
  return kind !== "code" && (!lead || !!OFFERS_WORDING.find(lead.tokens));
}

/** A statement's cue, and its tokens as far as their stance holds: "there is nothing" of "there is nothing to confirm". */
export function cueOf(statement: Statement, phrases: ClaimPhrases): [Cue, Tokens] | undefined {
  const { tokens, from, shifts } = statement;
  const shift = shifts.find(({ stance }) => stance !== "ordered" && stance !== "example");
  const opening = shift && tokens.slice(0, shift.from - from);
  const cue = opening && leadingCue(opening, phrases);
  if (cue && opening && cue.from < opening.length - 1) return [cue, opening];
  const later = leadingCue(tokens, phrases);
  // A negation that is part of the disowning words claims nothing of its own.
  return later && !(shift && later.from < shift.from - from) ? [later, tokens] : undefined;
}

/** "No Frills" denies nothing where the evidence has a shop of that name. */
function isInName(cue: Cue, { line, from }: Statement, inquiry: Inquiry): boolean {
  const at = from + cue.from;
  const name =
    line.tokens.slice(at, at + 2).every(isCapitalised) && inquiry.mentions.in({ line, from: 0, to: at + 1 }).at(-1);
  return !!name && name.to > at && name.to > name.from + 1;
}

const WAS_NOT_READ = definePhrases([
  "was/were/be/been/got actually/ever? looked/pulled/checked/read/searched/run/queried/scanned/fetched/accessed/ruled",
  "be retrieved/loaded",
]);

/** These are no terms, so `MEANS_TERMS` cannot hold them. */
const MEANS_WORDS = wordSet("enough sufficient tool tools");

/** "I have no access", "I do not have enough information" and "no records were read" tell of the assistant's own work. */
function isAboutSelf(claim: Claim, { kind, from, to }: Cue, tokens: Tokens): boolean {
  const lacks =
    claim.form.isOfSelf && (shares(claim.denied.flat(), MEANS_TERMS) || hasWord(tokens, MEANS_WORDS, from, to + 3));
  const erred =
    kind === "mistaken" &&
    /^(?:i|my)$/.test(lowerAt(tokens, 0)) &&
    !tokens.some((token) => /^your?$|^think$|^suspect$/.test(token.lower));
  return lacks || erred || (kind === "none" && !!WAS_NOT_READ.find(tokens.slice(to, to + 6)));
}

/** A negative in a relative clause, or after a word such as "announcing that", is spoken of and not asserted. */
function isEmbedded({ from }: Cue, tokens: Tokens): boolean {
  const that = tokens.findLastIndex(
    (token, index) => index < from && (token.lower === "that" || token.lower === "who"),
  );
  const next = lowerAt(tokens, that + 1);
  const opensClause =
    that + 1 === from || /^(?:there|it|this)$/.test(next) || (FINITE_AUXILIARIES.has(next) && that + 2 === from);
  return (
    that > 0 &&
    from - that <= 4 &&
    opensClause &&
    !VOUCHES.test(lowerAt(tokens, that - 1)) &&
    !preceding(tokens, that, 4).some((token) => /^(?:tell|inform|reassure|assure)$/.test(token.lower)) &&
    !PREPOSITIONS.has(lowerAt(tokens, that - 1)) &&
    !/ly$|^(?:and|but|so)$/.test(lowerAt(tokens, that - 1))
  );
}

/** A lone "no" is an answer only as the first word of the reply, or under a label. A lone "OK" needs the label. */
function isInterjection(claim: Claim, tokens: Tokens, outline: Outline): boolean {
  if (claim.kind === "fine") return tokens.length === 1 && claim.terms.length === 0;
  return (
    tokens.length === 1 &&
    claim.terms.length === 0 &&
    lowerAt(tokens, 0) === "no" &&
    claim.span.start !== outline.lines[0]?.tokens[0]?.start
  );
}

function cueIn(tokens: Tokens, from: number, phrases: ClaimPhrases): Cue | undefined {
  for (let index = from; index < tokens.length; index++) {
    const { quoted, code } = tokens[index] as Token;
    // A lone value in code type is still the reply's own: "Refunds: `none`".
    if (
      quoted ||
      lowerAt(tokens, index - 1) === "/" ||
      (code && !(lowerAt(tokens, index - 1) === ":" && codeRunAt(tokens, index).length === 1))
    )
      continue;
    const idiom = phrases.idioms.endAt(tokens, index);
    if (idiom >= 0) {
      index = idiom - 1;
      continue;
    }
    const cue = customCueAt(tokens, index, phrases) ?? completenessCueAt(tokens, index) ?? negativeCueAt(tokens, index);
    if (cue) return cue;
  }
  return undefined;
}

function customCueAt(tokens: Tokens, from: number, { negative, complete }: ClaimPhrases): Cue | undefined {
  const [none, whole] = [negative.endAt(tokens, from), complete.endAt(tokens, from)];
  return none >= 0 ? { kind: "none", from, to: none } : whole >= 0 ? { kind: "whole", from, to: whole } : undefined;
}

/** A statement makes one claim. A negative outranks an "all" or an "in its entire history" before it. */
function leadingCue(tokens: Tokens, phrases: ClaimPhrases): Cue | undefined {
  const first = cueIn(tokens, 0, phrases);
  for (let cue = first; cue; cue = cueIn(tokens, cue.to, phrases)) {
    const fine = cue.kind === "only" ? negativeCueAt(tokens, cue.from) : undefined;
    if (fine) return fine;
    if (isNegative(cue)) return cue;
    const isAdverbial = PREPOSITIONS.has(lowerAt(tokens, 0));
    if (cue.kind !== "only" && cue.kind !== "count" && !isAdverbial) return cue;
  }
  return first;
}
