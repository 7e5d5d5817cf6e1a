import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./packages";

export type Place = Pick<SpawnSyncOptions, "cwd" | "env" | "input">;

/** Runs a command and returns what it printed. Any other exit code than the expected one throws, with the output. */
export function run(command: string, args: readonly string[], place: Place, expected = 0): string {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    ...place,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status === expected) return stdout;
  const cause = error?.message ?? `it exited with ${status}, not ${expected}.\n${stdout}${stderr}`;
  throw new Error(`\`${command} ${args.join(" ")}\` failed in ${place.cwd}: ${cause}`);
}

/** A folder outside the checkout, removed when the process ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "claimgate-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function emptyProject(folder: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true }\n');
  return folder;
}

/** The environment less what a package manager adds for its scripts, which would let the checkout leak in. */
export function usersEnvironment(): NodeJS.ProcessEnv {
  const added = /^(?:NODE_PATH|INIT_CWD|npm_config_(?:local_prefix|user_agent)|npm_(?:package|lifecycle)_.*)$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
}

/** Makes a repository, with no remote, whose one commit holds the working tree with its uncommitted changes. */
export function copyCheckout(folder: string): string {
  const files = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root }).split("\0");
  for (const file of files) {
    if (file !== "" && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  }
  const git = (...args: string[]) => run("git", args, { cwd: folder });
  git("init", "--initial-branch=main");
  git("config", "user.name", "claimgate");
  git("config", "user.email", "claimgate@example.invalid");
  git("config", "commit.gpgSign", "false");
  git("config", "tag.gpgSign", "false");
  git("add", "--all");
  git("commit", "--no-verify", "--message", "Copy the working tree");
  return folder;
}
