import { definePhrases, type Phrases, type Reading, type Sentence, spanOf, type Token, wordSet } from "@claimgate/text";
import { shares, termClass, termsIn, without } from "../terms";
import { MEANS_TERMS } from "./caveats";
import { type Claim, type Cue, isNegative } from "./claim";
import { COMPLETENESS_CUES, completenessCueAt } from "./completeness";
import { Headings } from "./headings";
import { NEGATIVE_CUES, negativeCueAt } from "./negatives";
import { AUXILIARIES, MODALS, PREPOSITIONS, statementsOf } from "./statements";

/** The phrase lists that a team can add to. */
export interface ClaimPhrases {
  idioms: Phrases;
  negative: Phrases;
  complete: Phrases;
}

/** Cues that prove to be no claim cost as much as those that are. A megabyte of real replies has far fewer. */
const MAX_CUES = 20_000;

/** The negative claims and the claims to be complete that a text asserts, unless there are more than `most`. */
export function findClaims(
  reading: Reading,
  phrases: ClaimPhrases,
  most: number,
  counts: (claim: Claim) => boolean,
): Claim[] | undefined {
  const claims: Claim[] = [];
  let cues = 0;
  const headings = new Headings(reading.blocks);
  for (const sentence of reading.sentences) {
    const { tokens, block } = sentence;
    if (
      block.kind === "code" ||
      (block.blockquote && !headings.isDraft(block)) ||
      (tokens.length <= WINDOW && !cueIn(tokens, 0, phrases))
    )
      continue;
    for (const statement of statementsOf(sentence)) {
      if (!statement.asserted) continue;
      for (let from = 0; from < statement.tokens.length; from += WINDOW) {
        const part = statement.tokens.slice(from, from + WINDOW);
        const cue = leadingCue(part, phrases);
        const claim = cue && claimOf(cue, part, sentence, headings);
        if (claim && counts(claim) && !isAboutSelf(claim) && !isEmbedded(claim) && !isInterjection(claim, reading))
          claims.push(claim);
        if (claims.length > most || (cue && ++cues > MAX_CUES)) return undefined;
      }
    }
  }
  return claims;
}

/** Cues are sought in this many tokens at a time, so that one endless sentence takes linear time. */
const WINDOW = 200;

const WAS_NOT_READ = definePhrases([
  "was/were/been/got actually/ever? looked/pulled/checked/read/searched/run/queried/scanned/fetched/accessed",
]);

/** "I have no access" and "no records were read" tell of the assistant's own work. */
function isAboutSelf({ kind, tokens, from, to, denied }: Claim): boolean {
  const lacks =
    tokens.slice(Math.max(0, from - 3), from).some(({ lower }) => lower === "i") && shares(denied.flat(), MEANS_TERMS);
  const erred =
    kind === "mistaken" &&
    /^(?:i|my)$/.test(tokens[0]?.lower ?? "") &&
    !tokens.some(({ lower }) => /^your?$|^think$|^suspect$/.test(lower));
  return lacks || erred || (kind === "none" && WAS_NOT_READ.find(tokens.slice(to, to + 6)) !== undefined);
}

/** Before "that", these assert what follows. */
const VOUCHES =
  /^(?:mean|suggest|indicat|impl|show|confirm|appear|seem|look|say|tell|you|them|report|likely|sure|confiden|see|kno|note|f[io]u?nd|afraid|sorry|verif|assur|clear|out$|reveal|state[sd]|news|is$|was$|[,:])/;

/** A negative in a relative clause, or after a word such as "announcing that", is spoken of and not asserted. */
function isEmbedded({ tokens, from }: Claim): boolean {
  const that = tokens.findLastIndex(({ lower }, index) => index < from && (lower === "that" || lower === "who"));
  const next = tokens[that + 1]?.lower ?? "";
  const opensClause =
    that + 1 === from || /^(?:there|it|this)$/.test(next) || (AUXILIARIES.has(next) && that + 2 === from);
  return (
    that > 0 &&
    from - that <= 4 &&
    opensClause &&
    !VOUCHES.test(tokens[that - 1]?.lower ?? "") &&
    !tokens.slice(Math.max(0, that - 4), that).some(({ lower }) => /^(?:tell|inform|reassure|assure)$/.test(lower)) &&
    !PREPOSITIONS.has(tokens[that - 1]?.lower ?? "") &&
    !/ly$|^(?:and|but|so)$/.test(tokens[that - 1]?.lower ?? "")
  );
}

/** A lone "no" is an answer only as the first word of the reply, or under a label. A lone "OK" needs the label. */
function isInterjection({ kind, tokens, terms, span }: Claim, { sentences }: Reading): boolean {
  if (kind === "fine") return tokens.length === 1 && terms.length === 0;
  return (
    tokens.length === 1 &&
    terms.length === 0 &&
    tokens[0]?.lower === "no" &&
    span.start !== sentences[0]?.tokens[0]?.start
  );
}

const openersByPhrases = new WeakMap<ClaimPhrases, Set<string>>();

/** The words with which any cue or idiom can start. */
function openersOf(phrases: ClaimPhrases): ReadonlySet<string> {
  let openers = openersByPhrases.get(phrases);
  if (!openers) {
    const lists = [...NEGATIVE_CUES, ...COMPLETENESS_CUES, phrases.idioms, phrases.negative, phrases.complete];
    openers = new Set(["0", "0.00", ...lists.flatMap((list) => [...list.firstWords()])]);
    openersByPhrases.set(phrases, openers);
  }
  return openers;
}

function cueIn(tokens: readonly Token[], from: number, phrases: ClaimPhrases): Cue | undefined {
  const openers = openersOf(phrases);
  for (let index = from; index < tokens.length; index++) {
    const { quoted, code, lower } = tokens[index] as Token;
    if (quoted || code || !openers.has(lower)) continue;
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

function customCueAt(tokens: readonly Token[], from: number, { negative, complete }: ClaimPhrases): Cue | undefined {
  const [none, whole] = [negative.endAt(tokens, from), complete.endAt(tokens, from)];
  return none >= 0 ? { kind: "none", from, to: none } : whole >= 0 ? { kind: "whole", from, to: whole } : undefined;
}

/** A statement makes one claim. A negative outranks an "all" or an "in its entire history" before it. */
function leadingCue(tokens: readonly Token[], phrases: ClaimPhrases): Cue | undefined {
  const first = cueIn(tokens, 0, phrases);
  for (let cue = first; cue; cue = cueIn(tokens, cue.to, phrases)) {
    const fine = cue.kind === "only" ? negativeCueAt(tokens, cue.from) : undefined;
    if (fine) return fine;
    if (isNegative(cue)) return cue;
    const isAdverbial = PREPOSITIONS.has(tokens[0]?.lower ?? "");
    if (cue.kind !== "only" && cue.kind !== "count" && !isAdverbial) return cue;
  }
  return first;
}

const ENDS_A_NOUN_PHRASE = [
  PREPOSITIONS,
  AUXILIARIES,
  MODALS,
  wordSet(
    "that who which where when you i we it they anywhere yet ever today tomorrow yesterday tonight this last next right ( :",
  ),
];

const HEADER_WORDS = termClass("status summary result number total note detail value finding outcome item today");

function claimOf(cue: Cue, tokens: Token[], sentence: Sentence, headings: Headings): Claim {
  const { owners, thing, after } = partsAfter(cue, tokens);
  const denied = cue.implies ? [cue.implies] : alternativesIn(thing);
  const quantified = cue.kind === "fine" && /^(?:all|every|each|both)$/.test(tokens[cue.from]?.lower ?? "");
  const own = termsIn([...ownWords(tokens.slice(0, quantified ? cue.to - 1 : cue.from)), ...owners]);
  const rest = termsIn(cue.implies ? [...thing, ...after] : after);
  const subject = [
    ...own,
    ...runInHeading(sentence),
    ...without(headings.over(sentence.block, own.length + denied.length + rest.length === 0), HEADER_WORDS),
  ];
  return {
    span: spanOf(tokens),
    tokens,
    sentence,
    denied,
    subject,
    rest,
    terms: [...subject, ...denied.flat(), ...rest],
    // Spreading the cue would give claims several shapes, which slows every rule.
    kind: cue.kind,
    from: cue.from,
    to: cue.to,
    reported: cue.reported,
    implies: cue.implies,
    number: cue.number,
    negates: cue.negates,
    onlyIfAsked: cue.onlyIfAsked,
  } satisfies Record<keyof Claim, unknown>;
}

/** A paragraph may open with its heading, as in "**Maintenance.** Nothing is outstanding". */
function runInHeading({ block, tokens }: Sentence): string[] {
  const length = block.tokens.slice(0, 4).indexOf(tokens[0] as Token);
  const opening = block.tokens.slice(0, Math.max(0, length));
  return opening.at(-1)?.text === "." && (opening.at(-1) as Token).end + 1 < (tokens[0] as Token).start
    ? termsIn(opening)
    : [];
}

/** Leaves out an opening remark such as "Rest assured,". A label and a phrase such as "In May," are kept. */
function ownWords(tokens: Token[]): Token[] {
  const comma = tokens.findIndex(({ lower }) => lower === ",");
  const isRemark =
    comma >= 0 &&
    comma <= 3 &&
    tokens.at(-1)?.lower !== "," &&
    tokens.at(-2)?.lower !== "," &&
    !PREPOSITIONS.has(tokens[0]?.lower ?? "") &&
    tokens[comma + 1]?.text === tokens[comma + 1]?.lower;
  return isRemark ? tokens.slice(comma + 1) : tokens;
}

const CARRIERS = definePhrases([
  "of",
  "contains/includes/involves/mentions/carries/uses/requires",
  "sign/signs/record/records/evidence/trace/indication/mention/instances of",
  "any sign/signs/record/records/evidence/trace/indication/mention of",
]);

/** Divides what follows a cue into the thing denied and the rest. In "neither A nor B has X", A and B are its owners. */
function partsAfter({ from, to }: Cue, tokens: Token[]): Record<"owners" | "thing" | "after", Token[]> {
  const words = tokens.slice(Math.max(to, CARRIERS.endAt(tokens, to)));
  const verb =
    tokens[from]?.lower === "not" || tokens[from - 1]?.lower === "is"
      ? -1
      : words.slice(0, 8).findIndex(({ lower }) => /^(?:has|have|had)$/.test(lower));
  const named = tokens[from]?.lower === "neither" && from === 0 ? endOfNames(words) : -1;
  if (verb < 0 && named > 0) return { owners: words.slice(0, named), thing: words.slice(named), after: [] };
  const isList = tokens[from]?.lower === "neither" || tokens[to]?.lower === "of" || tokens[to - 1]?.lower === "one";
  const owns =
    (isList || verb === 1) &&
    verb > 0 &&
    /^(?:an?|any)$|(?<!e[dn]|nt|id|ne|de)$/.test(words[verb + 1]?.lower ?? "been");
  // A common noun among the owners names their class, and so narrows nothing.
  const owners = owns
    ? words.slice(0, verb).filter(({ text }) => tokens[from]?.lower === "neither" || !/^[a-z]+$/.test(text))
    : [];
  const phrase = owns ? words.slice(verb + 1) : words;
  const end = phrase.findIndex(({ lower }) => ENDS_A_NOUN_PHRASE.some((ends) => ends.has(lower)));
  return { owners, thing: end < 0 ? phrase : phrase.slice(0, end), after: end < 0 ? [] : phrase.slice(end) };
}

/** In "Ash Court nor Elm House allows pets", where the names end and a verb follows. */
function endOfNames(words: readonly Token[]): number {
  const nor = words.findIndex(({ lower }) => lower === "nor");
  const end = words.findIndex(({ kind, text, lower }, index) => index > nor && kind === "word" && text === lower);
  const verb = words[end]?.lower ?? "";
  return nor > 0 && end > nor + 1 && /(?:s|ed)$/.test(verb) && !AUXILIARIES.has(verb) ? end : -1;
}

function alternativesIn(tokens: readonly Token[]): string[][] {
  const alternatives: Token[][] = [[]];
  for (const token of tokens) {
    if (/^(?:or|nor|and|,)$/.test(token.lower)) alternatives.push([]);
    else alternatives.at(-1)?.push(token);
  }
  return alternatives.map(termsIn).filter((terms) => terms.length > 0);
}
