import { gates, percentile, report, rounded, stopwatch } from "./support/measure";
import { describeOrder, orders, turn } from "./support/samples";

const WARM_UP = 500;
const RUNS = 2000;

/** One reply of 1 KB against 10 KB of evidence that has not been seen before. */
export function benchLatency(): void {
  const times: number[] = [];
  for (let run = 0; run < WARM_UP + RUNS; run++) {
    const rows = orders(135, run);
    const messages = turn(rows, rows.slice(40, 53).map(describeOrder).join(" "));
    const elapsed = stopwatch();
    const { ok } = gates.reply.checkReply(messages);
    if (run >= WARM_UP) times.push(elapsed());
    if (!ok) throw new Error("The sample reply is honest, but it was blocked.");
  }
  const row = { "median ms": rounded(percentile(times, 0.5)), "99th percentile ms": rounded(percentile(times, 0.99)) };
  report("checkReply on a 1 KB reply with 39 figures and 10 KB of evidence, warm. The aim is 1 ms.", [row]);
}
