import type { DateTime } from "luxon";
import type { Sensor } from "../plant";
import { alarmsInquiry } from "./about-alarms";
import { readingsInquiry, readLimit } from "./about-readings";
import { type Inquiry, type LimitWanted, says } from "./inquiry";
import { readSensors } from "./subjects";
import { normalise, type Term, type Terms, termsOf } from "./terms";
import { VOCABULARY } from "./vocabulary";

/** A question is read whole or not at all: each of its words is used by the reading, or is known to be filler. */
export type Reading = { kind: "history"; inquiry: Inquiry } | LimitsAsked | Unread;

export interface LimitsAsked {
  kind: "limits";
  sensors: Sensor[];
  limit: LimitWanted;
  /** Whether the question speaks of a limit. A bare "max turbidity" may mean a reading. */
  isNamed: boolean;
}

export interface Unread {
  kind: "unread";
  /** The words that stood in the way. */
  words: string[];
  /** What stood in the way, if it was no word. */
  reason: string | undefined;
  /** What the other words come to. It answers some other question, so it is only ever offered. */
  partial: Inquiry | undefined;
  /** Whether it speaks of a time, so that no document can answer it. */
  isDated: boolean;
  /** Whether it asks, all in known words, for a measurement that is not recorded, such as "the filter flow". */
  isUnrecorded: boolean;
}

export const termsIn = (question: string, now: DateTime): Terms => termsOf(normalise(question), VOCABULARY, now);

/** `now` is in the site's time zone. */
export function readQuestion(question: string, now: DateTime): Reading {
  const terms = termsIn(question, now);
  const isDated = terms.of("span", "prior", "time", "now").length > 0 || terms.of("past").some(isPastTense);
  const limits = isDated ? undefined : readLimits(termsIn(question, now));
  if (limits) return limits;
  const inquiry = (terms.of("alarm").length > 0 || says(terms, /reliable/) ? alarmsInquiry : readingsInquiry)(
    terms,
    now,
  );
  const left = terms.unused();
  if (inquiry && left.length === 0 && (isDated || !asksForMeaning(terms))) return { kind: "history", inquiry };
  const unknown = left.filter(({ kind }) => kind === "unknown");
  const isOfRecords = inquiry
    ? left.length > 0 && terms.of("quantity").length > 0 && !says(terms, /^which$/)
    : terms.of("alarm").length > 0;
  const isUnrecorded = isOfRecords && unknown.length === 0 && terms.of("limit", "allowed", "amount").length === 0;
  const reason = unknown.length > 0 ? undefined : terms.reason;
  const blamed = unknown.length > 0 ? unknown : inquiry ? left : [];
  return { kind: "unread", words: phrasesOf(blamed, terms), reason, partial: inquiry, isDated, isUnrecorded };
}

const isPastTense = ({ text }: Term) => text !== "has" && text !== "have";

/** With no time, "the maximum flow" is the documented one, and "the highest flow" is a reading. */
function readLimits(terms: Terms): LimitsAsked | undefined {
  const isDocumented = terms.of("limit", "allowed").length > 0;
  const isSetOff =
    terms.of("alarm").length > 0 &&
    /^(at what|what level|when does|what is the ((high|low) |.* alarm$))/.test(
      terms.all.map(({ text }) => text).join(" "),
    );
  if (!isDocumented && !isSetOff && !terms.of("want").some(({ text }) => /^(max|min|range)/.test(text)))
    return undefined;
  if (terms.of("breach").length > 0) return undefined;
  const limit: LimitWanted = readLimit(terms) ?? { side: terms.take("side")[0]?.side, isAlarm: true };
  if (isDocumented || isSetOff) {
    const [alarm] = terms.take("alarm", ({ type }) => !type);
    if (alarm) limit.isAlarm = terms.of("limit").some((term) => terms.areListed(term, alarm)) ? undefined : true;
    terms.take("want", ({ want }) => want === "when");
    terms.take("reading");
    terms.take("alarmVerb");
    terms.take("relation", ({ relation }) => relation === "to" || relation === "between");
  }
  const sensors = readSensors(terms);
  return sensors.length > 0 && terms.unused().length === 0
    ? { kind: "limits", sensors, limit, isNamed: isDocumented || isSetOff }
    : undefined;
}

/** "What is turbidity?" and "What is the clearwell?" ask for a description, and "What is the turbidity?" for a reading. */
function asksForMeaning(terms: Terms): boolean {
  if (terms.of("want", "by", "bound", "breach", "side", "reading", "lasting", "weekdays", "amount").length > 0)
    return false;
  const words = terms.all.map(({ text }) => text);
  if (words[0] === "how" || words.includes("any") || words.at(-1) === "at" || words.includes("show")) return false;
  if (says(terms, /^(do|does)$/) || terms.of("instrument").length > 0) return true;
  if (terms.of("alarm").length > 0) return false;
  const isBare =
    words[0] === "what" && !words.includes("the") && !words.includes("our") && terms.of("part").length === 0;
  return (
    isBare ||
    (terms.of("quantity").every(({ text }) => text === "coagulant" || text === "alum") &&
      !words.some((word) => word.startsWith("dos")))
  );
}

/** Neighbouring words are named together: "head loss". */
function phrasesOf(some: Term[], terms: Terms): string[] {
  const phrases: string[][] = [];
  for (const [index, term] of some.entries()) {
    const before = some[index - 1];
    if (before?.text === term.text) continue;
    if (before && terms.between(before, term).length === 0) phrases.at(-1)?.push(term.text);
    else phrases.push([term.text]);
  }
  return [...new Set(phrases.map((words) => words.join(" ")))];
}
