import { createToolsGate, TOOL_PHRASE_LISTS, TOOL_RULES, type ToolsOptions } from "@claimgate/overclaim";
import { ConfigError } from "@claimgate/verdict";
import type { GateModule } from "../gate";
import { UnreadableRecord } from "../lines";

export const rules: GateModule["rules"] = TOOL_RULES;
export const phraseLists = TOOL_PHRASE_LISTS;

export const open: GateModule<"tools">["open"] = (options) => {
  const gate = createToolsGate(options);
  return {
    judge({ input }) {
      const verdict = (input.options ? gateWith(options, input.options) : gate).check(input.catalog);
      const fault = verdict.findings.find(({ rule }) => rule === "input_invalid");
      if (!fault) return [verdict];
      throw new UnreadableRecord(fault.message);
    },
    pathOf: ({ path = [] }) => ["catalog", ...path],
  };
};

/** A record's own options come on top of the configuration's, and a fault in them is the record's. */
function gateWith(configured: ToolsOptions, own: ToolsOptions) {
  const { rules = [] } = own;
  try {
    return createToolsGate({
      ...configured,
      ...own,
      rules: Array.isArray(rules) ? [...(configured.rules ?? []), ...rules] : rules,
    });
  } catch (error) {
    throw error instanceof ConfigError ? new UnreadableRecord(`Bad "options": ${error.message}`) : error;
  }
}
