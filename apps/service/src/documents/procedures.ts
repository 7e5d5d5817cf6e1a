import type { Database } from "../db/database";
import { EQUIPMENT, EQUIPMENT_NOUNS, SENSORS } from "../plant";
import { stepFreePassages } from "./passages";
import { type Hit, keyOf } from "./revisions";
import { isIn, stemsOf, type Word } from "./words";

const NAMES = [...EQUIPMENT, ...SENSORS.map(({ name, tag }) => `${name} ${tag}`)];
const MAX_RELATED = 2;

/** What an answer shows of any procedure, so asking for it does not change which one is meant. */
const ASPECTS = `prerequisite prereq precondition requirement required condition ppe wear authorise authorize authorisation
  approve approval sign owner owns revision rev version number effective date controlled copy kept latest process safety precaution
  protective gear`;

/** Said of the situation or of the work in general. */
const BACKGROUND =
  "water work task check start begin new place true met happen raised sounding showing keeps back repair job run set online";

export const ASKS_WHAT_TO_DO =
  /\bwhat (?:(?:do|should|must|shall) (?:i|we|you)|to) (?:(?:need to |have to )?do|need for)\b|\bwhat (?:now|next)\W*$/i;

/** "What do I do?" asks how to respond. */
const ASKS_FOR_RESPONSE = new RegExp(`${ASKS_WHAT_TO_DO.source}(?! before)|\\b(?:actions?|react)\\b`);

/** Where a title turns from the task to its occasion: "Restarting a Pump / After a Trip". */
const OCCASION = /\b(?:after|for|when|if|during|(?<=respon\w+ )to)\b.*/i;
const PURPOSE = /\bfor\b.*/i;
const ASKED_VERB = /\b(?:how \w+ (?:i|we|you)|(?:how|steps|procedure) to) (?!work )(\S+)/;
/** Each of these makes another task of the same words, unless it only tells what has happened. */
const CONTRARY = /^(not|never|without|undo|off|down|de|stop|remove)$/;
const SIDE = /^(high|low)$/;

const isId = (stem: string) => /\d/.test(stem) && !/^\d+\.\d+$/.test(stem);

/**
 * A procedure is named only if its title and keywords hold the question's task and all of its equipment, and its
 * scope holds any other word. One for the same equipment is `near` unless the task is known to be another, since a word
 * that no procedure has may be a new name for its task. One that only shares words with the question is related.
 */
export async function chooseProcedure(db: Database, candidates: Hit[], asked: Word[], question: string) {
  const texts = candidates.flatMap((hit) => [
    hit.title,
    ...[OCCASION, PURPOSE].map((part) => part.exec(hit.title)?.[0] ?? ""),
    scopeOf(hit),
  ]);
  const [aspects = [], background = [], nouns = [], response = [], ...rest] = await stemsOf(db, [
    ASPECTS,
    `${BACKGROUND} action react`,
    `${EQUIPMENT_NOUNS} ${NAMES.join(" ")}`,
    "respond response",
    ...NAMES,
    ...texts,
  ]);
  const names = rest.splice(0, NAMES.length).map((name) => name.filter((stem) => !background.includes(stem)));
  const isEquipment = (word: Word) => !isIn(word, background) && (isIn(word, nouns) || word.stems.some(isId));
  const askedVerb = ASKED_VERB.exec(question)?.[1];
  // "Start" is the task in "start P-101", and not in "start a backwash".
  const verb = asked.find(
    ({ text }, at) =>
      text === askedVerb && asked.slice(at + 1, at + 2).some((next) => isEquipment(next) || SIDE.test(next.text)),
  );
  const afterWhat = /\bafter (?:an? |the )?(\S+)/.exec(question)?.[1];
  const finished = asked.find(({ text }) => text === afterWhat);
  const asksForResponse = ASKS_FOR_RESPONSE.test(question);

  const isOwnTask = (word: Word, { subject }: Hit) => isIn(word, subject) && !isIn(word, background);

  const judged = candidates.map((hit, index) => {
    const [title = [], occasion = [], purpose = [], scope = []] = rest.slice(4 * index);
    const isTask = (word: Word) =>
      !isEquipment(word) && !isIn(word, purpose) && (isIn(word, title) || !isIn(word, background));
    const subject = [...hit.subject, ...impliedBy(hit, names, asked)];
    const matched = asked.filter((word) => isIn(word, subject));
    const namesNoEquipment = !title.some((stem) => nouns.includes(stem));
    const isAccounted = (word: Word) =>
      matched.includes(word) ||
      (word.stems.some(isId) && isIn(word, scope)) ||
      (isIn(word, response) && matched.some((other) => isIn(other, occasion))) ||
      ((!isEquipment(word) || namesNoEquipment) && isIn(word, [...scope, ...aspects, ...background]));
    const isResponse = response.some((stem) => title.includes(stem));
    const responds = asksForResponse && response.some((stem) => subject.includes(stem));
    const hasTask = responds || matched.some(isTask);
    // Two words of a long title may be about anything: "handle chlorine" is not "Responding to a Low Chlorine Alarm".
    const isEnough =
      2 * (matched.length + Number(responds)) >= title.length || isOnlyVerb(matched, asked, title, isEquipment);
    const isNumbered = keyOf(question).includes(keyOf(hit.docNumber)) && matched.some(({ stems }) => stems.some(isId));
    const isOtherTask = verb && (isIn(verb, occasion) || (!matched.includes(verb) && isIn(verb, background)));
    const strays = asked.filter((word) => !isAccounted(word));
    // Neither "after a backwash" nor "drop the residual" asks for the procedure that has those words.
    const isBeside =
      (finished && isIn(finished, title) && !isIn(finished, occasion)) || (verb && isResponse && !isIn(verb, response));
    const fits = strays.length === 0 && (isNumbered || (hasTask && isEnough && !isOtherTask && !isBeside));
    const sharesTask = hasTask && (matched.length > 1 || 2 * matched.length >= title.length);
    const namesOtherTask =
      isOtherTask ||
      (verb && isIn(verb, background)) ||
      strays.some((word) => candidates.some((other) => isOwnTask(word, other)));
    const mayCover = asked.some(isEquipment) || ((asksForResponse || strays.length === 0) && matched.some(isTask));
    const isNear =
      (sharesTask || (mayCover && !namesOtherTask)) &&
      !strays.some(
        (word) => isEquipment(word) || SIDE.test(word.text) || (CONTRARY.test(word.text) && !asksForResponse),
      );
    const inTitle = asked.filter((word) => isIn(word, title)).length;
    return {
      hit,
      fits,
      isNear,
      sharesOnlyVerb: matched.length === 1 && matched[0]?.text === askedVerb,
      strays,
      score: matched.length + inTitle / title.length + (hasTask ? 1 : 0),
      isRelated:
        inTitle > 0 || matched.some(isTask) || asked.filter((word) => isIn(word, [...subject, ...scope])).length > 1,
    };
  });
  judged.sort((a, b) => b.score - a.score);

  const [best, second] = judged.filter(({ fits }) => fits);
  if (best && best.score !== second?.score) return { hits: [best.hit], related: [], near: [] };
  const related = judged.filter(({ isRelated }) => isRelated).slice(0, MAX_RELATED);
  // Only one task and its equipment are read surely enough to rule a related procedure out.
  const isPlain = asked.filter((word) => !isEquipment(word)).length <= 1;
  const near = judged
    .filter((one) => one.isNear || (!isPlain && !one.sharesOnlyVerb && related.includes(one)))
    .map(({ hit, strays }) => ({ hit, strays: strays.map(({ text }) => text) }));
  return { hits: [], related: related.map(({ hit }) => hit), near };
}

/** "The isolation procedure" names a task by the title's own word, and no equipment that could be another. */
function isOnlyVerb(matched: Word[], asked: Word[], title: string[], isEquipment: (word: Word) => boolean): boolean {
  return !asked.some(isEquipment) && title.length <= 4 && matched.some((word) => isIn(word, title));
}

function scopeOf(hit: Hit): string {
  const scope = stepFreePassages(hit).filter(({ heading }) => /\b(scope|purpose)\b/i.test(heading));
  return scope.map(({ text }) => text).join(" ");
}

/** A procedure that lists P-201 covers "the coagulant pump", and one for "a filter" that lists none covers filter 2. */
function impliedBy({ subject, docNumber }: Hit, names: string[][], asked: Word[]): string[] {
  const listsIds = subject.some((stem) => isId(stem) && !keyOf(docNumber).includes(keyOf(stem)));
  return names.flatMap((name, index) => {
    const [ids, words] = [name.filter(isId), name.filter((stem) => !isId(stem))];
    const isListed = ids.some((id) => /^\D/.test(id) && subject.includes(id));
    // An instrument goes by where it is, but "the chlorine" is not the chlorine pump.
    const isWhole = words.every((stem) => asked.some((word) => word.stems.includes(stem)));
    if (isListed && (isWhole || index >= EQUIPMENT.length)) return name;
    return !listsIds && words.every((stem) => subject.includes(stem)) ? ids : [];
  });
}
