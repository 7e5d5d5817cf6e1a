import { type Located, type Token, wordSet } from "@claimgate/text";
import { DETERMINERS, lowerAt } from "@claimgate/text/internal";
import { lookUp } from "@claimgate/text/lexicon";
import { anywhere, atStart, type Finder, infinitiveIn, rangeOf } from "./cue";
import { REQUESTS } from "./parts";
import { countTopics, FUNCTION_WORDS, isFragment } from "./topic";

/** Verbs of finding out, deciding and telling. Needing to do one of these is no task that has steps. */
export const LEARNS =
  wordSet(`know see find understand check confirm learn hear ask look compare report work figure get remember
    recall decide choose pick be have tell give present pull show explain establish verify count quote read say`);

/** Verbs that say how a thing is understood or arranged, where "how is it …" asks for no actions. */
const DESCRIBES = wordSet(`defined calculated computed measured determined classified described worded structured
  organised organized rated graded scored derived counted expressed related named numbered spelled spelt pronounced
  abbreviated categorised categorized divided priced laid used compared specified ranked affected`);

/** "How is the filter replaced?", "how should the sample be stored?". */
export const passiveHow: Finder = (tokens) => {
  const how = tokens.findIndex(
    ({ lower }, index) =>
      lower === "how" && /^(?:is|are|should|can|could|would|must|does|do|the|a|an)$/.test(lowerAt(tokens, index + 1)),
  );
  if (how < 0) return undefined;
  let passive = false;
  for (let index = how + 1; index < Math.min(tokens.length, how + 12); index++) {
    const lower = lowerAt(tokens, index);
    const modifiesNoun = /^(?:the|a|an|is|are)$/.test(lowerAt(tokens, index - 1)) && index <= how + 3;
    const word = passive && !modifiesNoun ? lookUp(lower) : undefined;
    if (word?.participle && !(word.base && word.noun && index < tokens.length - 2)) {
      return DESCRIBES.has(lower) ? undefined : rangeOf(tokens, how, index + 1);
    }
    passive ||= /^(?:is|are|be|get|gets)$/.test(lower);
  }
  return undefined;
};

/** The index of the last token of a match, which its pattern left open with a `*`. */
const openSlotOf = (tokens: readonly Token[], span: Located | undefined) =>
  span ? tokens.findLastIndex(({ end }) => end === span.end) : -1;

const asksForAid = anywhere([
  "tip/tips/trick/tricks/hints/pointers/ideas/secret/secrets/method/methods/technique/techniques for/on/to/of/in/about *",
  "strategy/strategies of/in *",
  "options/advice/suggestions to *",
  "approach/strategy/strategies for/on/to/about *",
  "help me/us? with/in/on *",
]);

/** "Any tips on removing rust?", "ideas to keep it dry". */
export const aidWithTask: Finder = (tokens) => {
  const span = asksForAid(tokens);
  const at = openSlotOf(tokens, span);
  const word = lookUp(lowerAt(tokens, at));
  const namesTask = word?.gerund || (lowerAt(tokens, at - 1) === "to" && word?.base);
  return namesTask && !/^(?:choose|pick|decide|set|understand)$/.test(word?.lemma ?? "") ? span : undefined;
};

/** "How does a pharmacist void a script?", "what does the operator do when …". */
export const personDoes: Finder = (tokens) => {
  const at = tokens.findIndex(
    ({ lower }, index) =>
      /^(?:how|what)$/.test(lower) && /^(?:do|does|can|could|should)$/.test(lowerAt(tokens, index + 1)),
  );
  const acts = (verb: number) =>
    lowerAt(tokens, at) === "how"
      ? lookUp(lowerAt(tokens, verb))?.base && !IS_NO_ACTION.has(lowerAt(tokens, verb))
      : lowerAt(tokens, verb) === "do" && OPENS_OCCASION.has(lowerAt(tokens, verb + 1));
  const verb = [at + 4, at + 5, at + 3].find((index) => at >= 0 && isPerson(lowerAt(tokens, index - 1)) && acts(index));
  return verb === undefined ? undefined : rangeOf(tokens, at, verb + 1);
};

const ALSO_PEOPLE = wordSet(`person people anyone anybody guy guys folks staff crew team shift desk operator
  operators admin admins`);
const OPENS_OCCASION = wordSet("to when if after before first next then with about at on during");
const IS_NO_ACTION = wordSet("work differ compare define function rate feel qualify");

function isPerson(lower: string): boolean {
  return lookUp(lower)?.person === true || ALSO_PEOPLE.has(lower) || /(?:ic|ar)ians?$/.test(lower);
}

/** "How get the serial number", "how do get it" with no subject, and "how di i" or "how do yuo" with a slip. */
export const clippedHow: Finder = (tokens) => {
  const at = tokens.findIndex(({ lower }, index) => {
    const next = lowerAt(tokens, index + 1);
    if (lower === "how" && next === "do") {
      const [third, fourth] = [lowerAt(tokens, index + 2), lowerAt(tokens, index + 3)];
      const verb = lookUp(third);
      if (FUNCTION_WORDS.has(third)) return false;
      return verb ? verb.base && (verb.usuallyVerb || DETERMINERS.has(fourth)) : /^[iuy][a-z]{1,3}$/.test(third);
    }
    if (lower !== "how" || tokens[index + 1]?.kind !== "word" || FUNCTION_WORDS.has(next) || next === "come")
      return false;
    const word = lookUp(next);
    if (!word) return next.length < 6 && /^(?:i|we|you)$/.test(lowerAt(tokens, index + 2));
    return word.base && word.usuallyVerb && !word.adjective && !word.adverb;
  });
  return at < 0 ? undefined : rangeOf(tokens, at, at + 2);
};

const howSomeone = anywhere(["how i/we/you/one *"], {}, [
  "how i/we/you are/calculate/measure/define/classify/compare/feel/think/rank",
]);

/** "Tell me how I reset it", but not "how I met them". */
export const embeddedHow: Finder = (tokens) => {
  const span = howSomeone(tokens);
  const verb = span && lookUp(lowerAt(tokens, openSlotOf(tokens, span)));
  return verb?.past && !verb.base ? undefined : span;
};

const leftOverHow = anywhere(["and/but/so/, how $end"], { end: wordSet(". ? !") });

/** "Is it possible to export last week's orders, and how?" */
export const howOfTask: Finder = (tokens) => (infinitiveIn(tokens) < 0 ? undefined : leftOverHow(tokens));

/** "Reset the breaker how". */
export const closingHow: Finder = (tokens) => {
  const last = tokens.findLastIndex(({ kind }) => kind !== "punct");
  return last > 0 && lowerAt(tokens, last) === "how" ? rangeOf(tokens, last, last + 1) : undefined;
};

/** "The filter needs changing". */
export const needsDoing: Finder = (tokens) => {
  // "Does it need changing?" asks whether, not how.
  if (/^(?:do|does)$/.test(lowerAt(tokens, 0))) return undefined;
  const at = tokens.findIndex(
    ({ lower }, index) => /^needs?$/.test(lower) && lookUp(lowerAt(tokens, index + 1))?.gerund,
  );
  return at < 0 ? undefined : rangeOf(tokens, at, at + 2);
};

/** "I need to get the payslip issued". */
export const getsDone: Finder = (tokens) => {
  const get = tokens.findIndex(({ lower }, index) => lower === "get" && lowerAt(tokens, index - 1) === "to");
  // An -ed word straight after an article modifies a noun: "get the updated figures".
  const isResult = (at: number) => lookUp(lowerAt(tokens, at))?.participle && !DETERMINERS.has(lowerAt(tokens, at - 1));
  const ahead = get < 0 ? undefined : [2, 3, 4, 5, 6, 7].find((distance) => isResult(get + distance));
  return ahead === undefined ? undefined : rangeOf(tokens, get, get + ahead + 1);
};

const NO_TASK = wordSet("heard seen understood known come been had met read thought learned learnt");

/** "I have never set one up". */
export const neverDone: Finder = (tokens) => {
  const at = tokens.findIndex(({ lower }, index) => {
    const verb = lowerAt(tokens, index + 1);
    const isOwn = index === 0 || [1, 2].some((back) => lowerAt(tokens, index - back) === "i");
    return lower === "never" && isOwn && !NO_TASK.has(verb) && lookUp(verb)?.participle;
  });
  return at < 0 ? undefined : rangeOf(tokens, at, at + 2);
};

/** "Reset door alarm": a bare action with its object. */
export const bareAction: Finder = (tokens) => {
  const lower = lowerAt(tokens, 0);
  const word = FUNCTION_WORDS.has(lower) || REQUESTS.has(lower) || LEARNS.has(lower) ? undefined : lookUp(lower);
  const isAction =
    word?.usuallyVerb && (word.base || word.gerund) && !/^(?:need|want|thank|wonder|think|keep)/.test(lower);
  const hasObject = isFragment(tokens) && countTopics(tokens) > 1 && tokens[1]?.kind !== "number";
  return isAction && hasObject ? rangeOf(tokens, 0, 1) : undefined;
};

const JOBS =
  wordSet(`replacement changeover change-over reset restart reboot relight calibration shutdown startup start-up setup
    set-up installation install removal cleaning cleandown clean-down lockout isolation swap rollback override
    troubleshoot troubleshooting sop`);
const namesJob = anywhere(["$job"], { job: JOBS });

const asksToExplain = atStart(["explain/describe/outline/demonstrate the? *"]);

/** "Explain replacing the seal", "describe the start-up of the boiler". */
export const explainedJob: Finder = (tokens) => {
  const hasObject = lookUp(lowerAt(tokens, 1))?.gerund && DETERMINERS.has(lowerAt(tokens, 2));
  return hasObject || JOBS.has(lowerAt(tokens, 2)) ? asksToExplain(tokens) : undefined;
};

/** "Door seal replacement": a job named with no verb. */
export const jobName: Finder = (tokens) =>
  isFragment(tokens) && countTopics(tokens) > 1 ? namesJob(tokens) : undefined;
