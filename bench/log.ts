import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bestOf, CLI, floor, report, rounded, withScratchFile } from "./support/measure";
import { readConversations } from "./support/tau-bench.mjs";

const REPORT_USAGE = fileURLToPath(new URL("support/report-usage.cjs", import.meta.url));
const HAS_TASKSET = !spawnSync("taskset", ["--version"]).error;

/** Real conversations, with the digits of their ids changed in each copy. */
async function withLog(bytes: number, use: (file: string) => unknown): Promise<void> {
  const conversations = readConversations();
  if (!conversations) return console.warn("\nSkipping the log: tau-bench is not in ../shared/data.");
  const lines = conversations.map((conversation) => `${JSON.stringify(conversation)}\n`).join("");
  await withScratchFile("log.jsonl", (file) => {
    for (let copy = 1; copy <= Math.ceil(bytes / lines.length); copy++) {
      appendFileSync(
        file,
        lines.replace(/(?<=HAT|[a-z]_)\d{3,}/g, (digits) => `${copy}${digits}`),
      );
    }
    return use(file);
  });
}

/** What a whole Node process uses. It is held to one core only where the system has `taskset`. */
function usageOf(args: readonly string[], { oneCore = true } = {}): { cpuMs: number; megabytes: number } {
  const pinning = oneCore && HAS_TASKSET ? ["taskset", "-c", "0"] : [];
  const [program = "", ...rest] = [...pinning, process.execPath, "--require", REPORT_USAGE, ...args];
  const { status, output } = spawnSync(program, rest, { stdio: ["ignore", "ignore", "inherit", "pipe"] });
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(" ")} exited with ${status}.`);
  return JSON.parse(String(output[3]));
}

const checking = (file: string) => [CLI, "check", file, "--format", "jsonl"];

export function benchLog(): Promise<void> {
  return withLog(25e6, async (file) => {
    const script = `for (const line of fs.readFileSync(process.argv[1], "utf8").trim().split("\\n")) (${floor})(line)`;
    const [base = 0, own = 0] = await bestOf(5, [
      () => usageOf(["-e", script, file]).cpuMs,
      () => usageOf(checking(file)).cpuMs,
    ]);
    const row = { "floor s": rounded(base / 1000), "check s": rounded(own / 1000), "× floor": rounded(own / base) };
    report("claimgate check on 25 MB of real conversations, whole process on one core. The target is 6.", [row]);
  });
}

export function benchLogMemory(): Promise<void> {
  return withLog(1e9, (file) => {
    const { cpuMs, megabytes } = usageOf(checking(file), { oneCore: false });
    const row = { "processor s": rounded(cpuMs / 1000), "peak MB": rounded(megabytes) };
    report("claimgate check on 1 GB of real conversations, with the default threads. The target is 300 MB.", [row]);
  });
}
