import { definePhrases, isCapitalised, type Token, wordSet } from "@claimgate/text";
import { DETERMINERS, FINITE_AUXILIARIES, isPlural, lowerAt, PREPOSITIONS } from "@claimgate/text/internal";
import { isClosedWord, type Word, wordOf } from "@claimgate/text/lexicon";
import { ADJUSTS, isInert, OPERATES } from "../reading/actions";
import type { Part } from "../reading/part";
import { isDocumentOrPerson, isPerson, referentAt } from "../reading/referents";
import {
  before,
  finiteVerbFrom,
  has,
  is,
  isAdverbial,
  isControlLabel,
  isNounOf,
  isPast,
  isWrittenAsName,
  mayBeNoun,
  PARTICLES,
  REACH,
  skipAdverbs,
  startsNounPhrase,
} from "../reading/words";
import type { Certainty } from "./directive";
import { hasOwnVerb } from "./own-verb";

/** Verbs that the lexicon lists, but that open a clause as something else: "Right, …", "Last month…". */
const NOT_COMMANDS = wordSet(`like last further better best sorry long back while mean total peak minimum maximum page
  section right okay worth low fine people net part love hate whatever whichever march`);
const GIVEN_NAMES = wordSet("bob chase chuck don grant harry mark nick pat rob sue wade");
const ALWAYS_COMMANDS = definePhrases([
  "back it/them/off/up/out/the",
  "be/make sure/certain/careful",
  "ensure/verify/confirm *",
  "click/tap on *",
  "go ahead",
  "repeat step/steps #",
  "look into *",
  "off/on/out/in with the",
]);
const LEADS_TO_OBJECT = definePhrases(["look for/at", "check out *", "move/focus/work on"]);
const OPENS_NO_NOUN_PHRASE = wordSet("try let go get take keep give tell ask bring avoid consider learn teach seek");
const PERIODS = wordSet(
  "time hour morning afternoon evening night day shift week weekend month quarter season year period",
);
const OBJECT_PRONOUNS = wordSet("it them him her me us everything anything something yourself whatever whichever");

/** Whether the word at `at` opens a command ("Check the valve") or a noun phrase ("Check valve CV-2 is covered"). */
export function certaintyOfCommand(part: Part, at: number): Certainty | undefined {
  const { tokens } = part;
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (token?.kind !== "word") return undefined;
  if (isTitle(tokens.slice(at, at + 6))) return undefined;
  if (!tokens[at + 2] && isFullName(token, next)) return undefined;
  // Inside a sentence, a capital marks a name: "Track and Trace".
  if (part.previous && is(part.links[0], "and or") && isWrittenAsName(token)) return undefined;
  // So does code before a verb: "`inspect` refers to a module".
  if (token.code && !next?.code && wordOf(next)?.thirdPerson) return undefined;
  if (ALWAYS_COMMANDS.endAt(tokens, at) >= 0) return "certain";
  if (NOT_COMMANDS.has(token.lower) || isAdverbial(token)) return undefined;
  if (is(token, "do"))
    return next &&
      (DETERMINERS.has(next.lower) || is(next, "it something yourself what whatever")) &&
      !hasOwnVerb(part, at + 3)
      ? "certain"
      : undefined;
  if (is(token, "be"))
    return is(next, "a an there yourself") || wordOf(tokens[skipAdverbs(tokens, at + 1)])?.adjective
      ? "certain"
      : undefined;
  if (is(token, "have")) return next && startsNounPhrase(next) ? "possible" : undefined;

  const word = wordOf(token);
  if (!word?.base) return isUnlistedVerb(part, at) ? "certain" : undefined;
  // "Found" and "fell" are past tenses long before they are verbs of their own.
  if (word.past && word.lemma !== token.lower && token.lower !== "lay") return undefined;
  if (next) return byWhatFollows(part, at, word, next);
  if (part.next?.pause === ":") return undefined;
  if (word.usuallyVerb && part.next && isCompletedBy(part.next, word)) return "certain";
  return isOnlyVerb(word) ? "possible" : "unlikely";
}

/** "Check if the lamp is lit", "Wait until the fan stops", "Restart (reboot) the hub", but not "Shout if the link fails". */
function isCompletedBy({ pause, links, tokens, next }: Part, { lemma }: Word): boolean {
  if (pause === "(") return next?.pause === ")" && next.links.length === 0 && DETERMINERS.has(lowerAt(next.tokens, 0));
  const completes = has(links, is(lemma, "check test") ? "if whether" : "until");
  return completes && pause === "" && is(tokens[0], "the your a an any all each") && referentAt(tokens) === "thing";
}

/** "Rob Jones" is a person. "Grant Access" and "Grant Permissions" are buttons. */
function isFullName({ lower }: Token, next: Token | undefined): boolean {
  const { verb, plural } = wordOf(next) ?? {};
  return GIVEN_NAMES.has(lower) && !!next && isWrittenAsName(next) && !verb && !plural;
}

/** "Return on Invested Capital", "Mount Saint Helens". */
function isTitle(words: readonly Token[]): boolean {
  const named = words.filter(({ lower }) => !PREPOSITIONS.has(lower) && lower !== "'s").slice(0, 3);
  const isName = (token: Token) => isWrittenAsName(token) && !isClosedWord(token.lower);
  const verb = lowerAt(words, 0);
  return (
    named.length === 3 &&
    named.every(isName) &&
    wordOf(words[0])?.noun === true &&
    !PARTICLES.has(lowerAt(words, 1)) &&
    !is(verb, "use get update check") &&
    !OPERATES.has(verb) &&
    !ADJUSTS.has(verb)
  );
}

/** The lexicon has a noun for each of the listed ones, but not one that opens a compound. */
const isOnlyVerb = ({ noun, adjective, lemma }: Word) =>
  (!noun && !adjective) ||
  is(lemma, "remove disconnect pry grasp add begin collect combine convert divide find gather insert save");

function byWhatFollows(part: Part, at: number, word: Word, next: Token): Certainty | undefined {
  const { tokens } = part;
  if (FINITE_AUXILIARIES.has(next.lower) || is(next, "of 's / =") || (is(next, "no") && is(tokens[at + 2], ".")))
    return undefined;
  const isForbidden = is(tokens[at - 1], "not ever") && has(before(tokens, at, 3), "do");
  // "Please check that this is right" asks only for a look.
  const isRequested = is(tokens[at - 1], "please") && !is(next, "that");
  if (isForbidden || isRequested || OPENS_NO_NOUN_PHRASE.has(lowerAt(tokens, at)) || OBJECT_PRONOUNS.has(next.lower))
    return "certain";
  // "…the instrument you mean" is a noun and its relative clause.
  if (is(next, "i you we they") && !is(word.lemma, "ensure confirm check verify")) return undefined;
  if (DETERMINERS.has(next.lower)) {
    // "Output this month was higher" has a determiner too.
    const isTime =
      is(next, "this these those each every") && tokens.slice(at + 2, at + 4).some((noun) => isNounOf(noun, PERIODS));
    const mayBeTime = (isTime || is(next, word.usuallyVerb ? "that" : "that all")) && !isOnlyVerb(word);
    if (is(next, "that") && is(word.lemma, "check verify") && !is(tokens[at + 2], "it you they this")) return "certain";
    return mayBeTime && hasOwnVerb(part, at + 2) ? undefined : "certain";
  }
  if (is(next, "up down off out back away") && is(tokens[at + 2], "the your both") && !hasOwnVerb(part, at + 3))
    return "certain";
  if (
    (LEADS_TO_OBJECT.endAt(tokens, at) >= 0 || (is(word.lemma, "start stop begin quit") && wordOf(next)?.gerund)) &&
    !hasOwnVerb(part, at + 2)
  )
    return "certain";
  // ", offset by a fall in costs" is a participle.
  if (word.participle && is(next, "by") && part.previous) return undefined;
  if (describesNextSubject(part, word, next) || givesStatus(tokens, at + 1)) return undefined;
  // Neither an adverb of manner nor a thing to type goes with a noun: "Gently pull off…", "Run `sync`".
  const isMannered =
    at > 0 &&
    OPERATES.has(word.lemma) &&
    /(?<!most|part|main|large|general|relative|fair)ly$/.test(lowerAt(tokens, at - 1)) &&
    !word.participle;
  if ((isMannered || (next.code && word.usuallyVerb)) && !hasOwnVerb(part, at + 2)) return "certain";
  const finite = finiteVerbFrom(tokens, at);
  if (word.usuallyVerb && endsObject(tokens, finite)) return "possible";
  const isCount = next.kind === "number" && isCounted(tokens, skipAdverbs(tokens, at + 2));
  if (next.kind === "number" && !isCount && isPast(tokens[at + 2])) return undefined;
  if (hasOwnVerb(part, isCount && word.usuallyVerb ? at + 3 : at + 1) || isAboutPaperwork(part, at))
    return isNoSubject(tokens, at, finite, word) ? "possible" : undefined;
  // "Police released footage" is news, though "Drain used oil" has the same shape.
  if (isPast(next) && !word.usuallyVerb && !OPERATES.has(word.lemma) && !wordOf(next)?.adjective) return undefined;
  if (isOnlyVerb(word) && !tokens[at]?.lower.includes("-")) return wordOf(next)?.noun ? "possible" : "certain";
  return asBareObject(part, at, word, next);
}

/**
 * A word that is only a verb opens no subject, so a participle or a plural after it is part of its object: "Remove
 * screws marked in red". It may still be a name, if a sure verb follows: "Compute Engine returns an error".
 */
function isNoSubject(tokens: readonly Token[], at: number, finite: number, word: Word): boolean {
  const lower = lowerAt(tokens, at);
  if (lower.includes("-") || FINITE_AUXILIARIES.has(lowerAt(tokens, finite))) return false;
  if (OPERATES.has(lower)) return isOnlyVerb(word) || is(tokens[at + 1], "on off");
  const { thirdPerson, noun } = wordOf(tokens[finite]) ?? {};
  const isSure = thirdPerson && (!noun || DETERMINERS.has(lowerAt(tokens, finite + 1)));
  return isOnlyVerb(word) && finite > 0 && !isSure && !isInert(lower);
}

/** The word after a number: a noun in "Run 2 checks on it", but the verb in "Pump 2 failed" and "Pump 2 runs hot". */
function isCounted(tokens: readonly Token[], at: number): boolean {
  const [word, next] = [wordOf(tokens[at]), tokens[at + 1]];
  // "Fry 2 chopped onions" and "press 2 followed by ENTER", but "pump 2 lost power" counts no plural.
  if (word?.participle && !word.base) {
    const agrees = is(tokens[at - 1], "1") || tokens.slice(at + 1, at + 4).some(({ lower }) => isPlural(lower));
    return is(next, "by") || (agrees && next?.kind === "word" && !isClosedWord(next.lower) && !isAdverbial(next));
  }
  return !word || (word.noun && (!word.usuallyVerb || !next || (PREPOSITIONS.has(next.lower) && !is(next, "at"))));
}

/** In "Use wool pads to block it", "Rinse pork chops" and "Lift clips up", what reads as a verb ends the object. */
function endsObject(tokens: readonly Token[], at: number): boolean {
  const [word, next] = [wordOf(tokens[at]), lowerAt(tokens, at + 1)];
  if (!word?.plural || (next !== "" && word.usuallyVerb)) return false;
  return next === "" || PARTICLES.has(next) || PREPOSITIONS.has(next);
}

/** "Pump unavailable since Monday" and "Test due in May" leave out their "is". "Select available options" does not. */
const givesStatus = (tokens: readonly Token[], at: number) =>
  is(tokens[at], "available unavailable applicable due overdue ready effective valid") &&
  (!tokens[at + 1] || PREPOSITIONS.has(lowerAt(tokens, at + 1)));

/** "Open on Sundays, the studio offers classes", "Close to the gate, it has a lift". */
function describesNextSubject({ previous, next: main }: Part, word: Word, next: Token): boolean {
  const isFronted = !previous && word.adjective && (PREPOSITIONS.has(next.lower) || isAdverbial(next));
  return (
    isFronted &&
    main?.pause === "," &&
    main.links.length === 0 &&
    is(main.tokens[0], "the this it") &&
    main.predicate?.subject !== undefined
  );
}

/**
 * "Restart authority rests with the manager", "rev 2". Where a sentence goes on to a document or a person,
 * a weaker sign of a later verb is enough to make its first words a subject.
 */
function isAboutPaperwork(part: Part, at: number): boolean {
  const joined = part.next?.pause === "" && is(part.next.links[0], "and or") ? part.next.tokens : [];
  const words = [...part.tokens.slice(at, at + REACH), ...joined.slice(0, REACH)];
  if (!mayBeNoun(words[1]) && words[1]?.kind !== "number") return false;
  return words.some((token, index) => {
    const [previous, next] = [words[index - 1], words[index + 1]];
    const word = wordOf(token);
    if (index < 2 || !previous || !next || isClosedWord(previous.lower) || token === joined[0]) return false;
    const agrees = word?.thirdPerson || (word?.base && index > part.tokens.length - at);
    const governs = PREPOSITIONS.has(next.lower) || startsNounPhrase(next);
    return agrees && governs && words.slice(index + 1, index + 7).some(isDocumentOrPerson);
  });
}

/** A word that may be a noun, with no article after it and no other verb: "Open valve 3", "Control room". */
function asBareObject(part: Part, at: number, word: Word, next: Token): Certainty | undefined {
  const { tokens, next: nextPart } = part;
  // A label may end in a remark: "Order #12 (delivered): …".
  if ((nextPart?.pause === "(" ? nextPart.next : nextPart)?.pause === ":")
    return word.usuallyVerb && PARTICLES.has(next.lower) ? "possible" : undefined;
  // In a list or a table, "Pump 3" is a name.
  if (next.kind === "number" && tokens.length === 2 && !part.previous && part.links.length === 0) return "unlikely";
  if (isControlLabel(next)) return word.usuallyVerb ? "certain" : "possible";
  const isJobTitle = next.kind === "word" && isCapitalised(next) && isPerson(tokens[at + 2] ?? next);
  if (isJobTitle && !is(word.lemma, "click tap")) return undefined;

  const governs = PARTICLES.has(next.lower) || PREPOSITIONS.has(next.lower) || isAdverbial(next);
  const setsValue = tokens.slice(at + 2, at + 7).some((token, index) => {
    return (token.kind === "number" || isControlLabel(token)) && is(tokens[at + 1 + index], "to at by");
  });
  return word.usuallyVerb || setsValue || (governs && !word.adjective) ? "possible" : "unlikely";
}

/** Jargon makes verbs of anything: "Vortex the tube", "Torque it down". */
function isUnlistedVerb(part: Part, at: number): boolean {
  const token = part.tokens[at] as Token;
  const word = wordOf(token);
  if (isClosedWord(token.lower) || !is(part.tokens[at + 1], "the it them your both each")) return false;
  const isUninflected = word ? !(word.verb || word.plural || word.adverb) : /^.{4,}(?<!ed|ing|s|ly)$/.test(token.lower);
  return isUninflected && !hasOwnVerb(part, at + 2);
}
