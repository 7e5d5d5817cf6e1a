import { randomUUID } from "node:crypto";
import { request as http, type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from "node:http";
import { request as https } from "node:https";
import { finished, type Readable } from "node:stream";
import type { JsonObject } from "../json";
import type { Fault, Protocol } from "./protocols/protocol";

/** The most of a request or a response that is held. It is above what the providers accept. */
export const MAX_BODY = 64 * 2 ** 20;

const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect)$/;
const KEEP_ALIVE_MS = 15_000;

export function endToEnd({ headers }: IncomingMessage): OutgoingHttpHeaders {
  const named: string[] = headers.connection?.toLowerCase().match(/[^\s,]+/g) ?? [];
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name) && !named.includes(name)),
  );
}

export function isStream({ headers }: IncomingMessage): boolean {
  return /^text\/event-stream/i.test(headers["content-type"] ?? "");
}

/** Gives what a message held once it ends or breaks off, or nothing if it was too long. Others may read it too. */
export function contentOf(message: IncomingMessage): Promise<Buffer | undefined> {
  let [chunks, size] = [[] as Buffer[], 0];
  message.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > MAX_BODY) chunks = [];
    else chunks.push(chunk);
  });
  return new Promise((resolve) => {
    finished(message, () => resolve(size > MAX_BODY ? undefined : Buffer.concat(chunks)));
  });
}

/** A client's request, and the ways to pass it on and to answer it. */
export class Exchange {
  readonly id = randomUUID();
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly protocol: Protocol;
  readonly #url: URL;
  readonly #gone = new AbortController();
  #keepAlive: NodeJS.Timeout | undefined;

  constructor(request: IncomingMessage, response: ServerResponse, url: URL, protocol: Protocol) {
    this.request = request;
    this.response = response;
    this.protocol = protocol;
    this.#url = url;
    response.on("close", () => {
      clearInterval(this.#keepAlive);
      if (!response.writableFinished) this.#gone.abort();
    });
  }

  get isAborted(): boolean {
    return this.#gone.signal.aborted;
  }

  /** Calls the upstream with the client's method and headers. The call is aborted if the client goes. */
  forward(body: Readable | Buffer, changes: OutgoingHttpHeaders = {}): Promise<IncomingMessage> {
    const length = Buffer.isBuffer(body) && { "content-length": body.length };
    const headers = Object.entries({ ...endToEnd(this.request), ...length, ...changes }).filter(
      ([, value]) => value !== undefined,
    );
    const options = { method: this.request.method, headers: Object.fromEntries(headers), signal: this.#gone.signal };
    return new Promise((resolve, reject) => {
      const outgoing = (this.#url.protocol === "https:" ? https : http)(this.#url, options);
      let isAnswered = false;
      outgoing.on("response", (response) => {
        isAnswered = true;
        resolve(response);
      });
      outgoing.on("error", (error: NodeJS.ErrnoException) => {
        // An upstream may close a kept-alive connection just as it is used again, as llama.cpp does after a stream.
        const isStale = outgoing.reusedSocket && !isAnswered && (error.code === "ECONNRESET" || error.code === "EPIPE");
        if (isStale && Buffer.isBuffer(body) && !this.isAborted) resolve(this.forward(body, changes));
        else reject(error);
      });
      if (Buffer.isBuffer(body)) outgoing.end(body);
      else body.pipe(outgoing);
    });
  }

  /** While a stream is held for long, comments keep the client and any balancer from timing out. */
  keepAlive(headers: OutgoingHttpHeaders): void {
    this.#keepAlive = setInterval(() => {
      if (!this.response.headersSent) this.response.writeHead(200, { ...headers, "x-claimgate-id": this.id });
      this.response.write(": checking\n\n");
    }, KEEP_ALIVE_MS);
  }

  send(status: number, headers: OutgoingHttpHeaders, body: Uint8Array | string): void {
    clearInterval(this.#keepAlive);
    if (!this.response.headersSent) {
      this.response.writeHead(status, {
        ...headers,
        "content-length": Buffer.byteLength(body),
        "x-claimgate-id": this.id,
      });
    }
    this.response.end(body);
  }

  /** Answers with an error: by its status, or as an event if the stream has begun. */
  sendError(status: number, error: JsonObject, headers: OutgoingHttpHeaders = {}): void {
    const body = this.response.headersSent ? this.protocol.errorEventOf(error) : JSON.stringify(error);
    this.send(status, { ...headers, "content-type": "application/json" }, body);
  }

  fail(status: number, fault: Fault): void {
    this.sendError(status, this.protocol.errorOf(fault));
  }
}
