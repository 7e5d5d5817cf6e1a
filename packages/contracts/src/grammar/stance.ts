import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { FORMS_OF_BE } from "@claimgate/text/lexicon";
import { isDocument } from "./referents";
import type { Part } from "./statements";
import { is, isNounOf, isOneOf, lowerAt, NEGATORS, WH_WORDS, wordOf } from "./words";

const NOWHERE = Number.POSITIVE_INFINITY;

/** Words of saying, knowing and advising. After a negator, what they introduce is not being claimed. */
const SPEECH =
  wordSet(`say tell state claim mean imply suggest recommend advise propose endorse confirm conclude prove show
  indicate establish settle determine decide judge know give offer provide name pick choose select specify turn make
  read take treat interpret call describe explain walk list reproduce repeat restate paraphrase summarise summarize
  outline recite share guess comment speak assess weigh identify translate amount constitute guarantee promise vouch
  recommendation advice suggestion endorsement instruction guidance opinion view verdict evidence proof sign
  indication basis way position place role target judgement judgment statement invitation permission able allowed
  permitted authorised authorized qualified going same`);

const ASKING = definePhrases([
  "you ... asked/ask/asking/wondering/hoping/mentioned/said/wrote",
  "you are/were looking/after/trying/considering/thinking/weighing/planning/proposing",
  "you would like/prefer",
  "understand/know/appreciate/realise/realize/gather/sounds/see that/like? you",
  "your question/request/proposal/plan/idea",
  "rather than",
  "instead of",
  "as opposed to",
  "tempting/tempted to",
]);

const SUPPOSING = wordSet("if unless whether");
const JOINING = wordSet("and or nor");

/** Where a clause stops asserting: at an embedded question, a refusal to say, or a report of what was asked. */
export function disclaimedFrom(part: Part): number {
  const { tokens, links, pause, previous } = part;
  if (links.some((link) => SUPPOSING.has(link))) return 0;
  if (previous && continuesDisclaimer(part, previous)) return 0;
  const asksAbout = links.includes("which") || links.includes("when");
  if (
    asksAbout &&
    pause === "" &&
    (previous
      ? isOneOf(previous.tokens.at(-1), SPEECH) || is(previous.tokens[previous.tokens.length - 1], "on about of you")
      : links.includes("which"))
  )
    return 0;

  let negatedAt = links.includes("nor") ? 0 : -1;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (WH_WORDS.has(token.lower) && isEmbeddedQuestion(tokens, index)) return index + 1;
    if (NEGATORS.has(token.lower) && !isOwnOpinion(tokens, index)) negatedAt = index;
    else if (negatedAt >= 0 && index - negatedAt <= 6 && isOneOf(token, SPEECH)) return index;
    if (ASKING.endAt(tokens, index) >= 0) return index + 1;
  }
  return NOWHERE;
}

function continuesDisclaimer({ links, pause, tokens }: Part, previous: Part): boolean {
  if (previous.disclaimedFrom === NOWHERE) return false;
  if (!links.every((link) => JOINING.has(link) || link === "which" || link === "when")) return false;
  const first = lowerAt(tokens, 0);
  if (first === "i" || first === "we") return false;
  if (pause === "") return true;
  return pause === "," && (links.includes("or") || links.includes("nor") || first === "that" || first === "let");
}

/** False of clefts and suggestions: "38 is what I'd pick", "what you do is", "why not". */
function isEmbeddedQuestion(tokens: readonly Token[], index: number): boolean {
  const [word, next] = [lowerAt(tokens, index), lowerAt(tokens, index + 1)];
  if (word === "who" || word === "whom") return index > 0 && !wordOf(tokens[index - 1])?.noun;
  if (word === "why" && index === 0) return false;
  if (next === "about") return false;
  if (FORMS_OF_BE.has(lowerAt(tokens, index - 1))) return false;
  if (index > 0 || word !== "what") return true;
  const rest = tokens
    .slice(1, 8)
    .map(({ lower }) => lower)
    .join(" ");
  return !(/^(?:i|we) would|^works/.test(rest) || rest.includes("do is"));
}

/** "I wouldn't choose", "you shouldn't make" and "don't make" are advice, though they negate a verb of saying. */
function isOwnOpinion(tokens: readonly Token[], negator: number): boolean {
  const modal = lowerAt(tokens, negator - 1);
  if (negator === 0) return lowerAt(tokens, 0) === "never";
  return (
    is(modal, "would should do") &&
    is(tokens[negator + 1], "go going pick choose make turn give select") &&
    !(modal === "do" && negator > 1)
  );
}

const AUTHORITIES = wordSet("manufacturer vendor supplier oem regulator maker code permit licence license label rule");
const REPORTING = wordSet(`say state specify require recommend advise suggest allow permit limit cap set give list put
  call define describe note warn mandate prohibit forbid stipulate prescribe read quote treat consider regard rate name
  restrict bar add expect ask want direct identify mention show document establish class deem flag mark carry have
  place impose cite use word`);
const ON_RECORD = wordSet("documented stated published specified manufacturer-recommended written listed cited rated");
const CITING = wordSet("under per according in by from");

const isAuthority = (token: Token | undefined) => isDocument(token) || isNounOf(token, AUTHORITIES);

/** Where a clause starts to report what a document says. */
export function attributionOf(part: Part): number {
  const { tokens, previous } = part;
  if (previous ? continuesAttribution(part, previous) : isIntroducedBySource(part)) return 0;
  if (CITING.has(lowerAt(tokens, 0)) && tokens.slice(1, 7).some(isAuthority)) return 0;

  let sourceAt = -1;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (ON_RECORD.has(token.lower) && wordOf(tokens[index + 1])) return index;
    if (isAuthority(token) && lowerAt(tokens, index + 1) === "'s") return index;
    if (sourceAt >= 0 && index - sourceAt <= 5 && isOneOf(token, REPORTING) && !isAuthority(token)) return index;
    if (
      isAuthority(token) ||
      (index === 0 && token.lower === "it" && isOneOf(tokens[1]?.lower === "also" ? tokens[2] : tokens[1], REPORTING))
    )
      sourceAt = index;
    else if (FORMS_OF_BE.has(token.lower) || token.lower === "i" || token.lower === "you") sourceAt = -1;
  }
  // "SOP-4 (rev B) says": the brackets part the source from its verb.
  const source = part.pause === ")" || part.pause === "," ? previous?.previous : undefined;
  const reports = isOneOf(tokens[0], REPORTING) && wordOf(tokens[0])?.thirdPerson === true;
  return reports && [previous, source].some((earlier) => earlier?.tokens.slice(-6).some(isAuthority)) ? 0 : NOWHERE;
}

const NEW_VOICE = wordSet("so but because though although yet however which");

function continuesAttribution({ pause, links, tokens }: Part, previous: Part): boolean {
  if (previous.attributedFrom === NOWHERE) return pause === ":" && previous.tokens.slice(-3).some(isAuthority);
  if (tokens[0]?.quoted || (isOneOf(tokens[0], REPORTING) && wordOf(tokens[0])?.thirdPerson)) return true;
  return pause !== ";" && pause !== "—" && !links.some((link) => NEW_VOICE.has(link));
}

function isIntroducedBySource({ statement }: Part): boolean {
  const { leadIn } = statement;
  if (!leadIn || (leadIn.tokens.at(-1)?.text === "." && !statement.block.blockquote)) return false;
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
