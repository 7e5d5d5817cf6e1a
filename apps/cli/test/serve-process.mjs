import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const program = fileURLToPath(new URL("../dist/claimgate.js", import.meta.url));

/** Starts the built `claimgate serve` on a free port. `stop` sends SIGTERM, and gives the exit code. */
export async function startServe(...args) {
  const child = spawn(process.execPath, [program, "serve", "--port", "0", ...args], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const closed = once(child, "close");
  const said = String(await Promise.race([once(child.stderr, "data"), closed]));
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(said) ?? [];
  if (!url) throw new Error(`The proxy did not start: ${said}`);
  const stop = async () => {
    if (!child.killed) child.kill("SIGTERM");
    return (await closed)[0];
  };
  return { url, stop };
}
