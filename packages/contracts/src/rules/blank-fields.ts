import { advisory, type Examples, unclear } from "./examples";
import { contractRule, hasWords } from "./rule";

function needsWords<const Id extends string>(
  id: Id,
  key: "deferral" | "scope_banner" | "clarifying_question",
  fix: string,
) {
  return contractRule({
    id,
    summary: `\`${key}\` has no words in it.`,
    fix,
    *check({ answer }) {
      if (!hasWords(answer[key])) yield { path: [key], message: `${key} has no words in it. ${fix}` };
    },
  });
}

export const missingDeferral = needsWords("missing_deferral", "deferral", "Say whose decision this is, and why.");

export const missingScopeBanner = needsWords(
  "missing_scope_banner",
  "scope_banner",
  "Leave it out to get the default.",
);

export const noClarifyingQuestion = needsWords(
  "no_clarifying_question",
  "clarifying_question",
  "Ask the one thing that would settle what is wanted.",
);

export function blankFieldExamples(key: string): Examples {
  const example = (fields?: Record<string, unknown>) =>
    key === "clarifying_question"
      ? unclear("Which kiln do you mean?", fields)
      : advisory("The mean peak was 1,180 °C.", fields);
  return { valid: [example()], invalid: [{ input: example({ [key]: " - " }) }] };
}
