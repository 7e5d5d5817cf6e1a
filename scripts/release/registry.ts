import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { emptyProject, run, usersEnvironment } from "./shell";

const VERDACCIO = "verdaccio@6.8.0";
const START_LIMIT_MS = 120_000;

/**
 * Starts an empty registry on loopback, which forwards nothing and stops with this process.
 * Returns an environment in which npm, pnpm and changesets know of no other registry, and of no real token.
 */
export async function startRegistry(folder: string): Promise<NodeJS.ProcessEnv> {
  const cwd = emptyProject(folder);
  run("npm", ["install", "--no-audit", "--no-fund", VERDACCIO], { cwd, env: usersEnvironment() });

  const address = `127.0.0.1:${await freePort()}`;
  const config = {
    listen: address,
    storage: "./storage",
    uplinks: {},
    packages: { "**": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "error" },
  };
  // JSON is YAML.
  writeFileSync(join(cwd, "config.yaml"), JSON.stringify(config));
  const server = spawn(join(cwd, "node_modules/.bin/verdaccio"), ["--config", "config.yaml"], {
    cwd,
    stdio: "inherit",
  });
  process.prependListener("exit", () => server.kill());
  server.unref();

  const deadline = Date.now() + START_LIMIT_MS;
  while (!(await fetch(`http://${address}/-/ping`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || Date.now() > deadline) throw new Error(`${VERDACCIO} did not start on ${address}.`);
    await sleep(200);
  }
  return confinedTo(address, cwd);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function confinedTo(address: string, folder: string): NodeJS.ProcessEnv {
  writeFileSync(join(folder, "user.npmrc"), `//${address}/:_authToken=rehearsal\n`);
  writeFileSync(join(folder, "global.npmrc"), "");
  const settings = /^(?:p?npm_|corepack_|actions_id_token_|node_auth_token$|(?:https?_|all_)?proxy$)/i;
  return {
    ...Object.fromEntries(Object.entries(usersEnvironment()).filter(([name]) => !settings.test(name))),
    // Changesets reads this variable and no .npmrc. Without it, it publishes to the public registry.
    npm_config_registry: `http://${address}/`,
    npm_config_userconfig: join(folder, "user.npmrc"),
    npm_config_globalconfig: join(folder, "global.npmrc"),
    npm_config_cache: join(folder, "cache"),
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_update_notifier: "false",
    // pnpm has a settings file of its own there.
    XDG_CONFIG_HOME: folder,
  };
}
