// Rehearses a release in a temporary copy, against a registry on loopback: version, build, publish,
// then install each library alone and run the examples of its README.
import assert from "node:assert/strict";
import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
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

/** The registry forwards nothing, so it is given the one third-party package that a library needs. */
function publishZod(): void {
  const cwd = join(scratch, "zod");
  cpSync(realpathSync(join(copy, "packages/contracts/node_modules/zod")), cwd, { recursive: true });
  const { folder, publishConfig, ...manifest } = packageIn(cwd);
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  run("npm", ["publish", "--ignore-scripts"], { cwd, env });
}

/** A library and everything that it depends on. test/imports.test.ts shows that it declares only what it imports. */
function needsOf(library: Package): string[] {
  const all = libraries(copy);
  const needs = new Set([library.name]);
  for (const name of needs) {
    for (const dependency of Object.keys(all.find((each) => each.name === name)?.dependencies ?? {}))
      needs.add(dependency);
  }
  return [...needs].sort();
}

function installAlone(library: Package): void {
  const { name, folder } = library;
  const cwd = emptyProject(join(scratch, "projects", basename(folder)));
  // A peer dependency is the user's own framework, which is linked in below.
  run("npm", ["install", "--legacy-peer-deps", name], { cwd, env });
  const paths = Object.keys(JSON.parse(readFileSync(join(cwd, "package-lock.json"), "utf8")).packages);
  const installed = paths.filter(Boolean).map((path) => path.replace("node_modules/", ""));
  assert.deepEqual(installed.sort(), needsOf(library));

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
publishZod();
for (const library of libraries(copy)) installAlone(library);
