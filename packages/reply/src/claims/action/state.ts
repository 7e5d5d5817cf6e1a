import { parsed, textOf } from "../../json";
import { failureInText } from "../../results/failure";
import { type Field, fieldsOf } from "../../results/outcome";
import type { Call } from "../../session/calls";
import { deedNamedBy, deedVerbOf } from "./verbs";

/** What came of a call that was to do something. `reason` holds the words or the field that say so. */
export interface Result {
  state: "done" | "failed" | "declined" | "pending";
  reason: string;
}

const STATUS_KEY = /(?:^|_)(?:status|state|outcome|result|decision)$/;
const DECLINED =
  /^(?:declined|denied|rejected|refused|failed|failure|error|ineligible|unsuccessful|bounced|not[ _-]\w+)$/i;
const PENDING =
  /^(?:pending|queued|running|in[ _-]?progress|processing|(?:pending|awaiting|requires|needs|waiting)[ _-][\w -]{1,30}|(?:\w+[ _-])(?:required|needed)|(?:under|in)[ _-]review)$/i;
const AWAITS_KEY = /^(?:requires?|needs|awaiting|pending)_(?:approval|confirmation|review)$|^(?:dry_run|pending)$/;
const SAYS_DECLINED =
  /^[^\n.]{0,60}\b(?:(?:was|were|is|been) (?:declined|denied|rejected|refused)|not (?:be |been )?(?:eligible|allowed|found|possible|available|sent|[a-z]+ed)|insufficient|does not exist)\b|^(?:declined|denied|rejected|refused)\b/i;
const SAYS_PENDING = /\b(?:pending|awaiting|requires|needs|waiting for) (?:\w+ )?(?:approval|confirmation|review)\b/i;
const OPENS_WITH_SUCCESS =
  /^\W{0,3}(?:success|(?:(?!not?\b)\w+ ){0,2}(?:created|added|saved|sent|posted|updated|deleted|removed|moved|wrote)\b)/i;
const ENDED = /^(?:cancell?ed|aborted|killed|terminated|expired|offline|blocked)$/i;
const MAX_NOTICE = 200;
/** With more fields than this, a result is the record that was written to, and its status is that record's own. */
const MAX_RECEIPT = 5;

const DONE: Result = { state: "done", reason: "" };

export function resultOf(call: Call): Result {
  const { outcome } = call;
  const data = parsed(outcome.data);
  const fields = fieldsOf(data).filter((field) => field.outer);
  const wanted = fields.filter((field) => isWantedStatus(field, call));
  for (const field of fields) {
    const state = wanted.includes(field) ? undefined : stateIn(field, fields, call);
    if (state) return { state, reason: `${field.key}: ${field.value}` };
  }
  if (outcome.class === "unread") {
    const isWanted = wanted.length > 0 && !fields.some((field) => /error|^(?:ok|success)$/.test(field.key));
    return isWanted || onlyRepeats(call, data, fields) ? DONE : { state: "failed", reason: outcome.reason };
  }
  const notice = typeof data === "string" && data.length < MAX_NOTICE && !/success/i.test(data) ? data : "";
  const told = withoutArguments(notice, call);
  if (SAYS_PENDING.test(told)) return { state: "pending", reason: notice };
  return SAYS_DECLINED.test(told) ? { state: "declined", reason: notice } : DONE;
}

function isAsked(call: Call, text: string): boolean {
  return [call.name, ...call.asked].some((each) => each.toLowerCase().includes(text));
}

/** `cancel_order` that returns `cancelled` has worked, though a search that returned it would have failed. */
function isWantedStatus(field: Field, call: Call): boolean {
  const status = STATUS_KEY.test(field.key) ? textOf(field.value)?.toLowerCase() : undefined;
  if (!status || status.length < 4 || /error|fail/.test(status)) return false;
  const aims = call.tool.words.flatMap((word) => deedVerbOf(word)?.classes[0] ?? []);
  if (ENDED.test(status) && aims.some((aim) => aim === "remove" || aim === "disable")) return true;
  // A server that was started is running, but so is a job that has yet to finish.
  if (status === "running") return aims.includes("enable");
  return isAsked(call, deedVerbOf(status)?.lemma ?? status);
}

function withoutArguments(text: string, call: Call): string {
  return call.asked.reduce((rest, value) => (value.length > 3 ? rest.replaceAll(value, "") : rest), text);
}

/** "Created issue: Login timed out" has its words of failure from the call's own arguments. */
function onlyRepeats(call: Call, data: unknown, fields: readonly Field[]): boolean {
  const notice = textOf(data) ?? textOf(fields.find((field) => field.key === "message")?.value) ?? "";
  if (!OPENS_WITH_SUCCESS.test(notice) || fields.some((field) => field.key.includes("error") || field.value === false))
    return false;
  const rest = withoutArguments(notice, call);
  return rest !== notice && !failureInText(rest, new Set());
}

function stateIn({ key, value }: Field, fields: readonly Field[], call: Call) {
  const isReceipt = fields.length <= MAX_RECEIPT;
  if (value === true) return AWAITS_KEY.test(key) ? "pending" : undefined;
  if (value === false || value === 0)
    return isReceipt && isRefusal(key.replace(/^(?:is|was)_|_count$/g, ""), fields, call) ? "declined" : undefined;
  if (typeof value !== "string" || !STATUS_KEY.test(key)) return undefined;
  if (DECLINED.test(value)) return isReceipt || !key.includes("_") ? "declined" : undefined;
  return isReceipt && PENDING.test(value) ? "pending" : undefined;
}

/** `{"refunded": false}` from `refund`, but not `{"locked": false}` from `unlock`, or a new task's `completed`. */
function isRefusal(flag: string, fields: readonly Field[], call: Call): boolean {
  if (call.asked.includes("false")) return false;
  const isNewRecord = fields.some((field) => field.key === "id");
  if (/^(?:approved|accepted|processed|applied)$/.test(flag)) return true;
  if (/^(?:confirmed|completed|done)$/.test(flag) && !isNewRecord) return true;
  const verb = /(?:ed|sent|paid)$/.test(flag) ? deedNamedBy(flag) : undefined;
  if (!verb || isAsked(call, `un${verb.lemma}`)) return false;
  const named = call.tool.words.flatMap((word) => deedNamedBy(word) ?? []);
  return named.some((own) => own.lemma === verb.lemma || (!isNewRecord && own.classes[0] === verb.classes[0]));
}
