import type { Baseline } from "../baseline/baseline";
import type { Io } from "../command";
import type { Reporter } from "../reports/reporter";
import type { RuleBook } from "../rules/catalogue";
import { printable, write } from "../terminal";
import type { Destination } from "./destination";
import { createProgress } from "./progress";
import { type Problem, placeOf } from "./results";
import { checkInputs, type Run } from "./stream";
import { type Summary, Tally } from "./summary";

interface Reporting {
  reporter: Reporter;
  destination: Destination;
  baseline: Baseline | undefined;
  rules: RuleBook;
}

/** Checks the inputs, and writes the report as the results come. */
export async function report(
  run: Run,
  { reporter, destination, baseline, rules }: Reporting,
  io: Io,
): Promise<Summary> {
  const tally = new Tally();
  const progress = io.stderr.isTTY && io.env.TERM !== "dumb" ? createProgress(io.stderr, run.inputs.bytes) : undefined;
  const print = async (text: string) => {
    if (text === "") return;
    if (destination.isTTY) progress?.hide();
    await destination.write(text);
  };
  try {
    await print(reporter.opening ?? "");
    for await (const results of checkInputs({ ...run, onBytes: progress?.read }, io)) {
      let text = "";
      for (const result of results) {
        if ("error" in result) {
          await print(text + reporter.problem(result));
          text = "";
          progress?.hide();
          await write(io.stderr, problemLine(result));
        } else {
          tally.totals.baselined += baseline?.hideKnown(result) ?? 0;
          const flagged = result.verdicts.find(({ marks }) => marks.length > 0);
          if (flagged) await rules.load(flagged.line.gate);
          text += reporter.record(result);
        }
        tally.add(result);
      }
      await print(text);
      progress?.show(tally.totals.records);
    }
    progress?.hide();
    const summary = tally.summary();
    for (const text of reporter.close(summary)) await print(text);
    await destination.commit();
    return summary;
  } finally {
    progress?.close();
    await destination.close();
  }
}

export function problemLine({ file, at, error }: Problem): string {
  return `${printable(`${placeOf(file, at)}: ${error}`)}\n`;
}
