// Runs the built command line over examples/, where some answers are meant to be blocked.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const cli = fileURLToPath(new URL("../apps/cli/dist/claimgate.js", import.meta.url));
// Node also exits 1 when it cannot find the file, which would pass for the blocked answers.
if (!existsSync(cli)) throw new Error("The command line is not built. Run `npm run demo`.");

const args = ["check", "examples", "--verbose"];
console.log(`\n$ claimgate ${args.join(" ")}\n`);
const { status } = spawnSync(process.execPath, [cli, ...args], {
  cwd: fileURLToPath(new URL("..", import.meta.url)),
  stdio: "inherit",
});

if (status === 1) {
  console.log("\nThose blocks are meant. To check logs of your own: node apps/cli/dist/claimgate.js check <files>");
} else {
  console.error(`\nThe examples should exit 1, for their blocked answers, but gave ${status}.`);
  process.exitCode = 1;
}
