import type { Finding, Verdict } from "@claimgate/verdict";
import type { Command } from "commander";
import type { ExitCode, Io } from "../command";
import { type Paint, painterFor, printable, write } from "../terminal";
import { entriesOf, type TextEntry, type TextFlags } from "./texts";

/** A gate that takes a plain text, and how its verdicts read on a terminal. */
interface TextGate<Result extends Verdict> {
  name: string;
  check(text: string): Result;
  describe(entry: TextEntry, result: Result, paint: Paint): string;
  /** A closing line for the text format. */
  summarise?(checked: number, failed: number): string;
}

/** Runs a gate on every text that a command line names, and prints the results in order. */
export async function judgeTexts<Result extends Verdict>(
  gate: TextGate<Result>,
  command: Command,
  io: Io,
): Promise<ExitCode> {
  const asJson = command.opts<TextFlags>().format === "jsonl";
  const paint = painterFor(io.stdout, io.env);
  const counts = { checked: 0, failed: 0, unread: 0 };
  for await (const batch of entriesOf(command, io)) {
    const printed = batch.map((entry) => {
      if ("error" in entry) {
        counts.unread++;
        return asJson ? `${JSON.stringify(entry)}\n` : `${printable(entry.id)}: ${entry.error}\n`;
      }
      const result = gate.check(entry.text);
      counts.checked++;
      if (!result.ok) counts.failed++;
      return asJson
        ? `${JSON.stringify({ id: entry.id, gate: gate.name, ...result })}\n`
        : gate.describe(entry, result, paint);
    });
    await write(io.stdout, printed.join(""));
  }
  if (!asJson) await write(io.stdout, gate.summarise?.(counts.checked, counts.failed) ?? "");
  if (counts.unread > 0) return 2;
  return counts.failed > 0 ? 1 : 0;
}

export function findingLine({ severity, message, rule }: Finding, paint: Paint): string {
  return `${paint(severity === "error" ? "red" : "yellow", severity)}  ${printable(message)}  ${paint("dim", rule)}`;
}
