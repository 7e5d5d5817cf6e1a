import { type Attempt, ConfigError, rejectMisspelt } from "@claimgate/verdict";
import type { ReplyOptions } from "../options";
import type { ToolCall } from "../scene";
import type { Tracer } from "./telemetry";

/** One draft and the verdict on it, and on its tool calls if those are checked. */
export interface GuardAttempt extends Attempt<string> {
  /** The conversation with the draft at its end, as `claimgate check` reads it. `JSON.stringify` leaves it out. */
  readonly messages: unknown[];
}

export interface GuardOptions extends ReplyOptions {
  /** `"enforce"` is the default. `"shadow"` changes and delays nothing, and only tells `onAttempt` and `tracer`. */
  mode?: "enforce" | "shadow";
  /**
   * What to say when both drafts fail: a fixed sentence, or a function of the writes that have succeeded since the
   * user last spoke. It is not checked. Without it, a `RejectedDraft` is thrown.
   */
  fallback?: string | ((turn: { done: ToolCall[] }) => string | PromiseLike<string>);
  /** The audit hook. It sees every draft with its verdict, rejected ones included. */
  onAttempt?: (attempt: GuardAttempt) => unknown;
  /** Checks the arguments of each tool call. One that fails does not run, and the model is told why, once. */
  checkCalls?: boolean;
  /** An OpenTelemetry tracer. Each check becomes a `claimgate.check` span. */
  tracer?: Tracer;
  /** Puts the draft, and the messages of its findings, on the span. */
  traceDrafts?: boolean;
  /** Is given each check of shadow mode, for a serverless host that stops all work once it has responded. */
  waitUntil?: (check: Promise<void>) => void;
}

const isFunction = (value: unknown) => typeof value === "function";
const isBoolean = (value: unknown) => typeof value === "boolean";

const EXPECTED: Record<Exclude<keyof GuardOptions, keyof ReplyOptions>, [(value: unknown) => boolean, string]> = {
  mode: [(value) => value === "enforce" || value === "shadow", '"enforce" or "shadow"'],
  fallback: [
    (value) => typeof value === "string" || isFunction(value),
    "a fixed sentence, or a function that gives one",
  ],
  onAttempt: [isFunction, "a function"],
  checkCalls: [isBoolean, "true or false"],
  tracer: [
    (value) => isFunction(Object(value).startSpan),
    'an OpenTelemetry tracer, such as trace.getTracer("claimgate")',
  ],
  traceDrafts: [isBoolean, "true or false"],
  waitUntil: [isFunction, "a function"],
};

export function assertGuardOptions(options: GuardOptions): void {
  rejectMisspelt(Object.keys(options), Object.keys(EXPECTED), "option");
  for (const [name, [isValid, expected]] of Object.entries(EXPECTED)) {
    const value = options[name as keyof typeof EXPECTED];
    if (value !== undefined && !isValid(value)) throw new ConfigError(`\`${name}\` must be ${expected}.`);
  }
}
