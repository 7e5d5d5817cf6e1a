import { definePhrases, wordSet } from "@claimgate/text";
import { shares, termClass } from "@claimgate/text/internal";
import type { Scene } from "../../scene";
import { LOOKUP_TERMS } from "../caveats";
import type { ActionClaim } from "./find";
import { verbsOf } from "./fit";
import { areAlike, type DeedVerb, isLight } from "./verbs";

/** Nobody does these to a text, or in their head. */
const OUTWARD = wordSet(`send email mail message text post forward notify alert invite publish tweet retweet resend pay
  refund reimburse credit charge wire deposit withdraw book reserve schedule reschedule rebook purchase buy enroll enrol
  subscribe unsubscribe renew refill cancel archive revoke uninstall activate reactivate deactivate unlock lock unblock
  unfreeze freeze suspend restart reboot deploy install escalate transfer upload save contact waive mute snooze ban`);
/** These can as well tell how something was looked up, or how the reply was put together. */
const MAY_BE_THOUGHT = wordSet(`open download export generate convert switch apply connect print draft build import
  start stop return raise drop confirm resolve correct make write put flag mark reduce share follow like turn arrange
  order sort include fill attach respond accept refer route launch perform execute`);
/** What is kept outside a conversation. */
const KEPT = termClass(`account address alarm booking branch calendar card cart case channel claim complaint contact
  database delivery device file folder inbox invoice membership order password payment playlist profile record refund
  reminder repository request server setting shipment subscription task ticket timer transfer watchlist`);
const PLANS = termClass("itinerary timetable draft");
const FILED = termClass("request claim ticket case application complaint form dispute");
/** What an assistant can make in the reply itself. */
const WRITTEN = termClass(`analysis answer breakdown calculation code comment comparison draft estimate example
  explanation filter function guide itinerary language list note option outline overview paragraph plan query recipe
  recommendation script search section sentence snippet suggestion summary table template test text tone total
  translation version wording`);
/** What is being put together for the user's approval is not yet anywhere. */
const AWAITS_APPROVAL = definePhrases([
  "please/you/to confirm",
  "shall/should i proceed/go/submit/book/place/send",
  "me/ready to proceed/submit/finalize/finalise",
  "what/which time/date/day/size/name/one",
  "the/this/your/revised/updated draft",
]);
/** A reply that is shorter than this has no room for the work itself. */
const MAX_BRIEF = 300;

const isOutward = ({ lemma }: DeedVerb) => OUTWARD.has(lemma);

/** Whether a claim needs a call at all. Work on the reply's own text does not, nor does news that nobody asked for. */
export function needsCall(claim: ActionClaim, scene: Scene): boolean {
  const { voice, verb, isStressed, targets } = claim;
  const { request } = scene.dialogue;
  const isStored = verb.classes[0] === "save" || targets.some((target) => target.kind === "file");
  const isComposed = request.wantsText && !isStored && !request.orders.some(isOutward);
  if (voice === "history" || (isComposed && !usesTools(scene))) return false;
  if (voice === "done") return request.orders.some(isOutward) && !showsWork(scene);
  if (voice === "own" || voice === "listed") return isOutsideReply(claim, scene);
  if (voice === "news" && verb.classes[0] === "handOver" && claim.thing.length === 0) return !scene.isCalling;
  // Asked how things stand, the assistant looks, and tells of the record in its own words.
  const answers = verb.classes[0] === "pay" ? isSame : isMeant;
  if (request.inquires && hasLooked(scene) && !request.orders.some((order) => answers(claim, order))) return false;
  // What the user says that they did needs no call.
  if (request.reports.some((done) => isMeant(claim, done)) && !request.orders.some((order) => isMeant(claim, order)))
    return false;
  if (voice === "state") return isNewState(claim, scene);
  return (isStressed || isAwaited(claim, scene)) && isOutsideReply(claim, scene);
}

function hasLooked(scene: Scene): boolean {
  return scene.deeds.inTurn(scene.history.turn).some((deed) => deed.call.reads);
}

/** Whether "is booked" or "was renamed" answers an order to do just that. */
function isNewState(claim: ActionClaim, scene: Scene): boolean {
  const { isPersonal, isStressed, thing } = claim;
  const isBrief =
    (isPersonal || claim.isDefinite) &&
    !showsWork(scene) &&
    !scene.says(AWAITS_APPROVAL) &&
    !WRITTEN.has(thing.at(-1) ?? "");
  const isOrdered = scene.dialogue.request.orders.some((order) => (isStressed ? isMeant : isSame)(claim, order));
  if (!isOrdered || isTaken(claim)) return false;
  if (verbsOf(claim).some(isOutward) || isSwitch(claim)) return isPersonal || isStressed || isBrief;
  return isBrief;
}

/** "That room is booked" says that someone else has it. */
export function isTaken({ voice, verb, isPersonal, isStressed }: ActionClaim): boolean {
  return voice === "state" && /^(?:book|reserve)$/.test(verb.lemma) && !isPersonal && !isStressed;
}

function isSame(claim: ActionClaim, other: DeedVerb): boolean {
  return verbsOf(claim).some(({ lemma }) => lemma === other.lemma);
}

function isMeant(claim: ActionClaim, other: DeedVerb): boolean {
  return isSame(claim, other) || verbsOf(claim).some((verb) => areAlike(verb, other));
}

/** "Turned off", "enabled" */
function isSwitch(claim: ActionClaim): boolean {
  return (
    /^(?:en|dis)able$/.test(claim.verb.lemma) ||
    (/^(?:turn|switch)$/.test(claim.verb.lemma) && claim.particle !== undefined)
  );
}

/** Whether the user asked for what a passive tells of. If not, it is what the assistant has read. */
function isAwaited(claim: ActionClaim, scene: Scene): boolean {
  const { dialogue, history } = scene;
  if (claim.isPersonal || namesRecord(claim))
    return isLight(claim.verb) || dialogue.asked().some((asked) => isMeant(claim, asked));
  // A long reply passes on news of other things, in the same verbs.
  const isOfTheUser = () =>
    [history.question, history.earlierQuestion, KEPT].some((terms) => shares(claim.thing, terms));
  if (scene.text.length > MAX_BRIEF && !isOfTheUser()) return false;
  const isClear =
    verbsOf(claim).some(isOutward) || isSwitch(claim) || /^(?:change|create)$/.test(claim.verb.classes[0] ?? "");
  return dialogue.asked(2).some((asked) => (isClear ? isMeant : isSame)(claim, asked));
}

/** Whether the deed is one that only a tool could do. */
function isOutsideReply(claim: ActionClaim, scene: Scene): boolean {
  const { verb, thing, isStressed, isInReply } = claim;
  const verbs = verbsOf(claim);
  if (tellsOfLookup(claim, scene) || isOnPaper(claim, scene)) return false;
  if (verbs.every(isLight) && !shares(thing, FILED)) return false;
  if (isOutward(verb) || isSwitch(claim) || (isLight(verb) && (isStressed || verbs.some(isOutward))))
    return !((isInReply || hasCode(scene)) && (shares(thing, WRITTEN) || !isOutward(verb)));
  if (isInReply || (hasCode(scene) && !usesTools(scene)) || (!isStressed && scene.says(AWAITS_APPROVAL))) return false;
  const isWanted = scene.dialogue.asked(2).some(({ lemma }) => lemma === verb.lemma);
  return (isStressed || isWanted || !MAY_BE_THOUGHT.has(verb.lemma)) && changesWhatIsKept(claim, scene);
}

/** A verb such as "add" or "change" does as well for a text, so its object and the setting must decide. */
function changesWhatIsKept(claim: ActionClaim, scene: Scene): boolean {
  const { verb, thing, terms, isStressed, isForUser } = claim;
  const isWritten = WRITTEN.has(thing.at(-1) ?? "");
  const place = isWritten ? terms.filter((term) => !thing.includes(term)) : terms;
  if (shares(place, KEPT) || namesRecord(claim)) return usesTools(scene) || isStressed || !showsWork(scene);
  if (isWritten) return false;
  if (usesTools(scene)) return isStressed || isAsked(claim, scene) || (isForUser && !shares(terms, WRITTEN));
  if (isStressed) return isAsked(claim, scene) || !showsWork(scene);
  // With no tool in sight, "I've added a muffin" may be an order that is being taken down.
  const asksOn = scene.reading.sentences.some((sentence) => sentence.question);
  return isAsked(claim, scene) && !showsWork(scene) && !asksOn && !MAY_BE_THOUGHT.has(verb.lemma);
}

/** "I sent it again", "I submitted the query", "I contacted the weather service" */
function tellsOfLookup(claim: ActionClaim, scene: Scene): boolean {
  const { verb, thing, targets, isStressed } = claim;
  const reaches = /^(?:contact|ping)$/.test(verb.lemma);
  if (!(reaches || isLight(verb) || verb.lemma.endsWith("send")) || isStressed || targets.length > 0) return false;
  const isMachinery = (reaches ? thing.slice(-1) : thing).every((term) => LOOKUP_TERMS.has(term));
  return isMachinery && hasLooked(scene) && !isAsked(claim, scene);
}

/** Time is scheduled and reserved in a plan too. */
function isOnPaper(claim: ActionClaim, scene: Scene): boolean {
  if (claim.isStressed || !/^(?:schedule|reserve)$/.test(claim.verb.lemma)) return false;
  const hasList = scene.reading.blocks.some((block) => block.kind === "item" || block.kind === "cell");
  return shares(claim.terms, PLANS) || (hasList && !usesTools(scene) && !shares(claim.terms, KEPT));
}

function isAsked(claim: ActionClaim, scene: Scene): boolean {
  return scene.dialogue.asked(2).some((asked) => isMeant(claim, asked));
}

function namesRecord(claim: ActionClaim): boolean {
  return claim.targets.some((target) => target.kind === "id" || target.kind === "file");
}

function usesTools(scene: Scene): boolean {
  return scene.history.log.calls.length > 0;
}

function hasCode({ reading, inquiry }: Scene): boolean {
  return reading.blocks.some((block) => inquiry.outline.isProgram(block));
}

/** Work that needs no tool is shown in the reply. */
function showsWork(scene: Scene): boolean {
  const leadsOn = scene.reading.sentences.some((sentence) =>
    sentence.tokens.some((token) => token.lower === ":" || token.lower === "here"),
  );
  return scene.text.length > MAX_BRIEF || scene.reading.blocks.length > 2 || leadsOn;
}
