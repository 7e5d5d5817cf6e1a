import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { everyConversation, hasRealData } from "./accuracy/data";
import { CLI, floor, medianOf, report, rounded, withScratchFile } from "./support/measure";

const REPORT_USAGE = fileURLToPath(new URL("support/report-usage.cjs", import.meta.url));
const HAS_TASKSET = !spawnSync("taskset", ["--version"]).error;

/** Every real conversation once, or as many times over as fills `bytes`. */
async function withLog(bytes: number, use: (file: string) => unknown): Promise<void> {
  if (!hasRealData()) return console.warn("\nSkipping the log: ../shared/data/real is absent.");
  const lines = everyConversation()
    .map(({ id, messages }) => `${JSON.stringify({ id, messages })}\n`)
    .join("");
  await withScratchFile("log.jsonl", (file) => {
    for (let copy = 0; copy < Math.max(1, bytes / lines.length); copy++) appendFileSync(file, lines);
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
  return withLog(0, async (file) => {
    const script = `for (const line of fs.readFileSync(process.argv[1], "utf8").trim().split("\\n")) (${floor})(line)`;
    const [base = 0, own = 0] = await medianOf(3, [
      () => usageOf(["-e", script, file]).cpuMs,
      () => usageOf(checking(file)).cpuMs,
    ]);
    const row = { "floor s": rounded(base / 1000), "check s": rounded(own / 1000), "× floor": rounded(own / base) };
    report("claimgate check on the real conversations, whole process on one core. The target is 8.", [row]);
  });
}

export function benchLogMemory(): Promise<void> {
  return withLog(1e8, (file) => {
    const { cpuMs, megabytes } = usageOf(checking(file), { oneCore: false });
    const row = { "processor s": rounded(cpuMs / 1000), "peak MB": rounded(megabytes) };
    report("claimgate check on 100 MB of real conversations, with the default threads. The target is 300 MB.", [row]);
  });
}
