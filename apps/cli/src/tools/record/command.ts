import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { addExamples, type ExitCode, type Io, messageOf, UsageError } from "../../command";
import { FileError } from "../../input/source";
import { counted, printable, write } from "../../terminal";
import { readJsonFile } from "../json-file";
import { type Call, readCalls } from "./calls";
import { assertWritable, type Flags, secondsOf, serverOf } from "./flags";
import { Recording } from "./recording";
import type { Session, ToolResult } from "./session";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function configure(command: Command): void {
  command
    .description("Make the listed calls to an MCP server, and write the results as a catalog for `claimgate tools`.")
    .usage("<calls> [options] [-- <server...>]")
    .argument("<calls>", 'a JSON file of calls: [{"tool": "search", "arguments": {"query": "A1"}}]')
    .argument("[server...]", "the command that starts a stdio server")
    .option("-o, --output <file>", "write the catalog to a file, not to standard output")
    .option("--url <url>", "connect to a streamable HTTP server")
    .option("--header <header>", "send a header to it; may be repeated", (line, lines: string[] = []) => [
      ...lines,
      line,
    ])
    .option("--timeout <seconds>", "how long to wait for each answer", "30");
  addExamples(command, {
    "Record a stdio server": "claimgate record calls.json -o catalog.json -- node server.js",
    "Record an HTTP server": "claimgate record calls.json -o catalog.json --url http://localhost:3000/mcp",
  });
}

export async function run(command: Command, io: Io): Promise<ExitCode> {
  const flags = command.opts<Flags>();
  const [callsFile = "", ...commandLine] = command.args;
  const server = serverOf(flags, commandLine, io.env);
  const seconds = secondsOf(flags);
  const calls = readCalls(await readJsonFile(callsFile, io));
  if (flags.output !== undefined) await assertWritable(flags.output, callsFile);

  // The SDK is slow to load, so help and usage errors do without it.
  const session = new (await import("./session")).Session(server, seconds);
  const interrupt = () => session.fail("Interrupted.");
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const recording = new Recording();
  try {
    const failure = await makeCalls(calls, session, recording, io);
    if (recording.count > 0) await save(recording, flags.output, io);
    const saved = `${recording.count} of ${counted(calls.length, "result")}${flags.output ? ` in ${flags.output}` : ""}`;
    if (failure !== undefined)
      throw new UsageError(`${failure}\n${recording.count > 0 ? `Kept ${saved}.` : "Nothing was recorded."}`);
    await write(io.stderr, `${printable(`Recorded ${saved}.`)}\n`);
    return 0;
  } finally {
    await session.close();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

/** Makes the calls in order, and says what went wrong if it could not make them all. */
async function makeCalls(calls: Call[], session: Session, recording: Recording, io: Io): Promise<string | undefined> {
  let step = "while connecting";
  const unfinished: string[] = [];
  try {
    await session.connect();
    for (const [index, call] of calls.entries()) {
      const label = `call ${index + 1} (${call.tool})`;
      step = `at ${label}`;
      const result = await session.call(call);
      // A call that is not finished has no result. Recorded, it would pass for an empty one.
      if (isFinished(result)) recording.add(call, result);
      else unfinished.push(label);
      await write(io.stderr, `${printable(`${label} ${outcomeOf(result)}`)}\n`);
    }
    if (unfinished.length === 0) return undefined;
    return `Left out ${unfinished.join(", ")}: the server did not finish. Give it what it asks for in "arguments".`;
  } catch (error) {
    const log = session.log && `\nThe server's last output:\n${session.log.replace(/^/gm, "  | ")}`;
    return `Stopped ${step}. ${messageOf(error)}${log}`;
  }
}

function isFinished({ resultType = "complete" }: ToolResult): boolean {
  return resultType === "complete";
}

function outcomeOf(result: ToolResult): string {
  const {
    isError,
    resultType,
    inputRequests = {},
    content: [first],
  } = result;
  if (resultType === "input_required")
    return `asks for input: ${Object.keys(inputRequests).join(", ") || "none named"}`;
  if (!isFinished(result)) return `gave a result of the unknown type "${resultType}"`;
  if (!isError) return "gave a result";
  return first?.type === "text" ? `gave an error: ${first.text.slice(0, 120)}` : "gave an error";
}

async function save(recording: Recording, output: string | undefined, io: Io): Promise<void> {
  if (output === undefined) return write(io.stdout, String(recording));
  await writeFile(output, String(recording)).catch((error) => {
    throw new FileError(output, error);
  });
}
