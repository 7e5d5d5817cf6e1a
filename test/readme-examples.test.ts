import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";

const packages = fileURLToPath(new URL("../packages/", import.meta.url));

// Each `js` block runs against the built package, and must print what its `// =>` comments say.
describe.each(readdirSync(packages))("the README of %s", (name) => {
  const readme = readFileSync(`${packages}${name}/README.md`, "utf8");
  const examples = [...readme.matchAll(/^```js\n([\s\S]*?)^```/gm)].map((match) => match[1]);

  it("has an example", () => expect(examples).not.toEqual([]));

  it.each(examples)("prints what example %# says", (input) => {
    const promised = [...input.matchAll(/\/\/ => (.*)/g)].map((match) => match[1]);
    const options = { cwd: packages + name, input, encoding: "utf8", env: { PATH: process.env.PATH } };
    const printed = execFileSync(process.execPath, ["--input-type=module"], options);
    expect(promised).not.toEqual([]);
    expect(printed.trimEnd().split("\n")).toEqual(promised);
  });
});
