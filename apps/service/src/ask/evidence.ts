import type { QuestionClass } from "@claimgate/intent";
import type { DateTime } from "luxon";
import type { Limit } from "../documents/limits";
import { isPrerequisite, type Passage, stepFreePassages } from "../documents/passages";
import { ASKS_WHAT_TO_DO } from "../documents/procedures";
import type { Hit } from "../documents/revisions";
import type { Findings } from "../documents/search";
import type { Quote } from "../documents/statements";
import { all } from "../english";
import { planQuery } from "../history/plan";
import type { Query } from "../history/query";
import type { Window } from "../history/window";
import type { Sensor } from "../plant";
import type { Inquiry } from "../question/inquiry";
import { readOrder } from "../question/order";
import { type LimitsAsked, readQuestion, termsIn, type Unread } from "../question/read";
import { readTopic, unrecordedIn } from "../question/topic";
import { inSentence, withUnit } from "./tell/wording";
import type { Call, Queried, Tools } from "./tools";

export interface History extends Queried {
  /** What was asked. A query that the model chose has none. */
  inquiry?: Inquiry;
  /** The documented limits that the readings were held against. */
  limits: Limit[];
  leftToModel?: boolean;
}

interface Found {
  /** For a procedural question, the whole of the procedure that was found. */
  procedure?: Hit | undefined;
  /** Where none was found, those that share words with the question. */
  related: Hit[];
  /** The parts of documents that a writer is shown, best first. */
  passages: Passage[];
  quotes: Quote[];
  /** The words of the question that were not understood, or that no document has. */
  unmatched: string[];
}

type Classed =
  | { questionClass: "historical"; history: History }
  | { questionClass: "reference" | "procedural" | "advisory"; history?: History }
  | { questionClass: "unclear"; history?: undefined; reason?: string | undefined; offers?: string[] };

/** All that is known about a question before anything is written. */
export type Evidence = { question: string; calls: Call[] } & Found & Classed;
export type Answerable = Exclude<Evidence, { questionClass: "unclear" }>;

type Gathered = Partial<Found> & Classed;
type Propose = (unread: Unread) => Promise<{ query: Query; period: Window } | undefined>;

const NO_CONTROL = "I only answer questions, and cannot operate the plant.";

const NO_LIMIT = "The search found no such limit in the documents.";

const MAYBE_COVERED = "I could not tell whether a procedure covers this task.";

const ASKS_FOR_DECISION = /\b(should|shall|ought|can|could|need|recommend|suggest|advi[sc]e)\b/i;
const ASKS_FOR_SCHEDULE = /^\W*how (often|frequently|long)\b/i;
const ASKS_FOR_INDEX = /\b(which|what|list|all|many|our)( the)? (procedures|sops)\b/i;
const ASKS_HOW_TO = /^\W*how (?:do (?:i|you)|to)\b/i;
const ASKS_FOR_METHOD = /\b(how|steps?|procedures?|sops?|method|instructions?|through)\b/i;
/** Whether a task is due is a decision, and its procedure does not make it. */
const ASKS_IF_DUE = /^\W*(?:(?:does|do) (?!(?:i|we|you)\b).*\bneed (?:an?|\w+ing)|(?:is|are) .*\b(?:over)?due)\b/i;
const ASKS_FOR_FACT =
  /^\W*(how (often|frequently|long|many|much(?!.*\bshould\b))|do (i|we) need an?|when (is|are|do|does|should|must)(?! .*\bhow\b))\b/i;
const ABOUT_A_PROCEDURE =
  /\b(procedures?|sops?|pre-?req(?:uisite)?s?|signs? off|response|preconditions?|ppe|wear|precautions?|authori[sz]\w+|approv(?:es|al)|revision|controlled copy|before)\b/i;

/** Calls the tools that the question needs. `now` is in the site's time zone. */
export async function gatherEvidence(
  tools: Tools,
  question: string,
  questionClass: QuestionClass,
  now: DateTime,
  propose?: Propose,
): Promise<Evidence> {
  const gathered = await gather(tools, question, questionClass, now, propose);
  return { question, calls: tools.calls, related: [], passages: [], quotes: [], unmatched: [], ...gathered };
}

/**
 * The class is the first guide. But a question whose every word is part of a query asks for no steps and no advice,
 * and one that a procedure's subject accounts for is answered under the strictest contract.
 */
async function gather(
  tools: Tools,
  question: string,
  given: QuestionClass,
  now: DateTime,
  propose?: Propose,
): Promise<Gathered> {
  const reading = readQuestion(question, now);
  const asksIfDue = ASKS_IF_DUE.test(question) && !ABOUT_A_PROCEDURE.test(question);
  const classed = ASKS_HOW_TO.test(question) ? "procedural" : asksIfDue ? "advisory" : given;
  const asksHow = classed === "procedural" && /\b(how (\w+ )?(i|we|you|to)|steps?)\b/i.test(question);
  const isLookUp = !asksHow && !ASKS_WHAT_TO_DO.test(question);
  if (reading.kind === "history" && isLookUp) return fromHistory(tools, reading.inquiry);
  if (reading.kind === "limits" && isLookUp) return fromLimits(tools, question, reading);

  const order = readOrder(question, now);
  if (order) return { questionClass: "unclear", reason: NO_CONTROL, offers: [`How do I ${order}?`] };

  const isDated = reading.kind === "unread" && reading.isDated;
  const asksForFact = ASKS_FOR_FACT.test(question);
  const asksForTask = classed === "procedural" || ASKS_WHAT_TO_DO.test(question);
  const procedures =
    asksForTask || (ABOUT_A_PROCEDURE.test(question) && !isDated) ? await tools.search(question, true) : undefined;
  // The name of a procedure does not say how often it is due.
  const [procedure] = asksForFact ? [] : (procedures?.hits ?? []);
  if (procedure) return fromProcedure(procedure);

  const mayBeStated =
    asksForFact ||
    (classed === "procedural"
      ? /^\W*(what|which|where) (?!(is|are) the (steps|proc))/i.test(question) && !ASKS_WHAT_TO_DO.test(question)
      : classed !== "advisory");
  const found =
    mayBeStated && !isDated && !(reading.kind === "unread" && reading.isUnrecorded)
      ? await tools.search(question)
      : undefined;
  const stated = found && fromStatements(found);
  if (stated) return stated;
  if (procedures && classed === "procedural" && !ASKS_FOR_INDEX.test(question)) {
    if (procedures.hits[0]) return fromProcedure(procedures.hits[0]);
    // That there is no procedure answers only a question that asked for one.
    const asksForOne = ASKS_FOR_METHOD.test(question) || ASKS_WHAT_TO_DO.test(question);
    if (asksForOne || procedures.near.length > 0) return withoutProcedure(procedures);
  }
  // Recent readings say nothing of how often a task is due, or of a time that was not understood.
  const terms = termsIn(question, now);
  const namesPast = terms.of("span").some(({ window }) => window.end < now);
  const isAdvice = !ASKS_FOR_SCHEDULE.test(question) && (!namesPast || ASKS_FOR_DECISION.test(question));
  if (classed === "advisory" && isAdvice) return forAdvice(tools, question, now);
  if (reading.kind !== "unread") return { questionClass: "unclear" };

  const proposal = classed === "historical" && reading.partial ? await propose?.(reading) : undefined;
  if (proposal) {
    const queried = await tools.history(proposal.query, [proposal.period]);
    return { questionClass: "historical", history: { ...queried, limits: [], leftToModel: true } };
  }
  // A word that no document has may be another for one that they do, so only a limit is ever said not to be found.
  const strange = reading.words.flatMap((phrase) => phrase.split(" "));
  const isAbsent = strange.length > 0 && strange.every((word) => found?.unmatched.includes(word));
  if (found && isAbsent && terms.of("limit", "allowed").length > 0 && !readTopic(question, now)) {
    return { questionClass: "reference", unmatched: found.unmatched };
  }
  return { questionClass: "unclear", unmatched: reading.words, reason: reading.reason };
}

function withoutProcedure({ near, related, unmatched }: Findings): Gathered {
  const [nearest] = near;
  if (!nearest) return { questionClass: "procedural", related, unmatched };
  const offers = near.map(({ hit }) => `What is the procedure for ${hit.title.toLowerCase()}?`);
  const { strays } = nearest;
  return { questionClass: "unclear", unmatched: strays, reason: strays.length > 0 ? undefined : MAYBE_COVERED, offers };
}

const passagesOf = (some: { passage: Passage }[]) => [...new Set(some.map(({ passage }) => passage))];

/** Shown a whole table, a model can give the maximum as the minimum, with a figure that the gate then finds there. */
function onlyQuoted(quotes: Quote[]): Passage[] {
  const textOf = (passage: Passage) =>
    quotes.flatMap((quote) => (quote.passage === passage ? quote.text : [])).join("\n");
  return passagesOf(quotes).map((passage) => ({ ...passage, text: textOf(passage) }));
}

async function fromHistory(tools: Tools, asked: Inquiry): Promise<Gathered> {
  let inquiry = asked;
  let limits: Limit[] = [];
  const isHeld = (sensor: Sensor) => limits.some((limit) => limit.sensor === sensor);
  if (asked.about === "readings" && asked.limit) {
    limits = await tools.limits(asked.sensors, asked.limit);
    if (limits.length === 0) return { questionClass: "unclear", reason: NO_LIMIT };
    inquiry = { ...asked, sensors: asked.sensors.filter(isHeld) };
  }
  const queried = await tools.history(planQuery(inquiry, limits), inquiry.periods);
  const unheld = asked.about === "readings" && asked.limit ? asked.sensors.filter((one) => !isHeld(one)) : [];
  const leftOut =
    unheld.length > 0 &&
    `This leaves out ${all(unheld.map(({ name }) => inSentence(name)))}, for lack of a documented limit.`;
  const shortfall = [leftOut, queried.shortfall].filter(Boolean).join(" ") || undefined;
  return {
    questionClass: "historical",
    history: { ...queried, shortfall, inquiry, limits },
    passages: passagesOf(limits),
  };
}

async function fromLimits(tools: Tools, question: string, asked: LimitsAsked): Promise<Gathered> {
  const held = await tools.limits(asked.sensors, asked.limit);
  if (held.length === 0 && !asked.isNamed) return { questionClass: "unclear", reason: NO_LIMIT };
  const quotes = held.map(({ passage, description, value, sensor }) => ({
    passage,
    text: `${description}: ${withUnit(value, sensor.unit)}`,
  }));
  const distinct = [...new Map(quotes.map((quote) => [quote.text, quote])).values()];
  const inProse = held.length === 0 ? fromStatements(await tools.search(question)) : undefined;
  return inProse ?? { questionClass: "reference", quotes: distinct, passages: onlyQuoted(distinct) };
}

/** A writer is not shown the prerequisites, so it cannot give some of them. */
function fromProcedure(procedure: Hit): Gathered {
  return {
    questionClass: "procedural",
    procedure,
    passages: stepFreePassages(procedure).filter((one) => !isPrerequisite(one)),
  };
}

function fromStatements({ quotes }: Findings): Gathered | undefined {
  const [first] = quotes;
  if (!first) return undefined;
  // One prerequisite is never quoted without the others.
  if (isPrerequisite(first.passage)) return fromProcedure(first.passage.document);
  return { questionClass: "reference", quotes, passages: onlyQuoted(quotes) };
}

/** The record and the limits of whatever the question names. If it names nothing, there is nothing to show. */
async function forAdvice(tools: Tools, question: string, now: DateTime): Promise<Gathered> {
  const inquiry = readTopic(question, now);
  if (!inquiry)
    return {
      questionClass: "unclear",
      reason: "I could not tell which measurement or equipment this question is about.",
    };
  const unrecorded = unrecordedIn(question, now);
  if (unrecorded) return { questionClass: "unclear", unmatched: [unrecorded] };
  const query = planQuery(inquiry);
  if (inquiry.about === "readings") query.measures.push("Readings.latest", "Readings.latestAt");
  const limits = inquiry.about === "readings" ? await tools.limits(inquiry.sensors) : [];
  const queried = await tools.history(query, inquiry.periods);
  return { questionClass: "advisory", history: { ...queried, inquiry, limits: [] }, passages: passagesOf(limits) };
}
