import {
  CatalogError,
  createToolsGate,
  readCatalog,
  SEMANTICS_RULE_SETS,
  type SemanticsFinding,
  type SemanticsRuleSet,
} from "@claimgate/overclaim";
import type { Finding } from "@claimgate/verdict";
import type { Command } from "commander";
import { addExamples, type ExitCode, type Io } from "../command";
import { configOption, loadConfig } from "../config/load";
import { painterFor, write } from "../terminal";
import { type JsonFile, readJsonFile } from "./json-file";
import { type FileReport, findingText, type PlacedFinding, summaryText } from "./report";

interface Flags {
  strict?: true;
  rules?: string;
  wide?: true;
  json?: true;
  config?: string;
}

export function configure(command: Command): void {
  command
    .description("Check a catalog of sample tool results for claims that go beyond what was read. No tool is run.")
    .argument("<catalog>", 'a JSON file with an array of tools or {"tools": [...]}, or - for standard input')
    .option("--strict", "make overclaims errors, and fail on any warning")
    .option("--rules <sets>", `turn on rule sets, divided by commas: ${SEMANTICS_RULE_SETS.join(", ")}`)
    .option("--wide", "read sentences by their grammar, not by the version 1 phrase packs")
    .option("--json", "print the report as JSON")
    .addOption(configOption());
  addExamples(command, {
    "See what a catalog's tools overclaim": "claimgate tools catalog.json",
    "Hold the line in CI": "claimgate tools catalog.json --strict --rules=overclaim --wide",
    "Check what an MCP server returns": "claimgate record calls.json -- node server.js | claimgate tools - --wide",
  });
}

export async function run(command: Command, io: Io): Promise<ExitCode> {
  const flags = command.opts<Flags>();
  const { values: config } = await loadConfig(flags.config);
  const { strict = config.strict, wide = config.wideReading, rules, json } = flags;
  // The gate refuses a name that is no rule set.
  const sets = (rules?.split(",").map((set) => set.trim()) ?? []) as SemanticsRuleSet[];
  const gate = createToolsGate({ ...config, strict, wideReading: wide, rules: [...sets, ...(config.rules ?? [])] });

  const file = await readJsonFile(command.args[0] ?? "", io);
  const entries = entriesOf(file);
  const { ok, findings } = gate.check(file.value);
  const report: FileReport = {
    file: file.name,
    ok,
    findings: findings.map((finding) => placed(finding, file)),
    checkedTools: entries.length,
    checkedResults: entries.reduce((count, { results }) => count + results.length, 0),
  };
  const passed = strict ? findings.length === 0 : ok;
  if (json) await write(io.stdout, `${JSON.stringify(report, null, 2)}\n`);
  else {
    const paint = painterFor(io.stdout, io.env);
    const texts = report.findings.map((finding) => findingText(file.name, finding, paint));
    await write(io.stdout, texts.join("") + summaryText(report, passed));
  }
  return passed ? 0 : 1;
}

function entriesOf(file: JsonFile) {
  try {
    return readCatalog(file.value);
  } catch (error) {
    throw error instanceof CatalogError ? file.errorAt(error.path, error.message) : error;
  }
}

function placed({ rule, severity, message, path = [], span, data }: Finding, file: JsonFile): PlacedFinding {
  const { tool = "", field = "", resultIndex } = (data ?? {}) as Partial<SemanticsFinding>;
  return { tool, code: rule, severity, field, resultIndex, message, ...file.positionOf(path, span) };
}
