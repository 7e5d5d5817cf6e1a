import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { pipeline } from "node:stream";
import type { Body } from "./body";
import { contentOf, type Exchange, endToEnd, isStream } from "./exchange";
import type { Decision } from "./judge";

/** Asks for the decision on a request and its responses so far. */
export type Decide = (request: Uint8Array, responses: Body[]) => Promise<Decision>;

/** A response that is to be read must not be compressed. */
export const UNCOMPRESSED = { "accept-encoding": "identity" };

export const isSuccess = ({ statusCode = 0 }: IncomingMessage) => statusCode >= 200 && statusCode < 300;

/** Passes a request and its response through as they come. */
export async function relay(exchange: Exchange, changes?: OutgoingHttpHeaders): Promise<IncomingMessage> {
  const upstream = await exchange.forward(exchange.request, changes);
  const { response, id } = exchange;
  response.writeHead(upstream.statusCode ?? 502, { ...endToEnd(upstream), "x-claimgate-id": id });
  if (isStream(upstream)) response.flushHeaders();
  // If either side breaks off, the other is cut off too.
  pipeline(upstream, response, () => {});
  return upstream;
}

/** Shadow mode: the reply is checked once the client has had it. Gives why, if it could not be. */
export async function shadow(exchange: Exchange, decide: Decide): Promise<string | undefined> {
  const asked = contentOf(exchange.request);
  const upstream = await relay(exchange, UNCOMPRESSED);
  if (!isSuccess(upstream)) return undefined;
  // A client may hang up as soon as it has the last event, so a response that broke off may still be whole.
  const [request, bytes] = await Promise.all([asked, contentOf(upstream)]);
  if (!request || !bytes) return "The request or its response is too large.";
  const { action } = await decide(request, [{ bytes, isStream: isStream(upstream) }]);
  return action.kind === "fail" ? "The response is an error, is cut short, or is in an unknown form." : undefined;
}
