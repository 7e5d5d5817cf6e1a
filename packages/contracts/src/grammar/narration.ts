import { definePhrases, type Located, spanOf, type Token, wordSet } from "@claimgate/text";
import { PREPOSITIONS } from "@claimgate/text/lexicon";
import { type Action, actionAt, isHarmless, isInert } from "./actions";
import { firstContentIndex } from "./imperative";
import { isPerson, isSurelyPerson, nounPhraseAt, referentOf } from "./referents";
import type { Part, Statement } from "./statements";
import {
  hasValue,
  is,
  isControlLabel,
  isFiniteAt,
  lemmaOf,
  lowerAt,
  PARTICLES,
  REACH,
  SEQUENCERS,
  skipAdverbs,
  startsNounPhrase,
  wordOf,
} from "./words";

/** An action told in the timeless present, as a method is: "the inlet is closed", "the operator opens it". */
export interface Narrated extends Located {
  verb: string;
  part: Part;
  /** Its clause places it in an order: "then", "once", "after which". */
  ordered: boolean;
  /** It gives a value, a control's label, a means or an effect, so it is of use by itself. */
  specific: boolean;
}

/** Participles that describe a state or a document's standing. */
const STATES =
  wordSet(`base locate situate limit restrict intend design suppose allow permit need call entitle title date
  issue publish show give provide write find document record log report measure control relate concern stick break
  jam block trip damage configure equip classify consider associate link affect cause use go do share attach retrieve
  skew derive calculate compute draw go manage handle treat break down leave miss worry interest train qualify certify
  rate size prohibit forbid schedule plan expect reserve assign see spell number mark flag present capture group word`);
const KEEPS = wordSet("hold keep store file set lay maintain update revise take make meet satisfy put place");
/** What a person in charge does with a decision or a document. */
const PRESIDES = wordSet(`set hold keep make have take give get sign manage handle maintain control issue choose pick
  carry run lead provide need want do look work go come balance factor track monitor consider confirm grant retain bear
  find use follow supervise schedule plan write update revise publish be`);

const PASSIVE = definePhrases(["is/are/gets/get", "has/have been", "is/are being", "will/would be"]);
const MOVES = definePhrases([
  "goes/go/comes/come/slides/slide/sits/drops/slots/clips/snaps back? on/in/into/onto/under/over/through/off/out/down/up/first/next/last/to",
]);
const ORDERING = wordSet("then once after before until when");

export function narrationIn(statement: Statement): Narrated[] {
  if (statement.question) return [];
  const found: Narrated[] = [];
  let last: Voice | undefined;
  for (const part of statement.parts) {
    const told =
      part.disclaimedFrom === 0 && !isTrial(part)
        ? undefined
        : (passiveIn(part, last) ?? activeIn(part, last) ?? gerundIn(part, last) ?? movementIn(part) ?? remedyIn(part));
    if (part.pause !== "(" && (told || part.tokens.length > 1)) last = told?.voice;
    if (!told || (told.action.at >= part.disclaimedFrom && !isTrial(part))) continue;
    const { action, specific } = told;
    const words = part.tokens.slice(0, action.at + REACH);
    const ordered =
      part.links.some((link) => ORDERING.has(link)) ||
      [...words, ...(part.previous?.tokens.length === 1 ? part.previous.tokens : [])].some(
        ({ lower }, index) => SEQUENCERS.has(lower) && lowerAt(words, index - 1) !== "the",
      );
    const exact = hasValue(action.rest) || action.rest.some(isControlLabel);
    found.push({ ...spanOf(words), verb: action.verb, part, ordered, specific: specific || exact });
  }
  return found;
}

/** "If you hold RESET, the fault clears" supposes nothing: it gives the method. */
const isTrial = ({ links, tokens }: Part) => links.includes("if") && lowerAt(tokens, 0) === "you";

type Voice = "passive" | "active" | "gerund";
interface Told {
  voice: Voice;
  action: Action;
  specific: boolean;
}

function passiveIn(part: Part, last: Voice | undefined): Told | undefined {
  const { tokens } = part;
  const auxiliary = PASSIVE.find(tokens);
  // A later clause may leave its auxiliary out: "the drain is shut and the inlet reopened".
  const at = auxiliary
    ? skipAdverbs(tokens, auxiliary.to)
    : last === "passive"
      ? tokens
          .slice(0, 6)
          .findIndex((token, index) => wordOf(token)?.participle && lowerAt(tokens, index - 1) !== "the")
      : -1;
  const word = wordOf(tokens[at]);
  // Jargon that the lexicon lacks as a verb: "torqued".
  if (!word && auxiliary && lowerAt(tokens, at).endsWith("ed") && hasValue(tokens.slice(at, at + 4)))
    return { voice: "passive", action: actionAt(part, at), specific: true };
  if (!word?.participle || STATES.has(word.lemma) || (isInert(word.lemma) && !is(word.lemma, "apply weigh")))
    return undefined;
  const action = actionAt(part, at);
  const subject = referentOf(
    nounPhraseAt(tokens.slice(0, auxiliary?.from ?? at).slice(0, REACH), firstContentIndex(tokens)),
  );
  if (subject === "document" || subject === "discourse" || subject === "speaker") return undefined;
  if (subject !== "thing" && KEEPS.has(action.verb)) return undefined;
  const agent = action.rest.findIndex(
    ({ lower }) => lower === "by" || lower === "in" || lower === "under" || lower === "with",
  );
  const by = agent < 0 ? "nothing" : referentOf(nounPhraseAt(action.rest, agent + 1));
  if (by === "document" || (by === "person" && PRESIDES.has(action.verb))) return undefined;
  return { voice: "passive", action, specific: false };
}

function activeIn(part: Part, last: Voice | undefined): Told | undefined {
  const { tokens } = part;
  const first = firstContentIndex(tokens);
  let at =
    last === "active" &&
    (wordOf(tokens[first])?.thirdPerson || (wordOf(tokens[first])?.base && part.pause !== ";")) &&
    !isFiniteAt(tokens, first + 1)
      ? first
      : -1;
  for (let index = first; at < 0 && index < Math.min(tokens.length, first + 6); index++) {
    if (PREPOSITIONS.has(lowerAt(tokens, index))) break;
    if (!isSurelyPerson(tokens[index]) && !is(tokens[index], "you he she one who")) continue;
    const verbAt = skipAdverbs(tokens, is(tokens[index + 1], "will would have has") ? index + 2 : index + 1);
    const word = wordOf(tokens[verbAt]);
    const plural =
      wordOf(tokens[index])?.plural || is(tokens[index], "you they staff people crew") || verbAt > index + 1;
    const done = word?.participle && is(tokens[index + 1], "have has") && part.links.some((link) => ORDERING.has(link));
    if (
      (word?.thirdPerson || (plural && word?.base) || done) &&
      !isPerson(tokens[verbAt]) &&
      !isFiniteAt(tokens, verbAt + 1)
    )
      at = verbAt;
  }
  if (at < 0) at = firstOfSeveralVerbs(part);
  if (at < 0) return undefined;
  const action = actionAt(part, at);
  if (
    isHarmless(action) ||
    (PRESIDES.has(action.verb) && !action.rest.some(({ lower }) => PARTICLES.has(lower)) && !hasValue(action.rest))
  )
    return undefined;
  return { voice: "active", action, specific: false };
}

/** "The milker drains the tank, rinses it and…": whoever the subject is, a run of verbs is a routine. */
function firstOfSeveralVerbs({ tokens, next }: Part): number {
  const following = next?.tokens[firstContentIndex(next.tokens)];
  if (!next || next.subordinate || !wordOf(following)?.thirdPerson || isInert(lemmaOf(following))) return -1;
  const at = tokens.findIndex(
    (token, index) =>
      index > 0 &&
      index < REACH &&
      wordOf(token)?.thirdPerson &&
      is(tokens[index - 2], "the") &&
      !isFiniteAt(tokens, index + 1),
  );
  return at > 0 && referentOf(tokens.slice(at - 1, at)) === "thing" ? at : -1;
}

const NAMES_A_TOPIC = wordSet(
  "for about on of to covers cover covering governs addresses regarding including includes describes with from without than as",
);

function gerundIn(part: Part, last: Voice | undefined): Told | undefined {
  const { tokens } = part;
  const first = firstContentIndex(tokens);
  const means = tokens.findIndex(
    (token, index) => token.lower === "by" && wordOf(tokens[skipAdverbs(tokens, index + 1)])?.gerund,
  );
  const at = means >= 0 ? skipAdverbs(tokens, means + 1) : first;
  const next = tokens[at + 1];
  if (!wordOf(tokens[at])?.gerund || next === undefined) return undefined;
  const hasObject = startsNounPhrase(next) || PARTICLES.has(next.lower) || isControlLabel(next) || next.kind === "id";
  if (!hasObject && means < 0 && (last !== "gerund" || next.lower === "of")) return undefined;
  if (means < 0 && last !== "gerund" && continuesTopic(part)) return undefined;

  const verbAt = tokens.findIndex((_, index) => index > at + 1 && index < at + REACH && isFiniteAt(tokens, index));
  const action = actionAt(part, at);
  if (isHarmless(verbAt < 0 ? action : { ...action, rest: tokens.slice(action.at + 1, verbAt) })) return undefined;
  // "Thanks for asking before touching it" names nothing to act on.
  if (last === undefined && part.subordinate && means < 0 && referentOf(nounPhraseAt(action.rest, 0)) === "pronoun")
    return undefined;
  if (verbAt < 0 || means >= 0) return { voice: "gerund", action, specific: means >= 0 };
  // As a subject, it is a method only if the clause goes on to say what it brings about.
  const effect = lemmaOf(
    tokens[is(tokens[verbAt], "will should would can does") ? skipAdverbs(tokens, verbAt + 1) : verbAt],
  );
  return EFFECTS.has(effect) ? { voice: "gerund", action, specific: true } : undefined;
}

const EFFECTS =
  wordSet(`clear fix reset restore resolve release bring get start stop restart open unlock put return sort
  solve cure do work free trigger force send silence cancel enable re-enable disable finish complete let wake kick`);

/** "It covers draining the tank and refilling it" names what a document is about. */
function continuesTopic(part: Part): boolean {
  if (part.links.some((link) => ORDERING.has(link))) return false;
  let earlier = part.previous;
  for (let hops = 0; earlier && hops < 6; hops++, earlier = earlier.previous) {
    const words: Token[] = earlier.tokens.slice(-REACH);
    if (
      words.some(
        (token, index) =>
          NAMES_A_TOPIC.has(token.lower) &&
          wordOf(words[index + 1])?.gerund &&
          !is(words[index - 1], "down matter case consists"),
      )
    )
      return true;
  }
  return false;
}

/** "A quick power cycle usually does it": an action as a noun, and what it brings about. */
function remedyIn(part: Part): Told | undefined {
  const { tokens } = part;
  const first = firstContentIndex(tokens);
  if (!is(tokens[first], "a an one")) return undefined;
  const finite = tokens.findIndex((_, index) => index > first + 1 && index < REACH && isFiniteAt(tokens, index));
  const at = is(tokens[finite], "will should would") ? skipAdverbs(tokens, finite + 1) : finite;
  const action = actionAt(part, at);
  const subject = tokens.slice(first, finite);
  if (
    finite < 0 ||
    (wordOf(tokens[at])?.past && !wordOf(tokens[at])?.base) ||
    referentOf(nounPhraseAt(subject, 0)) !== "thing"
  )
    return undefined;
  const mends =
    (EFFECTS.has(action.verb) || action.verb === "does") &&
    (is(action.rest[0], "it them the that this") || action.rest.length === 0);
  return mends && !subject.some(isPerson) && !isHarmless({ ...action, verb: "fix" })
    ? { voice: "gerund", action: { ...action, verb: "" }, specific: true }
    : undefined;
}

function movementIn(part: Part): Told | undefined {
  const move = MOVES.find(part.tokens);
  if (!move || move.from === 0 || move.from > REACH) return undefined;
  const subject = referentOf(nounPhraseAt(part.tokens.slice(0, move.from), firstContentIndex(part.tokens)));
  const target = referentOf(nounPhraseAt(part.tokens, move.to));
  const physical = subject === "thing" && (target === "thing" || target === "nothing" || target === "pronoun");
  return physical ? { voice: "passive", action: actionAt(part, move.from), specific: false } : undefined;
}
