#!/usr/bin/env node
import { version } from "../package.json";

// Nothing is imported up front, so that asking for the version costs no more than starting Node.
if (process.argv.length === 3 && process.argv[2] === "--version") {
  console.log(version);
} else {
  // Workers start from this same file, so that the program still runs when it is bundled into one.
  const { parentPort, workerData } = await import("node:worker_threads");
  if (parentPort) {
    const { serve } = await (workerData.proxy ? import("./serve/worker") : import("./check/worker"));
    await serve(parentPort, workerData);
  } else await (await import("./main")).main(new URL(import.meta.url));
}
