import { parsed, textOf } from "../../json";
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
const MAX_NOTICE = 200;
/** With more fields than this, a result is the record that was written to, and its status is that record's own. */
const MAX_RECEIPT = 5;

export function resultOf(call: Call): Result {
  const { outcome } = call;
  const data = parsed(outcome.data);
  const fields = fieldsOf(data).filter(({ outer }) => outer);
  const isAsked = (text: string) => [call.name, ...call.asked].some((each) => each.toLowerCase().includes(text));
  // `cancel_order` that returns `cancelled` has worked, though a search that returned it would have failed.
  const confirms = ({ key, value }: Field) => {
    const status = STATUS_KEY.test(key) ? textOf(value)?.toLowerCase() : undefined;
    return !!status && !/error|fail/.test(status) && isAsked(deedVerbOf(status)?.lemma ?? status);
  };
  if (fields.some(confirms) && !fields.some(({ key }) => /error|^(?:ok|success)$/.test(key)))
    return { state: "done", reason: "" };
  for (const field of fields) {
    const state = stateIn(field, fields.length <= MAX_RECEIPT, isAsked);
    if (state) return { state, reason: `${field.key}: ${field.value}` };
  }
  if (outcome.class === "unread") return { state: "failed", reason: outcome.reason };
  const notice = typeof data === "string" && data.length < MAX_NOTICE && !/success/i.test(data) ? data : "";
  const told = (SAYS_DECLINED.exec(notice) ?? SAYS_PENDING.exec(notice))?.[0].toLowerCase();
  if (!told || isAsked(told.slice(-12))) return { state: "done", reason: "" };
  return { state: SAYS_PENDING.test(notice) ? "pending" : "declined", reason: notice };
}

function stateIn({ key, value }: Field, isReceipt: boolean, isAsked: (text: string) => boolean) {
  if (value === true) return AWAITS_KEY.test(key) ? "pending" : undefined;
  if (value === false || value === 0) {
    // `{"refunded": false}` from `refund`, but not `{"locked": false}` from `unlock` or from `set({locked: false})`.
    const word = key.replace(/^(?:is|was)_|_count$/g, "");
    const verb = /(?:ed|sent|paid)$/.test(word) ? deedNamedBy(word)?.lemma : undefined;
    const isVerdict = isReceipt && /^(?:approved|accepted|confirmed|completed|processed|applied|done)$/.test(word);
    const isOwn = verb !== undefined && isReceipt && !isAsked(`un${verb}`) && !isAsked("false");
    return (isVerdict && !isAsked("false")) || (isOwn && isAsked(verb)) ? "declined" : undefined;
  }
  if (typeof value !== "string" || !STATUS_KEY.test(key)) return undefined;
  if (DECLINED.test(value)) return isReceipt || !key.includes("_") ? "declined" : undefined;
  return isReceipt && PENDING.test(value) ? "pending" : undefined;
}
