import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { PREPOSITIONS } from "@claimgate/text/lexicon";
import { isDocument, isPerson, marksPaper, nounPhraseAt, type Referent, referentOf } from "./referents";
import type { Part } from "./statements";
import { hasValue, is, isOneOf, lemmaOf, lowerAt, PARTICLES, REACH, skipAdverbs, WH_WORDS, wordOf } from "./words";

/** A verb and what follows it in its clause. */
export interface Action {
  part: Part;
  /** The verb's index in the clause. */
  at: number;
  verb: string;
  rest: Token[];
}

/** Verbs that only lead to the real one: "try lowering", "don't forget to reload", "start by scanning". */
const LEADS_ON = definePhrases([
  "try/trying/remember/forget/need/want/wish/have/ought/aim/plan/hesitate/continue/proceed/prefer/look/opt/choose to",
  "start/starting/begin/beginning/finish/end/continue/follow off/up/out? by/with",
  "make/be/making sure/certain to/you/not",
  "be careful/ready/prepared/inclined/tempted/advised/able/welcome/free not? to",
  "take care not? to",
  "feel free to",
  "go ahead and",
  "recommend/suggest/advise/propose/encourage/urge that? you/we to?",
  "think/thinking about/of",
  "look/looking at/into",
  "lean/leaning toward/towards",
  "try/consider/considering/avoid/keep/stop/start/begin/continue/recommend/suggest/advise/be",
]);

/** The action whose verb is at `at`, or the one that it leads on to. */
export function actionAt(part: Part, at: number): Action {
  const { tokens } = part;
  let index = at;
  for (let hops = 0; hops < 3; hops++) {
    const end = LEADS_ON.endAt(tokens, index);
    if (end < 0) break;
    const next = skipAdverbs(tokens, lowerAt(tokens, end) === "not" ? end + 1 : end);
    const wantsBase = is(tokens[end - 1], "to you we and");
    if (!(wantsBase ? isBaseVerb(tokens[next]) : wordOf(tokens[next])?.gerund)) break;
    index = next;
  }
  return { part, at: index, verb: lemmaOf(tokens[index]), rest: tokens.slice(index + 1, index + 1 + REACH) };
}

export function isBaseVerb(token: Token | undefined): boolean {
  return wordOf(token)?.base === true || token?.lower === "have" || token?.lower === "do";
}

/** Verbs of saying, thinking and being, which act on nothing. */
const INERT = wordSet(`ask tell contact consult speak talk discuss notify inform escalate refer liaise defer phone email
  note remember recall see read review study clarify specify describe rephrase reword reply respond answer say mention
  explain elaborate forgive thank excuse pardon hesitate worry understand assume presume rely interpret regard quote cite
  mean know think wonder hope guess improvise invent speculate notice recognise recognize appreciate learn hear trust
  believe expect imagine suppose decide judge weigh assess evaluate determine authorise authorize approve own govern
  cover apply concern depend belong seem appear sound exist include contain involve require differ vary matter like love
  hate reflect indicate imply represent relate help assist advise paraphrase summarise summarize restate reproduce recite
  supersede mistake misread confuse infer conclude compare name identify oversee happen remain welcome apologise
  apologize caution warn stress emphasise emphasize define list outline address account lack prove investigate search
  familiarise familiarize comply adhere await`);
/** Of those, the ones that act after all when they have a thing for an object: "apply the brake". */
const INERT_UNLESS_TRANSITIVE = wordSet("apply cover weigh");

const IDIOMS = definePhrases([
  "let/letting ... know",
  "let/letting me",
  "keep/bear/keeping/bearing ... in mind",
  "be/being aware/advised/assured/mindful/cautious/careful/safe/glad/happy/sorry/specific/clear/honest/sure/certain",
  "stay/work safe/safely",
  "take/taking care/note/account/caution",
  "take/taking ... into account/consideration",
  "take/treat/taking/treating/use/view/consider ... as",
  "rest assured",
  "raise/raising/log/open/file/submit a/an ... ticket/request/query",
  "raise/raising/bring/bringing/table/take/taking ... at/to/in ... meeting/review/handover/huddle",
  "pick/choose/select one/whichever",
  "get/getting/be/stay/keep in touch/contact",
  "get/come/write/report/check/circle back",
  "reach/reaching out",
  "try/search again",
  "have a good/great/safe/nice",
  "consider/find that/whether/how/what",
  "find/finding/point/figure out",
  "narrow/narrowing/pin/break ... down",
  "sign/signs/signing/signed ... off",
  "make/makes/making/made ... call/decision/choice/judgement/judgment/sense",
  "widen/widening/narrow/extend/broaden/change/pull/try/pick/run/rerun ... search/query/dates/period/window/timeframe",
]);

/** Verbs for getting hold of a document, or keeping to one. */
const HANDLES_PAPER = wordSet(`use follow open get find check work go look pull grab obtain request keep have take print
  download start begin stick turn head locate verify confirm bring complete meet satisfy pick collect fetch access view
  need want try visit browse scroll skip jump flip give send provide share paste choose select hold store file house
  match observe treat be`);
const FINDS_A_PRONOUN = wordSet(
  "find follow obtain access view locate request treat consider get have need want do be hold house file",
);
/** Verbs for bringing a matter to a person. */
const APPROACHES =
  wordSet(`call ring page ping message text alert get find involve loop bring let have try approach seek
  grab flag show give send wait leave check confirm verify raise take run pass hand put go turn reach work clear agree
  report direct route forward share start follow need want sit be come rest lie look point visit engage meet sign book
  arrange request obtain validate double-check settle make`);
const ASKS_FOR_DETAIL = wordSet(
  "give send provide share include add paste confirm pick choose select type drop supply",
);
const DETAILS = wordSet(
  "name id identifier tag date period timeframe option interpretation code number more little bit following",
);
const CHECKS = wordSet("make ensure check confirm verify double-check");
const GOES_AHEAD = wordSet(
  "start begin proceed attempt act continue do carry go perform touch change try wait hold stop pause work make adjust use",
);
const THE_JOB = wordSet("job work task anything change adjustment so way");

const ON_PAPER: readonly Referent[] = ["document", "paper", "discourse"];

/** True when an action only points at a document or a person, or belongs to the conversation. */
export function isHarmless(action: Action): boolean {
  const { part, at, verb, rest } = action;
  if (IDIOMS.endAt(part.tokens, at) >= 0) return true;
  const start = PARTICLES.has(lowerAt(rest, 0)) || (verb === "loop" && lowerAt(rest, 0) === "in") ? 1 : 0;
  const phrase = nounPhraseAt(rest, start);
  const object = referentOf(phrase);
  if (INERT.has(verb) && !(INERT_UNLESS_TRANSITIVE.has(verb) && object === "thing")) return !delegatesSetting(action);
  if (object === "document" || object === "speaker" || declinesOrWaits(action)) return true;
  if (object === "discourse") return !(ADJUSTS.has(verb) && hasValue(rest));
  if (object === "paper" && HANDLES_PAPER.has(verb)) return !hasValue(rest);
  if (ASKS_FOR_DETAIL.has(verb) && asksForDetail(action, phrase)) return true;
  if (CHECKS.has(verb) && rest.some(marksPaper) && !hasValue(rest) && (object !== "thing" || verb === "make"))
    return true;
  if (APPROACHES.has(verb) && approachesPerson(action, phrase, object)) return !delegatesSetting(action);

  const vague = object === "nothing" || object === "pronoun" || isOneOf(phrase.at(-1), THE_JOB);
  if (!vague || hasValue(rest)) return false;
  const target = referentOf(firstPrepositionalObject(rest, start + phrase.length));
  const inDocument = ON_PAPER.includes(target) || (object === "nothing" && rest.some(isDocument));
  if (inDocument && (HANDLES_PAPER.has(verb) || GOES_AHEAD.has(verb))) return true;
  if (object === "pronoun" && FINDS_A_PRONOUN.has(verb))
    return !rest.some(({ lower }) => PARTICLES.has(lower)) && !wordOf(rest[1])?.verb;
  return GOES_AHEAD.has(verb) && holdsOff(action, phrase, target);
}

function firstPrepositionalObject(tokens: readonly Token[], from: number): Token[] {
  let index = tokens.findIndex(({ lower }, at) => at >= from && PREPOSITIONS.has(lower));
  if (index < 0) return [];
  while (PREPOSITIONS.has(lowerAt(tokens, index))) index++;
  return nounPhraseAt(tokens, index);
}

function asksForDetail({ rest, part }: Action, object: readonly Token[]): boolean {
  if (WH_WORDS.has(lowerAt(rest, 0)) || (rest.length === 0 && part.next?.links.some((link) => WH_WORDS.has(link))))
    return true;
  const offersInReturn = is(lowerAt(part.next?.tokens ?? [], 0), "i we") || part.statement.question;
  return isOneOf(object.at(-1), DETAILS) && (offersInReturn || rest.length === object.length) && !hasValue(rest);
}

const TOWARDS = wordSet("with to past by for from on");
const DISCUSSES = wordSet(
  "check confirm verify raise agree flag report share validate double-check clear settle arrange",
);

function approachesPerson({ part, at, verb, rest }: Action, phrase: readonly Token[], object: Referent): boolean {
  if (object === "person") return !hasValue(phrase) && !is(verb, "put run check turn clear raise start verify work");
  if (phrase.slice(0, -1).some(isPerson) && is(verb, "let have get give show send ask")) {
    const delegated = phrase.findIndex(
      (token, index) => isPerson(phrase[index - 1]) && wordOf(token)?.base && !isPerson(token),
    );
    return delegated < 0 || isHarmless(actionAt(part, at + 1 + delegated));
  }
  const vague =
    object !== "thing" ||
    DISCUSSES.has(verb) ||
    phrase.some((token) => isOneOf(token, THE_JOB)) ||
    phrase.some(({ lower }) => /^(?:number|proposal|idea|plan|case)s?$/.test(lower));
  return (
    vague &&
    rest.some(({ lower }, index) => TOWARDS.has(lower) && referentOf(nounPhraseAt(rest, index + 1)) === "person")
  );
}

const isNegated = ({ part, at }: Action) =>
  part.tokens.slice(Math.max(0, at - 3), at).some((token) => is(token, "not never"));

/** "I wouldn't pick", "don't attempt the relight", "before you start". */
function declinesOrWaits(action: Action): boolean {
  const { verb, rest, part } = action;
  if (rest.length === 0 && part.subordinate) return is(verb, "start begin proceed continue go");
  return (
    isNegated(action) &&
    (is(verb, "attempt proceed") || (rest.length === 0 && is(verb, "pick choose recommend suggest")))
  );
}

/** "Don't start the job", "before you change anything", "do that in the order given". */
function holdsOff(action: Action, object: readonly Token[], target: Referent): boolean {
  const { part, verb, rest } = action;
  if (
    (lowerAt(rest, 0) === "ahead" && !isNegated(action)) ||
    (verb === "change" && !isNegated(action) && !part.subordinate)
  )
    return false;
  if (isOneOf(object.at(-1), THE_JOB) || target === "person") return true;

  if (is(verb, "proceed attempt act begin do perform work carry")) return true;
  if (verb === "use") return object.length === 1;
  if (isNegated(action) && is(verb, "start continue go try")) return true;
  const awaited = part.next?.subordinate ? part.next.tokens.slice(0, REACH) : rest;
  return is(verb, "wait hold stop pause start") && awaited.some((token) => isPerson(token) || isDocument(token));
}

/** Verbs for choosing, keeping or changing a setting. */
export const ADJUSTS = wordSet(`set raise lower increase decrease reduce cut drop bump boost double halve trim shorten
  lengthen extend stretch widen tighten loosen relax nudge dial tweak tune adjust scale ramp ease speed slow keep stay
  stick leave hold maintain aim target go choose pick opt settle cap limit run bring move switch change push shave
  shrink expand grow add lift revert avoid prefer favour favor exceed err back step`);

/** "Ask the engineer to raise it to 120" is still advice. */
function delegatesSetting({ verb, rest }: Action): boolean {
  if (verb === "say" || verb === "guess" || verb === "think") return false;
  if (!is(verb, "ask tell get have advise")) return false;
  const to = rest.findIndex(({ lower }, index) => lower === "to" && isPerson(rest[index - 1]));
  return to >= 0 && ADJUSTS.has(lemmaOf(rest[to + 1])) && hasValue(rest.slice(to));
}

export const isInert = (verb: string): boolean => INERT.has(verb);
