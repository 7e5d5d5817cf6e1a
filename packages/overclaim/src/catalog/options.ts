import {
  ConfigError,
  createRunner,
  type Rule,
  type RuleOptions,
  rejectMisspelt,
  type Verdict,
} from "@claimgate/verdict";
import type { ClaimFinder } from "../sentences/claim";
import { findListedClaim, literalFinder } from "../sentences/listed";
import { findWideClaim } from "../sentences/wide";
import { isObject, isText } from "../wire/inspect";
import { RULES } from "./rules";
import type { Mode, Sample } from "./sample";

export type SemanticsRuleSet = "overclaim";

export const SEMANTICS_RULE_SETS: readonly SemanticsRuleSet[] = ["overclaim"];

/** The lists that `phrases` can add to. */
export const TOOL_PHRASE_LISTS = ["nonExistence", "wrongness"] as const;

export interface CheckSemanticsOptions extends Pick<RuleOptions, "severities"> {
  /** Makes errors of `refusal-asserts-absence` and `absence-asserts-wrongness`. */
  strict?: boolean;
  /** `overclaim` does the same, and also reads not-read results and absences that have no names facet. */
  rules?: readonly SemanticsRuleSet[];
  /** Reads sentences by their grammar, in place of the version 1 phrase packs. */
  wideReading?: boolean;
  /** More phrases, by the name of their list. */
  phrases?: Readonly<Record<string, readonly string[]>>;
}

export interface ToolsOptions extends Omit<CheckSemanticsOptions, "rules"> {
  /** Rule sets by name, and rules of your own. */
  rules?: readonly (SemanticsRuleSet | Rule<never>)[];
}

/** Options that have been checked. */
export interface Setup {
  mode: Mode;
  runners: Record<Sample["kind"], (sample: Sample) => Verdict>;
}

const RAISED = { "refusal-asserts-absence": "error", "absence-asserts-wrongness": "error" } as const;

export function setUp(options: ToolsOptions = {}): Setup {
  if (!isObject(options)) throw new ConfigError("The options must be an object, such as { strict: true }.");
  rejectMisspelt(Object.keys(options), ["strict", "rules", "wideReading", "phrases", "severities"], "option");
  const { strict = false, wideReading = false, rules = [], severities = {} } = options;
  if (typeof strict !== "boolean") throw new ConfigError("`strict` must be true or false.");
  if (typeof wideReading !== "boolean") throw new ConfigError("`wideReading` must be true or false.");
  if (!Array.isArray(rules)) throw new ConfigError('`rules` must be an array, such as ["overclaim"].');
  const sets = rules.filter((rule) => !isObject(rule));
  const unknown = sets.findIndex((set) => !SEMANTICS_RULE_SETS.includes(set));
  if (unknown >= 0) {
    throw new ConfigError(`Unknown rule set "${String(sets[unknown])}". Use ${SEMANTICS_RULE_SETS.join(", ")}.`);
  }

  const overclaim = sets.includes("overclaim");
  const ruleOptions = {
    rules: rules.filter((rule) => isObject(rule)) as Rule<never>[],
    severities: (strict || overclaim) && isObject(severities) ? { ...RAISED, ...severities } : severities,
  };
  const runnerFor = (kind: Sample["kind"]) =>
    createRunner<Sample>(
      "tools",
      RULES.filter(({ reads }) => reads.includes(kind)),
      ruleOptions,
    );
  const runners = {
    entry: runnerFor("entry"),
    projection: runnerFor("projection"),
    refusal: runnerFor("refusal"),
    mcp: runnerFor("mcp"),
    result: runnerFor("result"),
  };
  return {
    runners,
    mode: { overclaim, findClaim: withPhrases(wideReading ? findWideClaim : findListedClaim, options) },
  };
}

function withPhrases(find: ClaimFinder, { phrases = {} }: ToolsOptions): ClaimFinder {
  if (!isObject(phrases)) throw new ConfigError('`phrases` must map list names to phrases: { wrongness: ["bogus"] }.');
  rejectMisspelt(Object.keys(phrases), TOOL_PHRASE_LISTS, "phrase list");
  const [nonExistence = [], wrongness = []] = TOOL_PHRASE_LISTS.map((name) => {
    const list = phrases[name] ?? [];
    if (Array.isArray(list) && list.every(isText)) return list;
    throw new ConfigError(`\`phrases.${name}\` must be an array of strings that are not blank.`);
  });
  if (nonExistence.length + wrongness.length === 0) return find;
  const findOwn = literalFinder(nonExistence, wrongness);
  return (text, lookup, searched) => find(text, lookup, searched) ?? findOwn(text, lookup, searched);
}
