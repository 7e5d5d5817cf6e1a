import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { type CallToolResult, CallToolResultSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import { version } from "../../../package.json";
import { type Io, messageOf } from "../../command";
import type { Call } from "./calls";
import { ServerFault, ServerProcess } from "./server-process";

export type Server = { commandLine: readonly string[]; env: Io["env"] } | { url: URL; headers: Headers };

/** The session keeps its own clock, so that it can tell a time-out from an error that the server sent. */
const NO_SDK_TIMEOUT = { timeout: 2 ** 31 - 1 };
const GOODBYE_MS = 1000;

/** A connection to one MCP server. Whatever goes wrong with the server, `connect` and `call` throw a message on it. */
export class Session {
  private readonly client = new Client({ name: "claimgate", version });
  private readonly transport: ServerProcess | StreamableHTTPClientTransport;
  private readonly seconds: number;
  private failure: Error | undefined;
  private interruptRequest: ((failure: Error) => void) | undefined;

  constructor(server: Server, seconds: number) {
    this.seconds = seconds;
    this.transport =
      "url" in server
        ? new StreamableHTTPClientTransport(server.url, { requestInit: { headers: server.headers } })
        : new ServerProcess(server.commandLine, server.env);
    this.client.onerror = (error) => {
      // The stream for a server's own notifications is optional, and nothing here listens to it.
      if (!error.message.includes("Failed to open SSE stream")) this.fail(explain(error));
    };
  }

  /** The end of what the server wrote to standard error. */
  get log(): string {
    return this.transport instanceof ServerProcess ? this.transport.log.trim() : "";
  }

  connect(): Promise<void> {
    return this.guarded(() => this.client.connect(this.transport, NO_SDK_TIMEOUT));
  }

  /** A protocol error is what a model would be shown in place of a result, so it comes back as an error result. */
  call({ tool, arguments: given }: Call): Promise<CallToolResult> {
    const request = { method: "tools/call", params: { name: tool, arguments: given } } as const;
    return this.guarded(() =>
      this.client.request(request, CallToolResultSchema, NO_SDK_TIMEOUT).catch((error) => {
        if (!(error instanceof McpError)) throw error;
        return { content: [{ type: "text" as const, text: error.message }], isError: true };
      }),
    );
  }

  /** Stops the request under way, and any later one. */
  fail(message: string): void {
    this.failure ??= new Error(message);
    this.interruptRequest?.(this.failure);
  }

  async close(): Promise<void> {
    if (this.transport instanceof StreamableHTTPClientTransport) {
      const goodbye = this.transport.terminateSession().catch(() => {});
      await Promise.race([goodbye, sleep(GOODBYE_MS, undefined, { ref: false })]);
    }
    await this.transport.close();
  }

  private guarded<Result>(request: () => Promise<Result>): Promise<Result> {
    if (this.failure) return Promise.reject(this.failure);
    const late = `The server gave no answer in ${this.seconds} s. If it is only slow, raise --timeout.`;
    const timer = setTimeout(() => this.fail(late), this.seconds * 1000);
    return new Promise<Result>((resolve, reject) => {
      this.interruptRequest = reject;
      request().then(resolve, (error) => this.fail(explain(error)));
    }).finally(() => clearTimeout(timer));
  }
}

function explain(error: unknown): string {
  if (error instanceof ServerFault) return `The server ${error.message}.`;
  if (error instanceof StreamableHTTPError && Number(error.code) >= 300) {
    const advice = error.code === 401 || error.code === 403 ? "Pass its credentials with --header." : "Check --url.";
    return `The server answered with HTTP ${error.code}.${Number(error.code) < 500 ? ` ${advice}` : ""}`;
  }
  if (error instanceof SyntaxError || (error instanceof Error && error.name.endsWith("ZodError"))) {
    return "The server sent an answer that does not follow the MCP protocol.";
  }
  const cause = error instanceof Error && error.cause instanceof Error ? ` (${error.cause.message})` : "";
  return `The connection to the server failed: ${messageOf(error).slice(0, 200)}${cause}.`;
}
