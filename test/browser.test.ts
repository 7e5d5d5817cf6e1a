import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { format } from "node:util";
import { build } from "tsup";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CHROMIUM, launchBrowser } from "../apps/service/test/support/browser";
import { examplesIn } from "./support/readme";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** An expression that runs a module and gives its logs. It is a string because vitest rewrites `import()` in code. */
const loggedBy = (module) => `(async () => {
  const calls = [];
  console.log = (...values) => calls.push(values);
  await import(URL.createObjectURL(new Blob([${JSON.stringify(module)}], { type: "text/javascript" })));
  return calls;
})()`;

// The LangChain middleware needs AsyncLocalStorage, which a browser lacks.
const LIBRARIES = readdirSync(join(ROOT, "packages"))
  .filter((name) => name !== "langchain")
  .map((name) => `packages/${name}`);

if (!CHROMIUM && !process.env.TEST_REQUIRE_ALL)
  console.warn("Skipping the browser tests: Chromium is not on the PATH.");

describe.skipIf(!CHROMIUM && !process.env.TEST_REQUIRE_ALL)("in Chromium", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** Bundles an example inside its package, where the package's own name resolves to the build. */
  async function bundle(name, code) {
    const folder = mkdtempSync(join(ROOT, name, ".example-"));
    try {
      writeFileSync(join(folder, "example.js"), code);
      const options = {
        format: "esm",
        platform: "browser",
        noExternal: [/./],
        splitting: false,
        config: false,
        silent: true,
      };
      await build({
        ...options,
        entry: [join(folder, "example.js")],
        outDir: join(folder, "out"),
        tsconfig: join(ROOT, "tsconfig.base.json"),
      });
      return readFileSync(join(folder, "out", readdirSync(join(folder, "out"))[0]), "utf8");
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  it.each(LIBRARIES)("the examples of %s print what they say", async (name) => {
    for (const { code, promised } of examplesIn(readFileSync(join(ROOT, name, "README.md"), "utf8"))) {
      const page = await browser.newPage();
      const printed = await page.evaluate(loggedBy(await bundle(name, code)));
      expect(printed.flatMap((values) => format(...values).split("\n"))).toEqual(promised);
    }
  });
});
