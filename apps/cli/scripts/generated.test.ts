import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { generatedFiles } from "./generated";

it("has a current rule reference, configuration schema and report script", async () => {
  for (const [file, content] of await generatedFiles()) {
    expect(readFileSync(file, "utf8"), `${file} is stale. Run: npm run generate`).toBe(content);
  }
});
