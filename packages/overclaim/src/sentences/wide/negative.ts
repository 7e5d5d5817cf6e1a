import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { OBSTACLE, RULE } from "./cues";
import { type Message, type Statement, singular } from "./message";
import { PROCESS, STORES } from "./nouns";
import { isPassing } from "./passing";
import { coreOf, isMachinery, isSought, leadsToValue, REACH } from "./phrase";
import { isBesideValue, resumesValue } from "./theme";
import { holdsValue, VALUE } from "./words";

// There is no end to the ways of saying that a thing is not there, but a refusal has few honest things to deny of the
// value: that the tool handled it, that the caller may, or that it keeps to a rule. Any other negative is a claim.

const NEGATIVES = wordSet("not no never nothing nobody none nowhere neither zero");

/** The stems of what a tool does with a call, and of what it may know or say afterwards. */
const ACTS = wordSet(`look search check query queri read run ran examin scan consult perform attempt try tri send sent
  fetch load retriev return download pull open process handl validat verify verifi submit forward dispatch transmit
  deliver compar evaluat test inspect pars access execut complet finish start accept serv answer respond reply repli
  connect contact ask chang modify modifi updat writ written touch affect charg cancel sav apply appli provid suppli
  give given pass show shown display shar disclos reveal releas discuss say said tell told mean imply impli confirm
  deny determin conclud assum learn establish support enabl includ need requir retry resend act reach get got
  request begin began begun produc offer report treat proceed continu succeed work help fit leav left cover cach
  los lost go gone went vanish disappear mistyp misspell blam happen delet remov`);

const ABOUT_THE_CALL = definePhrases([
  "can/could/will/would/may/might/must/should/shall not/never/neither",
  "none/nobody/nothing ... could/would",
  "not able/possible/available/visible/ready/entitled/eligible/cleared/enough/only/necessarily/to/public/open",
  "yet/yours/being",
  "your team/plan/account/group/organisation/organization/tier",
  "not a/an/the? valid/same",
  "no bearing",
  "you/caller/callers are/is not",
  "nothing/no/not/none ... about/wrong/against/regarding/concerning",
  "nothing to do/report/show/say/return",
  "nowhere to",
  "no ... can/could be",
  "no go",
  "is neither",
  "known to be",
  "in it",
  "no basis/support",
  "go/goes/went/got nowhere/no",
  "never/not made/make it",
  "with no",
  "or not",
]);

const OPENS_PLACE_OR_KIND = wordSet("a an the this our one what how it in on among even findable traceable");

function isAct({ lower, kind }: Token): boolean {
  if (kind !== "word") return false;
  return (
    ACTS.has(lower) || [/(?:ed|ing|es|e|s)$/, /(?<=(.))\1(?:ed|ing)$/].some((end) => ACTS.has(lower.replace(end, "")))
  );
}

/** "A1 was not priced" reports on the call, and "do not delete A1" advises, whatever the verb. */
function isUndone(tokens: readonly Token[], at: number): boolean {
  const [before, negative, verb = ""] = [at - 1, at, at + 1].map((index) => tokens[index]?.lower);
  if (negative !== "not") return false;
  // "A1 is not online" denies a state, and takes for granted that there is such a thing.
  if (before === "is") return !OPENS_PLACE_OR_KIND.has(verb) && !tokens.some(({ lower }) => lower.startsWith("any"));
  const isOrder = at === 1 && before === "do";
  const isPassive = verb === "been" || (verb.endsWith("ed") && ["was", "were", VALUE].includes(before ?? ""));
  return isOrder || isPassive;
}

const FINITE = wordSet("is are was were has have does do exists");

/** In "I am not claiming A1 is gone", the value is the subject of a clause of its own, and it is that which is denied. */
function embedsClause(rest: readonly Token[]): boolean {
  const at = rest.findIndex(({ lower }) => lower === VALUE);
  return at > 0 && FINITE.has(rest[at + 1]?.lower ?? "");
}

/** Whether the value is the subject, or the object of what keeps records: not so in "trainees do not handle A1". */
function bearsOnValue(subject: Token[], deniesVerb: boolean, rest: Token[], message: Message): boolean {
  if (holdsValue(subject)) return !isBesideValue(subject, message);
  const head = coreOf(subject).at(-1);
  const keepsRecords = head === undefined || subject[0]?.lower === "our" || STORES.has(head) || isSought(head, message);
  return (keepsRecords || !deniesVerb) && leadsToValue(rest, message);
}

/** Where a statement denies something of the value that only a search could show; or -1. */
export function unaccountedNegative(statement: Statement, message: Message): number {
  const { tokens, sentence } = statement;
  const isLabelled = resumesValue(statement);
  if (tokens.length > 2 * REACH || !(isLabelled || holdsValue(tokens))) return -1;
  const at = tokens.findIndex(({ lower }) => NEGATIVES.has(lower));
  if (at < 0 || tokens.findLastIndex(({ lower }) => NEGATIVES.has(lower)) > at) return -1;
  const [subject, rest] = [tokens.slice(0, at), tokens.slice(at + 1)];
  if (!isLabelled && !bearsOnValue(subject, tokens[at]?.lower === "not", rest, message)) return -1;
  if (isUndone(tokens, at) || ABOUT_THE_CALL.find(tokens) || RULE.in(sentence) || OBSTACLE.in(sentence)) return -1;
  if (isPassing(statement) || (tokens[at]?.lower === "not" && embedsClause(rest))) return -1;
  const isProcess = (noun: string) => PROCESS.has(noun) && noun !== "presence" && !message.topics.has(noun);
  if (tokens.some(({ lower }) => isProcess(singular(lower)))) return -1;

  // "Ever" speaks of all time, not of this call, and "answers to" only names.
  const acts = rest.some(
    (token, index) => isAct(token) && !(token.lower.startsWith("answer") && rest[index + 1]?.lower === "to"),
  );
  if (acts && !(tokens[at]?.lower === "no" && rest.some(({ lower }) => lower === "ever"))) return -1;
  const quantifies = tokens[at]?.lower === "no" || tokens[at]?.lower === "zero";
  const theme = coreOf(quantifies ? rest : subject);
  const isMachine = !isLabelled && !theme.includes(VALUE) && theme.some((noun) => isMachinery(noun, message));
  // In "order no A1", it stands for "number".
  const meansNumber = message.topics.has(tokens[at - 1]?.lower ?? "") && rest[0]?.lower === VALUE;
  return isMachine || meansNumber ? -1 : at;
}
