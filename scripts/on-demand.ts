import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";

/** Installs the dependencies of a folder that the workspace leaves out, and returns a `require` for them. */
export function installOnDemand(folder: URL): NodeJS.Require {
  if (!existsSync(new URL("node_modules", folder))) {
    execSync("npm install --no-audit --no-fund --ignore-scripts --loglevel=error", { cwd: folder, stdio: "inherit" });
  }
  return createRequire(new URL("package.json", folder));
}
