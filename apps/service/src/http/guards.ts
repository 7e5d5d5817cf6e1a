import { createHash, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { RequestError } from "../errors";
import { isLoopback } from "../settings";

/** With no token, any web page could reach the service by pointing its own host name at this machine. */
export const loopbackHostOnly: MiddlewareHandler = (context, next) => {
  if (isLoopback(new URL(context.req.url).hostname)) return next();
  throw new RequestError("forbidden_host", "Use localhost, or set API_TOKEN to serve under another host name.");
};

export function requireToken(token: string): MiddlewareHandler {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  const expected = digest(token);
  return (context, next) => {
    const [, given = ""] = /^Bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "") ?? [];
    if (timingSafeEqual(digest(given), expected)) return next();
    throw new RequestError("unauthorized", "Send the API token in the header `Authorization: Bearer <token>`.", {
      headers: { "www-authenticate": "Bearer" },
    });
  };
}

export function limitBody(maxSize: number): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError() {
      throw new RequestError("body_too_large", `The body is over the limit of ${maxSize} bytes.`, {
        headers: { connection: "close" },
      });
    },
  });
}

/** Lets through only JSON with no NUL in it. A form on another site cannot send this media type. */
export const jsonBodyOnly: MiddlewareHandler = async (context, next) => {
  if (!/^application\/json\s*(;|$)/i.test(context.req.header("content-type") ?? "")) {
    throw new RequestError("unsupported_media_type", "Send JSON, with the header `Content-Type: application/json`.");
  }
  const bytes = await context.req.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    JSON.parse(text);
  } catch (error) {
    const fault = error instanceof SyntaxError ? error.message : "It is not UTF-8.";
    throw new RequestError("invalid_json", `The body is not valid JSON. ${fault}`);
  }
  // JSON can hold a NUL only as this escape. Escaped backslashes go first, so that they cannot pass for its start.
  if (text.replaceAll("\\\\", "").includes("\\u0000")) {
    throw new RequestError("invalid_request", "The body holds a NUL character (\\u0000).");
  }
  return next();
};

export const postOnly: MiddlewareHandler = (context, next) => {
  if (context.req.method === "POST") return next();
  throw new RequestError("method_not_allowed", "This route takes POST.", { headers: { allow: "POST" } });
};
