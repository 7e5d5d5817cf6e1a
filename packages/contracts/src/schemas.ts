import * as z from "zod";

const text = z.string();
const words = z.string().regex(/\S/, "Expected text that is not blank");
const value = z.union([z.number(), z.string()]);

export const citationSchema = z.object({
  doc_number: text,
  title: text,
  revision: text,
  source_file: text,
  effective_date: z.iso.date().nullish(),
  page: z.int().nullish(),
  section_title: text.nullish(),
  superseded: z.boolean().default(false),
});

export const evidenceSchema = z.object({
  citations: z.array(citationSchema).default([]),
  chunks: z.array(z.object({ source_file: text, text, authorising_role: text.nullish() })).optional(),
});

const timeWindowSchema = z.object({ start: text, end: text, timezone: text, description: text });

const procedureSchema = z.object({
  doc_number: text,
  title: text,
  revision: text,
  effective_date: z.iso.date().nullable(),
  authorising_role: text.nullish(),
  controlled_copy_location: text,
});

const observationSchema = z.object({
  description: text,
  metric: text,
  value: value.nullish(),
  unit: text.nullish(),
  sample_size: z.int().nonnegative().nullish(),
  time_window: timeWindowSchema.nullish(),
  source: z.enum(["cube", "document"]).default("cube"),
});

const limitSchema = z.object({ description: text, value, unit: text.nullish(), citation: citationSchema });

/** The fields of every answer, whatever its class. */
export function commonFields<const Class extends string>(questionClass: Class) {
  return {
    question: text,
    question_class: z.literal(questionClass),
    answer: words,
    used_fixture_data: z.boolean().default(false),
    stub_mode: z.boolean().default(false),
  };
}

const citations = z.array(citationSchema);
const never = z.literal(false).default(false);

const PROCEDURAL_BANNER =
  "This answer identifies the procedure and does not reproduce its steps. Work from the controlled copy.";
const ADVISORY_BANNER =
  "This answer shows history and documents and recommends no setting. A competent person on the spot must decide.";

/** The shape of a whole answer of each class. Shape only: the policy is in the rules. */
export const answerSchemas = {
  unclear: z.object({
    ...commonFields("unclear"),
    // The clarifying question can be all that there is to say.
    answer: text,
    clarifying_question: text,
    candidate_interpretations: z.array(text).default([]),
  }),
  historical: z.object({
    ...commonFields("historical"),
    query: z.record(text, z.unknown()),
    row_count: z.int().nonnegative(),
    rows: z.array(z.record(text, z.unknown())),
    time_window: timeWindowSchema,
    citations: citations.default([]),
  }),
  reference: z.object({
    ...commonFields("reference"),
    citations,
    tags_referenced: z.array(text).default([]),
  }),
  advisory: z.object({
    ...commonFields("advisory"),
    evidence: z.array(observationSchema),
    documented_limits: z.array(limitSchema).default([]),
    recommendation_given: never,
    deferral: text,
    citations: citations.default([]),
    scope_banner: text.default(ADVISORY_BANNER),
  }),
  procedural: z.object({
    ...commonFields("procedural"),
    procedure: procedureSchema.nullable(),
    prerequisites_verbatim: z.array(text).default([]),
    steps_provided: never,
    citations,
    scope_banner: text.default(PROCEDURAL_BANNER),
  }),
};

const answerField = (guidance: string) => text.describe(`${guidance} Use only figures that are in the evidence.`);

/**
 * The part of each class that the model writes, for structured output.
 * Every key is required, as the strict modes of model providers demand.
 */
export const draftSchemas = {
  unclear: z.object({
    answer: answerField("What is missing from the question. Give no steps and no advice."),
    clarifying_question: text.describe("One question that would settle what is wanted."),
    candidate_interpretations: z.array(text).describe("Short names of requests that the question could be."),
  }),
  historical: z.object({
    answer: answerField("What the rows show. If there are none, say that no records were found."),
  }),
  reference: z.object({
    answer: answerField("What the documents state. If none was retrieved, say that the search found nothing."),
    tags_referenced: z.array(text).describe("The equipment tags or ids that the answer is about."),
  }),
  advisory: z.object({
    answer: answerField("What the history and the documents show, or that none was found. Recommend nothing."),
    documented_limits: z.array(
      z.object({
        description: text,
        value,
        unit: text.nullable(),
        source_file: text.describe("The retrieved file that states the limit, exactly as it is given."),
      }),
    ),
    deferral: text.describe("Whose decision this is, and why."),
  }),
  procedural: z.object({
    answer: answerField("Which procedure applies, or that none was found. Never give or summarise its steps."),
    prerequisites_verbatim: z.array(text).describe("The procedure's prerequisites, word for word."),
  }),
};

type Class = keyof typeof answerSchemas;

/** A validated answer: defaults are filled in and unknown keys are gone. */
export type Answer<Of extends Class = Class> = z.output<(typeof answerSchemas)[Of]>;
export type Draft<Of extends Class = Class> = z.output<(typeof draftSchemas)[Of]>;
export type Citation = z.input<typeof citationSchema>;
export type RetrievedEvidence = z.input<typeof evidenceSchema>;
export type TimeWindow = z.input<typeof timeWindowSchema>;
export type ProcedureIdentity = z.output<typeof procedureSchema>;
export type Observation = z.input<typeof observationSchema>;
export type DocumentedLimit = z.input<typeof limitSchema>;

type FieldsOf<Of extends Class> = Partial<Omit<Answer<Of>, keyof ReturnType<typeof commonFields>>>;

/** An answer of any class, as a rule sees it. */
export type AnyAnswer = z.output<z.ZodObject<ReturnType<typeof commonFields<string>>>> &
  FieldsOf<"unclear"> &
  FieldsOf<"historical"> &
  FieldsOf<"reference"> &
  FieldsOf<"advisory"> &
  FieldsOf<"procedural"> &
  Record<string, unknown>;

export type Retrieved = z.output<typeof evidenceSchema>;
