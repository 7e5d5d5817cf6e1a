// npm runs this when the repository is installed from a git URL. It bundles the command line into bundle/.
import { relative } from "node:path";
import { pnpm, root } from "./pnpm.mjs";

const { INIT_CWD: startedIn = root, npm_config_user_agent: installer = "" } = process.env;

// An install that was started inside the checkout runs it too, and needs no bundle.
const startedOutside = relative(root, startedIn).startsWith("..");

if (startedOutside && !installer.startsWith("pnpm/")) {
  pnpm("install", "--frozen-lockfile", "--loglevel=error", "--filter=claimgate-monorepo", "--filter=claimgate...");
  pnpm("exec", "tsx", "scripts/release/bundle-cli.ts");
}
