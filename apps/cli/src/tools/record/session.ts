import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CallToolResultSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { version } from "../../../package.json";
import { type Io, messageOf } from "../../command";
import type { Call } from "./calls";
import { ServerFault, ServerProcess } from "./server-process";

export type Server = { commandLine: readonly string[]; env: Io["env"] } | { url: URL; headers: Headers };

/** Newer servers give any JSON value as `structuredContent`, and say by `resultType` whether the call is finished. */
const resultSchema = CallToolResultSchema.extend({
  structuredContent: z.unknown().optional(),
  resultType: z.string().optional(),
  inputRequests: z.looseObject({}).optional(),
  requestState: z.string().optional(),
});
export type ToolResult = z.infer<typeof resultSchema>;

const MAX_ROUNDS = 10;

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

  /** A server may ask to be called again with its state. If it also asks for input, its result is given as it is. */
  async call({ tool, arguments: given }: Call): Promise<ToolResult> {
    let result = await this.request({ name: tool, arguments: given });
    for (let round = 1; round < MAX_ROUNDS && asksOnlyForRetry(result); round++) {
      result = await this.request({ name: tool, arguments: given, requestState: result.requestState });
    }
    return result;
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

  /** A protocol error is what a model would be shown in place of a result, so it comes back as an error result. */
  private request(params: { name: string; arguments: Call["arguments"]; requestState?: string }): Promise<ToolResult> {
    return this.guarded(() =>
      this.client.request({ method: "tools/call", params }, resultSchema, NO_SDK_TIMEOUT).catch((error) => {
        if (!(error instanceof McpError)) throw error;
        return { content: [{ type: "text" as const, text: error.message }], isError: true };
      }),
    );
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

function asksOnlyForRetry({ resultType, requestState, inputRequests = {} }: ToolResult): boolean {
  return resultType === "input_required" && requestState !== undefined && Object.keys(inputRequests).length === 0;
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
