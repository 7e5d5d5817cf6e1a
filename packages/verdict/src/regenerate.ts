import type { Finding, Verdict } from "./finding";

/** One draft and the verdict on it. */
export interface Attempt<Draft> {
  attempt: 1 | 2;
  draft: Draft;
  verdict: Verdict;
}

/** What a model is told about its rejected draft. It quotes that draft, so it is not for the reader. */
export interface Feedback {
  /** The errors, as a short message for a prompt. */
  text: string;
  findings: Finding[];
}

export interface RegenerateOptions<Draft> {
  /** Writes a draft. `feedback` is given on the second call only. */
  generate(feedback?: Feedback): Draft | PromiseLike<Draft>;
  check(draft: Draft): Verdict;
  /** Called when both drafts fail. It throws, or returns something safe to show. */
  giveUp(attempts: Attempt<Draft>[]): Draft;
  /** The audit hook. It sees every draft, and is awaited before the flow goes on. */
  onAttempt?: ((attempt: Attempt<Draft>) => unknown) | undefined;
  /** An `AbortSignal`. */
  signal?: { throwIfAborted(): void } | undefined;
}

/**
 * Generates and checks a draft; if it fails, does so once more with the findings as feedback.
 * Errors from the generator, the hook and the signal pass through and are not retried.
 */
export async function regenerateOnce<Draft>(options: RegenerateOptions<Draft>): Promise<Draft> {
  const attempts: Attempt<Draft>[] = [];
  let feedback: Feedback | undefined;
  for (const attempt of [1, 2] as const) {
    options.signal?.throwIfAborted();
    const draft = await options.generate(feedback);
    const verdict = options.check(draft);
    // Read before the hook runs, so that nothing the hook does can turn a rejection into a pass.
    const { ok } = verdict;
    feedback = ok ? undefined : feedbackOn(verdict);
    attempts.push({ attempt, draft, verdict });
    await options.onAttempt?.({ attempt, draft, verdict });
    options.signal?.throwIfAborted();
    if (ok) return draft;
  }
  return options.giveUp(attempts);
}

const MAX_FEEDBACK_LINES = 8;

function feedbackOn(verdict: Verdict): Feedback {
  const findings = verdict.findings.filter((finding) => finding.severity === "error");
  const messages = [...new Set(findings.map((finding) => finding.message))];
  const lines = messages.slice(0, MAX_FEEDBACK_LINES).map((message) => `- ${message}`);
  if (messages.length > lines.length) lines.push(`- And ${messages.length - lines.length} more.`);
  const opening = "Your draft was not sent. Write it again without these faults, and do not mention this note:";
  return { text: [opening, ...lines].join("\n"), findings };
}
