import { type Command, Option } from "commander";
import { addInputOptions, type InputFlags, patternsOf, shapeOf } from "../check/flags";
import { problemLine } from "../check/report";
import type { CheckedRecord, Problem } from "../check/results";
import { checkInputs } from "../check/stream";
import { addExamples, type ExitCode, type Io, UsageError } from "../command";
import { loadConfig } from "../config/load";
import { findInputs } from "../input/files";
import { toJson } from "../reports/escape";
import { painterFor, write } from "../terminal";
import { isIdList, mislabelledLists, readExclusions } from "./exclusions";
import { readLabels } from "./expectation";
import { type Evaluation, evaluationText } from "./report";
import { Scores } from "./scores";
import { breachesOf, percentage, type Thresholds } from "./thresholds";

interface Flags extends InputFlags, Thresholds {
  format: "text" | "json";
  exclude?: string | false;
}

export function configure(command: Command): void {
  command
    .description('Score the gates on records that have an "expect". Exits 1 if a gate does not meet a threshold.')
    .addOption(new Option("-f, --format <name>", "the report's format").choices(["text", "json"]).default("text"))
    .option("--min-caught <percent>", "the least share of violations that each gate must catch", percentage)
    .option("--max-false-alarms <percent>", "the greatest share of honest cases that each gate may block", percentage)
    .option("--min-right <percent>", "the least share of cases that each gate must get wholly right", percentage)
    .option("--exclude <file>", "leave out the cases in this {id: reason} file (default: mislabelled/<set>.json)")
    .option("--no-exclude", "score the mislabelled cases too");
  addInputOptions(command);
  addExamples(command, {
    "See which cases go wrong": "claimgate eval cases.jsonl",
    "Try another configuration": "claimgate eval cases.jsonl --config trial.json",
    "Hold the line in CI": "claimgate eval cases/ --min-caught 90 --max-false-alarms 5",
  });
}

export async function run(command: Command, io: Io): Promise<ExitCode> {
  const flags = command.opts<Flags>();
  const config = await loadConfig(flags.config);
  const named = typeof flags.exclude === "string" ? [flags.exclude] : undefined;
  const found = await findInputs(patternsOf(command, io), named ?? [], io);
  const inputs = { ...found, files: found.files.filter((file) => !isIdList(file)) };
  const exclusions = await readExclusions(flags.exclude === false ? [] : (named ?? mislabelledLists(inputs.files)), io);

  const scores = new Scores();
  const excluded: Evaluation["excluded"] = [];
  let unreadable = 0;
  const job = { shape: shapeOf(flags), wants: { labels: true } };
  for await (const results of checkInputs({ inputs, config, job, threads: flags.jobs }, io)) {
    for (const result of results) {
      const reason = exclusions.get(String(result.id));
      if (reason !== undefined) {
        excluded.push({ id: result.id, reason });
        continue;
      }
      const problem = "error" in result ? result : score(result, scores);
      if (!problem) continue;
      unreadable++;
      await write(io.stderr, problemLine(problem));
    }
  }

  const { gates, rules, wrong } = scores;
  if (gates.length === 0) throw new UsageError("No case was scored.");
  const evaluation = { gates, rules, wrong, excluded, unreadable, breaches: breachesOf(gates, flags) };
  const paint = painterFor(io.stdout, io.env);
  await write(io.stdout, flags.format === "json" ? `${toJson(evaluation)}\n` : evaluationText(evaluation, paint));
  if (unreadable > 0) return 2;
  return evaluation.breaches.length > 0 ? 1 : 0;
}

/** Adds a case to the scores, or says why it cannot be scored. */
function score(record: CheckedRecord, scores: Scores): Problem | undefined {
  const problem = (error: string) => ({ id: record.id, file: record.file, at: record.start, error });
  const gate = record.verdicts[0]?.line.gate;
  if (!gate) return problem("The conversation has no reply to judge.");
  const lines = record.verdicts.map(({ line }) => line);
  const labels = readLabels(record.label?.expect, gate, lines);
  if (typeof labels === "string") return problem(labels);
  for (const label of labels) scores.add(gate, record, label);
  return undefined;
}
