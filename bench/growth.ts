import { report, rounded } from "./support/measure";
import { costOf, HOSTILE, SCALING } from "./support/workloads";

const MEGABYTE = 1_000_000;

export function benchScaling(): void {
  const rows = Object.keys(SCALING).map((name) => {
    const [small, large] = [costOf(name, MEGABYTE / 10), costOf(name, MEGABYTE)];
    const memory = `${rounded(small.megabytes)} → ${rounded(large.megabytes)}`;
    return {
      name,
      ms: Math.round(large.ms),
      "× time": rounded(large.ms / small.ms),
      MB: memory,
      verdict: large.verdict,
    };
  });
  report(
    "Ten times the input: 100 KB to 1 MB, 10,000 to 100,000 rows, 200 to 2,000 turns (paged: 3,000). The target is 12.",
    rows,
  );
}

export function benchHostile(): void {
  const rows = Object.keys(HOSTILE).map((name) => {
    const { ms, verdict } = costOf(name, MEGABYTE);
    return { name, ms: Math.round(ms), verdict };
  });
  report("A megabyte of hostile input, under a 512 MB heap. The target is 2,000 ms.", rows);
}
