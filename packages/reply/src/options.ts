import { GROUNDING_PHRASE_LISTS, type GroundingOptions } from "@claimgate/grounding";
import { CONVERSATION_RULES, type Examination, settingsOf as groundingSettingsOf } from "@claimgate/grounding/internal";
import { definePhrases, type Phrases } from "@claimgate/text";
import { ConfigError, createRunner, rejectMisspelt } from "@claimgate/verdict";
import { IDIOMS } from "./claims/caveats";
import { customClassifier, type ToolResults } from "./results/custom";
import { CLAIM_RULES } from "./rules";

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
}

export type Settings = ReturnType<typeof settingsOf>;

const NO_PHRASES = definePhrases([]);

/** Checks the options, and builds all that is the same for every conversation. */
export function settingsOf(options: ReplyOptions) {
  const grounding = groundingSettingsOf(options);
  const { phrases = {}, toolResults } = options;
  rejectMisspelt(Object.keys(options), ["toolResults"], "option");
  rejectMisspelt(Object.keys(phrases), REPLY_PHRASE_LISTS, "phrase list");
  const extended = (base: Phrases, name: (typeof REPLY_PHRASE_LISTS)[number]) => {
    const list = phrases[name] ?? [];
    if (Array.isArray(list) && list.every((phrase) => typeof phrase === "string")) return base.plus(list);
    throw new ConfigError(`\`phrases.${name}\` must be an array of strings.`);
  };
  return {
    grounding,
    runGrounding: createRunner<Examination>("grounding", CONVERSATION_RULES, options),
    run: createRunner("reply", CLAIM_RULES, options),
    classifier: customClassifier(toolResults),
    phrases: {
      idioms: extended(IDIOMS, "notClaims"),
      negative: extended(NO_PHRASES, "negativeClaims"),
      complete: extended(NO_PHRASES, "completenessClaims"),
    },
  };
}
