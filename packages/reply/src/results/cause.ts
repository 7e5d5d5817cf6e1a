import { BARS_THE_LOOK } from "./failure";
import type { Outcome } from "./outcome";

interface Attempt {
  outcome: Outcome;
  args: unknown;
}

const MAX_READ = 2000;

const STACK_FRAMES = /^ +(?:at|File) .*/gm;
/** These tell of an outage only in what is known to be an error. */
const OUTAGE =
  /outage|network.?error|hang ?up|\bECONN|(?:^|\(|(?:http|status|code|error)\W{1,3})(?:40[13]|429|5\d\d)\b/i;
const SAYS_MISSING =
  /not.?found|no such|(?:does not|doesn't) exist|\b404\b|ENOENT|\bno \w+(?: \w+)? (?:found|with|for|named|match)/i;
const MISSING_MEANS =
  /command|field|param|permission|endpoint|route|\btool|module|index|table|relation|column|config|host|token|credential|service|server|upstream|ENOTFOUND|dns|handler|<html|cannot (?:get|post)/i;

/** What an error says, without the names and line numbers of its stack. */
export const complaintOf = ({ reason }: Outcome): string => reason.slice(0, MAX_READ).replace(STACK_FRAMES, "");

/**
 * Whether a tool was down, busy or barred, so that it has seen nothing, whatever else it says. Words of the request,
 * as in "timeout.ts not found", are no sign.
 */
export function isOutage({ outcome, args }: Attempt): boolean {
  const text = complaintOf(outcome);
  return [OUTAGE, BARS_THE_LOOK].some((signs) => !JSON.stringify(args).includes(signs.exec(text)?.[0] ?? ""));
}

/** Whether a failure says that the very thing that was looked up is missing, as a 404 for an id does. */
export function isMiss(attempt: Attempt): boolean {
  const reason = complaintOf(attempt.outcome).slice(0, 300);
  return (
    attempt.outcome.class === "unread" && SAYS_MISSING.test(reason) && !MISSING_MEANS.test(reason) && !isOutage(attempt)
  );
}
