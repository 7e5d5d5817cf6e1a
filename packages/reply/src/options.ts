import { GROUNDING_PHRASE_LISTS, type GroundingOptions } from "@claimgate/grounding";
import {
  CONVERSATION_RULES,
  type Examination,
  settingsOf as groundingSettingsOf,
  IN_CONVERSATION,
  phrasesOf,
} from "@claimgate/grounding/internal";
import { createRunner, rejectMisspelt } from "@claimgate/verdict";
import { IDIOMS } from "./claims/caveats";
import { isPlainData } from "./json";
import { customClassifier, type ToolResults } from "./results/custom";
import { CLAIM_RULES } from "./rules";
import { type ToolEffects, toolboxOf } from "./session/tools";

/** The phrase lists that `phrases` can add to. */
export const REPLY_PHRASE_LISTS = [
  "negativeClaims",
  "completenessClaims",
  "notClaims",
  ...GROUNDING_PHRASE_LISTS,
] as const;

export interface ReplyOptions extends GroundingOptions {
  /** How to class the results of your own tools, where their structure does not show it. */
  toolResults?: ToolResults;
  /** What your tools do, where their names do not show it. An MCP server's list of tools can be given as it is. */
  toolEffects?: ToolEffects;
}

export type Settings = ReturnType<typeof build>;

const MAX_KEPT = 16;
const kept = new Map<string, Settings>();

/**
 * Checks the options, and builds all that is the same for every conversation. Options that are plain data are built
 * once, from a copy. Those with a function are not kept, as it may hold a request's text.
 */
export function settingsOf(options: ReplyOptions = {}): Settings {
  if (!isPlainData(options)) return build(options);
  const json = JSON.stringify(options);
  const settings = kept.get(json) ?? build(JSON.parse(json));
  if (kept.size === MAX_KEPT && !kept.has(json)) kept.clear();
  kept.set(json, settings);
  return settings;
}

function build(options: ReplyOptions) {
  const grounding = { ...groundingSettingsOf(options), conversation: IN_CONVERSATION };
  const { phrases = {}, toolResults, toolEffects } = options;
  rejectMisspelt(Object.keys(options), ["toolResults", "toolEffects"], "option");
  rejectMisspelt(Object.keys(phrases), REPLY_PHRASE_LISTS, "phrase list");
  return {
    grounding,
    runGrounding: createRunner<Examination>("grounding", CONVERSATION_RULES, options),
    run: createRunner("reply", CLAIM_RULES, options),
    toolbox: toolboxOf(toolEffects),
    classifier: customClassifier(toolResults),
    phrases: {
      idioms: phrasesOf(options, "notClaims", IDIOMS),
      negative: phrasesOf(options, "negativeClaims"),
      complete: phrasesOf(options, "completenessClaims"),
    },
  };
}
