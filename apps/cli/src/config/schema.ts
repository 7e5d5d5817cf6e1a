import { z } from "zod";
import type { Config } from "./options";

const words = z.array(z.string());
const severity = z.enum(["error", "warning", "off"]);

export const vocabularySchema = z
  .strictObject({ nouns: words, verbs: words, adjectives: words, adverbs: words })
  .partial();

/** What JSON can say. The gates check the values more closely. */
const JSON_FIELDS = {
  severities: z
    .record(z.string(), severity)
    .describe(
      'A new severity for a rule, by id, or for one kind: "ungrounded_figure:money". Contracts have no off switch.',
    ),
  locale: z
    .string()
    .describe('A BCP 47 tag, which decides ambiguous forms such as 1.234 and 03/04. The default is "en".'),
  units: z
    .record(z.string(), z.string())
    .describe('More units, each as a multiple of another: {"pallet": "48 crate"}.'),
  identifiers: words.describe("Regular expressions for identifiers that would not otherwise be seen as such."),
  synonyms: z.record(z.string(), words).describe('Your words for a key or a value: {"shipped": ["on its way"]}.'),
  phrases: z.record(z.string(), words).describe("Literal phrases to add, by the name of their list."),
  claimFields: words.describe('In a reply that is JSON, the fields that are claims: ["answer", "items.price"].'),
  vocabulary: vocabularySchema.describe("Words of your own for the realizer guard."),
  toolResults: z
    .record(
      z.string(),
      z.partialRecord(
        z.enum(["unread", "partial", "empty", "rows"]),
        z.array(z.union([z.string(), z.looseObject({})])),
      ),
    )
    .describe('How the reply gate classes the results of your own tools, by tool name or "*".'),
  toolEffects: z
    .union([
      z.record(z.string(), z.union([z.enum(["read", "write"]), words.min(1)])),
      z.array(z.looseObject({ name: z.string() })),
    ])
    .describe(
      'What your tools do, by name: "read", "write" or ["refund an order"]. Or the tools that an MCP server lists.',
    ),
  strict: z.boolean().describe("Makes errors of a tool catalog's overclaims."),
  wideReading: z.boolean().describe("Reads a tool catalog's sentences by their grammar."),
  maxWarnings: z.int().min(0).describe("`claimgate check` exits 1 if there are more warnings than this."),
  baseline: z.string().min(1).describe("The baseline file, relative to this one."),
} satisfies Record<Exclude<keyof Config, "rules" | "contracts">, z.ZodType>;

/** A module can also give functions and regular expressions. */
export const configSchema = z
  .object({
    ...JSON_FIELDS,
    $schema: z.string(),
    identifiers: z.array(z.union([z.string(), z.instanceof(RegExp)])),
    toolResults: z.unknown(),
    rules: z.array(
      z.looseObject({ id: z.string() }, "Expected a rule made with defineRule, in a configuration module"),
    ),
    contracts: z.array(z.unknown()),
  })
  .partial();

/** The JSON Schema of claimgate.config.json. It names the ids and lists, so that an editor can offer them. */
export function jsonSchemaOf(ruleIds: readonly string[], phraseLists: readonly string[]): object {
  const named = (names: readonly string[], value: z.ZodType, like: z.ZodType) =>
    z.partialRecord(z.enum(names), value).describe(like.description ?? "");
  const schema = z.strictObject({
    $schema: z.string(),
    ...JSON_FIELDS,
    severities: named(ruleIds, severity, JSON_FIELDS.severities),
    phrases: named(phraseLists, words, JSON_FIELDS.phrases),
  });
  return z.toJSONSchema(schema.partial().meta({ title: "claimgate configuration" }), { target: "draft-7" });
}
