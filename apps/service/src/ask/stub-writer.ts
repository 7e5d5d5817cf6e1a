import type { Draft } from "@claimgate/contracts";
import { checkEnglish } from "@claimgate/realizer";
import { limitsIn, type Passage, prerequisitesIn, quoteFrom } from "../documents/passages";
import { DECISION_MAKER, SENSORS } from "../plant";
import type { Evidence } from "./evidence";
import { summarise } from "./summarise";
import type { Writer } from "./writer";

/** Picks between a wording that draws on the evidence and a plain one that is always true. */
type Choose = (detailed: string | undefined, plain: string) => string;

/**
 * Writes with no model, from fixed sentences. What it fills them with comes from a team's own data, so a sentence is
 * used only if the realizer guard passes it, and a second attempt keeps to the plain wordings.
 */
export const stubWriter: Writer = {
  name: "stub",
  write(evidence, feedback) {
    const choose: Choose = (detailed, plain) => (detailed && !feedback && checkEnglish(detailed).ok ? detailed : plain);
    const faulted = (field: string) => feedback?.findings.some(({ path }) => path?.[0] === field) ?? false;
    switch (evidence.questionClass) {
      case "historical":
        return evidence.history.rows.length > 0
          ? { answer: choose(summarise(evidence.history), "The rows below are the records that were found.") }
          : { answer: "No matching records were found for this time window." };
      case "reference":
        return reference(evidence, choose);
      case "procedural":
        return procedural(evidence, choose, faulted("prerequisites_verbatim"));
      case "advisory":
        return advisory(evidence, choose, faulted("documented_limits"));
      case "unclear":
        return UNCLEAR;
    }
  },
};

const named = ({ docNumber, revision }: Passage["document"]) => `${docNumber} revision ${revision}`;

function reference({ question, passages: [passage] }: Evidence, choose: Choose): Draft<"reference"> {
  if (!passage)
    return { answer: "The search found no matching passage in the controlled documents.", tags_referenced: [] };
  const quote = quoteFrom(passage, question);
  const answer = choose(
    quote && `${named(passage.document)} states: “${quote}”`,
    "The document cited below is the closest match for this question.",
  );
  return { answer, tags_referenced: SENSORS.map(({ tag }) => tag).filter((tag) => answer.includes(tag)) };
}

function procedural({ procedure, passages }: Evidence, choose: Choose, omitList: boolean): Draft<"procedural"> {
  if (!procedure) {
    const answer = `No matching procedure was found in the controlled documents. Ask the ${DECISION_MAKER}.`;
    return { answer, prerequisites_verbatim: [] };
  }
  const rest = omitList
    ? "Its prerequisites and steps are in the controlled copy."
    : "Its steps are in the controlled copy.";
  return {
    answer: choose(
      `The closest procedure is ${named(procedure)}. ${rest}`,
      `The closest procedure is identified below. ${rest}`,
    ),
    prerequisites_verbatim: omitList ? [] : prerequisitesIn(passages),
  };
}

function advisory({ history, passages }: Evidence, choose: Choose, omitLimits: boolean): Draft<"advisory"> {
  const limits = omitLimits ? [] : passages.flatMap(limitsIn);
  const observed = history?.rows.length
    ? choose(summarise(history), "The observations below come from the recorded history.")
    : "No observations were found for this question.";
  return {
    answer: limits.length > 0 ? `${observed} The documented limits are listed below.` : observed,
    documented_limits: limits,
    deferral: `This decision belongs to the ${DECISION_MAKER}, who can see the present state of the plant.`,
  };
}

const UNCLEAR: Draft<"unclear"> = {
  answer: "I could not match this question to a recorded measurement, an alarm or a document.",
  clarifying_question: "Which measurement, equipment or document do you mean, and for what period?",
  candidate_interpretations: [
    `The history of a measurement, such as ${SENSORS[0]?.name.toLowerCase()}`,
    "The alarms on a pump or a filter",
    "A documented limit or definition",
    "The procedure for a task",
  ],
};
