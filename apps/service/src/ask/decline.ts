import type { Draft } from "@claimgate/contracts";
import { type Feedback, nearestName } from "@claimgate/verdict";
import type { DateTime } from "luxon";
import { any } from "../english";
import { EQUIPMENT, SENSORS } from "../plant";
import { readQuestion, termsIn } from "../question/read";
import { normalise } from "../question/terms";
import { readTopic } from "../question/topic";
import type { Evidence } from "./evidence";
import { inSentence } from "./tell/wording";

const MAX_READINGS = 4;
const MAX_WORDS = 5;
const MAX_LENGTH = 60;

const PLANT_WORDS = [...EQUIPMENT, ...SENSORS.map(({ name }) => name), "alarms average yesterday highest lowest"]
  .flatMap((name) => name.toLowerCase().split(" "))
  .filter((word) => word.length > 4);

/** Says what was not understood, and offers questions that can be answered. A second attempt quotes nothing. */
export function decline(
  { question, unmatched, reason, offers }: Extract<Evidence, { questionClass: "unclear" }>,
  now: DateTime,
  feedback: Feedback | undefined,
): Draft<"unclear"> {
  const quoted = unmatched.slice(0, MAX_WORDS).map((words) => `“${[...words].slice(0, MAX_LENGTH).join("")}”`);
  const fault =
    quoted.length > 0 && !feedback
      ? `I did not understand ${any(quoted)} in this question, so I have not answered it.`
      : "I could not match this question to a recorded measurement, an alarm or a document.";
  const offered = feedback ? [] : [...respelt(question, unmatched), ...onItsTopic(question, now)];
  const readable = [...new Set(offered)].filter((text) => readQuestion(text, now).kind !== "unread");
  const readings = offers && !feedback ? offers : readable;
  return {
    answer: reason && !feedback ? reason : fault,
    clarifying_question:
      readings.length > 0
        ? "Did you mean one of these?"
        : "Which measurement, equipment or document do you mean, and for what period?",
    candidate_interpretations: readings.length > 0 ? readings.slice(0, MAX_READINGS) : EXAMPLES,
  };
}

const EXAMPLES = [
  "What alarms were there yesterday?",
  ...SENSORS.slice(0, 2).map(({ name }) => `What is the ${inSentence(name)} now?`),
];

/** A slip is never mended in silence: "chloride" is one letter and a chemical away from "chlorine". */
function respelt(question: string, unmatched: string[]): string[] {
  const slips = new Set(unmatched.flatMap((words) => words.split(" ")));
  const typed = normalise(question);
  const mended = typed.replace(/\p{L}{5,}/gu, (word) => (slips.has(word) && nearestName(word, PLANT_WORDS)) || word);
  return mended === typed ? [] : [mended];
}

function onItsTopic(question: string, now: DateTime): string[] {
  const terms = termsIn(question, now);
  const topic = readTopic(question, now);
  const [span, other] = terms.of("span").map(({ text }) => text);
  const period =
    !span || other
      ? "in the last 7 days"
      : /^(past|last \d)/.test(span)
        ? `in the ${span}`
        : /^(today|yesterday|last|this)/.test(span)
          ? span
          : `for ${span}`;
  if (topic?.about === "alarms") {
    const places = topic.selections.flatMap(({ equipment }) => equipment.map((name) => ` on ${name}`));
    return (places.length > 0 ? places : [""]).flatMap((place) => [
      `How many alarms were there${place} ${period}?`,
      ...(places.length > 1 ? [] : [`When was the last alarm${place}?`]),
    ]);
  }
  const there = SENSORS.filter(({ tag }) => terms.of("part").some(({ part }) => part.sensors.includes(tag)));
  const names = (topic?.sensors ?? there).map(({ name }) => inSentence(name));
  return names.flatMap((name) => [
    `What was the ${name} ${period}?`,
    ...(names.length > 1 ? [] : [`What is the ${name} now?`, `What are the limits for the ${name}?`]),
  ]);
}
