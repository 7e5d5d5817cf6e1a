import { FAIL_CLOSED_RULES } from "@claimgate/verdict";
import type { Command } from "commander";
import { type ExitCode, type Io, UsageError } from "../command";
import { write } from "../terminal";

export function configure(command: Command): void {
  command.argument("[id]", "the rule to explain");
}

export async function run({ args: [id] }: Command, io: Io): Promise<ExitCode> {
  const rules = FAIL_CLOSED_RULES.filter((rule) => id === undefined || rule.id === id);
  if (rules.length === 0) throw new UsageError(`Unknown rule "${id}".`);
  await write(io.stdout, rules.map((rule) => `${rule.id}: ${rule.summary} ${rule.fix}\n`).join(""));
  return 0;
}
