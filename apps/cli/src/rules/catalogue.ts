import { FAIL_CLOSED_RULES, type RuleInfo } from "@claimgate/verdict";
import { GATES, loadEveryGate } from "../records/gates";
import type { GateName } from "../records/lines";

/** An id is listed once for each gate that reports it. */
export async function everyRule(custom: readonly RuleInfo[] = []): Promise<RuleInfo[]> {
  const gates = await loadEveryGate();
  return [...gates.flatMap((gate) => gate.rules), ...custom, ...FAIL_CLOSED_RULES];
}

export type RuleFinder = (gate: GateName, id: string) => RuleInfo | undefined;

/** Looks up the rules of findings. It knows a gate's rules after `load`, so that no other gate is loaded for them. */
export interface RuleBook {
  load(gate: GateName): Promise<void>;
  find: RuleFinder;
}

export function createRuleBook(custom: readonly RuleInfo[] = []): RuleBook {
  const books = new Map<GateName, Map<string, RuleInfo>>();
  return {
    async load(gate) {
      if (books.has(gate)) return;
      const rules = [...FAIL_CLOSED_RULES, ...custom, ...(await GATES[gate]()).rules];
      books.set(gate, new Map(rules.map((rule) => [rule.id, rule])));
    },
    find: (gate, id) => books.get(gate)?.get(id),
  };
}

/** The keys of `severities` that name a rule: its id, and its id with each of its kinds. */
export function severityKeysOf({ id, kinds = [] }: RuleInfo): string[] {
  return [id, ...kinds.map((kind) => `${id}:${kind}`)];
}
