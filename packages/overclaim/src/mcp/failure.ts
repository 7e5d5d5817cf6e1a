import { definePhrases, read, wordSet } from "@claimgate/text";
import { wordsOf } from "@claimgate/text/internal";
import { type McpResult, parsed } from "../readers/mcp";
import { elementsOf, fieldOf, isText, keysOf } from "../wire/inspect";

/** The words by which a result that is not marked as an error reports one. */
export function failureIn({ data, texts }: McpResult): string | undefined {
  for (const value of [data, ...texts.map(parsed)]) {
    const words = typeof value === "string" ? failureInText(value) : failureInFields(value);
    if (words !== undefined) return words;
  }
  return undefined;
}

const FAILED_STATUSES = wordSet("error failed failure denied invalid unauthorized forbidden timeout");
const REPORT_WORDS = wordSet(`ok success status code error errors message msg detail details reason hint retry
  request trace timestamp documentation data result results items content effects`);

function failureInFields(value: unknown): string | undefined {
  if (fieldOf(value, "isError") === true) return "isError: true";
  for (const key of ["ok", "success"]) if (fieldOf(value, key) === false) return `${key}: false`;
  // Beside other fields, a status or an error is more likely that of the job or order that was looked up.
  if (!keysOf(value).every((key) => REPORT_WORDS.has(wordsOf(key)[0] ?? ""))) return undefined;
  const error = fieldOf(value, "error") ?? elementsOf(fieldOf(value, "errors"))[0];
  const message = fieldOf(error, "message") ?? error;
  if (isText(message)) return message;
  if (error === true || keysOf(error).length > 0) return "error";
  for (const key of ["status", "statusCode", "status_code"]) {
    const status = fieldOf(value, key);
    if (typeof status === "number" && status >= 400 && status < 600) return `${key}: ${status}`;
    if (typeof status === "string" && FAILED_STATUSES.has(status.toLowerCase())) return `${key}: ${status}`;
  }
  return undefined;
}

const OPENS_A_FAILURE = definePhrases([
  "error/exception/failure/fatal/failed :/-/—/]/!/(",
  "error/exception while/when/during/occurred/in/from/calling/executing/fetching/reading/getting/searching/#",
  "error/exception * ... :",
  "mcp/api/http/internal/unexpected/unknown/server/network/database server? error",
  "an unexpected/unknown/internal? error occurred/has/was",
  "failed/unable to",
  "could/can not connect/reach/open/read/access/fetch/load/retrieve/parse/complete/process/get",
  "request/query/search/lookup/call/command/operation/connection/authentication failed/refused/error/timed",
  "permission/access denied",
  "unauthorized/unauthorised/forbidden/traceback/timeout",
  "rate limit/limited",
  "service unavailable",
  "something went wrong",
]);
const NAMED_FAILURE =
  /^(?:\w{1,60}(?:Error|Exception)|E(?:NOENT|ACCES|PERM|ISDIR|NOTDIR|CONN[A-Z]+|TIMEDOUT|NOTFOUND)):|^(?:HTTP )?[45]\d\d [A-Z][a-z]/;
/** One item of a batch that failed among others that did not: "a.txt: Error - ENOENT: ...". */
const FAILED_ITEM = /: Error - .{1,200}/;

const MAX_OPENING = 200;

/** Only the opening counts: further down, such words are as likely to be lines of a log that was read. */
function failureInText(text: string): string | undefined {
  const opening = text.trimStart().slice(0, MAX_OPENING).split("\n")[0] ?? "";
  const tokens = read(opening).blocks[0]?.tokens ?? [];
  const first = tokens.findIndex(({ kind }) => kind === "word");
  const leads = tokens.slice(0, first).every(({ kind }) => kind === "symbol" || kind === "punct");
  const end = leads ? OPENS_A_FAILURE.endAt(tokens, first) : -1;
  const findsNothing = tokens[end]?.lower === "find" || tokens[end]?.lower === "locate";
  if ((end >= 0 && !findsNothing) || NAMED_FAILURE.test(opening)) return opening;
  return FAILED_ITEM.exec(text)?.[0].slice(2);
}
