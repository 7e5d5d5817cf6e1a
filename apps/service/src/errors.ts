/** A fault that whoever runs the service can mend. Its message is printed as it is, with no stack trace. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}

/** Every way in which a request can fail, with its HTTP status. */
export const ERROR_STATUS = {
  invalid_json: 400,
  invalid_request: 400,
  unauthorized: 401,
  forbidden_host: 403,
  not_found: 404,
  method_not_allowed: 405,
  body_too_large: 413,
  unsupported_media_type: 415,
  answer_rejected: 422,
  client_closed: 499,
  internal_error: 500,
  model_failed: 502,
  model_output_malformed: 502,
  model_rate_limited: 503,
  database_unavailable: 503,
  model_timeout: 504,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

interface Details {
  /** The ids of the rules that the last draft broke. */
  rules?: string[];
  headers?: Record<string, string>;
  /** The underlying fault, for the log alone. */
  reason?: string;
}

/** A failed request. It is logged and sent, so nothing in it may hold text that a model wrote. */
export class RequestError extends Error {
  override readonly name = "RequestError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

/** The innermost cause's message. The outer ones are not safe to log: drizzle's lists the query's parameters. */
export function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause === undefined ? error.message : rootCause(error.cause);
}

export function databaseUnavailable(reason: string): RequestError {
  return new RequestError("database_unavailable", "The database is not answering, so no answer can be given.", {
    reason,
  });
}
