import { addUp, shares, termsOf } from "@claimgate/text/internal";
import { isBlank, isObject, type Leaves, leavesOf, textOf } from "../json";
import type { Collection, Field } from "./outcome";

const SAYS_MORE =
  /^(?:(?:has|is)_)?(?:more(?:_(?:results|pages|items|data|records|available|rows)){0,2}|next(?:_page)?(?:_(?:cursor|token|url|uri|link|offset|marker|key|start))?|(?:\w{1,40}_)?(?:truncated|capped|omitted)|partial(?:_results?)?|incomplete(?:_results)?|sampled|(?:\w{1,40}_)?(?:limit|max(?:imum)?(?:_\w{1,40})?)_(?:reached|hit|exceeded)|(?:exceeded|reached|hit)_(?:\w{1,40}_)?(?:limit|max\w{0,40})|terminated_early|(?:next_)?continuation(?:_token)?|odata_next_link|next_records_url|last_evaluated_key|scroll_id|(?:remaining|omitted)(?:_(?:count|results|items|rows|records|pages)))$/;
/** These are set on a last page too, so an explicit "no more" overrules them. */
const MAY_SAY_MORE = /^(?:cursor|after|page_token|marker|bookmark)$/;
const SAYS_DONE = /^(?:is_)?(?:last(?:_page)?|done|complete|exhaustive|end_of_results)$/;
const PAGE_COUNT = /^(?:total_pages|page_count|pages|num_pages|nb_pages|last_page)$/;
const PAGE_NUMBER = /^(?:page|current_page|page_number|page_no|number)$/;
const ROW_TOTAL =
  /^(?:(?:total|nb|num|estimated_total)_(?:count|results?|items|hits|records|rows|matches|matched|matching|size|entries|elements|found|available)|(?:odata_|match_|result_|hit_)?count|found|matched|matches|hits|result_size_estimate)$/;
const MONEY = /^(?:sub_?total|tax|vat|currency|discount|shipping|tip|amount\w*)$/;

const CUT_SHORT =
  /(?<!\b(?:an?|the) )\btruncated\b|\b(?:\d+|there are) more\b(?! than)|\b(?:and|has) more (?:results|rows|items|pages)\b|(?:\bhas|(?:^|[\n.…([]) ?and) more\W*$|\bmore (?:\w+ )?(?:available|exist|remain|not shown)|\bnext[ _](?:page|cursor)\b|\brel="?next|--more--|\b(?:limited to|capped at|stopped (?:at|after)|showing(?: only)?(?: the)? (?:first|top|latest)) (?:the first )?\d|\blimit (?:of \d+ )?(?:reached|hit)|\b(?:size|row|result|output) ?limit exceeded|\b(?:rows|results|lines|items) (?:omitted|hidden|not shown)|\bpartial results?\b/i;
const SHOWN_OF =
  /\b(?:(page) |(?:showing|displaying|returned|results?|rows?|items?|first|top)\b[^\d\n]{0,20}(?:(\d{1,9}) ?(?:-|–|to) ?)?|\()(\d{1,9})(?: [a-z]{1,20})? ?(?:of|out of|\/) ?(?:about )?(\d[\d,]{0,12})/i;
const EDGE = 300;

export interface Paging {
  /** The words or field that say that more was left unread. */
  more: string | undefined;
  total: number | undefined;
  /** The rows shown, when a text says. */
  shown?: number;
  /** The result says that there is no more, or how many there are in all. */
  ended?: boolean;
}

export const LIMIT_KEY = /^(?:limit|max_(?:results|items|rows|count)|page_size|per_page)$/;

/** A result with as many rows as its call allowed may have been cut there, unless it says how many there are. */
export function limitReached(args: Leaves, count: number, { ended }: Paging): string | undefined {
  const limits = args.map(([key, value]) =>
    LIMIT_KEY.test(key) ? value : /\blimit (\d{1,9})\W{0,3}$/i.exec(value.slice(-40))?.[1],
  );
  return count > 1 && !ended && limits.includes(`${count}`) ? `the call's limit of ${count}` : undefined;
}

/** Reads the notices at the top and the bottom of a result in plain text. */
function pagingInText(text: string): Paging {
  const edges = text.length > EDGE * 2 ? `${text.slice(0, EDGE)}\n${text.slice(-EDGE)}` : text;
  const [words, page, first = "1", last, all = ""] = SHOWN_OF.exec(edges) ?? [];
  const total = Number(all.replaceAll(",", ""));
  const more = Number(last) < total ? words : CUT_SHORT.exec(edges)?.[0];
  return words && !page ? { more, total, shown: Number(last) - Number(first) + 1 } : { more, total: undefined };
}

/** What a result's fields say of its rows, or else the `notices` around them. */
export function pagingIn(
  fields: readonly Field[],
  collections: readonly Collection[],
  notices: readonly string[],
): Paging {
  const own = pagingInFields(fields, collections);
  const told = notices.map(pagingInText).find(({ more, total }) => more ?? total);
  if (notices.some((text) => /\btotal\W{1,3}\d/i.test(text.slice(0, EDGE)))) own.ended = true;
  return told ? { ...own, ...told, more: told.more ?? own.more } : own;
}

function pagingInFields(fields: readonly Field[], collections: readonly Collection[]): Paging {
  const numberAt = (keys: RegExp) =>
    fields.find((field) => keys.test(field.key) && typeof field.value === "number")?.value as number | undefined;
  const ended = fields.some(
    (field) =>
      (SAYS_MORE.test(field.key) && isBlank(field.value)) || (SAYS_DONE.test(field.key) && field.value === true),
  );
  const hasRows = collections.some(({ rows }) => rows.length > 0);
  const marker = fields.find(({ key, value, outer }) => {
    if (SAYS_MORE.test(key)) return !isBlank(value) && !deniesMore(fields);
    if (MAY_SAY_MORE.test(key)) return hasRows && !ended && typeof value === "string" && value !== "";
    if (SAYS_DONE.test(key) && typeof value !== "number") return hasRows && value === false;
    if (PAGE_COUNT.test(key))
      return (
        hasRows &&
        typeof value === "number" &&
        value > Math.max(1, numberAt(PAGE_NUMBER) ?? (key === "pages" ? value : 1))
      );
    if (key === "status") return outer && (value === 206 || /^partial/i.test(textOf(value) ?? ""));
    return key === "link" && leavesOf(value).some(([, text]) => /^next$|rel="?next/.test(text));
  });
  const notices = fields.flatMap(({ key, value }) =>
    /^(?:message|note|notice|warnings?|info|summary|hint|showing|stdout|output|text|content|result|content_range)$/.test(
      key,
    ) && !isObject(value)
      ? [value]
          .flat()
          .slice(0, 3)
          .flatMap((text) =>
            typeof text === "string" ? [pagingInText(key === "showing" ? `showing ${text}` : text)] : [],
          )
      : [],
  );
  return {
    ended: ended || fields.some((field) => /total|^(?:nb|num)_|found|match/.test(field.key)),
    more: marker ? marker.key : notices.find(({ more }) => more)?.more,
    total: totalIn(fields, collections) ?? notices.find(({ total }) => total)?.total,
  };
}

function deniesMore(fields: readonly Field[]): boolean {
  return (
    fields.some((field) => /^has_(?:more|next)/.test(field.key) && field.value === false) &&
    !fields.some((field) => field.value === true && SAYS_MORE.test(field.key))
  );
}

function totalIn(fields: readonly Field[], collections: readonly Collection[]): number | undefined {
  const names = new Set(collections.flatMap(({ key }) => termsOf(key)));
  const totals = fields.flatMap(({ key, value, parent }) => {
    const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
    if (typeof number !== "number" || !Number.isInteger(number)) return [];
    const counted = /^total_(\w+)|^(\w+)_(?:total|count)$/.exec(key);
    const countsRows =
      ROW_TOTAL.test(key) ||
      /^x_(?:\w+_)?total(?:_count)?$/.test(key) ||
      (key === "value" && parent === "total") ||
      (key === "total" && !isMoney(number, fields, collections)) ||
      (counted !== null && shares(termsOf(counted[1] ?? counted[2] ?? ""), names));
    return countsRows ? [number] : [];
  });
  return totals.length > 0 && collections.length > 0 ? Math.max(...totals) : undefined;
}

/** A basket's `total` stands beside its tax or currency, or is the sum of a column. */
function isMoney(total: number, fields: readonly Field[], collections: readonly Collection[]): boolean {
  if (fields.some((field) => MONEY.test(field.key))) return true;
  return collections.some(({ rows }) => {
    const records = rows.filter(isObject);
    return Object.keys(records[0] ?? {})
      .slice(0, 20)
      .some((key) => {
        const sum = (times: (row: (typeof records)[number]) => unknown) =>
          addUp(records.map((row) => (typeof row[key] === "number" ? row[key] * Number(times(row)) : 0)));
        return total > 0 && [sum(() => 1), sum((row) => row.quantity ?? row.qty ?? 1)].includes(total);
      });
  });
}
