// Rehearses a release in a temporary copy, against a registry on loopback: version, build, publish,
// then install each library alone and run the examples of its README.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { examplesIn } from "../../test/support/readme";
import { libraries, type Package, packageIn, published, root } from "./packages";
import { startRegistry } from "./registry";
import { copyCheckout, emptyProject, run, temporaryFolder } from "./shell";

/** What a README's examples expect the user to have already. */
const ALREADY_INSTALLED: Record<string, string[]> = {
  "@claimgate/ai-sdk": ["ai"],
  "@claimgate/langchain": ["langchain", "@langchain"],
};

// `publishConfig` could name a registry, which would win over the environment.
for (const { name, publishConfig } of published()) {
  assert.equal(publishConfig, undefined, `${name} has a publishConfig, so it might not stay on loopback.`);
}

const scratch = temporaryFolder();
const copy = copyCheckout(join(scratch, "repository"));
const store = run("pnpm", ["store", "path"], { cwd: root }).trim();
const env = await startRegistry(join(scratch, "registry"));
const pnpm = (...args: string[]) => run("pnpm", args, { cwd: copy, env });

function release(): void {
  pnpm("install", "--offline", "--frozen-lockfile", "--store-dir", store);
  // There is then something to release even when no changeset is waiting.
  writeFileSync(join(copy, ".changeset/rehearsal.md"), '---\n"claimgate": patch\n---\n\nRehearse a release.\n');
  pnpm("exec", "changeset", "version");
  run("git", ["commit", "--all", "--no-verify", "--message", "Version the packages"], { cwd: copy });
  pnpm("run", "release");

  const { version } = packageIn(join(copy, "apps/cli"));
  for (const { name } of published(copy)) {
    assert.equal(run("npm", ["view", name, "version"], { cwd: scratch, env }).trim(), version, `${name} is not out.`);
  }
  assert.equal(run(process.execPath, ["apps/cli/dist/claimgate.js", "--version"], { cwd: copy }).trim(), version);
  console.log(`Published ${published(copy).length} packages as ${version} to ${env.npm_config_registry}`);
}

/** A package and all that it depends on, at any depth, as they are installed. */
function dependenciesOf(first: Package): Map<string, Package> {
  const found = new Map([[first.name, first]]);
  for (const { folder, dependencies = {} } of found.values()) {
    for (const name of Object.keys(dependencies)) {
      // pnpm puts a workspace's dependencies inside it, and those of any other package beside it.
      const installed = [join(folder, "node_modules", name), join(folder, "..", name)].find(existsSync);
      assert.ok(installed, `${name} is not installed.`);
      found.set(name, packageIn(realpathSync(installed)));
    }
  }
  return found;
}

/** The registry forwards nothing, so it is given the third-party packages that the libraries need. */
function publishThirdParties(): void {
  const needed = new Map(libraries(copy).flatMap((library) => [...dependenciesOf(library)]));
  for (const { name } of libraries(copy)) needed.delete(name);
  for (const { folder, publishConfig, ...manifest } of needed.values()) {
    const cwd = join(scratch, "third-party", manifest.name);
    cpSync(folder, cwd, { recursive: true });
    writeFileSync(join(cwd, "package.json"), JSON.stringify(manifest));
    run("npm", ["publish", "--ignore-scripts"], { cwd, env });
  }
}

function installAlone(library: Package): void {
  const { name, folder } = library;
  const cwd = emptyProject(join(scratch, "projects", basename(folder)));
  // A peer dependency is the user's own framework, which is linked in below.
  run("npm", ["install", "--legacy-peer-deps", name], { cwd, env });
  const paths = Object.keys(JSON.parse(readFileSync(join(cwd, "package-lock.json"), "utf8")).packages);
  const installed = paths.filter(Boolean).map((path) => path.replace("node_modules/", ""));
  // test/imports.test.ts shows that it declares only what it imports.
  assert.deepEqual(installed.sort(), [...dependenciesOf(library).keys()].sort());

  for (const other of ALREADY_INSTALLED[name] ?? []) {
    symlinkSync(join(folder, "node_modules", other), join(cwd, "node_modules", other));
  }
  const examples = examplesIn(readFileSync(join(cwd, "node_modules", name, "README.md"), "utf8"));
  assert.notEqual(examples.length, 0, `The README of ${name} has no example.`);
  for (const { code, promised } of examples) {
    const printed = run(process.execPath, ["--input-type=module"], { cwd, env, input: code });
    assert.deepEqual(printed.trimEnd().split("\n"), promised);
  }
  const brought = installed.filter((other) => other !== name).join(", ") || "nothing else";
  console.log(`${name} runs its README's examples, and brings ${brought}.`);
}

release();
publishThirdParties();
for (const library of libraries(copy)) installAlone(library);
