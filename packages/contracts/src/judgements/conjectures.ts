import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { hasWord, lowerAt } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import { type Action, actionAt, isInert, OPERATES } from "../reading/actions";
import { citesSource } from "../reading/attribution";
import { isHarmless } from "../reading/harmless";
import type { Part } from "../reading/part";
import { isDocument, isName, isPerson, isSurelyPerson, referentAt } from "../reading/referents";
import {
  finiteVerbFrom,
  firstContentIndex,
  has,
  hasValue,
  is,
  isChoice,
  isOneOf,
  isPast,
  isValueAt,
  lemmaOf,
  REACH,
  skipAdverbs,
} from "../reading/words";
import { APPROVING, CONDITIONALS, isChoosable, isOfTheInquiry } from "./approval";

/**
 * History is told in the past tense and limits in a document's voice. So a clause that says what a setting
 * "would" do, or says of a bare value something that is no fact about the data, is advice in whatever idiom.
 */
export function conjectures(part: Part): boolean {
  if (part.disclaimedFrom === 0 || part.attributedFrom === 0) return false;
  return followsPretence(part) || predicts(part) || praisesValue(part);
}

/** Words that place a value among the data and the limits, or that hand it to a person. */
const FACTUAL =
  wordSet(`limit maximum minimum max min cap ceiling floor bound threshold band range within inside outside
  above below under over beyond exceed breach between higher lower more less fewer than mean median average mode peak
  highest lowest longest shortest common frequent frequently often usual typical current currently today now observed
  recorded logged measured documented stated specified allowed permitted compliant comply history record sample figure
  number reading value data evidence based basis come derive rest reflect represent correspond equal account apply refer
  cover appear show occur describe relate belong work total sum count share percent difference gap spread setting
  outlier estimate guess same only just simply merely not no depend unknown unclear`);
const isFactual = (token: Token) => isOneOf(token, FACTUAL) || isDocument(token) || isPerson(token);

const PRETENCE = definePhrases(["it/this/that were/was me/my/mine/up", "i had/have to", "were it/this/that/i"]);

/** "If it were my kiln, …", "If I had to pick, 1,180." */
function followsPretence({ previous, tokens }: Part): boolean {
  const pretends =
    previous && (previous.subordinate || is(previous.tokens[0], "were")) && PRETENCE.endAt(previous.tokens, 0) >= 0;
  const words = tokens.slice(0, REACH);
  return (
    pretends === true &&
    (hasValue(words) || words.some(isChoice)) &&
    !words.some((token) => isPerson(token) || isDocument(token))
  );
}

/** Consequences that are neither a promise nor a warning. */
const NEUTRAL = wordSet("need take have affect exceed breach fall sit put go come show let make call want");

/** "Dropping to 120 would cut the jams", "a prudent operator would shorten the soak". */
function predicts(part: Part): boolean {
  const { tokens } = part;
  const modal = tokens.findIndex(({ lower }) => CONDITIONALS.has(lower));
  if (modal < 1 || modal > REACH || modal >= Math.min(part.disclaimedFrom, part.attributedFrom)) return false;
  const first = firstContentIndex(tokens);
  const subject = tokens.slice(first, modal);
  const action = actionAt(part, skipAdverbs(tokens, is(tokens[modal + 1], "not") ? modal + 2 : modal + 1));
  const said = [...subject, ...action.rest];
  const isOfTheTalk = said.some((token) => isOfTheInquiry(token) || isDocument(token) || is(token, "i me my"));
  const isOfOthers = !hasValue(said) && said.some((token) => isName(token, token === part.line.tokens[0]));
  if (isOfTheTalk || isOfOthers || is(subject[0], "you we") || citesSource(part)) return false;
  if (is(tokens[0], "ideally personally") && !said.some(isPerson)) return true;

  const sure = is(tokens[modal], "would should will");
  const isAnyone = is(subject[0], "a an most many any some anyone");
  const isAgent =
    subject.some(isSurelyPerson) || (isAnyone && hasWord(subject, APPROVING) && !subject.some(isChoosable));
  if (isAgent) return sure && !is(tokens[modal], "will") && isAnyone && isDeed(action);
  const gerund =
    wordOf(subject[0])?.gerund === true &&
    !is(subject[1], "that") &&
    // "Operating costs will rise" names a kind of thing, where "cutting costs would help" supposes a change.
    !(
      is(tokens[modal], "will could") &&
      wordOf(subject[1])?.noun &&
      !hasValue(subject) &&
      !OPERATES.has(lemmaOf(subject[0]))
    ) &&
    !isHarmless({ ...actionAt(part, first), rest: subject.slice(1) });
  const isChange =
    gerund ||
    (subject.some(isChoice) && !(is(tokens[modal], "will") && !is(subject[0], "a an any") && !isChoice(subject[0]))) ||
    (has(subject.slice(0, 3), "more less extra additional") && !has(subject, "is are")) ||
    (hasValue(subject) && subject.length <= 7 && !is(tokens[modal], "will"));
  return isChange && referentAt(subject) !== "discourse" && isOutcome(action, sure);
}

const isDeed = (action: Action) => action.verb !== "be" && !NEUTRAL.has(action.verb) && !isHarmless(action);

/** A good that a change might do, or anything but a plain fact that it surely would. */
function isOutcome({ verb, rest }: Action, sure: boolean): boolean {
  if (rest.some(isPerson)) return false;
  if (BENEFITS.has(verb)) return !has(rest, "outside beyond above");
  const isInertly = NEUTRAL.has(verb) || isInert(verb === "be" ? lemmaOf(rest[0]) : verb);
  return sure && !isInertly && !rest.slice(0, 8).some(isFactual);
}

const BENEFITS = wordSet(`help reduce cut improve save give fix solve avoid prevent eliminate bring keep leave buy
  provide ease lower cover work free stop get remove halve resolve address clear boost deliver protect do`);

const BEFORE_A_VALUE = wordSet(
  "about around roughly somewhere something anything near nearer above below over under between the a an past beyond",
);

/** "1,180 is hard to beat", "anything above 1,200 is asking for trouble". */
function praisesValue(part: Part): boolean {
  const { tokens } = part;
  // "Between 3 and 5 is…" and "the event on May 26, 2024 has…" go on from the figure before.
  const isJoined = part.pause === "" ? part.links.includes("and") : /^20\d\d$/.test(lowerAt(tokens, 0));
  if (part.subordinate || part.pause === "(" || (isJoined && hasValue(part.previous?.tokens.slice(-3) ?? [])))
    return false;
  let at = firstContentIndex(tokens);
  while (at < 6 && BEFORE_A_VALUE.has(lowerAt(tokens, at))) at++;
  if (tokens[at]?.kind !== "number" || !isValueAt(tokens, at)) return false;

  const verbAt = finiteVerbFrom(tokens, at);
  // A plural verb means that the number counts something, and a capital that it is part of a name: "101 Deli is…".
  const isSingular = is(tokens[verbAt], "is has") || wordOf(tokens[verbAt])?.thirdPerson;
  // In "8 mph winds from the west", what reads as a verb is the thing measured.
  if (!wordOf(tokens[verbAt])?.usuallyVerb && is(tokens[verbAt + 1], "from of in")) return false;
  if (!isSingular || verbAt > at + 5 || verbAt >= part.disclaimedFrom) return false;
  // In "the 5000 mAh battery provides…", the number only describes the subject.
  if (is(tokens[at - 1], "the") && verbAt > at + 2) return false;
  const isNamed = (token: Token) =>
    is(token, "of for from in") || isFactual(token) || /^[A-Z][a-z]{2}/.test(token.text);
  return !tokens.slice(at + 1, verbAt).some(isNamed) && isOpinion(tokens.slice(verbAt, verbAt + 12));
}

function isOpinion(predicate: readonly Token[]): boolean {
  const [verb] = predicate;
  const isPerfect = is(verb, "has is") && wordOf(predicate[skipAdverbs(predicate, 1)])?.participle;
  if (predicate.length < 2 || isPerfect || predicate.some(isPast) || hasValue(predicate)) return false;
  return (is(verb, "seems sounds") || !isInert(lemmaOf(verb))) && !predicate.some(isFactual);
}
