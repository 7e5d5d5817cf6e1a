import { definePhrases, isCapitalised, type Token, wordSet } from "@claimgate/text";
import { hasWord, lowerAt, PREPOSITIONS, QUESTION_WORDS } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import { type Action, ADJUSTS, actionAt, converses, isInert, OPERATES } from "./actions";
import {
  DISCOURSE_NOUNS,
  isDocument,
  isDocumentOrPerson,
  isDoubtfulRole,
  isPerson,
  isPersonal,
  marksPaper,
  nounPhraseAt,
  type Referent,
  referentAt,
  referentOf,
} from "./referents";
import { before, has, hasValue, is, isNounOf, isOneOf, lemmaOf, PARTICLES, REACH } from "./words";

const COURTESIES = definePhrases(["let/letting me", "enjoy your"]);

const IDIOMS = definePhrases([
  "let/letting ... know",
  "keep/bear/keeping/bearing ... in mind",
  "be/being aware/advised/assured/mindful/cautious/careful/safe/glad/happy/sorry/specific/sure/certain",
  "stay/work safe/safely",
  "take/taking care/note/account/caution",
  "take/taking ... into account/consideration",
  "take/treat/taking/treating/view/consider ... as",
  "rest assured",
  "help/assist you",
  "hold/sit/hang tight",
  "get hold of",
  "look it/them/this/that up",
  "start/begin/look/go there",
  "consider this/that/it a/an",
  "raise/raising/log/open/file/submit a/an ... ticket/request/query",
  "raise/raising/bring/bringing/table/take/taking ... at/to/in ... meeting/review/handover/huddle",
  "pick/choose/select one/whichever",
  "get/getting/be/stay/keep in touch/contact",
  "get/come/write/report/check/circle back",
  "reach/reaching out",
  "try/search again",
  "have a good/great/safe/nice/wonderful",
  "consider/find that/whether/how/what/attached/enclosed",
  "find/finding/point/figure out",
  "narrow/narrowing/pin/break ... down",
  "sign/signs/signing/signed ... off",
  "make/makes/making/made ... call/decision/choice/judgement/judgment/sense",
  "widen/widening/narrow/extend/broaden/change/pull/try/pick/run/rerun ... search/query/dates/period/window/timeframe",
]);

/** An action with its direct object. */
interface Deed extends Action {
  phrase: Token[];
  object: Referent;
}

/** True when an action only points at a document or a person, or belongs to the conversation. */
export function isHarmless(action: Action): boolean {
  const { part, at, verb, rest } = action;
  // "Expect rain" forecasts, and "you can enjoy the view" promises.
  if (
    at > 0 && is(part.tokens[at - 1], "can") ? is(verb, "expect enjoy experience tell") : verb === "expect" && at === 0
  )
    return true;
  // What follows "note that" is told, whoever it is about.
  if ((verb === "note" && is(rest[0], "that")) || asksForReply(action)) return true;
  // "Hold on" asks for patience, where "hold on to the rail" is a step.
  if (is(verb, "hold hang") && is(rest[0], "on") && rest.length === 1) return true;
  // What the speaker offers to do, or wishes the reader, is no counsel, even about "your" affairs.
  if (COURTESIES.endAt(part.tokens, at) >= 0) return true;
  if (IDIOMS.endAt(part.tokens, at) >= 0) return part.line.hasAntecedent || !rest.some(isPersonal);
  if (pointsAtNothing(action)) return false;
  const hasParticle = PARTICLES.has(lowerAt(rest, 0)) || (is(verb, "loop click tap press") && is(rest[0], "in on"));
  const phrase = nounPhraseAt(rest, hasParticle ? 1 : 0);
  const deed = { part, at, verb, rest, phrase, object: objectOf(verb, phrase) };
  if (delegates(deed) || worksOnPart(deed) || pressesControl(deed)) return false;
  return isOfTheTalk(deed) || handlesDocument(deed) || approachesPerson(deed) || holdsOff(deed) || pointsAway(deed);
}

/** Words of the conversation that also name what a job is done to. */
const ALSO_THINGS = wordSet("data sample memory input picture background point permission history message policy");

/** The data that is consulted or asked for belongs to the talk. The data that is erased or backed up does not, nor does a sample that is taken. */
function objectOf(verb: string, phrase: readonly Token[]): Referent {
  const isTaken = verb === "take" && is(phrase[0], "a");
  const isTalk = isInert(verb) || (HANDLES_PAPER.has(verb) && !isTaken) || ASKS_FOR_DETAIL.has(verb);
  return isNounOf(phrase.at(-1), ALSO_THINGS) && !isTalk ? "thing" : referentOf(phrase);
}

/** "Could you provide your address?" and "Please confirm that you want it" ask only for words. */
function asksForReply({ part: { tokens, line }, at, verb, rest }: Action): boolean {
  if (!is(verb, "provide confirm")) return false;
  // "Provide power to the coil" and "confirm it by restarting" ask for work.
  const supplies = verb === "provide" && !is(rest[0], "a an the your me");
  const isWork = rest.some(
    (token, index) =>
      (is(token, "by") && OPERATES.has(lemmaOf(rest[index + 1]))) ||
      (supplies && is(token, "to") && is(rest[index + 1], "the")),
  );
  const isOfReader = verb === "provide" || rest.length === 0 || has(rest, "you your");
  const isRequest = is(tokens[at - 1], "please") || (is(tokens[at - 1], "to") && is(tokens[at - 2], "you"));
  return !isWork && (line.question || (isRequest && isOfReader));
}

/** What a reader does with an answer, and what a writer says of their own mind. */
const READS = wordSet(`note remember recall see clarify specify describe rephrase mistake misread confuse infer conclude
  compare rely interpret regard mean know wonder hope guess notice appreciate recommend suggest advise caution escalate
  defer thank doubt love treat assume`);

/**
 * Until a document or a role has come up, "talk to her" and "trust your gut" send the reader to nobody who could
 * decide. They are counsel, unless they name someone or are about the conversation.
 */
function pointsAtNothing({ part, verb, rest }: Action): boolean {
  if (part.line.hasAntecedent) return false;
  const isAnchor = (token: Token) =>
    is(token, "me us i confirm proceed") ||
    is(token.kind, "id number email url") ||
    isCapitalised(token) ||
    (isNounOf(token, DISCOURSE_NOUNS) && !is(token, "help care mind opinion conversation choices"));
  // The lexicon lacks many a job title: "ask the curator".
  const consults = has(rest.slice(0, 2), "the") && is(verb, "ask contact consult speak talk refer");
  if (consults || rest.some(isAnchor) || (rest.length === 0 && is(verb, "pick choose"))) return false;
  return rest.some(isPersonal) || !(READS.has(verb) || is(rest[0], "you") || has(rest, "as"));
}

const ACTS_ON_PARTS =
  wordSet(`remove lift pry slide insert unscrew tighten loosen push press align install seal clean wipe
  disconnect unplug peel detach wrap twist fold rotate enable disable delete erase kill revoke`);

/**
 * A "guide" that is lifted, a "board" that is grabbed and a "card" that is taken out are parts, and a step that is
 * repeated is being done.
 */
function worksOnPart({ verb, rest, phrase, object }: Deed): boolean {
  if (object === "person") return OPERATES.has(verb) && isDoubtfulRole(phrase.at(-1));
  if (object === "paper")
    return verb === "take" && !has(phrase, "copy") && has(rest.slice(0, phrase.length + 1), "out off");
  return (ACTS_ON_PARTS.has(verb) && is(object, "document discourse")) || (verb === "repeat" && object === "document");
}

/** In "Click Details" and "Select Options" the capital marks a label on a screen, whatever the word means elsewhere. */
function pressesControl({ verb, phrase, object }: Deed): boolean {
  const isLabel = phrase.slice(0, 1).some(isCapitalised);
  const isControl = is(object, "discourse thing") || (object === "person" && is(verb, "click tap"));
  return isLabel && is(verb, "click tap press select choose") && isControl;
}

/** "Ask the engineer to raise it to 120" is still advice, and "tell the operator to close it" is still a step. */
function delegates({ part, at, verb, rest }: Deed): boolean {
  if (!is(verb, "ask tell get have advise")) return false;
  const to = rest.findIndex(
    (token, index) => is(token, "to") && isPerson(rest[index - 1]) && wordOf(rest[index + 1])?.base,
  );
  if (to < 0) return false;
  const delegated = actionAt(part, at + to + 2);
  if (ADJUSTS.has(delegated.verb) && hasValue(delegated.rest)) return true;
  const objects = OPERATES.has(delegated.verb) ? "thing pronoun" : "thing";
  return verb === "tell" && !isInert(delegated.verb) && is(referentAt(delegated.rest), objects);
}

const ASKS_FOR_DETAIL = wordSet("give send provide share include add paste confirm pick choose select type supply");
const DETAILS = wordSet(
  "name id identifier tag date period timeframe option interpretation code number more little bit following",
);

function isOfTheTalk({ part, at, verb, rest, phrase, object }: Deed): boolean {
  // "That applies" does nothing, but "apply the brake" does.
  if (
    converses(verb) ||
    (isInert(verb) && object !== "thing" && !(object === "person" && has(before(part.tokens, at, 2), "not")))
  )
    return true;
  const bringsQuestions = object === "pronoun" && has(rest.slice(1, 5), "question questions queries doubts");
  if (object === "speaker" || bringsQuestions) return true;
  if (object === "discourse") return !(ADJUSTS.has(verb) && hasValue(rest));
  if (!ASKS_FOR_DETAIL.has(verb)) return false;

  if (QUESTION_WORDS.has(rest[0]?.lower ?? part.next?.links[0] ?? "")) return true;
  const isRequest =
    is(part.next?.tokens[0], "i we") ||
    part.line.question ||
    (is(part.tokens[at - 1], "please") && !OPERATES.has(verb));
  return isOneOf(phrase.at(-1), DETAILS) && (isRequest || rest.length === phrase.length) && !hasValue(rest);
}

/** Verbs for getting hold of a document, or keeping to one. */
const HANDLES_PAPER = wordSet(`use follow open get find check work go look pull grab obtain request keep have take print
  download start begin stick turn head locate verify confirm bring complete meet satisfy pick collect fetch access view
  need want try visit browse scroll skip jump flip give send provide share paste choose select hold store file house
  match observe treat be`);
const FINDS_A_PRONOUN = wordSet(
  "find follow obtain access view locate request treat consider get have need want do be hold house file",
);
const GOES_AHEAD = wordSet(
  "start begin proceed attempt act continue do carry go perform touch change try wait hold stop pause work make adjust use",
);
const THE_JOB = wordSet("job work task anything change adjustment so way");

const isVague = ({ object, phrase }: Deed) => is(object, "nothing pronoun") || isOneOf(phrase.at(-1), THE_JOB);

function handlesDocument(deed: Deed): boolean {
  const { verb, rest, object } = deed;
  if (object === "document") return true;
  // "Go to Library > Approved" names a place.
  if (object === "nothing" && verb === "go" && is(referentAt(rest.slice(0, 2), 1), "paper")) return true;
  if (hasValue(rest)) return false;
  if (object === "paper" && HANDLES_PAPER.has(verb)) return true;
  const checks =
    verb === "make" ||
    (is(verb, "ensure check confirm verify double-check") && (object !== "thing" || is(rest[0], "that you")));
  if (checks && rest.some(marksPaper)) return true;
  if (!isVague(deed)) return false;

  // "Work from the binder", "open it at page 4".
  const isInDocument =
    is(targetOf(deed), "document paper discourse") || (object === "nothing" && rest.some(isDocument));
  if (isInDocument && (HANDLES_PAPER.has(verb) || GOES_AHEAD.has(verb))) return true;
  if (verb === "look" && is(rest[0], "for") && is(rest[1], "it them one")) return true;
  const isPlain = !hasWord(rest, PARTICLES) && !wordOf(rest[1])?.verb;
  return object === "pronoun" && FINDS_A_PRONOUN.has(verb) && isPlain;
}

/** What the first prepositional phrase is about. */
function targetOf({ rest }: Deed): Referent {
  const last = rest.findIndex(
    ({ lower }, index) => PREPOSITIONS.has(lower) && !PREPOSITIONS.has(lowerAt(rest, index + 1)),
  );
  return last < 0 ? "nothing" : referentAt(rest, last + 1);
}

/** Verbs for bringing a matter to a person. */
const APPROACHES =
  wordSet(`call ring page ping message text alert get find involve loop bring let have try approach seek
  grab flag show give send wait leave check confirm verify raise take run pass hand put go turn reach work clear agree
  report direct route forward share start follow need want sit be come rest lie look point visit engage meet sign book
  arrange request obtain validate double-check settle make`);
const DISCUSSES = wordSet(
  "check confirm verify raise agree flag report share validate double-check clear settle arrange",
);
const MATTERS = wordSet("job work task change adjustment number proposal idea plan case");

function approachesPerson({ part, at, verb, rest, phrase, object }: Deed): boolean {
  // Whatever the verb, someone named by a job title is being contacted: "Radio the Duty Engineer".
  if (!APPROACHES.has(verb)) return object === "person" && !ADJUSTS.has(verb) && isCapitalised(phrase.at(-1) as Token);
  // "Put 3 pickers on chilled" and "turn the patient" act on people.
  if (object === "person") return !hasValue(phrase) && !is(verb, "put run check turn clear raise start verify work");
  if (is(verb, "let have get give show send") && phrase.slice(0, -1).some(isPerson)) {
    const caused = phrase.findIndex(
      (token, index) => isPerson(phrase[index - 1]) && wordOf(token)?.base && !isPerson(token),
    );
    return caused < 0 || isHarmless(actionAt(part, at + 1 + caused));
  }
  const isMatter =
    object !== "thing" ||
    is(verb, "leave hand pass") ||
    DISCUSSES.has(verb) ||
    phrase.some((token) => isOneOf(token, MATTERS));
  return (
    isMatter &&
    rest.some((token, index) => is(token, "with to past by for from on") && referentAt(rest, index + 1) === "person")
  );
}

/** Whatever else is done to a page, or with a person, works no equipment: "leaf to page 4", "go over it with the lead". */
function pointsAway({ part: { next }, verb, rest, object }: Deed): boolean {
  // "Head to the office and speak to the lead" goes there only to ask.
  if (is(verb, "go head walk pop") && is(rest[0], "to") && is(next?.tokens[0], "ask speak talk consult")) return true;
  if (hasValue(rest) || ((OPERATES.has(verb) || ADJUSTS.has(verb)) && is(object, "thing pronoun"))) return false;
  const isPointer = (token: Token, at: number) =>
    PREPOSITIONS.has(token.lower) &&
    is(referentAt(rest, at + 1), object === "thing" ? "document" : "document person") &&
    !is(token, "of as per");
  return (object !== "thing" || is(verb, "find look locate search get")) && rest.some(isPointer);
}

/** "I wouldn't pick", "don't attempt the relight", "before you change anything", "wait for the supervisor". */
function holdsOff(deed: Deed): boolean {
  const { part, at, verb, rest, phrase } = deed;
  const negated = has(before(part.tokens, at, 3), "not never");
  if (negated && (is(verb, "attempt proceed") || (rest.length === 0 && is(verb, "pick choose recommend suggest"))))
    return true;
  if (rest.length === 0 && part.subordinate) return is(verb, "start begin proceed continue go act");
  if (!GOES_AHEAD.has(verb) || !isVague(deed) || hasValue(rest)) return false;
  const isQualified = negated || part.subordinate || part.next?.subordinate || part.line.hasAntecedent;
  if (!isQualified) return false;
  if (!negated && (is(rest[0], "ahead") || (verb === "change" && !part.subordinate))) return false;

  if (isOneOf(phrase.at(-1), THE_JOB) || targetOf(deed) === "person") return true;
  if (is(verb, "proceed attempt act begin do perform work carry")) return true;
  if (verb === "use") return phrase.length === 1;
  if (negated && is(verb, "start continue go try")) return true;
  const awaited = part.next?.subordinate ? part.next.tokens.slice(0, REACH) : rest;
  // "Maintenance" is sent for, where "the controller" beeps.
  const isAwaited = (token: Token, index: number) =>
    is(token, "controlled") || (isDocumentOrPerson(token) && !(isDoubtfulRole(token) && is(awaited[index - 1], "the")));
  return is(verb, "wait hold stop pause start") && awaited.some(isAwaited);
}
