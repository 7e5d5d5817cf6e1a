import type { RuleInfo } from "@claimgate/verdict";
import { type Command, Option } from "commander";
import { addExamples, type ExitCode, type Io, UsageError } from "../command";
import { configOption, loadConfig } from "../config/load";
import type { Config } from "../config/options";
import { GATE_NAMES } from "../records/lines";
import { unknownName } from "../suggest";
import { type Paint, painterFor, printable, write } from "../terminal";
import { everyRule } from "./catalogue";
import { type Example, examplesOf } from "./examples";

interface Flags {
  config?: string;
  gate?: string;
  format: "text" | "json";
}

export function configure(command: Command): void {
  command
    .description("List the rules with the severity in force, or explain one with its examples.")
    .argument("[id]", "the rule to explain")
    .addOption(new Option("--gate <name>", "only the rules of this gate").choices(GATE_NAMES))
    .addOption(new Option("-f, --format <name>", "the output's format").choices(["text", "json"]).default("text"))
    .addOption(configOption());
  addExamples(command, {
    "List the reply gate's rules": "claimgate rules --gate reply",
    "Learn what a finding means": "claimgate rules negative_from_unread",
  });
}

export async function run(command: Command, io: Io): Promise<ExitCode> {
  const [{ gate, format, config: file }, [id]] = [command.opts<Flags>(), command.args];
  const { values: config } = await loadConfig(file);
  const known = (await everyRule(config.rules)).filter((rule) => !gate || rule.gate === gate || rule.gate === "all");
  const rules = known.filter((rule) => id === undefined || rule.id === id);
  if (id !== undefined && rules.length === 0) {
    const ids = [...new Set(known.map((rule) => rule.id))];
    throw new UsageError(unknownName("rule", id, ids, "`claimgate rules` lists them."));
  }
  const paint = painterFor(io.stdout, io.env);
  if (format === "json") {
    const entries = rules.map((rule) => ({ ...rule, severity: severityOf(rule, config) }));
    await write(io.stdout, `${JSON.stringify(entries, null, 2)}\n`);
  } else if (id === undefined) await write(io.stdout, listing(rules, config, paint));
  else await write(io.stdout, (await Promise.all(rules.map((rule) => explanation(rule, config, paint)))).join("\n"));
  return 0;
}

function severityOf({ id, gate, severity }: RuleInfo, { severities = {} }: Config): string {
  return gate !== "contracts" && Object.hasOwn(severities, id) ? (severities[id] ?? severity) : severity;
}

function listing(rules: readonly RuleInfo[], config: Config, paint: Paint): string {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const row = (rule: RuleInfo) =>
    `  ${rule.id.padEnd(width)}  ${paint("dim", severityOf(rule, config).padEnd(7))}  ${printable(rule.summary)}\n`;
  const section = (gate: string) =>
    `${paint("bold", gate)}\n${rules
      .filter((rule) => rule.gate === gate)
      .map(row)
      .join("")}\n`;
  return `${[...new Set(rules.map(({ gate }) => gate))].map(section).join("")}For a rule's fix and examples: claimgate rules <id>\n`;
}

async function explanation(rule: RuleInfo, config: Config, paint: Paint): Promise<string> {
  const heading = `${paint("bold", rule.id)} ${paint("dim", `(gate: ${rule.gate}, severity: ${severityOf(rule, config)})`)}`;
  const examples = (await examplesOf(rule, config)).map((example) => exampleText(example, paint));
  const fix = rule.fix ? `\nFix: ${printable(rule.fix)}` : "";
  return `${[`${heading}\n${printable(rule.summary)}${fix}`, ...examples].join("\n\n")}\n`;
}

function exampleText({ isValid, text, evidence, messages }: Example, paint: Paint): string {
  const margin = " ".repeat(11);
  return [
    `  ${isValid ? paint("green", "Passes ") : paint("red", "Flagged")}  ${text.split("\n").map(printable).join(`\n${margin}`)}`,
    ...evidence.map((line) => margin + paint("dim", printable(line))),
    ...messages.map((message) => `${margin}→ ${printable(message)}`),
  ].join("\n");
}
