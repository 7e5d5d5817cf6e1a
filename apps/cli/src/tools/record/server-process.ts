import type { ChildProcess } from "node:child_process";

import { setTimeout as sleep } from "node:timers/promises";
import { getDefaultEnvironment } from "@modelcontextprotocol/sdk/client/stdio.js";
import { deserializeMessage, serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import spawn from "cross-spawn";
import type { Io } from "../../command";

const GRACE_MS = 1000;
const MAX_LINE_LENGTH = 64_000_000;
const MAX_LOG_LENGTH = 2000;
const WINDOWS = process.platform === "win32";

/**
 * A server on standard input and output, in a process group of its own. The SDK's transport ends only the process
 * that it started, which leaves the server running when that was `npx` or a shell.
 */
export class ServerProcess implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** The end of what the server wrote to standard error. */
  log = "";
  private readonly commandLine: readonly string[];
  private readonly env: Io["env"];
  private child: ChildProcess | undefined;
  private closed: Promise<unknown> = Promise.resolve();
  private stopping: Promise<void> | undefined;
  private line = "";

  constructor(commandLine: readonly string[], env: Io["env"]) {
    this.commandLine = commandLine;
    this.env = env;
  }

  async start(): Promise<void> {
    const [command = "", ...args] = this.commandLine;
    const child = spawn(command, args, { env: { ...getDefaultEnvironment(), ...this.env }, detached: !WINDOWS });
    this.child = child;
    process.once("exit", this.kill);
    this.closed = new Promise((resolve) => child.once("close", resolve));
    child.stdout?.setEncoding("utf8").on("data", (text: string) => this.receive(text));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.log = (this.log + text).slice(-MAX_LOG_LENGTH);
    });
    // A write fails when the server has gone, and its exit says more.
    child.stdin?.on("error", () => {});

    child.once("exit", async (code, signal) => {
      await this.settled();
      this.fail(signal ? `was ended by ${signal}` : `exited with code ${code}`);
    });
    await new Promise((resolve, reject) => {
      child.once("spawn", resolve).on("error", (error: NodeJS.ErrnoException) => {
        const cause = error.code === "ENOENT" ? `there is no command "${command}"` : error.message;
        reject(new ServerFault(`could not be started: ${cause}`));
      });
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.child?.stdin?.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.stopping ??= this.stop();
    return this.stopping;
  }

  private receive(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.line + lines[0];
    this.line = lines.pop() ?? "";
    for (const line of lines) this.deliver(line);
    if (this.line.length <= MAX_LINE_LENGTH) return;
    this.line = "";
    this.fail(`printed a line of more than ${MAX_LINE_LENGTH} characters`);
  }

  private deliver(line: string): void {
    if (line.trim() === "" || this.stopping) return;
    try {
      this.onmessage?.(deserializeMessage(line));
    } catch {
      const sample = JSON.stringify(line.slice(0, 80));
      this.fail(`printed ${sample}, which is not an MCP message (a server's logs belong on standard error)`);
    }
  }

  /** Waits a turn, so that an answer which came just before the fault is kept. */
  private fail(what: string): void {
    setImmediate(() => this.onerror?.(new ServerFault(what)));
  }

  /** Waits a little for the process to end and its output to be read. */
  private settled(): Promise<unknown> {
    return Promise.race([this.closed, sleep(GRACE_MS, undefined, { ref: false })]);
  }

  private async stop(): Promise<void> {
    this.child?.stdin?.end();
    await this.settled();
    this.signal("SIGTERM");
    await this.settled();
    this.kill();
    await this.settled();
    // A daemon that left the group may still hold the pipes, and must not hold this process.
    for (const stream of this.child?.stdio ?? []) stream?.destroy();
    process.off("exit", this.kill);
    this.onclose?.();
  }

  private readonly kill = () => this.signal("SIGKILL");

  private signal(signal: NodeJS.Signals): void {
    const pid = this.child?.pid;
    if (pid === undefined) return;
    try {
      if (!WINDOWS) process.kill(-pid, signal);
      else if (this.child?.exitCode === null) spawn.sync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    } catch {
      // The whole group has ended already.
    }
  }
}

/** Something that a server did wrong. The message completes a sentence that opens with "The server". */
export class ServerFault extends Error {}
