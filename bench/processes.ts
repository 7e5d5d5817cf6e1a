import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { builtUrl, floor, node, percentile, race, report, rounded, withScratchFile } from "./support/measure";
import { readConversations } from "./support/tau-bench.mjs";

const CLI = fileURLToPath(new URL("../apps/cli/dist/claimgate.js", import.meta.url));
const LOG_BYTES = 25_000_000;

/** Real conversations, with the digits of their ids changed in each copy, so that only the system prompt repeats. */
function logOf(conversations: readonly object[]): string {
  const lines = conversations.map((conversation) => JSON.stringify(conversation)).join("\n");
  const copies = Array.from({ length: Math.ceil(LOG_BYTES / lines.length) }, (_, copy) =>
    lines.replace(/(?<=HAT|[a-z]_)\d{3,}/g, (digits) => `${copy + 1}${digits}`),
  );
  return copies.join("\n");
}

/** Runs Node on one core, where the system has `taskset`. */
function onOneCore(args: readonly string[]): void {
  const { error, status } = spawnSync("taskset", ["-c", "0", process.execPath, ...args], { stdio: "ignore" });
  if (error) node(args, [0, 1]);
  else if (status !== 0 && status !== 1) throw new Error(`node ${args.join(" ")} exited with ${status}.`);
}

export async function benchLog(): Promise<void> {
  const conversations = readConversations();
  if (!conversations) return console.warn("\nSkipping the log: tau-bench is not in ../shared/data.");
  await withScratchFile("log.jsonl", async (file) => {
    writeFileSync(file, logOf(conversations));
    const script = `for (const line of fs.readFileSync(process.argv[1], "utf8").split("\\n")) (${floor})(line)`;
    const jobs = [() => onOneCore(["-e", script, file]), () => onOneCore([CLI, "check", file, "--format", "jsonl"])];
    const [base = 0, own = 0] = await race(jobs, 3);
    const row = { "floor s": rounded(base / 1000), "check s": rounded(own / 1000), "× floor": rounded(own / base) };
    report("claimgate check on 25 MB of real conversations, whole process on one core. The target is 6.", [row]);
  });
}

const STARTS = 11;

export async function benchStartUp(): Promise<void> {
  const [bare = 0, version = 0] = await race([() => node(["-e", "0"]), () => node([CLI, "--version"])], STARTS);
  const zod = new URL("../packages/contracts/node_modules/zod/index.js", import.meta.url).href;
  const rows = ["grounding", "contracts", "reply", "overclaim", "intent", "realizer", "ai-sdk"].map((name) => {
    const script = `${name === "contracts" ? `await import("${zod}");` : ""}
      const start = performance.now(); await import("${builtUrl(name)}"); console.log(performance.now() - start);`;
    const times = Array.from({ length: STARTS }, () => Number.parseFloat(node(["--input-type=module", "-e", script])));
    return { name: `import ${name}`, "× node -e 0": rounded(percentile(times, 0.5) / bare) };
  });
  const whole = { name: "claimgate --version, whole process", "× node -e 0": rounded(version / bare) };
  report("Start-up. The target is 1 for an import, zod aside, and 2 for the command.", [...rows, whole]);
}
