import { type Command, InvalidArgumentError } from "commander";
import { type Io, UsageError } from "../command";
import { configOption } from "../config/load";
import { STDIN } from "../input/source";
import { parsePath } from "../json";
import type { LogShape } from "../records/recognise";
import { MAX_DEFAULT_THREADS } from "./threads";

/** The flags of every command that reads records. */
export interface InputFlags {
  config?: string;
  messages?: string[];
  id?: string;
  calls?: boolean;
  jobs?: number;
}

export function addInputOptions(command: Command): void {
  const append = (path: string, earlier: string[] = []) => [...earlier, path];
  command
    .argument("[files...]", "files, folders or quoted globs; - for standard input")
    .addOption(configOption())
    .option("--messages <path>", "where each record keeps its messages; repeat it to join several", append)
    .option("--id <path>", 'where each record keeps its id (default: "id")')
    .option("--calls", "check the arguments of each conversation's tool calls as well")
    .option(
      "-j, --jobs <count>",
      `threads to check with (default: up to ${MAX_DEFAULT_THREADS}, to save memory)`,
      wholeNumber(1, 256),
    );
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };
}

export function shapeOf({ messages, id, calls }: InputFlags): LogShape {
  return { messages: messages?.map(parsePath), id: id === undefined ? undefined : parsePath(id), calls };
}

/** With no file named, piped input is read; a terminal is not, since that would look like a hang. */
export function patternsOf(command: Command, io: Io): string[] {
  if (command.args.length > 0) return command.args;
  if (!io.stdin.isTTY) return [STDIN];
  throw new UsageError(`Name the files or folders to read, or - for standard input: claimgate ${command.name()} logs/`);
}
