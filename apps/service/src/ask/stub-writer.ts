import type { Draft } from "@claimgate/contracts";
import { checkEnglish } from "@claimgate/realizer";
import type { DateTime } from "luxon";
import { limitsIn } from "../documents/passages";
import type { Hit } from "../documents/revisions";
import { all, any } from "../english";
import type { Query } from "../history/query";
import { recordedStart } from "../history/window";
import { DECISION_MAKER, SENSORS } from "../plant";
import type { Inquiry } from "../question/inquiry";
import type { Answerable, History } from "./evidence";
import { tellAlarms } from "./tell/alarms";
import { tellReadings } from "./tell/readings";
import type { Writer } from "./writer";

/** Picks between a wording that draws on the evidence and a plain one that is always true. */
type Choose = (detailed: string | undefined, plain: string) => string;

const MAX_QUOTE_LENGTH = 900;

/**
 * Writes with no model, from fixed sentences. What it fills them with comes from a team's own data, so a sentence is
 * used only if the realizer guard passes it, and a second attempt keeps to the plain wordings.
 */
export const stubWriter: Writer = {
  name: "stub",
  write(evidence, feedback) {
    const choose: Choose = (detailed, plain) => (detailed && !feedback && checkEnglish(detailed).ok ? detailed : plain);
    switch (evidence.questionClass) {
      case "historical": {
        const plain =
          evidence.history.rows.length > 0
            ? "The rows below are the records that were found."
            : "No matching records were found for this time window.";
        return { answer: choose(tell(evidence.history), plain) };
      }
      case "reference":
        return reference(evidence, choose);
      case "procedural":
        return { answer: procedural(evidence, choose) };
      case "advisory":
        return advisory(
          evidence,
          choose,
          feedback?.findings.some(({ path }) => path?.[0] === "documented_limits"),
        );
    }
  },
};

function tell({ inquiry, has_more, shortfall, ...found }: History): string | undefined {
  if (!inquiry) return undefined;
  if (has_more && found.query.limit === undefined) {
    return "The rows below are only part of the result. A shorter period would show all of it.";
  }
  const told = inquiry.about === "alarms" ? tellAlarms({ ...found, inquiry }) : tellReadings({ ...found, inquiry });
  return [told, partsOf(found.query, inquiry, found.recordsStart), shortfall].filter(Boolean).join(" ");
}

/** An average or a count for a few hours would otherwise pass for the whole day's. */
function partsOf(
  { timeDimensions: [{ granularity: unit }] }: Query,
  { periods: [period] }: Inquiry,
  recordsStart?: DateTime,
) {
  if (!period || !unit || unit === "minute" || unit === "hour") return undefined;
  const start = recordedStart(period, recordsStart);
  const cut = [
    ...(start > start.startOf(unit) ? ["opening"] : []),
    ...(period.end < period.end.endOf(unit) ? ["closing"] : []),
  ];
  return cut.length > 0 ? `The period takes in only part of its ${all(cut)} ${unit}.` : undefined;
}

const named = ({ docNumber, revision }: Hit) => `${docNumber} revision ${revision}`;
const roleOf = ({ authorisingRole: role }: Hit) => (role ? ` Its authorising role is ${role}.` : "");
const quoted = (text: string) => `“${text}”`;

function reference({ quotes, unmatched }: Answerable, choose: Choose): Draft<"reference"> {
  if (quotes.length === 0) {
    const detailed = `The search found no passage about ${any(unmatched.slice(0, 3).map(quoted))} in the controlled documents.`;
    const plain = "The search found no matching passage in the controlled documents.";
    return { answer: choose(unmatched.length > 0 ? detailed : undefined, plain), tags_referenced: [] };
  }
  const sentences = [...new Set(quotes.map(({ passage }) => passage.document))].map((document) => {
    const own = quotes.filter(({ passage }) => passage.document === document).map(({ text }) => quoted(text));
    if (own.join() === quoted(document.title)) return `${named(document)} is ${own}.${roleOf(document)}`;
    return `${named(document)} states: ${all(own)}${own.at(-1)?.endsWith(".”") ? "" : "."}`;
  });
  const stated = sentences.join(" ");
  const answer = choose(
    stated.length <= MAX_QUOTE_LENGTH ? stated : undefined,
    "The document cited below is the closest match for this question.",
  );
  return { answer, tags_referenced: SENSORS.map(({ tag }) => tag).filter((tag) => answer.includes(tag)) };
}

function procedural({ procedure, related, unmatched }: Answerable, choose: Choose): string {
  if (procedure) {
    const rest = "Its steps are in the controlled copy.";
    return choose(
      `The procedure is ${named(procedure)}.${roleOf(procedure)} ${rest}`,
      `The procedure is identified below. ${rest}`,
    );
  }
  const none = "No procedure was found that matches both this task and this equipment.";
  const others = `${all(related.map(named))} ${related.length > 1 ? "are" : "is"} only related.`;
  // One stray word can hide the right procedure, so the reader is told which to leave out or change.
  const strays = unmatched.filter((word) => /^\p{L}{3,30}$/u.test(word)).slice(0, 3);
  const detailed = [
    none,
    ...(strays.length > 0 ? [`The search did not match ${any(strays.map(quoted))}.`] : []),
    ...(related.length > 0 ? [others] : []),
  ];
  return `${choose(detailed.join(" "), none)} Ask the ${DECISION_MAKER}.`;
}

function advisory({ history, passages }: Answerable, choose: Choose, omitLimits = false): Draft<"advisory"> {
  const limits = omitLimits ? [] : passages.flatMap(limitsIn);
  const observed = history?.rows.length
    ? choose(tell(history), "The observations below come from the recorded history.")
    : "No observations were found for this time window.";
  return {
    answer: limits.length > 0 ? `${observed} The documented limits are listed below.` : observed,
    documented_limits: limits,
    deferral: `This decision belongs to the ${DECISION_MAKER}, who can see the present state of the plant.`,
  };
}
