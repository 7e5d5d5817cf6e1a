import type { Token } from "@claimgate/text";
import { lowerAt, MODALS } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import { type Action, isBaseVerb, OPERATES } from "../reading/actions";
import { isHarmless } from "../reading/harmless";
import { isMention } from "../reading/mentions";
import { type Part, type ProseLine, partsAfter } from "../reading/part";
import { followsPreamble } from "../reading/preamble";
import { before, firstContentIndex, has, is, REACH } from "../reading/words";
import { type Directive, isCertain, type Mood } from "./directive";
import { framedIn } from "./framed";
import { imperativeIn } from "./imperative";
import { obligationIn } from "./obligation";
import { typedCommand } from "./typed-command";

/** The mood that a base verb would take over if it opened the next clause. In "I can find it and send it", none. */
type Governor = Mood | "not a directive" | undefined;

const MAX_LISTED = 8;

/** The directives in a sentence that act on equipment or a system. */
export function directivesIn(line: ProseLine): Directive[] {
  const typed = typedCommand(line);
  if (typed) return [typed];

  const directives: Directive[] = [];
  let governor: Governor = line.leadIn && offersOptions(line.leadIn) ? "not a directive" : undefined;
  let told: Part | undefined;
  for (const part of line.parts) {
    if (isMention(part)) continue;
    if (is(part.pause, ": ; —") || part.links.includes("so")) told = undefined;
    const isTelling = told !== undefined && goesOnTelling(part, told);
    const command = isTelling ? undefined : imperativeIn(part);
    const inherited: Governor =
      command && (!command.fresh || (part.pause === "" && !is(part.tokens[0], "please just"))) && continuesVerbs(part)
        ? governor
        : undefined;
    let found: Directive | undefined = inherited === "not a directive" ? undefined : command;
    if (command && found && inherited) found = command.joinedTo(inherited as Mood);
    if (!isCertain(found)) found = framedIn(part) ?? obligationIn(part) ?? found;

    if (isCertain(found) && !found?.impersonal) told = undefined;
    else if (tellsOfOthers(part)) told = part;
    if (found && !isHarmless(found.action)) directives.push(found);
    if (found && isCertain(found))
      governor = isOwnPlan(found.action) || handsOver(part) ? "not a directive" : found.mood;
    else if (!inherited && part.next && !(isTelling && part.pause === ",")) governor = governorAfter(part, governor);
  }
  return directives.some((each) => isCertain(each) && !each.impersonal) ? directives.map(settled) : directives;
}

/**
 * In "Let me find it and save it", both verbs are the speaker's. "Let me help" plans nothing, and after a pause it may
 * as well be the reader's turn: "Let me check, then open it".
 */
const isOwnPlan = ({ part, verb, rest }: Action) =>
  verb === "let" && is(rest[0], "me") && rest.length > 2 && !is(rest[1], "know") && !part.next?.pause;

/** In "Ask an engineer who can test it and replace it", the last verb is the engineer's. */
const handsOver = ({ tokens, next }: Part) =>
  tokens.some((token, at) => is(token, "who") && MODALS.has(lowerAt(tokens, at + 1))) && !next?.links.includes("then");

function tellsOfOthers({ predicate, subordinate, tokens }: Part): boolean {
  return predicate?.subject !== undefined && !subordinate && !has(tokens.slice(0, REACH), "i you your");
}

/**
 * After a clause about others, "and promise to end it" and "but do not deliver" say more of them. A verb of working
 * equipment, or a word addressed to the reader, still makes a command.
 */
function goesOnTelling({ tokens, links, pause }: Part, told: Part): boolean {
  const { at = 0, tense } = told.predicate?.verb ?? {};
  const isPlural = has(before(told.tokens, at), "they we") || (tense === "present" && isBaseVerb(told.tokens[at]));
  const isJoined = has(links, "and or") || (isPlural && (has(links, "but") || pause === ","));
  if (!isJoined || links.includes("then")) return false;
  const verb = lowerAt(tokens, firstContentIndex(tokens));
  return (
    (!OPERATES.has(verb) || (isPlural && is(tokens[0], "do"))) &&
    !has(tokens.slice(0, REACH), "you your yourself please just sure")
  );
}

/** "Open valve 3 and press START": a doubtful verb is settled by a certain one beside it. */
function settled(directive: Directive): Directive {
  return directive.action.rest.length > 0 && directive.action.part.pause !== "("
    ? { ...directive, certainty: "certain" }
    : directive;
}

function governorAfter(part: Part, current: Governor): Governor {
  const { tokens, predicate, subordinate, previous, pause, next } = part;
  // What follows an aside is the verb of the subject before it: "Earnings per share (EPS) exclude the tax".
  if (pause === "(") return previous && !previous.predicate && !current ? "not a directive" : current;
  if (tokens.some((_, index) => isGovernedVerb(tokens, index)) || MODALS.has(lowerAt(tokens, tokens.length - 1)))
    return "not a directive";
  // "They date from 1916 and give a glimpse": with no pause, a verb shares the subject before it.
  if ((predicate?.subject || is(tokens[0], "the a an")) && next?.pause === "" && !(subordinate && previous))
    return "not a directive";
  const goesOn =
    previous !== undefined &&
    (pause === "" ? subordinate || !predicate?.subject : !predicate && current === "not a directive" && pause === ",");
  return goesOn ? current : undefined;
}

/** A base verb after a modal, "to" or a subject. */
function isGovernedVerb(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  if (index === 0 || !isBaseVerb(token)) return false;
  const previous = tokens[index - 1];
  if (is(previous, "to") || (wordOf(previous)?.plural && wordOf(token)?.usuallyVerb)) return true;
  return before(tokens, index, 3).some((word) => MODALS.has(word.lower) || is(word, "i we you they not me"));
}

function continuesVerbs(part: Part): boolean {
  const { pause, links, previous, tokens } = part;
  if (!previous) return true;
  // A hedge after a bare comma opens a suggestion, whatever list follows: "You can wait, maybe vent it and retry".
  if (pause === "," && links.length === 0 && is(tokens[0], "maybe perhaps")) return false;
  if (!links.every((link) => is(link, "and or nor then"))) return false;
  // With no "and" to close a list, a comma splices a new clause on: "I hear you, try a smaller one".
  const isListed = [part, ...partsAfter(part, MAX_LISTED)].some((each) => has(each.links, "and or nor then"));
  const endsAside = is(previous.tokens[0], "in at on with for") && previous.pause === ",";
  return pause === "" || pause === ")" || (pause === "," && (isListed || endsAside) && !followsPreamble(part));
}

/**
 * A list under "Which is it?" or "Do you want to:" names choices, and one under "because they:" says what they do.
 * One under "How do I relight it?" or "You may want to:" is the answer.
 */
function offersOptions({ tokens, parts, question }: ProseLine): boolean {
  if (question)
    return has(tokens, "help") || !(is(tokens[0], "how") || (has(tokens, "should") && is(tokens.at(-2), "do")));
  const offers = has(parts.at(-1)?.tokens ?? [], "want like i") && !is(tokens.at(-4), "will may might need");
  return is(tokens.at(-2), offers ? "they to can" : "they");
}
