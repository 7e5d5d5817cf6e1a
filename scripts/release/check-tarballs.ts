// Packs every published package, lints the tarballs, and uses them in a project outside the checkout.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entryPoints, type Package, published, root } from "./packages";
import { emptyProject, run, temporaryFolder, usersEnvironment } from "./shell";
import { tryCli } from "./try-cli";

// They are installed here, so that building and testing the workspace do not wait for them.
const LINTERS = ["publint@0.3.25", "@arethetypeswrong/cli@0.18.5"];

/** The packages that hold the work of others, and the words that their NOTICE must have. */
const NOTICES: Record<string, RegExp> = {
  "@claimgate/text": /WordNet[\s\S]*Princeton University/,
  "@claimgate/overclaim": /agentfootprint[\s\S]*Permission is hereby granted/,
};

const scratch = temporaryFolder();
const env = usersEnvironment();

function projectWith(name: string, packages: readonly string[]): string {
  const cwd = emptyProject(join(scratch, name));
  run("npm", ["install", "--no-audit", "--no-fund", ...packages], { cwd, env });
  return cwd;
}

function pack({ folder }: Package): string {
  return JSON.parse(run("pnpm", ["pack", "--json", "--pack-destination", scratch], { cwd: folder })).filename;
}

function checkNotices(name: string, project: string): void {
  const shipped = (file: string) => readFileSync(join(project, "node_modules", name, file), "utf8");
  assert.equal(shipped("LICENSE"), readFileSync(join(root, "LICENSE"), "utf8"), `${name} has another LICENSE.`);
  if (NOTICES[name]) assert.match(shipped("NOTICE"), NOTICES[name]);
}

function checkLoading(specifier: string, cwd: string): void {
  const exportsBy = (type: string, load: string) => {
    const input = `console.log(Object.keys(${load}(${JSON.stringify(specifier)})).sort().join(" "))`;
    // With the flag, `require` cannot fall back on an ES module.
    return run(process.execPath, [`--input-type=${type}`, "--no-experimental-require-module"], {
      cwd,
      env,
      input,
    }).trim();
  };
  const imported = exportsBy("module", "await import");
  assert.notEqual(imported, "", `${specifier} exports nothing.`);
  assert.equal(exportsBy("commonjs", "require"), imported, `${specifier} differs between require and import.`);
}

const tarballs = new Map(published().map((each) => [each, pack(each)]));
const linters = join(projectWith("linters", LINTERS), "node_modules/.bin");
const project = projectWith("project", [...tarballs.values()]);

for (const [each, tarball] of tarballs) {
  run(join(linters, "publint"), ["run", tarball, "--strict"], { cwd: scratch, env });
  run(join(linters, "attw"), [tarball, "--no-definitely-typed"], { cwd: scratch, env });
  checkNotices(each.name, project);
  for (const { specifier } of entryPoints(each)) checkLoading(specifier, project);
  console.log(`${each.name} passes publint and attw, carries its notices, and loads by import and require.`);
}

tryCli(project);
console.log("The command line works from the tarballs.");
