import { classifyQuestion } from "@claimgate/intent";
import type { DateTime } from "luxon";
import { termsIn } from "./read";

const COURTESY = /^\W*(?:please,? )?(?:(?:can|could|would|will) you (?:please )?)?|(?:,? please)?[\s.!?]*$/gi;

/** The task, if the text is an order to work the plant, such as "Start pump P-102", and not a question. */
export function readOrder(text: string, now: DateTime): string | undefined {
  const task = text.replace(/\s+/g, " ").replace(COURTESY, "");
  const { cues } = classifyQuestion(task);
  // "Restarting P-101" is a topic to look up.
  const commands = cues.some(({ name, text: verb }) => name === "bare_action" && !/ing$/i.test(verb));
  const asksNothing = cues.every(({ name }) => name === "bare_action" || name === "job_name");
  const namesPlant = termsIn(task, now).of("part", "quantity", "tag").length > 0;
  return commands && asksNothing && namesPlant ? task.charAt(0).toLowerCase() + task.slice(1) : undefined;
}
