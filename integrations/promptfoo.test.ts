import "./offline";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it, onTestFinished, vi } from "vitest";
import { openaiServer } from "../test/support/openai-server";

it.each([
  ["text", "The fee is {{fee}}. What is the fee?"],
  [
    "a chat",
    JSON.stringify([
      { role: "system", content: "The fee is {{fee}}." },
      { role: "user", content: "What is the fee?" },
    ]),
  ],
])("fails the promptfoo test whose reply is false, when the prompt is %s", async (_, prompt) => {
  const folder = mkdtempSync(join(tmpdir(), "claimgate-promptfoo-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.stubEnv("PROMPTFOO_CONFIG_DIR", folder);
  const { evaluate } = await import("promptfoo");
  // promptfoo loads the file itself, where the workspace's packages cannot be resolved.
  const outfile = join(folder, "claimgate.mjs");
  const [recipe, tsconfig] = ["promptfoo-recipe.mjs", "tsconfig.json"].map((file) => join(import.meta.dirname, file));
  await build({ entryPoints: [recipe], outfile, tsconfig, bundle: true, format: "esm" });

  const { baseURL } = await openaiServer([{ text: "The fee is $25." }, { text: "The fee is $25." }]);
  const suite = {
    prompts: [prompt],
    providers: [{ id: "openai:chat:test", config: { apiBaseUrl: baseURL, apiKey: "unused" } }],
    defaultTest: { assert: [{ type: "javascript", value: `file://${outfile}` }] },
    tests: [{ vars: { fee: "$25" } }, { vars: { fee: "$30" } }],
  };
  const { results } = await (await evaluate(suite, { cache: false, maxConcurrency: 1 })).toEvaluateSummary();
  expect(results).toMatchObject([
    { success: true },
    { success: false, gradingResult: { reason: expect.stringMatching(/^ungrounded_figure: .*\$25/) } },
  ]);
});
