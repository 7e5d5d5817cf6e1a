import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { examplesIn } from "./support/readme";

const root = fileURLToPath(new URL("../", import.meta.url));
const published = [...readdirSync(`${root}packages`).map((name) => `packages/${name}`), "apps/cli"];

// Each `js` block runs against the built package, and must print what its `// =>` comments say.
describe.each(published)("the README of %s", (name) => {
  const readme = readFileSync(`${root}${name}/README.md`, "utf8");
  const examples = examplesIn(readme);

  it("has an example", () => expect(examples).not.toEqual([]));

  it.each(examples)("prints what example %# says", ({ code: input, promised }) => {
    const options = { cwd: root + name, input, encoding: "utf8", env: { PATH: process.env.PATH } };
    const printed = execFileSync(process.execPath, ["--input-type=module"], options);
    expect(promised).not.toEqual([]);
    expect(printed.trimEnd().split("\n")).toEqual(promised);
  });
});
