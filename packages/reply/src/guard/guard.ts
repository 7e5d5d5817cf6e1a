import { CONVERSATION_RULES } from "@claimgate/grounding/internal";
import { excessOf } from "@claimgate/text";
import {
  type Attempt,
  type Finding,
  RejectedDraft,
  refuse,
  regenerateOnce,
  type Verdict,
  verdictOf,
} from "@claimgate/verdict";
import type { MessageReader } from "../messages/read-messages";
import { settingsOf } from "../options";
import { ARGUMENT_RULES, CLAIM_RULES } from "../rules";
import { withSummary } from "../rules/summaries";
import { createCallJudge } from "../session/call-judge";
import { openSession, type ReplySession } from "../session/session";
import { assertGuardOptions, type GuardAttempt, type GuardOptions } from "./options";
import { type Draft, type GuardReport, rulesOf, type Settlement } from "./settlement";
import { attributesOf, type CheckOutcome } from "./telemetry";
import { attemptOn, Thread } from "./thread";
import { unfinishedIn } from "./unfinished";

// Node and browsers have this global, but the libraries compile without the types of either.
declare function setTimeout(run: () => void, delay: number): unknown;

/** One call of the model, and the means to make a second. */
export interface Step<Written extends Draft> {
  thread: Thread;
  first: Written;
  /**
   * Asks for a second draft, with `feedback` as a user message after the first draft's text. Offer the application's
   * tools only if `mayCallTools`, and never the provider's own, so that no side effect is repeated.
   */
  again(request: { feedback: string; mayCallTools: boolean }): PromiseLike<Written>;
  /** The caller parses the text as JSON, so a fallback sentence is of no use to it. */
  isStructured?: boolean;
  /** Some of the first draft's text has gone out, so a second draft cannot replace it. */
  isPartlySent?: boolean;
  /** `again` runs any tools itself, and gives only the text that follows them. */
  runsTools?: boolean;
  signal?: { throwIfAborted(): void } | undefined;
}

/** One check of a draft. */
export interface Check {
  attempt: GuardAttempt;
  outcome: CheckOutcome;
  callsPass: boolean;
}

const NO_TOOLS_NOW = "No tool can run now. Answer from what you have, and say what you could not do.";
const CALLS_NOT_RUN =
  "None of its tool calls ran. Call again with values from the conversation, or ask the user for them.";

/** The policy of every adapter: what is checked, when the model writes again, and what is delivered in the end. */
export class Guard {
  readonly isShadow: boolean;
  readonly checksCalls: boolean;
  readonly #open: () => ReplySession;
  readonly #options: GuardOptions;

  /** Throws a `ConfigError` if the options cannot be used. An adapter bundles only the formats that it can `read`. */
  constructor(options: GuardOptions, read: MessageReader) {
    const settings = settingsOf(options);
    const judgeCall = createCallJudge(options, settings.toolbox);
    this.#open = () => openSession(settings, judgeCall, read);
    assertGuardOptions(options);
    this.#options = { ...options };
    this.isShadow = options.mode === "shadow";
    this.checksCalls = options.checkCalls === true;
  }

  thread(messages: readonly unknown[]): Thread {
    return new Thread(this.#open, messages);
  }

  /** Shadow mode. Checks a draft once the caller has had it, and never throws. */
  observe(thread: Thread, draft: Draft): void {
    if (!this.#hasClaims(draft)) return;
    const work = async () => {
      await new Promise<void>((resolve) => setTimeout(resolve, 0));
      await this.audit(this.check(thread, 1, draft, (ok) => (ok ? "passed" : "would_block")));
    };
    const check = work().catch(() => {});
    try {
      this.#options.waitUntil?.(check);
    } catch {
      // Some hosts throw outside a request. The check runs all the same.
    }
  }

  /** Enforces. Errors from `again`, the hook, the fallback and the signal pass through. */
  async settle<Written extends Draft>(step: Step<Written>): Promise<Settlement<Written>> {
    const { first } = step;
    if (!this.#hasClaims(first)) {
      return {
        report: { outcome: "passed", attempts: 1, rules: [] },
        drafts: [first],
        text: first.text,
        calling: first,
      };
    }
    const checks: Check[] = [];
    // Tools are offered again only in place of calls that were stopped.
    const mayCallTools = () => checks[0]?.callsPass !== true;
    const last = await regenerateOnce<Written>({
      generate(feedback) {
        if (!feedback) return first;
        const note = mayCallTools() ? [CALLS_NOT_RUN] : step.runsTools ? [] : [NO_TOOLS_NOW];
        return step.again({ feedback: [feedback.text, ...note].join("\n"), mayCallTools: mayCallTools() });
      },
      check: (draft) => {
        const check = checks[0] ? this.#checkSecond(step, draft, mayCallTools()) : this.#checkFirst(step);
        checks.push(check);
        return { ...check.attempt.verdict, ok: check.outcome !== "retry" };
      },
      giveUp: () => first,
      onAttempt: () => this.audit(checks.at(-1) as Check),
      signal: step.signal,
    });
    const drafts: Settlement<Written>["drafts"] = checks.length > 1 ? [first, last] : [first];
    const report = reportOn(checks);
    if (report.outcome === "withheld") return { report, drafts, text: "", calling: last };
    if (report.outcome === "passed" || report.outcome === "regenerated")
      return { report, drafts, text: last.text, ...((checks.length === 1 || mayCallTools()) && { calling: last }) };
    return { report, drafts, ...(await this.giveUp(step.thread, checks)) };
  }

  /** Checks a draft's text and calls inside a span. `decide` says what comes of the verdict. */
  check(
    thread: Thread,
    number: 1 | 2,
    draft: Draft,
    decide: (ok: boolean, parts: { textPasses: boolean; callsPass: boolean }) => CheckOutcome,
    faults: readonly Finding[] = [],
  ): Check {
    const span = this.#options.tracer?.startSpan("claimgate.check");
    const { session } = thread;
    // A span indexes the draft, so the finding on an aside has none.
    const asides = (draft.asides ?? [])
      .flatMap((aside) => session.check(aside).findings)
      .map(({ span: _, ...rest }) => rest);
    const text = verdictOf([
      ...(isSilent(draft) ? [] : session.check(draft.text, { withCalls: draft.calls.length > 0 }).findings),
      ...asides,
      ...faults,
    ]);
    const calls = verdictOf(this.checksCalls ? draft.calls.flatMap((call) => session.checkCall(call).findings) : []);
    const attempt = attemptOn(thread, number, draft, verdictOf([...text.findings, ...calls.findings]));
    const outcome = decide(attempt.verdict.ok, { textPasses: text.ok, callsPass: calls.ok });
    span?.setAttributes(attributesOf(attempt, outcome, this.#options));
    span?.end();
    return { attempt, outcome, callsPass: calls.ok };
  }

  async audit({ attempt }: Check): Promise<void> {
    await this.#options.onAttempt?.(attempt);
  }

  /** The outcome when no draft passes. */
  lastResort(isStructured = false): "fallback" | "rejected" {
    return this.#options.fallback === undefined || isStructured ? "rejected" : "fallback";
  }

  /** The fallback or the error, as the last of the checks decided. */
  async giveUp(thread: Thread, checks: readonly Check[]): Promise<Pick<Settlement<Draft>, "text" | "rejection">> {
    const { fallback } = this.#options;
    if (checks.at(-1)?.outcome === "rejected") {
      const attempts: Attempt<string>[] = checks.map(({ attempt }) => attempt);
      return {
        text: "",
        rejection: new RejectedDraft(
          attempts,
          [...CLAIM_RULES, ...CONVERSATION_RULES, ...ARGUMENT_RULES].map(withSummary),
        ),
      };
    }
    const text = typeof fallback === "function" ? await fallback({ done: thread.session.done() }) : fallback;
    if (typeof text !== "string") throw new TypeError("`fallback` must return a string.");
    return { text };
  }

  #hasClaims(draft: Draft): boolean {
    return this.checksCalls || !isSilent(draft);
  }

  #checkFirst({ thread, first, isPartlySent, isStructured }: Step<Draft>): Check {
    return this.check(thread, 1, first, (ok, { textPasses, callsPass }) => {
      if (ok) return "passed";
      // The model speaks again after its tools have run, so only its words are dropped.
      if (callsPass && first.calls.length > 0) return "withheld";
      return isPartlySent && !textPasses ? this.lastResort(isStructured) : "retry";
    });
  }

  #checkSecond({ thread, isStructured }: Step<Draft>, second: Draft, mayCallTools: boolean): Check {
    const goesOn = mayCallTools && second.calls.length > 0;
    const decide = (ok: boolean, { callsPass }: { callsPass: boolean }) =>
      ok ? "regenerated" : goesOn && callsPass ? "withheld" : this.lastResort(isStructured);
    if (goesOn) return this.check(thread, 2, second, decide);
    return this.check(thread, 2, { ...second, calls: [] }, decide, faultsAsLastWord(second, isStructured));
  }
}

export function reportOn(checks: readonly Check[]): GuardReport {
  const findings = checks.flatMap(({ attempt }) => attempt.verdict.findings);
  const outcome = checks.at(-1)?.outcome as GuardReport["outcome"];
  return { outcome, attempts: checks.length, rules: rulesOf(findings, "error") };
}

function isBlank(text: unknown): boolean {
  return typeof text === "string" && text.trim() === "";
}

function isSilent({ text, calls }: Draft): boolean {
  return calls.length > 0 && isBlank(text);
}

function faultsAsLastWord(draft: Draft, isStructured = false): Verdict["findings"] {
  if (isBlank(draft.text)) return refuse("input_invalid", "The second draft has no text.").findings;
  const isProse = typeof draft.text === "string" && !isStructured && !excessOf(draft.text);
  const unfinished = isProse && unfinishedIn(draft);
  return unfinished ? [unfinished] : [];
}
