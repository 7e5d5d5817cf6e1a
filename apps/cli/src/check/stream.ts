import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import type { Io } from "../command";
import type { LoadedConfig } from "../config/load";
import type { Inputs } from "../input/files";
import { splitPieces } from "../input/pieces";
import { FileError, nameOf, textChunks } from "../input/source";
import { type Batch, createBatchChecker, type Job } from "./batch";
import { mapInOrder } from "./in-order";
import { BATCHES_PER_THREAD, createPool, type Pool } from "./pool";
import type { Problem, Result } from "./results";
import { defaultThreads } from "./threads";

export interface Run {
  inputs: Inputs;
  config: LoadedConfig;
  job: Job;
  /** How many threads check records. Left out, it follows the size of the input. */
  threads?: number;
  onBytes?(count: number): void;
}

/** Checks every record, and yields the results in input order. It reads only a few batches ahead. */
export async function* checkInputs(run: Run, io: Io): AsyncGenerator<Result[]> {
  const { inputs, config, job } = run;
  // The gates are thousands of small functions, and inlining them costs V8 more time than it wins back.
  setFlagsFromString("--no-turbo-inlining --no-turbo-inline-array-builtins");
  const checkHere = createBatchChecker(config.values, job);
  let pool: Pool | undefined;
  let [size, threads] = [0, 1];
  const start = (batch: Batch | Problem): Promise<Result[]> => {
    if ("error" in batch) return Promise.resolve([batch]);
    if (!pool && io.script) {
      size += batch.pieces.reduce((sum, { text }) => sum + text.length, 0);
      threads = run.threads ?? defaultThreads(availableParallelism(), inputs.bytes, size);
      if (threads > 1) pool = createPool(io.script, threads, { job, configFile: config.file }, checkHere);
    }
    return (pool?.check ?? checkHere)(batch);
  };
  try {
    yield* mapInOrder(batchesOf(run, io), start, () => (pool ? 2 * threads * BATCHES_PER_THREAD : 1));
  } finally {
    await pool?.close();
  }
}

async function* batchesOf({ inputs, onBytes }: Run, io: Io): AsyncGenerator<Batch | Problem> {
  for (const pattern of inputs.unmatched)
    yield { id: pattern, file: pattern, error: "no file with JSON in it was found." };
  for (const path of inputs.files) {
    const file = nameOf(path);
    let isEmpty = true;
    try {
      for await (const pieces of splitPieces(file, textChunks(path, io, onBytes))) {
        isEmpty = false;
        yield { file, pieces };
      }
      if (isEmpty) yield { id: file, file, error: "is empty, so nothing in it was checked." };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      yield { id: file, file, error: error.reason };
    }
  }
}
