import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

const env = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: "1",
  // turbo's hash ignores the Node version, so one version would replay another's results.
  NODE_MAJOR: process.versions.node.split(".")[0],
  // `npm install --global` of a git URL passes its flag on to the scripts that it runs.
  npm_config_global: undefined,
};

/**
 * Runs the pinned pnpm in the workspace, and ends the process if it fails. It needs only Node and npm.
 * @param {string[]} args
 */
export function pnpm(...args) {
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
