// Installs the repository from a git URL, as a user would, and uses the command line that it gives.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packageIn, root } from "./packages";
import { copyCheckout, emptyProject, run, temporaryFolder, usersEnvironment } from "./shell";
import { tryCli } from "./try-cli";

const scratch = temporaryFolder();
const url = `git+${pathToFileURL(copyCheckout(join(scratch, "repository")))}`;
const project = emptyProject(join(scratch, "project"));

// npm 12 refuses git URLs without this setting.
const env = { ...usersEnvironment(), npm_config_allow_git: "root" };
run("npm", ["install", "--no-audit", "--no-fund", url], { cwd: project, env });
tryCli(project);

const notices = readFileSync(join(project, "node_modules", packageIn(root).name, "bundle/NOTICE"), "utf8");
for (const name of ["WordNet", "agentfootprint", "commander", "zod"]) {
  assert.ok(notices.includes(name), `The bundle has no notice for ${name}.`);
}
console.log("The command line works from a git URL, and carries its notices.");
