import { access, constants, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { type Io, UsageError } from "../../command";
import { FileError } from "../../input/source";
import type { Server } from "./session";

export interface Flags {
  output?: string;
  url?: string;
  header?: string[];
  timeout: string;
}

export function serverOf({ url, header = [] }: Flags, commandLine: readonly string[], env: Io["env"]): Server {
  if ((url === undefined) === (commandLine.length === 0)) {
    throw new UsageError("Name one server: its command after --, or its address with --url.");
  }
  if (url === undefined) {
    if (header.length > 0) throw new UsageError("--header goes with --url.");
    return { commandLine, env };
  }
  // Neither message repeats its value, which may hold a secret.
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !["http:", "https:"].includes(address.protocol) || address.username || address.password) {
    throw new UsageError("--url must start with http:// or https://. Pass any credentials with --header.");
  }
  try {
    return { url: address, headers: new Headers(header.map((line) => line.split(/:(.*)/s, 2))) };
  } catch {
    throw new UsageError('--header must be a name and a value, such as "Authorization: Bearer ...".');
  }
}

const MAX_SECONDS = 86_400;

export function secondsOf({ timeout }: Flags): number {
  const seconds = Number(timeout);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new UsageError(`--timeout must be a number of seconds, above 0 and at most ${MAX_SECONDS}.`);
}

/** Fails before any call is made if the results could not be saved, or would replace the calls. */
export async function assertWritable(output: string, callsFile: string): Promise<void> {
  const [existing, calls] = await Promise.all([output, callsFile].map((file) => stat(file).catch(() => undefined)));
  if (existing?.isDirectory()) throw new UsageError(`${output}: is a folder, not a file.`);
  if (existing && existing.ino === calls?.ino && existing.dev === calls.dev) {
    throw new UsageError(`${output}: holds the calls. Give --output another file.`);
  }
  await access(existing ? output : dirname(output), constants.W_OK).catch((error) => {
    throw new FileError(output, error);
  });
}
