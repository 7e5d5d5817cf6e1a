import { ConfigError } from "@claimgate/verdict";
import { UsageError } from "../command";
import { isObject, showPath } from "../json";
import { loadEveryGate } from "../records/gates";
import { GATE_NAMES } from "../records/lines";
import { everyRule, severityKeysOf } from "../rules/catalogue";
import { unknownName } from "../suggest";
import type { Config } from "./options";
import { configSchema, vocabularySchema } from "./schema";

/** A gate lets pass the names that may be another's. Here all are known, so any other name is an error. */
export async function validateConfig(value: unknown, file: string): Promise<Config> {
  try {
    const config = shaped(value);
    const gates = await loadEveryGate();
    const ruleIds = (await everyRule(config.rules)).flatMap(severityKeysOf);
    rejectUnknown("rule id", Object.keys(config.severities ?? {}), ruleIds, "`claimgate rules` lists them.");
    rejectUnknown(
      "phrase list",
      Object.keys(config.phrases ?? {}),
      gates.flatMap((gate) => gate.phraseLists ?? []),
    );
    for (const gate of gates) gate.open(config);
    rejectUnknown(
      "gate",
      (config.rules ?? []).map(({ gate }) => gate),
      GATE_NAMES,
    );
    return config;
  } catch (error) {
    throw error instanceof ConfigError ? new UsageError(`${file}: ${error.message}`) : error;
  }
}

function shaped(value: unknown): Config {
  if (!isObject(value)) throw new ConfigError('The configuration must be an object, such as {"locale": "en-GB"}.');
  rejectUnknown("key", Object.keys(value), Object.keys(configSchema.shape));
  if (isObject(value.rules))
    throw new ConfigError('"rules" is a list of custom rules. To change a severity, use "severities".');
  const [issue] = configSchema.safeParse(value).error?.issues ?? [];
  if (issue?.code === "unrecognized_keys") rejectUnknown("key", issue.keys, Object.keys(vocabularySchema.shape));
  if (issue)
    throw new ConfigError(`${showPath(issue.path.filter((key) => typeof key !== "symbol"))}: ${issue.message}.`);
  return value;
}

function rejectUnknown(what: string, names: readonly string[], known: readonly string[], otherwise?: string): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new ConfigError(unknownName(what, unknown, [...new Set(known)], otherwise));
}
