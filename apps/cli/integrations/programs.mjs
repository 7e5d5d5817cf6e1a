import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

export const CLI = pathOf("../dist/claimgate.js");
export const PYTHON = pathOf("node_modules/.venv/bin/python");

/** Gives what a program prints. It gets none of this environment, so no key or endpoint of yours can reach a library. */
export async function output(program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd: pathOf("."), env: { PATH: process.env.PATH } });
  return stdout;
}

export const parseLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
