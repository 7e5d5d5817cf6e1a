import { createRealizerGate } from "@claimgate/realizer";
import type { Verdict } from "@claimgate/verdict";
import type { Command } from "commander";
import { addExamples, type ExitCode, type Io } from "../command";
import { loadConfig } from "../config/load";
import { counted, type Paint, printable } from "../terminal";
import { findingLine, judgeTexts } from "./judge-texts";
import { addTextInput, type TextEntry, type TextFlags } from "./texts";

export function configure(command: Command): void {
  command.description("Check generated English for a missing verb, a wrong verb form, an unfilled slot and the like.");
  addTextInput(command, "sentence");
  addExamples(command, {
    "Check one sentence": 'claimgate realizer "The form does not requires a signature."',
    "Check everything that your templates can write": "node render-all.js | claimgate realizer",
    "Check a Markdown reply": "claimgate realizer --file reply.md --whole",
  });
}

export async function run(command: Command, io: Io): Promise<ExitCode> {
  const config = await loadConfig(command.opts<TextFlags>().config);
  const { check } = createRealizerGate(config.values);
  const summarise = (checked: number, failed: number) => `${counted(checked, "text")} checked, ${failed} rejected.\n`;
  return judgeTexts({ name: "realizer", check, describe, summarise }, command, io);
}

function describe({ source, text, line: firstLine }: TextEntry, { findings }: Verdict, paint: Paint): string {
  let line = firstLine;
  let lineStart = 0;
  let lineEnd = text.indexOf("\n");
  const lines = findings.map((finding) => {
    // The findings are in the order of the text, so one pass finds all their lines.
    const start = finding.span?.start ?? 0;
    for (; lineEnd >= 0 && lineEnd < start; lineEnd = text.indexOf("\n", lineStart))
      [line, lineStart] = [line + 1, lineEnd + 1];
    return `${printable(source)}:${line}:${start - lineStart + 1}  ${findingLine(finding, paint)}\n`;
  });
  return lines.join("");
}
