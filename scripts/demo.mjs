// Runs the built command line over examples/, where some answers are meant to be blocked.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const args = ["check", "examples", "--verbose"];
console.log(`\n$ claimgate ${args.join(" ")}\n`);
const { status } = spawnSync(process.execPath, ["apps/cli/dist/claimgate.js", ...args], {
  cwd: fileURLToPath(new URL("..", import.meta.url)),
  stdio: "inherit",
});

if (status === 1) {
  console.log("\nThose blocks are meant. To check logs of your own: node apps/cli/dist/claimgate.js check <files>");
} else {
  console.error(`\nThe examples should exit 1, for their blocked answers, but gave ${status}.`);
  process.exitCode = 1;
}
