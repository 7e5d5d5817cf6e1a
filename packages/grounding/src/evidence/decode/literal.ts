/** A value as a program prints it, and where in the text it ends. */
export interface Literal {
  value: unknown;
  end: number;
  /** Its brackets or quotation marks were never closed. */
  isCut: boolean;
}

/** An open bracket. `name` is that of a call, such as `Decimal(` or `Order(`. */
interface Frame {
  closer: string;
  name: string;
  items: unknown[];
  fields: [string, unknown][];
  key: string | undefined;
}

const STRING = String.raw`[bu]?(?:"([^"\\]*(?:\\.[^"\\]*)*)("|\\?$)|'([^'\\]*(?:\\.[^'\\]*)*)('|\\?$))`;
const BARE = String.raw`([-+]?[\w$][\w.$]*(?:(?<=\de)[-+]\d+)?|<[^<>\n]{1,200}>)`;
const TOKEN = new RegExp(String.raw`[\s,]*(?:(?:${STRING}|${BARE})(\s*[:=]>?|\()?|([[\]{}()]))`, "sy");
const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "{": "}", "(": ")" };
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };
const NOTHING = /^[-+]?(?:null|none|nil|undefined|nan|nat|inf|infinity)$/i;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?$/i;
/** What a tool appends where it cuts its output short is no longer than this. */
const MAX_NOTICE = 300;

/**
 * Reads the value that starts at `from`: JSON, or what Python and JavaScript print, whole or cut short. An integer too
 * long for a number is kept as its digits.
 */
export function literalAt(text: string, from: number): Literal | undefined {
  const open: Frame[] = [];
  let hasKey = false;
  for (let at = from; ; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const [, double, doubleEnd, single, singleEnd, bare, follower, bracket] = TOKEN.exec(text) ?? [];
    const quoted = double ?? single;
    const frame = open.at(-1);
    if (follower === "(" || (bracket && CLOSERS[bracket])) {
      open.push({ closer: CLOSERS[bracket ?? "("] as string, name: bare ?? "", items: [], fields: [], key: undefined });
      continue;
    }
    if (follower && frame && frame.closer !== "]" && frame.key === undefined) {
      frame.key = quoted === undefined ? bare : unescaped(quoted);
      hasKey ||= quoted !== undefined;
      continue;
    }
    let value = quoted !== undefined ? unescaped(quoted) : bare && scalarOf(bare, frame);
    if (bracket) value = bracket === frame?.closer ? closed(open.pop() as Frame) : undefined;
    const isOpenString = quoted !== undefined && !/["']/.test(doubleEnd ?? singleEnd ?? "");
    // A number at the very end may have lost digits.
    const isBroken = value === undefined || follower !== undefined || (bare && TOKEN.lastIndex === text.length);
    const holder = open.at(-1);
    if (!holder) return isBroken ? undefined : { value, end: TOKEN.lastIndex, isCut: isOpenString };
    const isPlaced = !isBroken && place(value, holder);
    if (isPlaced && !isOpenString) continue;
    const end = isOpenString || (bare && TOKEN.lastIndex === text.length) ? text.length : at;
    const isCut = hasKey && text.length - end <= MAX_NOTICE && !/\}/.test(text.slice(end));
    return isCut ? { value: closedAll(open), end, isCut } : undefined;
  }
}

function place(value: unknown, frame: Frame): boolean {
  if (frame.key !== undefined) frame.fields.push([frame.key, value]);
  else if (frame.closer !== "}") frame.items.push(value);
  else return false;
  frame.key = undefined;
  return true;
}

function closedAll(open: Frame[]): unknown {
  for (let value = closed(open.pop() as Frame); ; value = closed(open.pop() as Frame)) {
    const holder = open.at(-1);
    if (!holder) return value;
    place(value, holder);
  }
}

function closed({ closer, name, items, fields }: Frame): unknown {
  if (/(?:^|\.)date(?:time)?$/.test(name) && items.length > 2) {
    const [year, month, day, hour, minute = "00"] = items.map((part) => `${part}`.padStart(2, "0"));
    return `${year}-${month}-${day}${hour ? ` ${hour}:${minute}` : ""}`;
  }
  if (closer === "}" || (items.length === 0 && fields.length > 0)) return Object.fromEntries(fields);
  return name !== "" && items.length === 1 ? items[0] : items;
}

/** Any other word is a value only as a call's argument, as in `tzinfo=timezone.utc`, or in Python's angle brackets. */
function scalarOf(word: string, frame: Frame | undefined): unknown {
  if (NUMBER.test(word)) return /^-?\d{16,}$/.test(word) ? word : Number(word);
  if (/^(?:true|false)$/i.test(word)) return word.length === 4;
  if (NOTHING.test(word)) return null;
  return frame && (frame.name !== "" || word.startsWith("<")) ? word : undefined;
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis, (_, wide?: string, narrow?: string, mark = "") => {
    const code = wide ?? narrow;
    return code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[mark] ?? mark);
  });
}
