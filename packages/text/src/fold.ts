/** A text with look-alike characters made plain and bold marks and colour codes removed, which remembers where each character was. */
export interface Folded {
  text: string;
  /** The original offset of the folded character at `index`. */
  startOf(index: number): number;
  /** The original offset just past the folded character before `index`. */
  endOf(index: number): number;
}

const FOLDABLE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes open with the escape character.
  /\u001b\[[\d;]{0,40}m|\*{2,}|\\[_$*#.!()[\]+=-]|&(?:#\d{1,6}|#x[\da-fA-F]{1,5}|[a-z]{2,5});|[^\0-\x7f]/gu;

export function fold(source: string): Folded {
  let text = "";
  let copied = 0;
  // From folded offset `breaks[i]` on, the original offset is `shifts[i]` greater.
  const breaks: number[] = [];
  const shifts: number[] = [];
  const endsOfReplaced = new Map<number, number>();

  FOLDABLE.lastIndex = 0;
  for (let match = FOLDABLE.exec(source); match; match = FOLDABLE.exec(source)) {
    const { 0: found, index } = match;
    const plain = plainFormOf(found, source, index);
    if (plain === found) continue;
    text += source.slice(copied, index);
    copied = index + found.length;
    if (plain.length !== 1 || found.length !== 1) {
      for (let unit = 0; unit <= plain.length; unit++) {
        breaks.push(text.length + unit);
        shifts.push((unit < plain.length ? index : copied) - text.length - unit);
      }
      if (plain !== "" && found.length > 1) endsOfReplaced.set(index, copied);
    }
    text += plain;
  }
  text += source.slice(copied);
  if (breaks.length === 0) return { text, startOf: same, endOf: same };

  // Callers move through the text in order, so a cursor finds each offset in constant time.
  let passed = 0;
  const startOf = (index: number) => {
    while (passed < breaks.length && (breaks[passed] as number) <= index) passed++;
    while (passed > 0 && (breaks[passed - 1] as number) > index) passed--;
    return passed === 0 ? index : index + (shifts[passed - 1] as number);
  };
  const endOf = (index: number) => {
    const last = startOf(index - 1);
    return (endsOfReplaced.size > 0 && endsOfReplaced.get(last)) || last + 1;
  };
  return { text, startOf, endOf };
}

const same = (index: number) => index;

export const ENTITIES: Readonly<Record<string, string>> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&apos;": "'",
  "&nbsp;": " ",
};

const PLAIN = new Map<string, string>([
  ...spell("‘’‚‛ʼ′´‹›", "'"),
  ...spell("“”„‟″«»「」", '"'),
  ...spell("‐‑−", "-"),
  ...spell("‒", "–"),
  ...spell("―", "—"),
  ...spell("\u0085\u2028\u2029", "\n"),
  ...spell("º˚", "°"),
  ...spell("。", ". "),
  // The enclosing mark of a keycap emoji, which turns a digit into a list label.
  ...spell("\u20e3", ")"),
  ...Object.entries(ENTITIES),
]);

function spell(characters: string, plain: string): [string, string][] {
  return [...characters].map((character) => [character, plain]);
}

const LOOKALIKES = "аеорсухіѕАВЕКМНОРСТХοΟΡ";
const LATIN = "aeopcyxisABEKMHOPCTXoOP";

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const KEPT_AS_WRITTEN = /[\p{No}™℠]/u;
const DIGIT = /\p{Nd}/u;
const ASCII_LETTER = /[a-z]/i;

function plainFormOf(found: string, source: string, index: number): string {
  const before = source[index - 1] ?? " ";
  const after = source[index + found.length] ?? " ";
  // Between spaces it closes no quotation: "Settings › Network".
  if (before + found + after === " › ") return ">";
  const listed = PLAIN.get(found);
  if (listed !== undefined) return listed;
  if (found[0] === "*") return isBoldMark(found, before, after) ? "" : found;
  if (found[0] === "\\") return found.slice(1);
  if (found[0] === "&") return found[1] === "#" ? numericEntity(found) : found;
  if (found[0] === "\u001b" || INVISIBLE.test(found)) return "";
  if (LOOKALIKES.includes(found) && ASCII_LETTER.test(before + after)) return LATIN[LOOKALIKES.indexOf(found)] ?? found;
  if (found >= "①" && found <= "⑳") return `${found.normalize("NFKC")})`;
  // Folding would run "1½" or "10²" into one number, though "m³" is just "m3".
  if (KEPT_AS_WRITTEN.test(found))
    return "²³₂₃".includes(found) && ASCII_LETTER.test(before) ? found.normalize("NFKC") : found;
  return DIGIT.test(found) ? asciiDigit(found) : found.normalize("NFKC");
}

/** Longer runs mask digits (`****4242`), and a pair between digits is a power. */
function isBoldMark(run: string, before: string, after: string): boolean {
  return run.length <= 3 && !(DIGIT.test(before) && DIGIT.test(after));
}

function numericEntity(entity: string): string {
  const character = String.fromCodePoint(Number(entity.slice(2, -1).replace("x", "0x")));
  return character < "\x80" ? character : plainFormOf(character, character, 0);
}

/** Unicode keeps each script's digits together, from zero to nine. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
