import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { tryParse } from "../json";
import type { Body } from "./body";
import { contentOf, type Exchange, endToEnd, isStream, MAX_BODY } from "./exchange";
import type { Decision } from "./judge";
import { retryError } from "./protocols/protocol";
import { type Decide, isSuccess, UNCOMPRESSED } from "./relay";

/** These describe a body that is not the one sent. */
const OF_THE_BODY = /^(content-(length|encoding|md5|digest)|digest|etag)$/;

/** Enforce mode: nothing of a response goes out until the whole of it has been judged. */
export async function enforce(exchange: Exchange, decide: Decide): Promise<void> {
  const request = await contentOf(exchange.request);
  if (!request) {
    return exchange.fail(413, {
      type: "claimgate_unsupported",
      message: `The request is over ${MAX_BODY / 2 ** 20} MB.`,
    });
  }
  const responses: Body[] = [];
  let decision = await decide(request, responses);
  let headers: OutgoingHttpHeaders = {};
  while (decision.action.kind === "retry" || (decision.action.kind === "pass" && responses.length === 0)) {
    const { action } = decision;
    // With the same idempotency key, the upstream may repeat its first response.
    const upstream = await (action.kind === "retry"
      ? exchange.forward(Buffer.from(action.body), { ...UNCOMPRESSED, "idempotency-key": undefined })
      : exchange.forward(request, UNCOMPRESSED));
    if (responses.length === 0 && isSuccess(upstream)) {
      headers = headersOf(upstream);
      if (isStream(upstream)) exchange.keepAlive(headers);
    }
    const bytes = await contentOf(upstream);
    if (!bytes || !upstream.complete)
      return upstreamFault(exchange, "The upstream's response broke off, or is too large to check.");
    if (!isSuccess(upstream)) return passError(exchange, upstream, bytes, responses.length > 0);
    responses.push({ bytes, isStream: isStream(upstream) });
    decision = await decide(request, responses);
  }
  deliver(exchange, decision, headers, responses[0]);
}

function deliver(exchange: Exchange, { action, report }: Decision, headers: OutgoingHttpHeaders, first?: Body): void {
  const told = report && {
    "x-claimgate-outcome": report.outcome,
    "x-claimgate-attempts": report.attempts,
    ...(report.rules.length > 0 && { "x-claimgate-rules": report.rules.map(encodeURIComponent).join(", ") }),
  };
  if (action.kind === "fail") exchange.sendError(action.status, action.error, { ...headers, ...told });
  else exchange.send(200, { ...headers, ...told }, action.kind === "replace" ? action.body : (first?.bytes ?? ""));
}

function passError(exchange: Exchange, upstream: IncomingMessage, bytes: Buffer, isRetry: boolean): void {
  const { statusCode: status = 502 } = upstream;
  // The client would follow it, and get its reply unchecked.
  if (status < 400)
    upstreamFault(exchange, `The upstream redirects with HTTP ${status}. Give --upstream its final URL.`);
  else if (isRetry)
    exchange.sendError(status, retryError(exchange.protocol, tryParse(String(bytes))), headersOf(upstream));
  else exchange.send(status, endToEnd(upstream), bytes);
}

function upstreamFault(exchange: Exchange, message: string): void {
  exchange.fail(502, { type: "claimgate_upstream_error", message });
}

function headersOf(upstream: IncomingMessage): OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(endToEnd(upstream)).filter(([name]) => !OF_THE_BODY.test(name)));
}
