import { definePhrases, wordSet } from "@claimgate/text";
import { PREPOSITIONS } from "@claimgate/text/lexicon";
import { type Action, actionAt, isInert } from "../grammar/actions";
import { isHarmless } from "../grammar/harmless";
import { firstContentIndex } from "../grammar/openers";
import { isPerson, isSurelyPerson, referentAt } from "../grammar/referents";
import type { Part } from "../grammar/statements";
import {
  has,
  hasValue,
  is,
  isFiniteAt,
  lemmaOf,
  lowerAt,
  PARTICLES,
  REACH,
  skipAdverbs,
  wordOf,
} from "../grammar/words";

/** An action that a clause tells of. */
export interface Told {
  voice: "passive" | "active" | "gerund";
  action: Action;
  /** It gives a means or an effect. */
  specific?: boolean;
}

export const ORDERING = "then once after before until when";

/** Participles that describe a state or a document's standing. */
const STATES = wordSet(`base locate situate limit restrict intend design suppose allow permit need call entitle title
  date issue publish show give provide write find document record log report measure control relate concern stick break
  jam block trip damage configure equip classify consider associate link affect cause use go do share attach retrieve
  skew derive calculate compute draw manage handle treat leave miss worry interest train qualify certify rate size
  prohibit forbid schedule plan expect reserve assign see spell number mark flag present capture group word`);
/** What is done to a document as much as to a thing. */
const KEEPS = wordSet("hold keep store file set lay maintain update revise take make meet satisfy put place");
/** What a person in charge does with a decision or a document. */
const PRESIDES = wordSet(`set hold keep make have take give get sign manage handle maintain control issue choose pick
  carry run lead provide need want do look work go come balance factor track monitor consider confirm grant retain bear
  find use follow supervise schedule plan write update revise publish be`);

const PASSIVE = definePhrases(["is/are/gets/get", "has/have been", "is/are being", "being", "will/would be"]);

/** "The inlet is closed", and after such a clause, "and the drain opened". */
export function passiveIn(part: Part, voice: Told["voice"] | undefined): Told | undefined {
  const { tokens } = part;
  const auxiliary = PASSIVE.find(tokens);
  if (!auxiliary && voice !== "passive") return undefined;
  const at = auxiliary
    ? skipAdverbs(tokens, auxiliary.to)
    : tokens.slice(0, 6).findIndex((token, index) => wordOf(token)?.participle && !is(tokens[index - 1], "the"));
  if (at < 0 || !isParticipleOfAction(part, at)) return undefined;

  const action = actionAt(part, at);
  const subject = referentAt(tokens.slice(0, Math.min(auxiliary?.from ?? at, REACH)), firstContentIndex(tokens));
  if (is(subject, "document paper discourse speaker") || (subject !== "thing" && KEEPS.has(action.verb)))
    return undefined;
  const agentAt = action.rest.findIndex((token) => is(token, "by in under with"));
  const agent = agentAt < 0 ? "nothing" : referentAt(action.rest, agentAt + 1);
  return agent === "document" || (agent === "person" && PRESIDES.has(action.verb))
    ? undefined
    : { voice: "passive", action };
}

function isParticipleOfAction({ tokens }: Part, at: number): boolean {
  const word = wordOf(tokens[at]);
  // Jargon that the lexicon lacks as a verb: "torqued to 40", "valved in".
  if (!word) return /^(?!un)[a-z]{3,}ed$/.test(lowerAt(tokens, at));
  return word.participle && !STATES.has(word.lemma) && (!isInert(word.lemma) || is(word.lemma, "apply weigh"));
}

/** "The operator opens it", and after such a clause, "and presses START". */
export function activeIn(part: Part, voice: Told["voice"] | undefined): Told | undefined {
  const first = firstContentIndex(part.tokens);
  const at =
    voice === "active" && opensWithVerb(part, first)
      ? first
      : (verbOfAgent(part, first) ?? firstOfSeveralVerbs(part, first));
  if (at === undefined) return undefined;
  const action = actionAt(part, at);
  const presides =
    at > first &&
    PRESIDES.has(action.verb) &&
    !hasValue(action.rest) &&
    !action.rest.some(({ lower }) => PARTICLES.has(lower));
  return presides || isHarmless(action) ? undefined : { voice: "active", action };
}

function opensWithVerb({ tokens, pause }: Part, first: number): boolean {
  const word = wordOf(tokens[first]);
  return word !== undefined && (word.thirdPerson || (word.base && pause !== ";")) && !isFiniteAt(tokens, first + 1);
}

function verbOfAgent({ tokens, links }: Part, first: number): number | undefined {
  for (let index = first; index < first + 6 && !PREPOSITIONS.has(lowerAt(tokens, index)); index++) {
    const [agent, next] = [tokens[index], tokens[index + 1]];
    if (!isSurelyPerson(agent) && !is(agent, "you he she one who")) continue;
    const at = skipAdverbs(tokens, is(next, "will would have has") ? index + 2 : index + 1);
    const word = wordOf(tokens[at]);
    const takesBase = wordOf(agent)?.plural || is(agent, "you they staff people crew") || at > index + 1;
    const isCompleted = word?.participle && is(next, "have has") && has(links, ORDERING);
    const agrees = word?.thirdPerson || (takesBase && word?.base) || isCompleted;
    if (agrees && !isPerson(tokens[at]) && !isFiniteAt(tokens, at + 1)) return at;
  }
  return undefined;
}

/** "The milker drains the tank, rinses it and…": whoever the subject is, a run of verbs is a routine. */
function firstOfSeveralVerbs({ tokens, next }: Part, first: number): number | undefined {
  const following = next?.subordinate === false ? next.tokens[firstContentIndex(next.tokens)] : undefined;
  if (!wordOf(following)?.thirdPerson || isInert(lemmaOf(following)) || !is(tokens[first], "the whoever"))
    return undefined;
  const at = tokens.findIndex(
    (token, index) =>
      index > first + 1 && index < first + 6 && wordOf(token)?.thirdPerson && !isFiniteAt(tokens, index + 1),
  );
  return at > 0 && is(referentAt(tokens.slice(first, at)), "thing person") ? at : undefined;
}

const MOVES = definePhrases([
  "goes/go/comes/come/slides/slide/sits/drops/slots/clips/snaps back? on/in/into/onto/under/over/through/off/out/down/up/first/next/last/to",
]);

/** "The roll goes on the spindle." */
export function movementIn(part: Part): Told | undefined {
  const { tokens } = part;
  const move = MOVES.find(tokens);
  if (!move || move.from === 0 || move.from > REACH) return undefined;
  const movesThing = referentAt(tokens.slice(0, move.from), firstContentIndex(tokens)) === "thing";
  const toPlace = is(referentAt(tokens, move.to), "thing nothing pronoun");
  return movesThing && toPlace ? { voice: "passive", action: actionAt(part, move.from) } : undefined;
}
