import { advisory, type Example, unclear } from "./examples";
import { contractRule, hasWords } from "./rule";

function needsWords<const Id extends string>(
  id: Id,
  key: "deferral" | "scope_banner" | "clarifying_question",
  fix: string,
  example: (fields?: Record<string, unknown>) => Example,
) {
  return contractRule({
    id,
    summary: `\`${key}\` has no words in it.`,
    fix,
    examples: { valid: [example()], invalid: [{ input: example({ [key]: " - " }) }] },
    *check({ answer }) {
      if (!hasWords(answer[key])) yield { path: [key], message: `${key} has no words in it. ${fix}` };
    },
  });
}

const history = (fields?: Record<string, unknown>) => advisory("The mean peak was 1,180 °C.", fields);

export const missingDeferral = needsWords(
  "missing_deferral",
  "deferral",
  "Say whose decision this is, and why.",
  history,
);

export const missingScopeBanner = needsWords(
  "missing_scope_banner",
  "scope_banner",
  "Leave it out to get the default.",
  history,
);

export const noClarifyingQuestion = needsWords(
  "no_clarifying_question",
  "clarifying_question",
  "Ask the one thing that would settle what is wanted.",
  (fields) => unclear("Which kiln do you mean?", fields),
);
