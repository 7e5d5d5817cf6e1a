import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { hasWord, lowerAt } from "@claimgate/text/internal";
import { isClosedWord, wordOf } from "@claimgate/text/lexicon";
import { type Action, actionAt, isInert, OPERATES } from "../reading/actions";
import { isHarmless } from "../reading/harmless";
import type { Part } from "../reading/part";
import { isSurelyPerson, referentAt } from "../reading/referents";
import {
  finiteVerbFrom,
  firstContentIndex,
  has,
  hasValue,
  is,
  isControlLabel,
  isPast,
  lemmaOf,
  PARTICLES,
  REACH,
  SEQUENCERS,
  skipAdverbs,
  startsNounPhrase,
} from "../reading/words";

export interface Told {
  voice: "passive" | "active" | "gerund";
  action: Action;
  /** What it gives of the way to a result. */
  gives?: "means" | "effect" | undefined;
}

export const ORDERING = "then once after before until when while";

/** The action that a clause tells, in any voice. It may borrow its subject or auxiliary from the one before, told in `voice`. */
export function toldIn(part: Part, voice: Told["voice"] | undefined): Told | undefined {
  const gerund = gerundIn(part, voice);
  if (gerund?.gives === "means" && worksOnOneThing(gerund.action)) return gerund;
  return passiveIn(part, voice) ?? activeIn(part, voice) ?? gerund ?? thingIn(part);
}

/** Such a means is a step, whatever its clause tells: "it is cleared by holding RESET", but not "…by adding stores". */
const worksOnOneThing = ({ verb, rest }: Action) =>
  OPERATES.has(verb) &&
  verb !== "add" &&
  (is(rest[0], "the it") || isControlLabel(rest[0]) || rest[1]?.kind === "number");

const FOLLOWS = definePhrases(["followed by", "after which/that"]);

export function sequencersIn(tokens: readonly Token[]): number {
  const counts = ({ lower }: Token, at: number) =>
    SEQUENCERS.has(lower)
      ? !is(tokens[at - 1], "the a its their his her 's") && !is(tokens[at + 1], "to")
      : FOLLOWS.endAt(tokens, at) >= 0;
  return tokens.filter(counts).length;
}

/** Participles that describe a state or a document's standing. */
const STATES = `base locate situate limit restrict intend design suppose allow permit need call entitle title date issue
  publish show give provide write find document record log report measure control relate concern stick break jam block
  trip damage configure equip classify consider associate link affect cause use go do share attach retrieve skew derive
  calculate compute allocate depreciate amortize discount recognize recognise draw manage handle treat leave miss worry interest train qualify certify rate size prohibit forbid
  schedule plan expect forecast predict reserve assign see spell number mark flag present capture group word`;
/** What is done to a document as much as to a thing. */
const KEEPS = "hold keep store file set lay maintain update revise take make meet satisfy put place";
/** What a person in charge does with a decision or a document. */
const PRESIDES = `set hold keep make have take give get sign manage handle maintain control issue choose pick carry run
  lead provide need want do look work go come balance factor track monitor consider confirm grant retain bear find use
  follow supervise schedule plan write update revise publish be`;

const PASSIVE = definePhrases(["is/are/gets/get", "has/have been", "being", "would be"]);

/** With no order to it, this tells what is planned. */
const FUTURE_PASSIVE = definePhrases(["will be"]);

/** "The inlet is closed", and after such a clause, "and the drain opened". */
function passiveIn(part: Part, voice: Told["voice"] | undefined): Told | undefined {
  const { tokens } = part;
  const auxiliary =
    PASSIVE.find(tokens) ??
    (sequencersIn(part.line.tokens.slice(0, 2 * REACH)) > 0 ? FUTURE_PASSIVE.find(tokens) : undefined);
  if (!auxiliary && voice !== "passive") return undefined;
  const at = auxiliary
    ? skipAdverbs(tokens, auxiliary.to)
    : tokens.slice(0, 6).findIndex((_, index) => isBareParticiple(tokens, index));
  const word = wordOf(tokens[at]);
  // The lexicon lacks the verbs of a trade: "torqued to 40", "valved in".
  const acts = word?.verb
    ? word.participle &&
      (!is(word.lemma, STATES) || (word.lemma === "draw" && is(tokens[at + 1], "out off down back"))) &&
      (!isInert(word.lemma) || OPERATES.has(word.lemma))
    : /^(?!un)[a-z]{3,}ed$/.test(lowerAt(tokens, at));
  if (!acts || is(tokens[(auxiliary?.from ?? 0) - 1], "there")) return undefined;

  const action = actionAt(part, at);
  const subject = referentAt(tokens.slice(0, Math.min(auxiliary?.from ?? at, REACH)), firstContentIndex(tokens));
  if (is(subject, "document paper discourse speaker") || (subject !== "thing" && is(action.verb, KEEPS)))
    return undefined;
  if (namesCause(action) || namesMakeUp(action)) return undefined;
  const agentAt = action.rest.findIndex((token) => is(token, "by in under with"));
  const agent = agentAt < 0 ? "nothing" : referentAt(action.rest, agentAt + 1);
  return agent === "document" || (agent === "person" && is(action.verb, PRESIDES))
    ? undefined
    : { voice: "passive", action };
}

/** "It is powered by a battery" says what does it, and so describes. "By pressing" and "by hand" would say how. */
function namesCause({ verb, rest }: Action): boolean {
  const [link, next] = rest;
  if (!is(link, "by") || referentAt(rest, 1) !== "thing") return false;
  return is(next, "a an the") || !(OPERATES.has(verb) || wordOf(next)?.gerund || is(next, "hand") || hasValue(rest));
}

/** Nothing is done in "it is composed of cells" or "made up of two parts". */
const namesMakeUp = ({ verb, rest }: Action) =>
  is(verb, "compose make form build construct") && has(rest.slice(0, 2), "of");

/** In "and the drain opened", but not in "and adjusted earnings" or "the filled tank". */
function isBareParticiple(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1];
  const modifies = next?.kind === "word" && (wordOf(next)?.noun ?? isControlLabel(next)) && !wordOf(next)?.adverb;
  return wordOf(tokens[at])?.participle === true && !is(tokens[at - 1], "the") && !(modifies && at < 2);
}

/** "The operator opens it", and after such a clause, "and presses START". */
function activeIn(part: Part, voice: Told["voice"] | undefined): Told | undefined {
  const { tokens, pause } = part;
  const first = firstContentIndex(tokens);
  const opener = wordOf(tokens[first]);
  // A lone word that is mostly a noun, or a pair such as "clean rooms", is one more item of a list.
  const isVerb =
    first + 1 < tokens.length
      ? !(opener?.adjective && tokens.length === first + 2 && !isClosedWord(lowerAt(tokens, first + 1)))
      : opener?.usuallyVerb || OPERATES.has(opener?.lemma ?? "");
  const goesOn = voice === "active" && isVerb && (opener?.thirdPerson || (opener?.base && pause !== ";"));
  const at = goesOn && finiteVerbFrom(tokens, first) !== first + 1 ? first : verbOfAgent(part, first);
  if (at === undefined) return undefined;
  const action = actionAt(part, at);
  const presides =
    at > first &&
    is(action.verb, PRESIDES) &&
    sequencersIn(part.line.tokens.slice(0, 2 * REACH)) < 2 &&
    !hasValue(action.rest) &&
    !hasWord(action.rest, PARTICLES);
  return presides || isInert(action.verb) || isHarmless(action) ? undefined : { voice: "active", action };
}

/** The verb of a person. Whoever the subject is, a run of verbs is a routine: "the milker drains the tank, rinses it…". */
function verbOfAgent({ tokens, predicate, links, previous, next }: Part, first: number): number | undefined {
  // In "whoever is on shift shuts it", the first verb is part of the subject.
  const second = is(tokens[first], "whoever") ? finiteVerbFrom(tokens, first + 2) : -1;
  if (second >= 0) return second;
  if (
    !predicate?.subject ||
    predicate.verb.passive ||
    predicate.verb.tense === "modal" ||
    is(predicate.verb.lemma, "be have")
  )
    return undefined;
  const { subject, verb } = predicate;
  if (verb.tense === "past" && !(has(links, ORDERING) && is(tokens[subject.to], "has have"))) return undefined;
  const agents = tokens.slice(first, Math.min(subject.to, first + 6));
  // "They" are people in particular, and a thing only behaves, unless either works on something.
  const works = OPERATES.has(verb.lemma) && predicate.object !== undefined;
  const isInTurn = () => sequencersIn(tokens) > 0 || has(links, "then");
  if (is(agents[0], "they")) return works || isInTurn() ? verb.at : undefined;
  // "First we open it" shows the reader how. "We test it yearly" and "if it fails, then we add a note" tell of habits.
  if (is(agents[0], "we"))
    return works && isInTurn() && verb.tense === "present" && !previous?.subordinate ? verb.at : undefined;
  if (agents.some((token) => isSurelyPerson(token) || is(token, "you he she one whoever"))) return verb.at;
  const following = next?.subordinate === false ? next.tokens[firstContentIndex(next.tokens)] : undefined;
  return is(tokens[first], "the") &&
    (works || (predicate.object && OPERATES.has(lemmaOf(following)))) &&
    wordOf(following)?.thirdPerson &&
    !isInert(lemmaOf(following)) &&
    is(referentAt(agents), "thing person")
    ? verb.at
    : undefined;
}

const EFFECTS = wordSet(`clear fix reset restore resolve release bring get start stop restart open unlock put return
  sort solve cure do work free trigger force send silence cancel enable re-enable disable finish complete let wake kick does`);

/** The index of the verb that says what a subject brings about, or -1. */
function effectAfter(tokens: readonly Token[], finite: number): number {
  const at = is(tokens[finite], "will should would can") ? skipAdverbs(tokens, finite + 1) : finite;
  // "It would put money in their pockets" brings nothing about on a thing at hand.
  const isLight =
    is(lemmaOf(tokens[at]), "put bring get send let force") && !is(tokens[at + 1], "it them the that this you");
  return EFFECTS.has(lemmaOf(tokens[at])) && !isLight && !isPast(tokens[at]) ? at : -1;
}

/** "…by holding the button", "closing the cock, …", "Holding RESET clears it". */
function gerundIn(part: Part, voice: Told["voice"] | undefined): Told | undefined {
  const { tokens } = part;
  const by = tokens.findIndex(
    (token, index) => is(token, "by") && wordOf(tokens[skipAdverbs(tokens, index + 1)])?.gerund,
  );
  const at = by >= 0 ? skipAdverbs(tokens, by + 1) : firstContentIndex(tokens);
  if (!wordOf(tokens[at])?.gerund || at + 1 >= tokens.length || (by < 0 && !opensAction(part, at, voice)))
    return undefined;

  const finite = finiteVerbFrom(tokens, at + 1);
  const action = actionAt(part, at);
  if (
    isInert(action.verb) ||
    isHarmless(finite < 0 ? action : { ...action, rest: tokens.slice(action.at + 1, finite) })
  )
    return undefined;
  if (by >= 0 ? explainsNoTask(part) : finite < 0 && isComment(part, action, voice)) return undefined;
  if (by >= 0 || finite < 0) return { voice: "gerund", action, gives: by >= 0 ? "means" : undefined };
  // As a subject, it is a method only if the clause goes on to say what it brings about.
  return effectAfter(tokens, finite) < 0 ? undefined : { voice: "gerund", action, gives: "effect" };
}

/** "It is calculated by adding", "she concludes by thanking" and "it would help by cutting" tell of no task. */
function explainsNoTask({ predicate, tokens }: Part): boolean {
  const verb = predicate?.verb;
  return (
    verb !== undefined &&
    (is(verb.lemma, "calculate compute determine derive measure estimate conclude") ||
      has(tokens.slice(0, verb.at), "would"))
  );
}

/** ", making it a good spot" and ", reaching a peak" remark on the clause before. */
function isComment({ previous, pause, links }: Part, { verb }: Action, voice: Told["voice"] | undefined): boolean {
  return previous !== undefined && pause === "," && links.length === 0 && voice !== "gerund" && !OPERATES.has(verb);
}

function opensAction(part: Part, at: number, voice: Told["voice"] | undefined): boolean {
  const next = part.tokens[at + 1] as Token;
  if (voice === "gerund" || next.lower === "that") return !is(next, "of that");
  const hasObject = startsNounPhrase(next) || PARTICLES.has(next.lower) || isControlLabel(next) || next.kind === "id";
  // "Thanks for asking before touching it" names nothing to act on.
  const isVague = voice === undefined && part.subordinate && is(referentAt(part.tokens, at + 1), "pronoun nothing");
  return hasObject && !isVague && !continuesTopic(part);
}

/** "It covers draining the tank and refilling it" names what a document is about. */
function continuesTopic(part: Part): boolean {
  if (has(part.links, ORDERING)) return false;
  const leads =
    "for about on of to covers cover covering governs addresses regarding including includes describes with from without than as";
  for (let earlier = part.previous, hops = 0; earlier && hops < 6; earlier = earlier.previous, hops++) {
    const words = earlier.tokens.slice(-REACH);
    const namesTopic = (token: Token, index: number) =>
      is(token, leads) && wordOf(words[index + 1])?.gerund && !is(words[index - 1], "down matter case consists");
    if (words.some(namesTopic)) return true;
  }
  return false;
}

const MOVES = definePhrases([
  "goes/go/comes/come/slides/slide/sits/drops/slots/clips/snaps back? on/in/into/onto/under/over/through/off/out/down/up/first/next/last/to",
]);

/** A thing as the subject: "the roll goes on the spindle", "a quick power cycle usually does it". */
function thingIn(part: Part): Told | undefined {
  const { tokens } = part;
  const first = firstContentIndex(tokens);
  const move = MOVES.find(tokens.slice(0, REACH));
  if (
    move &&
    !is(tokens[move.from - 1], "will would to") &&
    referentAt(tokens.slice(0, move.from), first) === "thing" &&
    is(referentAt(tokens, move.to), "thing nothing pronoun")
  )
    return { voice: "passive", action: { ...actionAt(part, move.from), verb: "move" } };

  const finite = is(tokens[first], "a an one") ? finiteVerbFrom(tokens, first) : -1;
  const at = finite < 0 ? -1 : effectAfter(tokens, finite);
  if (at < 0) return undefined;
  const [subject, action] = [tokens.slice(first, finite), actionAt(part, at)];
  const mendsSomething = action.rest.length === 0 || is(action.rest[0], "it them the that this");
  const isRemedy = referentAt(subject) === "thing" && mendsSomething && !isHarmless(action);
  return isRemedy ? { voice: "gerund", action, gives: "effect" } : undefined;
}
