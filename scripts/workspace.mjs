// Installs the workspace with the pinned pnpm, then runs a command in it. It needs only Node and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

const env = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: "1",
  // turbo's hash ignores the Node version, so one version would replay another's results.
  NODE_MAJOR: process.versions.node.split(".")[0],
};

/** @param {string[]} args */
function pnpm(args) {
  const { status, error } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    env,
    stdio: "inherit",
    // On Windows npx is a batch file, which only a shell can start.
    shell: process.platform === "win32",
  });
  if (error) console.error(`Could not start npx, which comes with npm: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

pnpm(["install", "--frozen-lockfile", "--loglevel=error"]);
pnpm(["exec", ...process.argv.slice(2)]);
