import { jsonIn, Node } from "@claimgate/grounding/internal";
import { readToolResult } from "@claimgate/overclaim/readers";
import { shares, termsOf } from "@claimgate/text/internal";
import { isBlank, isObject, type Leaves, leavesOf, parsed, textOf } from "../json";
import { asksForRecord, failureIn, failureInText } from "./failure";
import { type Collection, collectionsOf, type Field, fieldsOf, type Outcome } from "./outcome";
import { limitReached, pagingIn } from "./paging";

const NOT_READ = ["invalid", "denied", "failure", "pending"];
const SAYS_EMPTY =
  /^\W{0,9}(?:$|(?:no|0|zero|none|nothing|null|empty)\b)|\b(?:0|no|zero) (?:\w+ )?(?:rows|results?|match(?:es)?|records|hits|items|entries)\b|\b(?:0|no|zero) (?:\w+ ){1,2}(?:matched|found|returned|listed|selected)\b|\bnot found\b/i;
/** A first line such as `Log: empty`, or an XML root whose count is zero. */
const OPENS_EMPTY =
  /^(?:[\w ]{1,40}: ?\(?empty\)?(?:\n|$)|(?:<[^<>]{1,200}>\s?){0,2}<\w[^<>]{0,200} (?:count|total)=["']0["']|<[\s\S]{0,200}<(?:count|total)>0<)/i;
const SCOPE_KEY =
  /search|queried|scan|scope|cover|window|period|range|retention|retain|lookback|since|^(?:from|to|start|end|earliest|oldest)(?:_|$)|^(?:note|notice|message|info|source|index|filters?)$/;
const GAP_KEY =
  /(?:^|_)(?:not_(?:checked|searched|queried|included|covered|indexed|scanned)|cannot_cover|unsearched|unchecked|skipped|exclude[ds]|unreachable)(?:_|$)|^(?:failed|unavailable|offline)_(?:sources|regions|shards|sites|locations|providers|systems)$|^(?:sources|regions|shards|sites|locations|providers|systems)_(?:failed|unavailable)$/;
const SAYS_LEFT_OUT = /\b(?:not (?:been |be )?(?:search|includ|check|cover|index|scann)|exclud|skipped)/i;
const ROWS_KEY = /^(?:|data|results?|items|rows|hits|records|matches|value|entries)$/;
const ENVELOPE_KEY = /^(?:ok|success|status\w*|object|kind|page\w*|per_page|limit|took\w*|request_id|as_of)$/;
const RECENT = /\b(?:last|past|previous|next) (?:\w{1,9} )?(?:hour|day|week|month|year)/i;
const MAX_STATED = 200;
const MAX_NOTICE = 300;

/** Classes a tool's result by its structure. `failed` says that the message format marked it as an error. */
export function classify(root: Node, failed: boolean, args: Leaves = [], tool = ""): Outcome {
  const wrapper = parsed(root.raw);
  const declared = readToolResult(wrapper);
  const given = parsed(declared.data);
  const node = nodeOf(given, wrapper, root);
  const data = node.decoded();
  const absent = declared.status === "absent";
  const fields = absent ? [] : fieldsOf(data);
  const sent = new Set(args.map(([, argument]) => argument));
  const collections = withoutContext(withoutChoices(collectionsOf(data, fields), sent), tool);
  const text = noticeIn(node, fields, collections);
  const paging = pagingIn(fields, collections, [text ?? [], declared.summary ?? []].flat());
  // A page of prose is not empty for having a table with no rows.
  const isBare = node.words.length < 2 * MAX_NOTICE && isEmpty(data, fields, collections, sent);
  const empty = absent || isBare || (collections.length === 0 && saysEmpty(text));
  const count = paging.shown ?? Math.max(0, ...collections.map(({ rows }) => rows.length));

  const broken = brokenSources(fields);
  const isAllBroken = collections.length > 0 && collections.every(({ parent }) => broken.includes(parent));
  const told =
    (text === undefined ? undefined : failureInText(text, sent)) ??
    failureIn(fields, count > 0, asksForRecord(tool, args), sent);
  const failure = told ?? (isAllBroken ? `an error for ${broken[0]}` : undefined);
  const unread = failed || NOT_READ.includes(declared.status ?? "") || (failure !== undefined && count === 0);
  const more =
    paging.more ??
    failure ??
    (node.isCut ? "its text is cut short" : undefined) ??
    limitReached(args, count, paging) ??
    (declared.hasNextPage || declared.status === "partial" ? "a further page" : undefined);
  const short = paging.total !== undefined && paging.total > count && count > 0;
  const kind = unread ? "unread" : more !== undefined || short ? "partial" : empty ? "empty" : "rows";

  const stated = statedIn(wrapper, text !== undefined && empty ? text : undefined, fields);
  for (const { what } of declared.checked) stated.push(["checked", what]);
  if (declared.lookedFor) stated.push(["looked_for", declared.lookedFor]);
  const gaps = [...declared.notChecked, ...declared.cannotCover, ...declared.inProgress].map(({ what }) => what);
  const reason = unread ? (failure ?? text ?? declared.status ?? "") : (more ?? `${count} of ${paging.total}`);
  return {
    class: kind,
    data: absent ? undefined : given,
    node: absent ? undefined : node,
    reason,
    count,
    total: paging.total,
    cutShort: more !== undefined,
    stated: stated.slice(0, MAX_STATED),
    authoritative: absent && gaps.length === 0 && isAuthoritative(data),
    gaps: gaps.concat(gapsIn(fields, stated, empty), broken).slice(0, MAX_STATED),
  };
}

/** The node of a result's data: the store's own, unless the data had to be taken out of a wrapper's text. */
function nodeOf(data: unknown, wrapper: unknown, root: Node): Node {
  if (data === wrapper) return root;
  return root.open().find((field) => field.decoded() === data) ?? new Node(data, root.source);
}

/** Beside an empty list, a list that holds an argument gives the values that could have been searched. */
function withoutChoices(collections: Collection[], sent: ReadonlySet<string>): Collection[] {
  if (collections[0]?.rows.length !== 0) return collections;
  return collections.filter(({ rows }) => !rows.some((row) => typeof row === "string" && sent.has(row)));
}

/** When the list that a tool is named for is empty, bare values beside it say what was covered. */
function withoutContext(collections: Collection[], tool: string): Collection[] {
  const isNamed = ({ key }: Collection) => shares(termsOf(key), termsOf(tool));
  if (collections.length < 2 || !collections.some((list) => list.rows.length === 0 && isNamed(list)))
    return collections;
  return collections.filter((list) => isNamed(list) || list.rows.some(isObject));
}

/** The words of a result that speak of the call: all of prose or of a few labelled lines, and those around any other data. */
function noticeIn(
  { raw, value, words }: Node,
  fields: readonly Field[],
  collections: readonly Collection[],
): string | undefined {
  if (typeof value === "string") return value;
  if (typeof raw !== "string") return undefined;
  const isLabelled = collections.length === 0 && jsonIn(raw) === undefined && !isBlank(fields[0]?.value);
  return isLabelled ? raw : words.trim() || undefined;
}

function saysEmpty(text: string | undefined): boolean {
  return (
    text !== undefined && text.length < MAX_NOTICE && (SAYS_EMPTY.test(text.trim()) || OPENS_EMPTY.test(text.trim()))
  );
}

function isEmpty(
  data: unknown,
  fields: readonly Field[],
  collections: readonly Collection[],
  sent: ReadonlySet<string>,
): boolean {
  if (typeof data === "string") return saysEmpty(data);
  if (collections.some(({ rows }) => rows.length > 0)) return false;
  // A record is not empty just because one of its lists is.
  const details = fields.filter(
    ({ key, value }) =>
      !isBlank(value) &&
      !isObject(value) &&
      !sent.has(String(value)) &&
      !SCOPE_KEY.test(key) &&
      !ENVELOPE_KEY.test(key),
  );
  const saysNone = (field: Field) =>
    field.outer &&
    /^(?:data|results?|stdout|output|found|exists|match(?:es)?|count|total)$/.test(field.key) &&
    isBlank(field.value);
  if (collections.length > 0)
    return details.length < 2 || collections.some(({ key }) => ROWS_KEY.test(key)) || fields.some(saysNone);
  return isBlank(data) || fields.some(saysNone);
}

function statedIn(wrapper: unknown, notice: string | undefined, fields: readonly Field[]): Outcome["stated"] {
  const period = isObject(wrapper) && (isObject(wrapper.af_coverage) ? wrapper.af_coverage : wrapper).period;
  const stated = fields.flatMap(({ key, value }) =>
    (SCOPE_KEY.test(key) || RECENT.test(textOf(value)?.slice(0, MAX_NOTICE) ?? "")) && !GAP_KEY.test(key)
      ? leavesOf(value, key)
      : [],
  );
  return [
    ...(isObject(period) ? leavesOf(period.queried) : []),
    ...stated,
    ...(notice ? leavesOf(notice, "note") : []),
  ];
}

/** The sources that a result names as skipped. */
function gapsIn(fields: readonly Field[], stated: Outcome["stated"], empty: boolean): string[] {
  const notes = stated.flatMap(([, text]) =>
    text
      .slice(0, MAX_NOTICE)
      .split(/[.;] /)
      .filter((part) => SAYS_LEFT_OUT.test(part)),
  );
  const named = fields.flatMap(({ key, value }) => {
    // What a policy excludes, and how many tests a run skipped, is part of what was read.
    const isOwn =
      /^(?:exclude[ds]|not_covered|not_included)$/.test(key) || (key === "skipped" && typeof value === "number");
    if (isBlank(value) || !GAP_KEY.test(key) || (!empty && isOwn)) return [];
    return typeof value === "object" || typeof value === "string" ? leavesOf(value).map(([, text]) => text) : [key];
  });
  return notes.concat(named);
}

/** The keys of the parts of a result that have an error of their own. */
function brokenSources(fields: readonly Field[]): string[] {
  const isError = ({ key, value }: Field) =>
    /^errors?$/.test(key)
      ? !isBlank(value) && typeof value !== "number"
      : key === "status" && /^(?:error|timed?.?out|unreachable)$/.test(textOf(value) ?? "");
  return fields.flatMap((field) => (!field.outer && isError(field) ? field.parent : []));
}

function isAuthoritative(absence: unknown): boolean {
  const checked = isObject(absence) && absence.checked;
  return Array.isArray(checked) && checked.some((item) => isObject(item) && isObject(item.authoritative));
}
