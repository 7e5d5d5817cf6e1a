import { on } from "node:events";
import type { MessagePort } from "node:worker_threads";
import type { Config } from "../config/options";
import { readConfig } from "../config/read";
import { createBatchChecker } from "./batch";
import type { WorkerData } from "./pool";

/** Answers each batch with its results, in the order that the batches came. */
export async function serve(port: MessagePort, { job, configFile }: WorkerData): Promise<void> {
  // The main thread has checked the file already.
  const config = configFile === undefined ? {} : ((await readConfig(configFile)) as Config);
  const check = createBatchChecker(config, job);
  for await (const [batch] of on(port, "message")) port.postMessage(await check(batch));
}
