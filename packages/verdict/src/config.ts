/** Options that cannot be used. The message gives the fix. Bad input never throws this: it gets a finding. */
export class ConfigError extends Error {
  override readonly name = "ConfigError";
}

/** The known name that `name` is most likely a slip for, if any is close. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const typed = bare(name);
  let nearest: string | undefined;
  let limit = Math.min(3, Math.ceil(typed.length / 4));
  for (const candidate of known) {
    const wanted = bare(candidate);
    if (Math.abs(wanted.length - typed.length) > limit) continue;
    const distance = editDistance(typed, wanted);
    if (distance > limit) continue;
    nearest = candidate;
    limit = distance - 1;
  }
  return nearest;
}

/**
 * Throws if a name is a near miss for a known one. Other names pass, because one options object
 * serves every gate and a gate knows only its own names.
 */
export function rejectMisspelt(names: Iterable<string>, known: readonly string[], what: string): void {
  for (const name of names) {
    if (known.includes(name)) continue;
    const nearest = nearestName(name, known);
    if (nearest !== undefined) throw new ConfigError(`Unknown ${what} "${name}". Did you mean "${nearest}"?`);
  }
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}

/** Counts insertions, deletions, substitutions and swaps of neighbours. */
function editDistance(from: string, to: string): number {
  let older: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  const cell = (row: number[], column: number) => row[column] ?? Number.POSITIVE_INFINITY;
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const substituted = cell(above, j - 1) + (from[i - 1] === to[j - 1] ? 0 : 1);
      const swapped = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const best = Math.min(cell(above, j) + 1, cell(row, j - 1) + 1, substituted);
      row.push(swapped ? Math.min(best, cell(older, j - 2) + 1) : best);
    }
    [older, above] = [above, row];
  }
  return cell(above, to.length);
}
