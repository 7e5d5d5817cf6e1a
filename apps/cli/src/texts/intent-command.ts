import {
  classifyCompound,
  classifyResponseMode,
  createIntentGate,
  type IntentVerdict,
  type PromptIntent,
} from "@claimgate/intent";
import type { Command } from "commander";
import { addExamples, type ExitCode, type Io } from "../command";
import { loadConfig } from "../config/load";
import { type Paint, printable } from "../terminal";
import { findingLine, judgeTexts } from "./judge-texts";
import { addTextInput, type TextEntry, type TextFlags } from "./texts";

export function configure(command: Command): void {
  command.description(
    "Say what each prompt asks for: its question class and why, its dialogue intent and its subject.",
  );
  addTextInput(command, "prompt");
  addExamples(command, {
    "See why a question gets its class": 'claimgate intent "When does the cert expire, and how do I renew it?"',
    "Classify a file of prompts": "claimgate intent --file prompts.txt --format jsonl",
  });
}

export async function run(command: Command, io: Io): Promise<ExitCode> {
  const config = await loadConfig(command.opts<TextFlags>().config);
  const { check } = createIntentGate(config.values);
  return judgeTexts({ name: "intent", check, describe }, command, io);
}

const MAX_SHOWN = 200;

function describe({ id, text }: TextEntry, { value, findings }: IntentVerdict, paint: Paint): string {
  const rows = value ? Object.entries(rowsOf(value, text)).filter(([, shown]) => shown) : [];
  const lines = [
    ...rows.map(([label, shown]) => `${paint("dim", label.padEnd(12))} ${shortened(String(shown))}`),
    ...findings.map((finding) => findingLine(finding, paint)),
  ];
  return `${paint("bold", `${printable(id)}: ${shortened(text)}`)}\n${lines.map((line) => `  ${line}\n`).join("")}\n`;
}

function rowsOf(value: PromptIntent, text: string): Record<string, string | boolean | undefined> {
  const { parts } = classifyCompound(text);
  return {
    class: value.questionClass,
    cues: value.cues.map((cue) => `${cue.name} "${cue.text}"`).join(", "),
    intent: value.tag,
    subject: value.subject,
    secondary: value.secondarySubject,
    "noun phrase": value.nounPhrase,
    head: value.head,
    verb: value.verb,
    relation: value.relation,
    object: value.object,
    frame: value.frame,
    negated: value.negated,
    mode: classifyResponseMode(text),
    parts: parts.length > 1 && parts.map(({ tag, subject }) => `${tag}(${subject})`).join(", "),
  };
}

function shortened(text: string): string {
  return printable(text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text.trim());
}
