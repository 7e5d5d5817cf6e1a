import type { RecordLine } from "claimgate";
import { Piscina } from "piscina";
import { servicePath } from "../paths";

/** A check never yields, so a large one on the serving thread would hold up every other request. */
const pool = new Piscina<string, RecordLine[]>({
  filename: servicePath("dist/check-worker.js"),
  minThreads: 0,
  maxThreads: 2,
  idleTimeout: 10 * 60_000,
});

export const checkOffThread = (body: string) => pool.run(body);
