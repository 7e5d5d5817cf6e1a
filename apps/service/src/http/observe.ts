import { randomUUID } from "node:crypto";
import { SpanStatusCode } from "@opentelemetry/api";
import type { Context, MiddlewareHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Logger } from "pino";
import { ERROR_STATUS, RequestError, rootCause } from "../errors";
import { inSpan } from "../telemetry";

export interface Env {
  Variables: { requestId: string };
}

/** Gives each request an id, a span and one line in the log. The line holds no question and no answer. */
export function observe(log: Logger): MiddlewareHandler<Env> {
  return (context, next) => {
    const { method, path } = context.req;
    const requestId = randomUUID();
    const started = performance.now();
    context.set("requestId", requestId);
    context.header("x-request-id", requestId);
    const respond = async () => {
      await next();
      const { status } = context.res;
      const level = status >= 500 ? "error" : method === "POST" ? "info" : "debug";
      const ms = Math.round(performance.now() - started);
      log[level]({ requestId, method, path, status, ms, ...logged(context.error) }, "Request");
    };
    // Health checks and the page's files would drown the traces.
    if (method !== "POST") return respond();
    const attributes = { "http.request.method": method, "url.path": path, "claimgate.request_id": requestId };
    return inSpan(`${method} ${path}`, attributes, async (span) => {
      await respond();
      span.setAttribute("http.response.status_code", context.res.status);
      if (context.res.status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
    });
  };
}

function logged(error: Error | undefined) {
  if (error instanceof RequestError)
    return { code: error.code, rules: error.details.rules, reason: error.details.reason };
  return error && { reason: rootCause(error), stack: error.stack?.split("\n").filter((line) => /^ {4}at /.test(line)) };
}

/** The one shape of every failure. */
export function errorResponse(thrown: Error, context: Context<Env>): Response {
  const { code, message, details } =
    thrown instanceof RequestError
      ? thrown
      : new RequestError("internal_error", "The service failed. Its log says why.");
  const error = { code, message, rules: details.rules, request_id: context.get("requestId") };
  return context.json({ error }, ERROR_STATUS[code] as ContentfulStatusCode, details.headers);
}
