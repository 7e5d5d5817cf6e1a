import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Decision, Job, Judge } from "./judge";

/** Checks take time in proportion to their text. A job of more than this is kept off one of the threads. */
export const LARGE_JOB = 128 * 2 ** 10;
/** The most text that may wait for a thread. */
const MAX_WAITING = 512 * 2 ** 20;
const MAX_CHECK_SECONDS = 60;

export interface Judges {
  judge: Judge;
  close(): Promise<unknown>;
}

interface Task {
  job: Job;
  size: number;
  resolve(decision: Decision): void;
  reject(error: Error): void;
}

/**
 * Runs checks off the thread that serves. A thread takes one job at a time, and large jobs never hold every thread,
 * so a long check stalls no ordinary request. A worker says "ready", and then answers each job.
 */
export async function startPool(script: URL, size: number, workerData: unknown): Promise<Judges> {
  const waiting: Task[] = [];
  const idle: Worker[] = [];
  const workers = new Set<Worker>();
  const running = new Map<Worker, Task & { timer: NodeJS.Timeout }>();
  let [waitingSize, isClosed] = [0, false];

  function dispatch(): void {
    for (let worker = idle.at(-1); worker; worker = idle.at(-1)) {
      const large = [...running.values()].filter((task) => task.size > LARGE_JOB).length;
      const next = waiting.findIndex(
        (task) => task.size <= LARGE_JOB || large < workers.size - 1 || workers.size === 1,
      );
      const [task] = next < 0 ? [] : waiting.splice(next, 1);
      if (!task) return;
      idle.pop();
      waitingSize -= task.size;
      const stop = worker.terminate.bind(worker);
      running.set(worker, { ...task, timer: setTimeout(stop, MAX_CHECK_SECONDS * 1000) });
      worker.postMessage(task.job);
    }
  }

  function release(worker: Worker): Task | undefined {
    const task = running.get(worker);
    clearTimeout(task?.timer);
    running.delete(worker);
    return task;
  }

  async function start(): Promise<void> {
    const worker = new Worker(script, { workerData });
    let cause = `it took more than ${MAX_CHECK_SECONDS} s`;
    workers.add(worker);
    worker.on("error", (error) => {
      cause = error.message;
    });
    try {
      await once(worker, "message");
    } catch (error) {
      workers.delete(worker);
      throw error;
    }
    worker.on("message", (decision: Decision) => {
      release(worker)?.resolve(decision);
      idle.push(worker);
      dispatch();
    });
    worker.on("exit", () => {
      workers.delete(worker);
      if (idle.includes(worker)) idle.splice(idle.indexOf(worker), 1);
      release(worker)?.reject(new Error(cause));
      if (!isClosed) start().catch(abandon);
    });
    idle.push(worker);
    dispatch();
  }

  function abandon(error: Error): void {
    if (workers.size > 0) dispatch();
    else for (const { reject } of waiting.splice(0)) reject(error);
  }

  const close = () => {
    isClosed = true;
    return Promise.all([...workers].map((worker) => worker.terminate()));
  };
  await Promise.all(Array.from({ length: size }, start)).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    close,
    judge: (job) =>
      new Promise((resolve, reject) => {
        const size = sizeOf(job);
        if (workers.size === 0) return reject(new Error("no thread could be started for it"));
        if (waitingSize + size > MAX_WAITING) return reject(new Error("too many others are waiting"));
        waitingSize += size;
        waiting.push({ job, size, resolve, reject });
        dispatch();
      }),
  };
}

/** About how much text a job holds. Nearly all of a stream's bytes are the envelopes of its tokens. */
function sizeOf({ request, responses }: Job): number {
  return responses.reduce(
    (sum, { bytes, isStream }) => sum + (isStream ? bytes.length >> 5 : bytes.length),
    request.length,
  );
}
