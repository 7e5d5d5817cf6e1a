import { expect, it } from "vitest";
import { defaultThreads } from "./threads";

const MB = 2 ** 20;

it.each([
  ["a small file", 64, MB, 0, 1],
  ["a file that repays two threads", 64, 16 * MB, 0, 2],
  ["a large file on one core", 1, 1024 * MB, 0, 1],
  ["a large file on many cores", 64, 1024 * MB, 0, 2],
  ["the start of a stream", 64, undefined, MB, 1],
  ["a long stream on many cores", 64, undefined, 16 * MB, 2],
])("sizes the pool for %s", (_, cores, bytesOnDisk, read, threads) => {
  expect(defaultThreads(cores, bytesOnDisk, read)).toBe(threads);
});
