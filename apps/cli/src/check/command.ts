import { type Command, Option } from "commander";
import { type Baseline, createBaseline, readBaseline } from "../baseline/baseline";
import { addExamples, type ExitCode, type Io } from "../command";
import { loadConfig } from "../config/load";
import { findInputs } from "../input/files";
import { FORMATS, type Format } from "../reports/reporter";
import { createRuleBook } from "../rules/catalogue";
import { counted, painterFor, printable } from "../terminal";
import { openDestination } from "./destination";
import { addInputOptions, type InputFlags, patternsOf, shapeOf, wholeNumber } from "./flags";
import { refuseToOverwrite } from "./overwrite";
import { report } from "./report";
import type { Summary } from "./summary";

interface Flags extends InputFlags {
  format: Format;
  output?: string;
  sources?: boolean;
  verbose?: boolean;
  maxWarnings?: number;
  baseline?: string | false;
  updateBaseline?: boolean;
}

const DEFAULT_BASELINE = "claimgate.baseline.json";

export function configure(command: Command): void {
  command
    .description("Check conversations, answers, tool catalogs and {gate, input} records, in JSON or JSON Lines.")
    .addOption(new Option("-f, --format <name>", "the report's format").choices(Object.keys(FORMATS)).default("text"))
    .option("-o, --output <file>", "write the report to a file")
    .option("--verbose", "list the verdicts that passed as well")
    .option("--sources", "show where each supported figure came from (text, json and jsonl)")
    .option("--max-warnings <count>", "exit 1 if there are more warnings than this", wholeNumber(0))
    .option("--baseline <file>", "leave out the findings that this file lists")
    .option("--no-baseline", "ignore the baseline that the configuration names")
    .option("--update-baseline", `write every finding to the baseline (default file: ${DEFAULT_BASELINE})`);
  addInputOptions(command);
  addExamples(command, {
    "Check a folder of logs": "claimgate check logs/",
    "Browse the findings": "claimgate check 'logs/**/*.jsonl.gz' --format html --output report.html",
    "Read a log of your own shape":
      "claimgate check app.log --messages call.history --messages call.answer --id trace_id",
    "Accept today's findings": "claimgate check logs/ --update-baseline",
    "Fail on new ones only": `claimgate check logs/ --baseline ${DEFAULT_BASELINE} --format github`,
  });
  command.addHelpText("after", "\nExit codes: 0 all passed, 1 something was blocked, 2 bad usage or unreadable input.");
}

export async function run(command: Command, io: Io): Promise<ExitCode> {
  const flags = command.opts<Flags>();
  const note = (text: string) => io.stderr.write(`${printable(text)}\n`);
  const patterns = patternsOf(command, io);
  const config = await loadConfig(flags.config);
  const baseline = await baselineFor(flags, config.values.baseline, io);
  const ownFiles = [config.file, baseline?.file].filter((file) => file !== undefined);
  const inputs = await findInputs(patterns, ownFiles, io);
  const checking = { inputs, config, job: { shape: shapeOf(flags), wants: {} }, threads: flags.jobs };
  const baselines = [baseline?.file, config.values.baseline].filter((file) => file !== undefined);
  if (flags.output !== undefined) await refuseToOverwrite(flags.output, checking, baselines, io);
  if (inputs.skipped.length > 0) note(skippedNote(inputs.skipped));

  const createReporter = await FORMATS[flags.format]();
  const destination = await openDestination(flags.output, io);
  const rules = createRuleBook(config.values.rules);
  const reporter = createReporter({
    paint: painterFor(destination, io.env),
    width: destination.columns || 120,
    showsPasses: flags.verbose === true,
    showsSources: flags.sources === true,
    findRule: rules.find,
    note,
  });
  const job = { ...checking.job, wants: reporter.wants ?? {} };
  const summary = await report({ ...checking, job }, { reporter, destination, baseline, rules }, io);
  if (flags.output !== undefined)
    note(`Wrote ${flags.output}: ${summary.blocked} blocked of ${summary.verdicts} checked.`);

  const isSound = summary.unreadable === 0 && summary.verdicts > 0;
  if (baseline) await baseline.finish(isSound, note);
  return exitCodeOf(summary, flags.maxWarnings ?? config.values.maxWarnings, note);
}

async function baselineFor(flags: Flags, configured: string | undefined, io: Io): Promise<Baseline | undefined> {
  const file = flags.baseline === false ? undefined : (flags.baseline ?? configured);
  if (flags.updateBaseline) return createBaseline(file ?? DEFAULT_BASELINE, io);
  return file === undefined ? undefined : readBaseline(file, io);
}

function skippedNote(files: readonly string[]): string {
  const names = files.slice(0, 3).join(", ") + (files.length > 3 ? ", …" : "");
  return `Skipped ${counted(files.length, "file")} with no JSON: ${names}`;
}

function exitCodeOf(summary: Summary, maxWarnings: number | undefined, note: (text: string) => void): ExitCode {
  if (summary.unreadable > 0) return 2;
  if (summary.verdicts === 0) {
    note("Nothing was checked: no record held an assistant's text.");
    return 2;
  }
  const tooMany = maxWarnings !== undefined && summary.warnings > maxWarnings;
  if (tooMany) note(`Found ${counted(summary.warnings, "warning")}; the most allowed is ${maxWarnings}.`);
  return tooMany || summary.errors > 0 ? 1 : 0;
}
