import { unique } from "@claimgate/text/internal";
import { isBlank, isObject, type Leaves, leavesOf, snakeCase, textOf } from "../json";
import type { Field } from "./outcome";

const OPENS_WITH_FAILURE =
  /^\W{0,9}(?:[\w.]{0,60}(?:error|exception)\b(?!s| (?:rate|count|log|budget))|err\b|curl: \(\d|(?:npm|pnpm|yarn) err(?:or)?\b|fatal|fail(?:ed|ure)(?::| to\b|\W*$)|traceback|panic:|(?:an? )?\w{0,20} ?(?:error|exception) (?:occurred|was|while|has)|(?:tool|request|call|query|search|command|execution|operation|lookup)\b[^\n]{0,50}\b(?:fail|error|abort|cancel|reject|block|den[iy]|declin|interrupt|skip|not (?:run|exec|approv))|(?:http\S{0,4} |status:? )(?:[45]\d\d|30[237])\b|[45]\d\d\W{1,3}(?:bad|not|un|forb|too|internal|service|gateway|client|server|request)|(?:[\w.-]{1,30}: (?:\(\d+\) )?)?(?:unable to|could ?n[o']t|can ?not|failed to)|invalid\b|missing (?:required|param|arg)|usage:)/i;

/** A tool is down or busy. */
export const DOWN =
  /timed? ?out|deadline.?exceeded|(?:is|currently|temporarily|service|server|backend|upstream) (?:unavailable|down|offline)|unreachable|rate.?limit|(?:reached|exceeded) (?:the|your) (?:\w+ ){0,2}(?:limit|quota)|too many requests|throttl|quota.(?:exceeded|exhausted|reached)|connection (?:was )?(?:refused|reset|closed|lost|failed|error)|fetch failed|database is locked|(?:under|for|scheduled|in) maintenance|internal server error|bad gateway|no response|still (?:running|indexing|loading|processing|syncing)/i;

/** A tool may not look. */
export const BARRED =
  /(?:feature|tool|service|search|api) (?:is )?(?:not available|disabled)|(?:access|permission)s?.(?:is )?denied|denied (?:by|the)|invalid (?:credentials?|token|api.key|grant)|unauthori[sz]ed|unauthenticated|forbidden|not (?:authori[sz]ed|authenticated|connected|configured|logged in|signed in|responding|executed|run\b|ready)|(?:not have|n't have|no|insufficient|lacks?|missing) (?:the )?(?:required )?(?:permission|access|scope|privilege)|(?:token|session|credentials?|key|login) (?:\w+ )?(?:expired|revoked|invalid)|(?:rejected|declined|cancell?ed|denied|aborted|interrupted) by|user (?:rejected|declined|denied|cancell?ed|did not|doesn't want)|(?:sign|log) ?in (?:to|again|required)|authentication (?:failed|required)|re-?authenticat/i;

/** These may also come of looking and finding nothing. */
const TELLS_OF_FAILURE =
  /(?:try again|retry) (?:later|in|after|shortly)|command not found|not permitted|(?:unknown|unrecogni[sz]ed|invalid|bad) (?:option|predicate|flag)|: un(?:matched|terminated)|no such (?:file|table|host)|internal error|went wrong|(?:did not|didn't|failed to|could not|couldn't|unable to) (?:respond|answer|connect|reach|load|read|open|complete|fetch|retrieve)|exit(?:ed with)? (?:code|status):? (?:[2-9]|1\d)/i;

const NAMES_A_FAULT =
  /(?<!\b(?:no|0|zero|without|1|one) (?:\w{1,20} )?|\bin )\b(?:error|exception|crashed|overloaded|hang ?up|disconnected|aborted|killed|unavailable|not (?:allowed|supported|subscribed?|licensed|enabled|granted|started)|(?:approval|consent|permission|authori[sz]ation|login|role) (?:is )?(?:required|needed))\b(?! (?:rate|count|log|budget))/i;
const ERROR_CODE =
  /\bE(?:CONN[A-Z]+|TIMEDOUT|NOTFOUND|NOENT|ACCES|PERM|PIPE|HOSTUNREACH)\b|\bORA-\d|SQLSTATE|^\d{3,6} \(\w{5}\):|^Msg \d+, Level/;
const LOG_LINE =
  /^\W?(?:\d{4}-\d\d-\d\d|\d\d:\d\d|[A-Z][a-z]{2} +\d+ \d\d:|[\w./-]{1,200}:\d+:|\d+[.)] |- |[\da-f]{7,40} )/;
/** What a program prints when it has lost the value that it meant to return. */
const LOST = /^(?:undefined|NaN|(?:\[object \w+\],?)+|Promise \{ <pending> \}|<[\w. ]{1,100} at 0x[\da-f]+>)$/;
const MAX_NOTICE = 400;

/** The text of a result, if it says that its call failed. A usage line is no failure when help was asked for. */
export function failureInText(text: string, args: ReadonlySet<string>): string | undefined {
  const isHelp = /^\s{0,9}usage:/i.test(text) && [...args].some((arg) => /(?:^| )(?:--help|-h|help)(?: |$)/.test(arg));
  return !isHelp && (LOST.test(text.trim()) || isFailureText(text)) ? text : undefined;
}

/** Whether a result in plain text is a notice of failure, and not data that mentions one. */
function isFailureText(text: string): boolean {
  const head = text.trimStart().slice(0, MAX_NOTICE);
  if (/^<(?:!doctype|html)/i.test(head))
    return /<(?:title|h1)>[^<]{0,40}(?:[45]\d\d|error|unavailable|maintenance|denied|sign ?in|log ?in)/i.test(
      text.slice(0, 2000),
    );
  if (head.startsWith("<") && /<(?:\w{1,20}:)?(?:fault|error)(?:response)?>[^/]/i.test(head)) return true;
  if (LOG_LINE.test(head)) return false;
  // A crash points at its place in the source.
  if (/\^\n+\w*Error: /.test(head)) return true;
  const lines = head.trimEnd().split("\n");
  if (OPENS_WITH_FAILURE.test(head)) {
    const isLog =
      /^\W?(?:ERROR|FATAL)\b[^\n]{0,12}\d\d[:-]\d\d/.test(head) ||
      /^\W?(?:error|warn|info|debug)/i.test(lines[1] ?? "");
    return !isLog;
  }
  return (
    text.length < MAX_NOTICE &&
    lines.length <= 3 &&
    ([DOWN, BARRED, TELLS_OF_FAILURE, ERROR_CODE].some((signs) => signs.test(head)) ||
      (lines.length === 1 && NAMES_A_FAULT.test(head)))
  );
}

const SUCCESS_FLAG = /^(?:ok|success|successful|succeeded|authori[sz]ed|authenticated|connected|executed)$/;
const FAILURE_FLAG =
  /^(?:is_error|has_errors?|(?:is_)?failed|timed_?out|timeout|denied|aborted|rate_limited|throttled)$/;
const ERROR_KEY = /^(?:err|error|exception|fault|failure)(?:_(?:messages?|msg|code|type|description|text|reason))?$/;
const STATUS_KEY =
  /^(?:(?:http_|response_|query_|job_|dispatch_|execution_|request_|search_)?(?:status|state)(?:_?code)?|code|outcome|result|type|resource_type)$/;
const EXIT_KEY = /^(?:exit|return)_?(?:code|status)?$|^rc$/;
const NOTE_KEY =
  /^(?:message|msg|detail|details|reason|note|notice|warnings?|info|title|description|hint|stderr|body|text|output|result|content)$/;
const FAILED_STATUS =
  /error|fail(?:ed|ure)?$|time[d_ -]{0,2}out|denied|unauth|forbidden|unavailable|unreachable|limit|throttl|exceeded|exhausted|invalid|not.?found|maintenance|OperationOutcome/i;
/** These can as well be the state of the thing that was read. */
const UNFINISHED_STATUS =
  /^(?:pending|queued|running|in.?progress|processing|indexing|cancell?ed|aborted|rejected|skipped|blocked|expired|offline|not.\w+)$/i;
const PROTOCOL_KEY =
  /^(?:(?:request|trace|job|task|query|correlation|operation)_id|id|jsonrpc|retry\w*|timestamp|took|elapsed\w*|duration\w*|documentation_url|instance|headers|meta|metadata|tool|query|source|service|provider|progress|attempts?|url|method|errors|stack|name)$/;

/** Whether a call asks for one record by its id, as `get_order` does, and not for what some work will give. */
export function asksForRecord(tool: string, args: Leaves): boolean {
  const thing =
    snakeCase(tool)
      .split("_")
      .findLast((word) => !/^(?:status|details|by|id)$/.test(word)) ?? "";
  const isWork = /request|job|task|query|operation|report|export|scan|search|result|s$/.test(thing);
  return !isWork && args.some(([key]) => key === "id" || key === `${thing}_id`);
}

/**
 * The words or field by which a structured result says that its call failed. `hasRows` tempers doubtful signs, and
 * `hasOwnStatus` says that a "pending" is the record's.
 */
export function failureIn(
  fields: readonly Field[],
  hasRows: boolean,
  hasOwnStatus: boolean,
  args: ReadonlySet<string>,
): string | undefined {
  const outer = fields.filter((field) => field.outer);
  const facts = outer.filter((field) => isFact(field, args)).length;
  // A record of a failed payment or job was read, though it has a status and an error of its own.
  const isRecord = hasRows || facts > 1;
  const hasStatus = outer.some(
    (field) => STATUS_KEY.test(field.key) && /^(?!error)\D/i.test(textOf(field.value) ?? ""),
  );
  const sign = outer.find(({ key, value, parent }) => {
    if (SUCCESS_FLAG.test(key)) return value === false && !(isRecord && key !== "ok" && key !== "success");
    if (FAILURE_FLAG.test(key)) return value === true;
    // `JSON.stringify` makes an empty object of an `Error`.
    if (ERROR_KEY.test(key) && isObject(value) && outer.length === 1) return true;
    if (ERROR_KEY.test(key))
      return !isBlank(value) && !(isRecord && hasStatus) && (typeof value !== "number" || !isRecord);
    if (key === "errors")
      return (
        !isBlank(value) &&
        typeof value === "object" &&
        (outer.some((field) => field.key === "data" || (field.key === "result" && !field.value)) ||
          (!isRecord && isFailureList(value)))
      );
    if (EXIT_KEY.test(key)) return hasCrashed(value, outer);
    if (isRecord) return false;
    if (key === "detail" && Array.isArray(value) && isObject(value[0]) && "loc" in value[0]) return true;
    if (/^retry(?:able|_after\w*)$/.test(key)) return !isBlank(value);
    if (STATUS_KEY.test(key) && isFailedStatus(value, facts === 0 && parent !== "data" && !hasOwnStatus)) return true;
    return NOTE_KEY.test(key) && leavesOf(value).some(([, text]) => isFailureText(text));
  });
  if (!sign) return undefined;
  const told = outer.filter(({ key }) => ERROR_KEY.test(key) || NOTE_KEY.test(key) || key === "errors");
  const words = unique([sign, ...told]).flatMap((field) =>
    leavesOf(field.value, field.key).map(([name, text]) =>
      /^(?:true|false|\d+)$/.test(text) ? `${name}: ${text}` : text,
    ),
  );
  return unique(words).filter(Boolean).join(", ") || sign.key;
}

function isFact({ key, value, parent }: Field, args: ReadonlySet<string>): boolean {
  if (isBlank(value) || isObject(value) || parent === "error" || (!Array.isArray(value) && args.has(String(value))))
    return false;
  return ![SUCCESS_FLAG, FAILURE_FLAG, ERROR_KEY, STATUS_KEY, EXIT_KEY, NOTE_KEY, PROTOCOL_KEY].some((keys) =>
    keys.test(key),
  );
}

function isFailedStatus(value: unknown, bare: boolean): boolean {
  if (typeof value === "object") return false;
  const status = String(value).slice(0, 40);
  return (
    /^[45]\d\d\b/.test(status) ||
    (!/ \w+ \w+ /.test(status) && FAILED_STATUS.test(status)) ||
    (bare && UNFINISHED_STATUS.test(status))
  );
}

/** A validator's `errors` are its findings. An API's name a status or tell of a failure. */
function isFailureList(errors: unknown): boolean {
  return leavesOf(errors).some(
    ([key, text]) =>
      isFailureText(text) || (STATUS_KEY.test(key) && (isFailedStatus(text, false) || /^[A-Z]+_[A-Z_]+$/.test(text))),
  );
}

/** From this exit code up, a command timed out, could not start or was ended by a signal, whatever it had printed. */
const KILLED = 124;

/** grep exits 1 in silence when nothing matches, and a test run exits 1 with its report. */
function hasCrashed(code: unknown, fields: readonly Field[]): boolean {
  const printed = (stream: string) => fields.some((field) => field.key === stream && !isBlank(field.value));
  const output = textOf(fields.find((field) => field.key === "output")?.value);
  if (output) return code !== 0 && ((code as number) >= KILLED || isFailureText(output));
  return typeof code === "number" && code !== 0 && !printed("stdout") && (code !== 1 || printed("stderr"));
}
