import type { ContractOptions } from "@claimgate/contracts";
import type { ToolsOptions } from "@claimgate/overclaim";
import type { RealizerOptions } from "@claimgate/realizer";
import type { ReplyOptions } from "@claimgate/reply";

/** The options of every gate in one object. Each library takes it as it is, and ignores what is not its own. */
export type GateOptions = ReplyOptions & ContractOptions & RealizerOptions & Omit<ToolsOptions, "rules">;

export interface Config extends GateOptions {
  /** `claimgate check` exits 1 if there are more warnings than this. */
  maxWarnings?: number;
  /** The baseline file, relative to the configuration file. */
  baseline?: string;
}

/**
 * Types the default export of `claimgate.config.ts` or `.mjs`.
 *
 * @example
 * export default defineConfig({ locale: "de", severities: { ungrounded_quote: "warning" } });
 */
export function defineConfig(config: Config): Config {
  return config;
}
