import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import type { MiddlewareOptions } from "@claimgate/ai-sdk";
import { builtUrl, percentile, report, rounded } from "./support/measure";
import { describeOrder, orders } from "./support/samples";

const WARM_UP = 10;
const RUNS = 60;
const FIRST_TOKEN_MS = 20;
const CHUNK_MS = 2;

/** A model that waits, and then writes `text` four words at a time. */
function modelWriting(text: string) {
  async function* parts() {
    await sleep(FIRST_TOKEN_MS);
    yield { type: "text-start", id: "t" };
    for (const delta of text.match(/(?:\s*\S+){1,4}/g) ?? []) {
      yield { type: "text-delta", id: "t", delta };
      await sleep(CHUNK_MS);
    }
    yield { type: "text-end", id: "t" };
    yield { type: "finish", finishReason: { unified: "stop" }, usage: { inputTokens: {}, outputTokens: {} } };
  }
  const doStream = async () => ({ stream: ReadableStream.from(parts()) });
  return { specificationVersion: "v3", provider: "bench", modelId: "bench", doStream };
}

/** Clock time to the first and the last text of `streamText`, with no gate and in each mode of the middleware. */
export async function benchFirstToken(): Promise<void> {
  const { streamText, wrapLanguageModel } = createRequire(builtUrl("ai-sdk"))("ai");
  const { claimgate } = (await import(builtUrl("ai-sdk"))) as typeof import("@claimgate/ai-sdk");
  const verdicts: boolean[] = [];
  let shadowCheck: Promise<void> | undefined;
  const gated = (options: MiddlewareOptions) =>
    claimgate({
      ...options,
      onAttempt: ({ verdict }) => verdicts.push(verdict.ok),
      waitUntil: (check) => (shadowCheck = check),
    });
  const modes = [
    { name: "no gate", middleware: [] },
    { name: "shadow", middleware: gated({ mode: "shadow" }) },
    { name: "enforce, by sentence", middleware: gated({ release: "sentence" }) },
    { name: "enforce", middleware: gated({}) },
  ].map((mode) => ({ ...mode, firsts: [] as number[], ends: [] as number[] }));

  for (let run = 0; run < WARM_UP + RUNS; run++) {
    const rows = orders(135, run);
    const reply = rows.slice(40, 53).map(describeOrder).join(" ");
    // The modes take turns, so that a busy moment weighs on all of them alike.
    for (const { middleware, firsts, ends } of modes) {
      const model = wrapLanguageModel({ model: modelWriting(reply), middleware });
      const start = performance.now();
      let first: number | undefined;
      for await (const _ of streamText({ model, system: JSON.stringify(rows), prompt: "My orders?" }).textStream)
        first ??= performance.now() - start;
      firsts.push(first ?? Number.NaN);
      ends.push(performance.now() - start);
      await shadowCheck;
    }
  }
  if (verdicts.length !== 3 * (WARM_UP + RUNS) || verdicts.includes(false))
    throw new Error("Each gated reply is honest, and should have passed one check.");

  const median = (times: number[] = []) => percentile(times.slice(WARM_UP), 0.5);
  report(
    `streamText with 10 KB of evidence and a 1 KB reply, from a model that starts after ${FIRST_TOKEN_MS} ms. Medians.`,
    modes.map(({ name, firsts, ends }) => ({
      name,
      "first token ms": rounded(median(firsts)),
      "first × no gate": rounded(median(firsts) / median(modes[0]?.firsts)),
      "end ms": rounded(median(ends)),
      "end × no gate": rounded(median(ends) / median(modes[0]?.ends)),
    })),
  );
}
