import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { wholeNumber } from "../check/flags";
import { addExamples, type ExitCode, type Io, messageOf, UsageError } from "../command";
import { configOption, type LoadedConfig, loadConfig } from "../config/load";
import { FileError } from "../input/source";
import { printable } from "../terminal";
import { type Judges, startPool } from "./pool";
import { startProxy } from "./proxy";
import type { WorkerData } from "./worker";

interface Flags {
  upstream: string;
  mode: "enforce" | "shadow";
  fallback?: string;
  calls?: boolean;
  log: string | false;
  host: string;
  port: number;
  config?: string;
  jobs?: number;
}

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export function configure(command: Command): void {
  command
    .description(
      "Check each reply on its way from a model: a proxy for OpenAI Chat Completions and Anthropic Messages.",
    )
    .requiredOption("--upstream <url>", "the provider's base URL")
    .addOption(
      new Option("--mode <name>", "shadow changes nothing and only logs")
        .choices(["enforce", "shadow"])
        .default("enforce"),
    )
    .option("--fallback <sentence>", "what to say when both drafts fail (default: answer with HTTP 422)")
    .option("--calls", "check the arguments of tool calls as well")
    .option("--log <file>", "append each draft, with its messages and verdict", "claimgate-proxy.jsonl")
    .option("--no-log", "keep no log")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("-p, --port <number>", "the port to listen on; 0 takes a free one", wholeNumber(0, 65535), 8787)
    .addOption(configOption())
    .option("-j, --jobs <count>", "threads to check with (default: one a core, from 2 to 4)", wholeNumber(1, 256));
  addExamples(command, {
    "See what would be blocked": "claimgate serve --upstream https://api.openai.com/v1 --mode shadow",
    "Read the blocks": "claimgate check claimgate-proxy.jsonl --format html --output report.html",
    Enforce: 'claimgate serve --upstream https://api.anthropic.com --fallback "I could not confirm that."',
  });
}

export async function run(command: Command, io: Io): Promise<ExitCode> {
  const flags = command.opts<Flags>();
  const { mode, host, port } = flags;
  const upstream = upstreamOf(flags.upstream);
  if (flags.fallback?.trim() === "") throw new UsageError("--fallback must be a sentence.");
  const note = (line: string) => io.stderr.write(`${printable(line)}\n`);
  const config = await loadConfig(flags.config);
  const log = await openLog(flags.log, note);
  const judges = await startJudges(config, flags, io);
  try {
    const settings = { upstream, host, port, isShadow: mode === "shadow", judge: judges.judge, log: log.write, note };
    const proxy = await startProxy(settings).catch((error) => {
      throw new UsageError(`Cannot listen on ${host}:${port}. Choose another --port or --host. (${messageOf(error)})`);
    });
    const stopped = stopSignal();
    note(`Listening on ${proxy.url} in ${mode} mode, for ${upstream.origin}${upstream.pathname}`);
    if (flags.log) note(`Appending conversations to ${flags.log}`);
    await stopped;
    note("Finishing the requests under way. Press Ctrl-C again to stop at once.");
    await proxy.close();
    return 0;
  } finally {
    await Promise.all([judges.close(), log.close()]);
  }
}

/** The URL is not repeated in these errors, since it may hold a key. */
function upstreamOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError("--upstream must be an http or https URL, such as https://api.openai.com/v1.");
  }
  if (url.username || url.password)
    throw new UsageError("--upstream must hold no password. Each client sends its own key.");
  return url;
}

async function openLog(file: string | false, note: (line: string) => void) {
  if (file === false) return { write: () => {}, close: async () => {} };
  // It holds users' conversations.
  const stream = createWriteStream(file, { flags: "a", mode: 0o600 });
  await once(stream, "open").catch((error) => {
    throw new FileError(file, error);
  });
  stream.on("error", (error) => note(`Nothing more is logged. ${new FileError(file, error).message}`));
  return {
    write: (records: string) => void (stream.writable && stream.write(records)),
    close: () => new Promise((resolve) => stream.end(resolve)),
  };
}

async function startJudges({ file, values }: LoadedConfig, flags: Flags, { script }: Io): Promise<Judges> {
  const proxy = { mode: flags.mode, fallback: flags.fallback, checkCalls: flags.calls, logs: flags.log !== false };
  const threads = flags.jobs ?? Math.min(Math.max(availableParallelism(), 2), 4);
  if (script) return startPool(script, threads, { configFile: file, proxy } satisfies WorkerData);
  const { createJudge } = await import("./judge");
  return { judge: createJudge({ ...values, ...proxy }), close: async () => {} };
}

/** Only the first signal is caught, so a second ends the process. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}
