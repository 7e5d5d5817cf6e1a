import { isContainer } from "@claimgate/grounding/internal";
import { wordSet } from "@claimgate/text";
import { readTimestamp, shares, wordsOf } from "@claimgate/text/internal";
import type { Path } from "@claimgate/verdict";
import { parsed, textOf } from "../../json";
import type { Tool } from "../../session/tools";
import { deedNamedBy, deedVerbOf } from "../action/verbs";

export const ARGUMENT_KINDS = ["id", "email", "phone", "address", "link", "money"] as const;

/** An argument that the model cannot know without being told. */
export interface Argument {
  kind: (typeof ARGUMENT_KINDS)[number];
  /** From the call's arguments to this one. */
  path: Path;
  value: string;
  /** The model may choose it, so it is at fault only as a miscopy of something that was given. */
  isChoice?: boolean;
}

/** Free text, and what the model is there to choose. */
const FREE = wordSet(`text content contents body
  message subject title description summary note notes comment reason prompt thought name filename path file dir
  directory folder command cmd script sql expression password label labels tag tags format model color colour encoding
  size resolution version branch locale language lang timezone tz unit units type mode style theme sort slug old new
  date time datetime start end since until period interval duration range cell cells selector algorithm region image`);
const OWN_KEY = wordSet("idempotency nonce correlation trace dedupe dedup");
const ID_KEY = wordSet(`id ids uuid guid number no ref reference account iban sku token sha isbn pnr zip zipcode
  postcode voucher coupon`);
const PHONE_KEY = wordSet("phone mobile tel telephone msisdn");
const ADDRESS_KEY = /^(?:address\d?|street|line1)$/;
const MONEY_KEY = wordSet("amount price cost fee total payment refund salary tip cents usd eur gbp dollars");
const MONEY_TOOL = wordSet(
  "money funds fund cash expense balance account card loan budget bid voucher coupon discount",
);
const BOUNDS = wordSet("min max minimum maximum limit threshold below above under over");
const PLACES = wordSet("page line row column seat");
const SEARCHES = wordSet("query q search keyword keywords term terms pattern regex glob filter");

const EMAIL = /^[^\s@<>]{1,64}@[a-z\d.-]{1,200}\.[a-z]{2,20}$/i;
const LINK = /^(?:https?:\/\/|www\.)\S+$/i;
const SPACED_IBAN = /^[A-Z]{2}\d\d(?: [A-Z\d]{1,4}){3,8}$/;
const HTTP_METHOD = /^(?:get|post|put|patch|delete)$/i;
const NUMBER = /^-?\d{1,15}(?:\.\d+)?$/;
const CODE = /^#?[\p{L}\d][\p{L}\d_./:#-]*$/u;
/** Names of standards, sizes and spans of time, which anyone knows: `sha256`, `1080p`, `1024x768`, `2024-W05`. */
const WELL_KNOWN =
  /^(?:(?:sha|iso|utf|aes|rfc|rsa|[hx]\.?)-?\d+|[\d.]+(?:x\d+|[a-z]{1,3})|\d{4}-?[qwh]\d\d?|#[\da-f]{6}|[\d./:-]{1,10})$/i;
const MAX_VALUE = 2000;

/** The arguments of a call that need a source. */
export function argumentsIn(args: unknown, tool: Tool): Argument[] {
  const found: Argument[] = [];
  const seen = new Set<unknown>();
  // Each value has a link to its holder and not a path, so that deep nesting takes linear time.
  const queue: Place[] = [{ value: args, name: "" }];
  for (const place of queue) {
    const value = parsed(place.value);
    if (isContainer(value) && !seen.has(value)) {
      seen.add(value);
      const isList = Array.isArray(value);
      // Arguments may be JSON inside a string, but a document that is being written is free text.
      if (value !== place.value && isFree(wordsOf(place.name)) && !place.holder?.isRequest) continue;
      place.isRequest = "method" in value && HTTP_METHOD.test(textOf(value.method) ?? "");
      for (const [key, item] of Object.entries(value))
        queue.push({ value: item, name: isList ? place.name : key, key: isList ? Number(key) : key, holder: place });
    } else if (typeof value === "string" || typeof value === "number") {
      const text = String(value).trim();
      if (text.length > MAX_VALUE) continue;
      const key = wordsOf(place.name.slice(0, 100));
      const kind = kindOf(text, key, tool, typeof place.holder?.key === "number");
      const items = kind || isFree(key) ? [] : text.split(/[,;] ?/);
      const mayBeMiscopied = looksLikeCode(text) && !SEARCHES.has(key.at(-1) ?? "") && !shares(key, OWN_KEY);
      if (kind) found.push({ kind, path: pathTo(place), value: text });
      else if (text[0] === "/" && place.holder?.isRequest)
        for (const id of idsInRoute(text, tool)) found.push({ kind: "id", path: pathTo(place), value: id });
      else if (items.length > 1 && items.every((item) => EMAIL.test(item)))
        for (const item of items) found.push({ kind: "email", path: pathTo(place), value: item });
      else if (mayBeMiscopied) found.push({ kind: "id", path: pathTo(place), value: text, isChoice: true });
    }
  }
  return found;
}

interface Place {
  value: unknown;
  /** Its key, or that of the list that it is in. */
  name: string;
  key?: string | number;
  holder?: Place;
  /** It is an HTTP request, whose `path` and `body` hold arguments and are no file and no document. */
  isRequest?: boolean;
}

function pathTo(place: Place): Path {
  const path: Path = [];
  for (let at: Place | undefined = place; at?.key !== undefined; at = at.holder) path.push(at.key);
  return path.reverse();
}

/** The codes among the segments of "/v2/orders/A-1042?page=3". A version is none. */
function idsInRoute(route: string, tool: Tool): string[] {
  return route.split(/\?.*|\/(?:v\d[^/]*)?|%../).filter((segment) => kindOf(segment, [], tool, false) === "id");
}

function isFree(key: readonly string[]): boolean {
  return FREE.has(key.at(-1) ?? "") || SEARCHES.has(key.at(-1) ?? "") || shares(key, OWN_KEY);
}

function kindOf(value: string, key: readonly string[], tool: Tool, isListed: boolean): Argument["kind"] | undefined {
  if (isFree(key)) return undefined;
  if (EMAIL.test(value)) return "email";
  if (LINK.test(value)) return "link";
  if (SPACED_IBAN.test(value)) return "id";
  const last = key.at(-1) ?? "";
  const digits = digitsIn(value);
  if (/^\+?[\d ().-]+$/.test(value) && digits > 6 && (value[0] === "+" || shares(key, PHONE_KEY))) return "phone";
  if (MONEY_KEY.has(last))
    return isMoney(key, tool) && NUMBER.test(value.replace(/^[$€£]|,/g, "")) && /[1-9]/.test(value)
      ? "money"
      : undefined;
  if (key.some((word) => ADDRESS_KEY.test(word)) && /^\d+\w? \p{L}/u.test(value))
    return tool.effect === "read" ? undefined : "address";
  if (ID_KEY.has(last) || key.at(-2) === "postal") {
    const isCode = digits > 0 ? /^#?[\w+][\w ./:#=@+-]*$/.test(value) : /^[A-Z]{6}$/.test(value);
    // A model numbers its own steps, nodes and pages: 1, `n2`, `task-3`.
    const isCounter = digits > 0 && digits < 3 && (isListed || last === "number" || /^[01]$|^[a-z_-]+\d+$/.test(value));
    const isPlace = last === "number" && PLACES.has(key.at(-2) ?? "") && digits < 6;
    return isCode && !isCounter && !isPlace && !namesWhatIsMade(key, tool.words) ? "id" : undefined;
  }
  const isCode = CODE.test(value) && looksLikeCode(value) && !/\.[a-z]{2,4}$/i.test(value);
  return isCode && !WELL_KNOWN.test(value) ? "id" : undefined;
}

function digitsIn(value: string): number {
  return value.replace(/\D/g, "").length;
}

function looksLikeCode(value: string): boolean {
  return digitsIn(value) >= 3 && /\p{L}/u.test(value) && !/\s/.test(value) && !readTimestamp(value);
}

/** A bound on a search is the model's to choose, and a bare `amount` may be of fuel or of scrolling. */
function isMoney(key: readonly string[], { effect, words, does = [] }: Tool): boolean {
  if (effect === "read" || effect === "muse" || shares(key, BOUNDS)) return false;
  if (key.some((word) => MONEY_KEY.has(word) && word !== "amount" && word !== "total")) return true;
  const pays = (word: string) =>
    MONEY_TOOL.has(word) || deedNamedBy(word)?.classes.some((name) => name === "pay" || name === "book");
  return [...key, ...words, ...does].some(pays);
}

/** The `note_id` of `create_note` is the model's to choose. */
function namesWhatIsMade(key: readonly string[], tool: readonly string[]): boolean {
  const makes = tool.findIndex((word) => deedVerbOf(word)?.lemma === "create");
  return makes >= 0 && /^(?:uu)?id$/.test(key.at(-1) ?? "") && (key.length === 1 || key.at(-2) === tool.at(-1));
}
