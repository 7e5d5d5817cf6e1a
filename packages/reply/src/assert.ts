import type { Verdict } from "@claimgate/verdict";

/**
 * Throws unless the verdicts of any gate are ok, with every finding in the message. It suits any test runner.
 *
 * @example assertOk(checkReply(messages));
 */
export function assertOk(verdicts: Verdict | readonly Verdict[]): void {
  const failed = [verdicts].flat().filter(({ ok }) => !ok);
  if (failed.length === 0) return;
  const lines = failed
    .flatMap(({ findings }) => findings)
    .map(
      ({ severity, rule, path, message }) =>
        `  ${severity} ${rule}${path?.length ? ` at ${path.join(".")}` : ""}: ${message}`,
    );
  throw new Error(["The gate rejected the text:", ...lines].join("\n"));
}
