import type { Io } from "./command";
import { runProgram } from "./program";

/** What a shell reports for a process that a closed pipe ended. It is not 0, since the input was not all checked. */
const BROKEN_PIPE = 141;

/** Runs the program as this process. */
export async function main(script: URL): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE") process.exit(BROKEN_PIPE);
      if (stream === process.stdout) console.error(`claimgate: Cannot write the output: ${error.message}`);
      process.exit(2);
    });
  }
  let stdin: NodeJS.ReadStream | undefined;
  const io: Io = {
    // Node opens standard input when it is first asked for.
    get stdin() {
      stdin = process.stdin;
      return stdin;
    },
    stdout: process.stdout,
    stderr: process.stderr,
    env: process.env,
    script,
  };
  process.exitCode = await runProgram(process.argv.slice(2), io);
  // After a failure, a live log would otherwise keep the process waiting.
  stdin?.destroy();
}
