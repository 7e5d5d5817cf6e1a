import type { Call } from "./calls";
import { leavesOf } from "./json";
import type { Part, ResultEntry } from "./messages/entries";

/** How `regenerateOnce` opens its feedback. */
const FEEDBACK_OPENING = "Your draft was not sent. Write it again";

/** A system or user text without the gate's own feedback, which quotes the very figures that it rejected. */
export function withoutFeedback(value: unknown): unknown {
  const start = typeof value === "string" ? value.indexOf(FEEDBACK_OPENING) : -1;
  return start < 0 ? value : (value as string).slice(0, start).trim();
}

const MAX_NOTICE = 4000;
const HEAD = 240;
const MAX_NOTICE_FIELDS = 100;
/** A longer result with none of these near its start is neither an error nor empty, so it is not worth classing. */
const MAY_BE_NOTICE = /err|fail|invalid|denied|\bno\b|\bnot\b|\[\s*\]|false|null|unknown|unable|time.?out|_absent/i;
const HOLDS_FIGURE = /[1-9@]|:\/\//;

/** A part of a result. If it is an error or is empty, the model's own arguments are blanked where it echoes them. */
export function withoutEchoes({ value }: Part, call: Call, failed: boolean): unknown {
  const text = typeof value === "string" ? value : asNotice(value);
  if (!text || text.length > MAX_NOTICE || !(failed || text.length < HEAD || MAY_BE_NOTICE.test(text.slice(0, HEAD))))
    return value;
  const sent = call.leaves.filter(([, argument]) => HOLDS_FIGURE.test(argument));
  const echoes = sent
    .flatMap(([, argument]) => [argument, ...argument.slice(0, 200).split(" ")])
    .filter((argument) => HOLDS_FIGURE.test(argument) && text.includes(argument));
  if (echoes.length === 0 || (call.outcome.class !== "unread" && call.outcome.class !== "empty")) return value;
  const escaped = echoes.map((echo) => echo.replace(/[^\w ]/g, "\\$&"));
  // `null` leaves JSON well formed, whether it stands for a number or inside a string.
  return text.replace(new RegExp(`(?<!\\w|\\d[.,])(?:${escaped.join("|")})(?:\\.0+)?(?!\\w|[.,]\\d)`, "g"), "null");
}

const IDENTIFIER = /^[a-z][a-z_-]{0,30}\d[\w-]{0,30}$/i;

/** The ids among a call's arguments for which the tool returned rows without repeating them. It has shown them to be real. */
export function acceptedIds(call: Call, { parts }: ResultEntry): string[] {
  const isRepeated = (id: string) => parts.some(({ value }) => typeof value === "string" && value.includes(id));
  const ids = call.leaves.map(([, value]) => value).filter((value) => IDENTIFIER.test(value) && !isRepeated(value));
  return ids.length > 0 && call.outcome.class !== "unread" && call.outcome.class !== "empty" ? ids : [];
}

function asNotice(value: unknown): string | undefined {
  try {
    return leavesOf(value).length < MAX_NOTICE_FIELDS ? JSON.stringify(value) : undefined;
  } catch {
    return undefined;
  }
}
