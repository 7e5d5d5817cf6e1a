// Fifty clients ask at once, first to the end and then through a kill -9. Every answer must be in the audit table.
// It uses a new embedded database, or the server at BENCH_DATABASE_URL, which should be a scratch database.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCommand, startService } from "../test/support/process";

const CLIENTS = 50;
const REQUESTS = 2000;
const QUESTIONS = [
  "How did filter turbidity trend over the last 14 days?",
  "How many pump trips were there last month?",
  "What is the chlorine residual limit?",
  "How do I backwash a filter?",
  "Should I raise the coagulant dose?",
  "Is that normal?",
];

const scratch = mkdtempSync(join(tmpdir(), "claimgate-bench-"));
const env = { DATA_DIR: join(scratch, "data"), DATABASE_URL: process.env.BENCH_DATABASE_URL ?? "" };

async function load(killAfter = Number.POSITIVE_INFINITY) {
  const service = await startService(env);
  const responses: { id: string | null; status: number; ms: number }[] = [];
  let sent = 0;
  async function client(): Promise<void> {
    while (sent < REQUESTS && responses.length < killAfter) {
      const started = performance.now();
      const response = await service.ask(QUESTIONS[sent++ % QUESTIONS.length] ?? "");
      responses.push({
        id: response.headers.get("x-request-id"),
        status: response.status,
        ms: performance.now() - started,
      });
      if (responses.length === killAfter) void service.stop("SIGKILL");
      await response.arrayBuffer();
    }
  }
  const started = performance.now();
  const clients = await Promise.allSettled(Array.from({ length: CLIENTS }, client));
  const seconds = (performance.now() - started) / 1000;
  await service.stop();
  return { responses, seconds, cutOff: clients.filter(({ status }) => status === "rejected").length };
}

async function acceptedIds(file: string): Promise<Set<string | null>> {
  const { code, output } = await runCommand(["export-audit", file], env);
  if (code !== 0) throw new Error(output);
  const records = readFileSync(file, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return new Set(records.filter(({ outcome }) => outcome === "accepted").map(({ id }) => id.split("/")[0]));
}

async function measure(name: string, killAfter?: number) {
  const { responses, seconds, cutOff } = await load(killAfter);
  const audited = await acceptedIds(join(scratch, `${name}.jsonl`));
  const answers = responses.filter(({ status }) => status === 200);
  const missing = answers.filter(({ id }) => !audited.has(id)).length;
  const times = responses.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  if (missing > 0 || answers.length < responses.length || answers.length < (killAfter ?? REQUESTS))
    process.exitCode = 1;
  return {
    answers: answers.length,
    "5xx": responses.filter(({ status }) => status >= 500).length,
    "cut off": cutOff,
    "not in audit": missing,
    "a second": Math.round(responses.length / seconds),
    "median ms": times[Math.floor(times.length / 2)],
    "p99 ms": times[Math.floor(times.length * 0.99)],
  };
}

try {
  console.table({ steady: await measure("steady"), "kill -9": await measure("killed", REQUESTS / 4) });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
