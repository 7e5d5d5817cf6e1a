import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Batch, Job } from "./batch";
import type { Result } from "./results";

export interface WorkerData {
  job: Job;
  /** Custom rules are functions and cannot be sent, so each worker loads the file itself. */
  configFile: string | undefined;
}

export interface Pool {
  check(batch: Batch): Promise<Result[]>;
  close(): Promise<unknown>;
}

/** Left to itself, V8 gives each thread a young generation several times this, for little gain. */
const YOUNG_GENERATION_MB = 12;

/** Enough that a worker does not run dry while the main thread is busy with a batch of its own. */
export const BATCHES_PER_THREAD = 4;

/**
 * Shares batches among `size` threads. The main thread is one of them, which saves a heap, and takes a batch when the
 * workers have enough. `script` is the program's own entry point, which serves as a worker when it is started as one.
 */
export function createPool(script: URL, size: number, workerData: WorkerData, checkHere: Pool["check"]): Pool {
  // On a machine with much memory, V8 lets each heap grow fourfold between collections.
  setFlagsFromString("--heap-growing-percent=50");
  const threads = Array.from({ length: size - 1 }, () => startThread(script, workerData));
  return {
    check(batch) {
      const idlest = threads.reduce((best, thread) => (thread.load() < best.load() ? thread : best));
      return idlest.load() < BATCHES_PER_THREAD ? idlest.check(batch) : checkHere(batch);
    },
    close: () => Promise.all(threads.map((thread) => thread.close())),
  };
}

function startThread(script: URL, workerData: WorkerData): Pool & { load(): number } {
  const worker = new Worker(script, { workerData, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB } });
  const waiting: { resolve(results: Result[]): void; reject(error: unknown): void }[] = [];
  let failure: unknown;
  const fail = (error: unknown) => {
    failure ??= error;
    for (const { reject } of waiting.splice(0)) reject(failure);
  };
  worker.on("message", (results: Result[]) => waiting.shift()?.resolve(results));
  worker.on("error", fail);
  worker.on("exit", () => fail(new Error("A worker thread ended before its records were checked.")));
  return {
    load: () => waiting.length,
    close: () => worker.terminate(),
    check: (batch) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        waiting.push({ resolve, reject });
        worker.postMessage(batch);
      }),
  };
}
