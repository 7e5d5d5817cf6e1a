import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { examplesIn } from "./support/readme";

const root = fileURLToPath(new URL("../", import.meta.url));
const published = [...readdirSync(`${root}packages`).map((name) => `packages/${name}`), "apps/cli"];

/** Runs a `js` block against the built packages. It must print what its `// =>` comments say. */
function expectPromised({ code: input, promised }, folder) {
  const options = { cwd: root + folder, input, encoding: "utf8", env: { PATH: process.env.PATH } };
  const printed = execFileSync(process.execPath, ["--input-type=module"], options);
  expect(promised).not.toEqual([]);
  expect(printed.trimEnd().split("\n")).toEqual(promised);
}

describe.each(published)("the README of %s", (name) => {
  const examples = examplesIn(readFileSync(`${root}${name}/README.md`, "utf8"));

  it("has an example", () => expect(examples).not.toEqual([]));

  it.each(examples)("prints what example %# says", (example) => expectPromised(example, name));
});

describe.each(["reply", "facts", "actions"])("docs/%s.md", (page) => {
  const examples = examplesIn(readFileSync(`${root}docs/${page}.md`, "utf8"));

  it("has an example", () => expect(examples).not.toEqual([]));

  it.each(examples)("prints what example %# says", (example) => expectPromised(example, "apps/cli"));
});
