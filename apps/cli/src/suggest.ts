import { nearestName } from "@claimgate/verdict";

/** Says that a name is unknown, and offers the nearest known one or else `otherwise`. */
export function unknownName(what: string, name: string, known: readonly string[], otherwise?: string): string {
  // Less its last letter, a word is also the stem of its plural: "severity", "severities".
  const completions = name.length < 5 ? [] : known.filter((candidate) => candidate.includes(name.slice(0, -1)));
  const nearest = nearestName(name, known) ?? (completions.length === 1 ? completions[0] : undefined);
  const help = nearest ? `Did you mean "${nearest}"?` : (otherwise ?? `Use one of: ${known.join(", ")}.`);
  return `Unknown ${what} "${name}". ${help}`;
}
