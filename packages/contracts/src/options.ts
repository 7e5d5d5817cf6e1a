import type { GroundingOptions } from "@claimgate/grounding";
import { settingsOf } from "@claimgate/grounding/internal";
import { definePhrases } from "@claimgate/text";
import { ConfigError, type RuleOptions, rejectMisspelt } from "@claimgate/verdict";
import type { Settings } from "./context";
import type { Contract } from "./contract";
import { BUILT_IN_RULES } from "./rules";

/**
 * The lists that `phrases` can add to. `steps` and `advice` accuse an answer, `nothingFound` counts as saying
 * that a search was empty, and `harmless` is wording that is never a step or advice.
 */
export const CONTRACT_PHRASE_LISTS = ["steps", "advice", "nothingFound", "harmless"] as const;

export interface ContractOptions extends RuleOptions, Pick<GroundingOptions, "locale" | "units" | "identifiers"> {
  /** Literal phrases to add, by the name of their list. Lists of other gates are ignored. */
  phrases?: Readonly<Record<string, readonly string[]>>;
  /** Contracts for classes of your own, made with `defineContract`. */
  contracts?: readonly Contract[];
}

const OPTION_NAMES = [
  "severities",
  "rules",
  "locale",
  "units",
  "identifiers",
  "phrases",
  "contracts",
  "evidence",
  "questionClass",
];

export function settingsFrom(options: ContractOptions): Settings {
  rejectMisspelt(Object.keys(options), OPTION_NAMES, "option");
  rejectSeverities(options);
  const { locale, units, identifiers, phrases = {} } = options;
  rejectMisspelt(Object.keys(phrases), CONTRACT_PHRASE_LISTS, "phrase list");
  const listed = (name: (typeof CONTRACT_PHRASE_LISTS)[number]) => {
    const list = phrases[name] ?? [];
    if (Array.isArray(list) && list.every((phrase) => typeof phrase === "string" && phrase.trim() !== "")) return list;
    throw new ConfigError(`phrases.${name} must be an array of phrases, none of them blank.`);
  };
  const none = definePhrases([]);
  return {
    grounding: settingsOf({ locale, units, identifiers }),
    phrases: {
      steps: none.plus(listed("steps")),
      advice: none.plus(listed("advice")),
      nothingFound: none.plus(listed("nothingFound")),
    },
    harmless: listed("harmless"),
  };
}

/** An id that grounding shares may be set for that gate's sake, and has no effect here. */
function rejectSeverities({ severities = {} }: ContractOptions): void {
  for (const { id } of BUILT_IN_RULES) {
    if ((severities[id] ?? "error") === "error" || id === "ungrounded_figure" || id === "language_unsupported")
      continue;
    throw new ConfigError(
      `A contract has no off switch, so "${id}" stays an error. To watch without blocking, log the verdict.`,
    );
  }
}
