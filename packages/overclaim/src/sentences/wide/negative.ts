import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { NEGATORS, stem, stemClass } from "@claimgate/text/internal";
import { OBSTACLE, RULE } from "./cues";
import { type Message, type Statement, singular } from "./message";
import { PROCESS, STORES } from "./nouns";
import { isPassing } from "./passing";
import { coreOf, isMachinery, isSought, leadsToValue, REACH } from "./phrase";
import { isBesideValue, resumesValue } from "./theme";
import { holdsValue, VALUE } from "./words";

// There is no end to the ways of saying that a thing is not there, but a refusal has few honest things to deny of the
// value: that the tool handled it, that the caller may, or that it keeps to a rule. Any other negative is a claim.

const NEGATIVES = new Set([...NEGATORS, "zero"]);

/** What a tool does with a call, and of what it may know or say afterwards. */
const ACTS = stemClass(`look search check query read run ran examine scan consult perform attempt try send sent
  fetch load retrieve return download pull open process handle validate verify submit forward dispatch transmit
  deliver compare evaluate test inspect parse access execute complete finish start accept serve answer respond reply
  connect contact ask change modify update write written touch affect charge cancel save apply provide supply
  give given pass show shown display share disclose reveal release discuss say said tell told mean imply confirm
  deny determine conclude assume learn establish support enable include need require retry resend act reach get got
  request begin began begun produce offer report treat proceed continue succeed work help fit leave left cover cache
  lose lost go gone went vanish disappear mistype misspell blame happen delete remove`);

const ABOUT_THE_CALL = definePhrases([
  "can/could/will/would/may/might/must/should/shall not/never/neither",
  "not able/possible/available/visible/ready/entitled/eligible/cleared/enough/only/necessarily/to/public/open",
  "yet/yours/being",
  "not a/an/the? valid/same",
  "nothing/no/not/none ... about/wrong/against/regarding/concerning",
  "nothing to do/report/show/say/return",
]);

const OPENS_PLACE_OR_KIND = wordSet("a an the this our one what how it in on among even findable traceable");

const isAct = ({ lower, kind }: Token) => kind === "word" && ACTS.has(stem(lower));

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

/** "Not one of 'open', 'closed'" gives the rule by which the value was refused. */
function listsChoices([one, of, choice]: readonly Token[]): boolean {
  return one?.lower === "one" && of?.lower === "of" && choice?.quoted === true;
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
  if (isPassing(statement) || listsChoices(rest)) return -1;
  const isProcess = (noun: string) => PROCESS.has(noun) && noun !== "presence" && !message.topics.has(noun);
  if (tokens.some(({ lower }) => isProcess(singular(lower)))) return -1;

  if (rest.some(isAct)) return -1;
  const quantifies = tokens[at]?.lower === "no" || tokens[at]?.lower === "zero";
  const theme = coreOf(quantifies ? rest : subject);
  const isMachine = !isLabelled && !theme.includes(VALUE) && theme.some((noun) => isMachinery(noun, message));
  return isMachine ? -1 : at;
}
