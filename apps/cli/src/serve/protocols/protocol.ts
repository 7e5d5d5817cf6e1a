import type { Draft } from "@claimgate/reply/internal";
import { isObject, type JsonObject, valueAt } from "../../json";

/** What a model wrote in one call. */
export interface Written extends Draft {
  /** The whole response, put together if it was streamed. */
  response: JsonObject;
  /** Messages with what the provider looked up or cited on the way. */
  evidence: unknown[];
}

/** What goes out in place of a rejected response. */
export interface Replacement {
  first: Written;
  text: string;
  /** The draft that `text` comes from, if it is no fallback. */
  writer?: Written;
  /** The draft whose tool calls may run. */
  calling?: Written;
  usage: unknown;
}

export interface Fault {
  type: string;
  message: string;
}

/** What the proxy needs to know of a provider's API. */
export interface Protocol {
  /** Why a reply to this request could not be checked before it is heard or shown. */
  objection(request: JsonObject): string | undefined;
  isStructured(request: JsonObject): boolean;
  /** Gives nothing if the events stop short, or hold text that would be left out. */
  assemble(events: JsonObject[], isDone: boolean): JsonObject | undefined;
  /** One for each choice, and none if the response is not of this protocol. */
  draftsIn(response: JsonObject): Written[];
  /** The draft as the assistant's turn of the second request. */
  turnOf(draft: Written): unknown[];
  /** The members of the request to change, so that the second call repeats no side effect. */
  toolsForRetry(request: JsonObject, mayCallTools: boolean): JsonObject;
  /** Built from named fields, so that a field which the provider adds later cannot carry the draft out. */
  responseOf(replacement: Replacement): JsonObject;
  /** A response of `responseOf` as the body of a stream. */
  streamOf(response: JsonObject): string;
  errorOf(fault: Fault): JsonObject;
  /** An error of `errorOf` as the last event of a stream. */
  errorEventOf(error: JsonObject): string;
}

export function eventOf(data: unknown, name?: unknown): string {
  return `${name === undefined ? "" : `event: ${name}\n`}data: ${JSON.stringify(data)}\n\n`;
}

/** Adds up the counts of two calls, however they are nested. */
export function addUsage(one: unknown, other: unknown): unknown {
  if (typeof one === "number" && typeof other === "number") return one + other;
  if (!isObject(one) || !isObject(other)) return other ?? one;
  return Object.fromEntries(Object.keys({ ...one, ...other }).map((key) => [key, addUsage(one[key], other[key])]));
}

/** The second request quotes the rejected draft, and an error may quote its request. So only the error's type is kept. */
export function retryError(protocol: Protocol, error: unknown): JsonObject {
  const type = valueAt(error, ["error", "type"]);
  return protocol.errorOf({
    type: typeof type === "string" && /^\w{1,64}$/.test(type) ? type : "claimgate_upstream_error",
    message: "The upstream failed when it was asked for a second draft.",
  });
}
