import { ConfigError } from "@claimgate/verdict";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addExamples, type ExitCode, type Io, messageOf, UsageError } from "./command";
import { COMMANDS } from "./commands";
import { printableLines } from "./terminal";

/** Runs one command line, and gives its exit code. It never throws. */
export async function runProgram(args: readonly string[], io: Io): Promise<ExitCode> {
  let exitCode: ExitCode = 0;
  try {
    const program = createProgram(io);
    const named = args[0] === "help" ? args[1] : args[0];
    for (const { name, summary, load } of COMMANDS) {
      const command = program.command(name).summary(summary);
      if (name !== named) continue;
      const { configure, run } = await load();
      configure(command);
      command.action(async () => {
        exitCode = await run(command, io);
      });
    }
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    io.stderr.write(`claimgate: ${printableLines(explain(error, io))}\n`);
    return 2;
  }
}

function createProgram(io: Io): Command {
  const program = new Command("claimgate")
    .description("Keep an assistant from saying more than its evidence supports.")
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help for the options and some examples.")
    .configureOutput({ writeOut: (text) => io.stdout.write(text), writeErr: (text) => io.stderr.write(text) });
  addExamples(program, {
    "See what an assistant got wrong": "claimgate check logs/",
    "Browse it beside the evidence": "claimgate check logs/ --format html --output report.html",
    "Learn what a finding means": "claimgate rules ungrounded_figure",
    "Score the gates on your own cases": "claimgate eval cases.jsonl --min-caught 90 --max-false-alarms 5",
  });
  return program;
}

function explain(error: unknown, { env }: Io): string {
  if (error instanceof UsageError || error instanceof ConfigError) return error.message;
  if (env.CLAIMGATE_DEBUG && error instanceof Error) return error.stack ?? error.message;
  return `${messageOf(error)}\nThis may be a bug. Set CLAIMGATE_DEBUG=1 to see where it arose.`;
}
