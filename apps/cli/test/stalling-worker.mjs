// Stands in for the proxy's worker. A job's id says what to do: "stall" until `workerData` is set, "crash", or answer.
import { parentPort, workerData } from "node:worker_threads";

parentPort.on("message", ({ id }) => {
  if (id === "stall") Atomics.wait(workerData, 0, 0);
  if (id === "crash") throw new Error("out of memory");
  parentPort.postMessage({ action: { kind: "pass" } });
});
parentPort.postMessage("ready");
