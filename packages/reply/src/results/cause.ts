import { BARRED, DOWN } from "./failure";
import type { Outcome } from "./outcome";

interface Attempt {
  outcome: Outcome;
  name: string;
  args: unknown;
}

const MAX_READ = 2000;

const STACK_FRAMES = /^ +(?:at|File) .*/gm;
/** These tell of an outage only in what is known to be an error. */
const OUTAGE = /outage|network.?error|hang ?up|\bECONN|(?<=^|\(|(?:http|status|code|error)\W{1,3})(?:429|5\d\d)\b/i;
const SAYS_MISSING =
  /not.?found|no such|(?:does not|doesn't) exist|\b404\b|ENOENT|\bno \w+(?: \w+)? (?:found|with|for|named|match)/i;
const MISSING_MEANS =
  /command|field|param|permission|endpoint|route|\btool|module|index|table|relation|column|config|host|token|credential|service|server|upstream|ENOTFOUND|dns|handler|<html|cannot (?:get|post)/i;

/** What an error says, without the names and line numbers of its stack. */
export const complaintOf = ({ reason }: Outcome): string => reason.slice(0, MAX_READ).replace(STACK_FRAMES, "");

/** A path, and words of the request, as in "timeout.ts not found", are no sign of why a call failed. */
function tellsOf({ outcome, name, args }: Attempt, signs: RegExp): boolean {
  const sign = signs.exec(complaintOf(outcome).replace(/\/\S+/g, ""))?.[0];
  return !!sign && !JSON.stringify([name, args]).includes(sign);
}

/** Whether a tool was down or busy, so that it has seen nothing, whatever else it says. */
export const isOutage = (attempt: Attempt): boolean => tellsOf(attempt, DOWN) || tellsOf(attempt, OUTAGE);

/** Whether a failure says that the very thing that was looked up is missing, as a 404 for an id does. */
export function saysMissing({ outcome }: Attempt): boolean {
  const reason = complaintOf(outcome).slice(0, 300);
  return outcome.class === "unread" && SAYS_MISSING.test(reason) && !MISSING_MEANS.test(reason);
}

/** Whether it says so, and was able to look. */
export const isMiss = (attempt: Attempt): boolean =>
  saysMissing(attempt) && !isOutage(attempt) && !tellsOf(attempt, BARRED);
