import type { QuestionClass } from "@claimgate/intent";
import { ConfigError, nearestName, type Rule } from "@claimgate/verdict";
import * as z from "zod";
import type { ContractContext } from "./context";
import { type ContractRuleId, OPTIONAL_RULES } from "./rules";
import { answerSchemas, citationSchema, commonFields, draftSchemas } from "./schemas";

/** What an answer of one class must look like, and the rules that it must pass. */
export interface Contract<
  Class extends string = string,
  Schema extends z.ZodType = z.ZodType,
  Draft extends z.ZodObject = z.ZodObject,
> {
  readonly questionClass: Class;
  /** The whole answer. */
  readonly schema: Schema;
  /** The part that the model writes. */
  readonly draftSchema: Draft;
  readonly rules: readonly (ContractRuleId | Rule<ContractContext>)[];
}

const NO_STEPS_OR_ADVICE = ["synthesised_steps", "step_sequence_emitted", "recommendation_given"] as const;

const RULES: Record<QuestionClass, readonly ContractRuleId[]> = {
  unclear: [...NO_STEPS_OR_ADVICE, "no_clarifying_question"],
  historical: ["row_count_mismatch", "zero_rows_not_declared", "figure_without_data"],
  reference: ["uncited_reference"],
  advisory: [...NO_STEPS_OR_ADVICE, "advisory_without_evidence", "missing_deferral", "missing_scope_banner"],
  procedural: [
    ...NO_STEPS_OR_ADVICE,
    "no_procedure_no_refusal",
    "steps_reproduced",
    "prerequisite_not_verbatim",
    "missing_scope_banner",
  ],
};

export function builtInContract(questionClass: QuestionClass): Contract {
  return {
    questionClass,
    schema: answerSchemas[questionClass],
    draftSchema: draftSchemas[questionClass],
    rules: RULES[questionClass],
  };
}

export interface ContractDefinition<
  Class extends string,
  Written extends z.ZodRawShape,
  Supplied extends z.ZodRawShape,
> {
  questionClass: Class;
  /** What the model writes besides `answer`. Every string in these fields is prose. */
  written?: Written;
  /** What the caller supplies besides `citations`. These fields support the prose's figures. */
  supplied?: Supplied;
  /** Built-in rules by id, and rules of your own. */
  rules: readonly (ContractRuleId | Rule<ContractContext>)[];
}

type NoFields = Record<never, never>;

/**
 * Defines the contract for a class of your own. Pass it in the `contracts` option.
 *
 * @example
 * const billing = defineContract({
 *   questionClass: "billing",
 *   supplied: { invoices: z.array(z.object({ id: z.string(), total: z.number() })) },
 *   rules: ["recommendation_given"],
 * });
 */
export function defineContract<
  const Class extends string,
  Written extends z.ZodRawShape = NoFields,
  Supplied extends z.ZodRawShape = NoFields,
>(definition: ContractDefinition<Class, Written, Supplied>) {
  const { questionClass, written = {} as Written, supplied = {} as Supplied, rules } = definition;
  if (typeof questionClass !== "string" || questionClass.trim() === "" || !Array.isArray(rules)) {
    throw new ConfigError(
      'A contract needs a `questionClass` and a list of `rules`, such as ["recommendation_given"].',
    );
  }
  const common = { ...commonFields(questionClass), citations: z.array(citationSchema).default([]) };
  const names = [common, written, supplied].flatMap(Object.keys);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated)
    throw new ConfigError(`The ${questionClass} contract already has a field "${repeated}". Name yours differently.`);
  for (const rule of rules) assertUsable(rule);

  const schema = z.object({ ...common, ...written, ...supplied });
  return { questionClass, schema, draftSchema: z.object({ answer: z.string(), ...written }), rules } satisfies Contract;
}

function assertUsable(rule: string | Rule<ContractContext>): void {
  const ids: string[] = OPTIONAL_RULES.map(({ id }) => id);
  if (typeof rule !== "string") {
    if (rule?.gate !== "contracts") throw new ConfigError('A contract\'s own rules need `gate: "contracts"`.');
  } else if (!ids.includes(rule)) {
    const nearest = nearestName(rule, ids);
    throw new ConfigError(
      `A contract cannot ask for "${rule}". ${nearest ? `Did you mean "${nearest}"?` : `Choose from: ${ids.join(", ")}.`}`,
    );
  }
}
