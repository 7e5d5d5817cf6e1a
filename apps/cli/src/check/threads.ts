/** A thread must load and warm up the gates for itself, which this much input repays. */
const BYTES_PER_THREAD = 8 * 2 ** 20;

/** Each thread has a heap of its own. With every gate loaded, a third would take a run to about 300 MB. */
export const MAX_DEFAULT_THREADS = 2;

/** A stream's size is unknown and a gzip file's misleads, so what has been read so far also counts. */
export function defaultThreads(cores: number, bytesOnDisk: number | undefined, read: number): number {
  const repaid = read >= 2 * BYTES_PER_THREAD ? cores : Math.floor((bytesOnDisk ?? 0) / BYTES_PER_THREAD);
  return Math.max(1, Math.min(cores, repaid, MAX_DEFAULT_THREADS));
}
