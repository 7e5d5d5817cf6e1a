import { expect, it, onTestFinished } from "vitest";
import { LARGE_JOB, startPool } from "./pool";

const PASSED = { action: { kind: "pass" } };

async function poolOf(size) {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const pool = await startPool(new URL("../../test/stalling-worker.mjs", import.meta.url), size, flag);
  onTestFinished(() => pool.close());
  return {
    judge: (id, bytes = 10) => pool.judge({ id, request: new Uint8Array(bytes), responses: [] }),
    resume: () => Atomics.store(flag, 0, 1) && Atomics.notify(flag, 0),
  };
}

it("answers ordinary jobs while more long checks wait than there are threads", async () => {
  const { judge, resume } = await poolOf(2);
  const long = [1, 2, 3].map(() => judge("stall", LARGE_JOB + 1));
  expect(await Promise.all([judge("a"), judge("b")])).toEqual([PASSED, PASSED]);
  resume();
  expect(await Promise.all(long)).toEqual([PASSED, PASSED, PASSED]);
});

it("fails only the job of a thread that dies, and starts another", async () => {
  const { judge } = await poolOf(1);
  const [crashed, next] = await Promise.allSettled([judge("crash"), judge("a")]);
  expect([crashed.reason.message, next.value]).toEqual(["out of memory", PASSED]);
});
