import type { Readable, Writable } from "node:stream";
import type { Command } from "commander";

export type Output = Writable & { isTTY?: boolean; columns?: number };

/** The parts of `process` that commands use, so that a test can run one without starting a process. */
export interface Io {
  readonly stdin: Readable & { isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The running program's entry point, from which it starts worker threads. */
  readonly script?: URL;
}

/** 0: all is well. 1: the findings fail the run. 2: bad usage, or input that could not be read. */
export type ExitCode = 0 | 1 | 2;

/** What a command's module exports. */
export interface CommandModule {
  /** Declares the arguments, options and examples. */
  configure(command: Command): void;
  /** Reads them from `command.args` and `command.opts()`. */
  run(command: Command, io: Io): Promise<ExitCode>;
}

/** A fault that the user can mend. Its message is printed with no stack trace, and the exit code is 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Adds command lines, each under what it is for, to the end of a command's help. */
export function addExamples(command: Command, examples: Record<string, string>): void {
  const lines = Object.entries(examples).map(([purpose, line]) => `  # ${purpose}\n  ${line}`);
  command.addHelpText("after", `\nExamples:\n${lines.join("\n\n")}`);
}
