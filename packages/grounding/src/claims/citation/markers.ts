import type { Located, Token } from "@claimgate/text";
import type { Line, Outline } from "@claimgate/text/internal";

/** Words or marks that cite sources. */
export interface Marker extends Located {
  tokens: Token[];
  /** The word or mark before it, in lower case. */
  before: string;
  /** The sentence that it vouches for. */
  line: Line;
  /** The numbers or ids of the sources, in lower case. */
  labels: string[];
  /** A `word` ("passage 2") and an `id` ("[doc-7]") cite only where the sources are known by such. */
  form: "number" | "word" | "id" | "file";
  /** It opens an entry of the text's own list of references. */
  defines: boolean;
}

export const SOURCE_WORD = "(?:source|passage|document|doc|excerpt|snippet|chunk)";
const NUMBERS = String.raw`\d{1,3}(?:(?:, ?(?:and )?| and | & | ?[-–] ?)\d{1,3}){0,9}(?!\w|[.,:]\d)`;
const MARKER = new RegExp(
  [
    String.raw`\[\^?(?<number>${NUMBERS})\](?!\()`,
    String.raw`\b${SOURCE_WORD}s? #?(?<word>${NUMBERS})`,
    String.raw`\[\^?(?<id>[a-z][\w.-]{0,40})\](?![(\[])`,
    String.raw`【(?<file>(?:\d{1,4}:)?\d{1,4})(?:†[^】\n]{0,100})?】`,
  ].join("|"),
  "gi",
);

/** The citations of a text. An index (`arr[0]`), a link's words and anything in code are none. */
export function markersIn({ reading: { source }, lines }: Outline): Marker[] {
  const markers: Marker[] = [];
  let at = 0;
  let next = 0;
  for (const { 0: text, index: start, groups = {} } of source.matchAll(MARKER)) {
    const end = start + text.length;
    for (; (lines[at + 1]?.sentence.start ?? end) <= start; at++) next = 0;
    const own = lines[at];
    if (!own) break;
    while ((own.tokens[next]?.end ?? end) <= start) next++;
    const tokens = own.tokens.slice(next, next + 40).filter((token) => token.start < end);
    const [form, label] = Object.entries(groups).find(([, value]) => value) as [Marker["form"], string];
    // Prose puts a space before a citation, or else ends its clause with it: "30 days[1]."
    const follows = markers.at(-1)?.end === start;
    const before = own.tokens[next - 1];
    const isJoined = !follows && text[0] === "[" && text[1] !== "^" && /[\w\])]/.test(source.charAt(start - 1));
    const isIndex =
      isJoined && (before?.kind !== "word" || !/^(?:[.,;]?(?:\n|$)|\. |\[)/.test(source.slice(end, end + 2)));
    if (
      tokens.some((token) => token.code) ||
      isIndex ||
      (form === "number" && /^0/.test(label)) ||
      (form === "id" && !/\d/.test(label))
    )
      continue;
    const defines = form !== "word" && next === 0 && tokens[0]?.gap === "\n" && own.tokens.length > tokens.length + 1;
    markers.push({
      start,
      end,
      tokens,
      before: before?.lower ?? "",
      line: own,
      labels: labelsIn(label, form),
      form,
      defines,
    });
  }
  return markers;
}

function labelsIn(label: string, form: Marker["form"]): string[] {
  if (form === "id" || form === "file") return [label.toLowerCase()];
  return [...label.matchAll(/(\d+)(?: ?[-–] ?(\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from(
      { length: Math.max(1, Math.min(20, Number(last) - Number(first) + 1)) },
      (_, step) => `${Number(first) + step}`,
    ),
  );
}
