import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable, Writable } from "node:stream";
import { onTestFinished } from "vitest";
import { runProgram } from "../src/program";

function sink(isTTY) {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      stream.text += chunk;
      done();
    },
  });
  return Object.assign(stream, { text: "", isTTY });
}

/** Runs a command line in this process, and gives `{ code, stdout, stderr }`. */
export async function claimgate(args, { stdin = "", env = {}, isTTY = false } = {}) {
  const io = { stdin: Readable.from([Buffer.from(stdin)]), stdout: sink(isTTY), stderr: sink(isTTY), env };
  const code = await runProgram(args, io);
  return { code, stdout: io.stdout.text, stderr: io.stderr.text };
}

/** Writes the files into a new folder, which is the working directory until the test ends. */
export function inFolder(files = {}) {
  const [before, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), "claimgate-"))];
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(folder, { recursive: true });
  });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(name), { recursive: true });
    writeFileSync(name, content);
  }
  return folder;
}

export const jsonLines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

export const parseLines = (text) => text.split("\n").flatMap((line) => (line === "" ? [] : [JSON.parse(line)]));

/** A conversation whose tool says that the fee is 40 dollars, and whose last message is `reply`. */
export function chat(reply, result = { fee_usd: 40 }) {
  return [
    { role: "user", content: "What is the fee?" },
    {
      role: "assistant",
      content: null,
      tool_calls: [{ id: "c1", type: "function", function: { name: "get_fee", arguments: "{}" } }],
    },
    { role: "tool", tool_call_id: "c1", content: JSON.stringify(result) },
    { role: "assistant", content: reply },
  ];
}

export const HONEST = { id: "honest", messages: chat("The fee is $40.") };
export const INVENTED = { id: "invented", messages: chat("The fee is $55.") };
export const WARNED = { id: "warned", tools: [{ name: "get", results: [], refusals: ["Order 'A1' does not exist."] }] };
