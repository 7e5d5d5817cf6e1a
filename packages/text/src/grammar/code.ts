import type { Block, Reading, Token } from "../reading";
import type { Tokens } from "../tokens";

const OPERATOR = /^(?:=+|\*\*|[{}[\]|\\<>^;])$/;
/** The fence that opens a block of data or plain text, and not of a program. */
const DATA_FENCE = /^(?:|json|jsonl|text|txt|plaintext|markdown|md|csv|yaml|yml|console|output)$/i;

const joins = (token: Token | undefined) => token?.gap === "" && token.kind !== "punct";

/** Whether the token at `index` is a piece of program syntax: an operator, a call, a flag, a path or a dotted name. */
function isSyntax(tokens: Tokens, index: number): boolean {
  const { kind, text, gap } = tokens[index] as Token;
  if (kind === "id") return /[a-z]_[a-z]+(?![\w-]*\d{3})|^[a-z]\w*\.[a-z_]/i.test(text) && !/\d{3}/.test(text);
  if (kind === "word") return /^[A-Za-z][a-z]+[A-Z][a-z]/.test(text);
  if (text === "(") return gap === "" && /^(?:word|id)$/.test(tokens[index - 1]?.kind ?? "");
  if (text === "-" || text === "--")
    return gap !== "" && joins(tokens[index + 1]) && tokens[index + 1]?.kind === "word";
  return OPERATOR.test(text) || (/^[%*/+]$/.test(text) && gap !== "" && tokens[index + 1]?.gap === " ");
}

/** Whether some tokens are program text, and not a value or words that were merely set in code type. */
export function isProgram(tokens: Tokens): boolean {
  return tokens.some((_, index) => isSyntax(tokens, index));
}

/** The run of code type that holds a token. */
export function codeRunAt(tokens: Tokens, index: number): Tokens {
  let [from, to] = [index, index];
  while (from > index - 20 && tokens[from - 1]?.code) from--;
  while (to < index + 20 && tokens[to]?.code) to++;
  return tokens[index]?.code ? tokens.slice(from, to) : [];
}

/** Whether a sentence shows program text or a formula among its words. */
export function speaksOfCode(tokens: Tokens): boolean {
  if (isProgram(tokens.filter((token) => token.code))) return true;
  return tokens.some((token, index) => /^[<>]$/.test(token.text) && tokens[index - 1]?.kind === "id");
}

/** A fence holds a program if it names a language, or if a third of its lines read as one. */
export function programsIn({ blocks, source }: Reading): Set<Block> {
  const fences: { language: string; lines: Block[] }[] = [];
  let end = 0;
  for (const block of blocks) {
    const opener =
      block.kind === "code" &&
      /(?:```|~~~)[ \t]{0,4}([\w+#-]{0,20})[^`~]*$/.exec(source.slice(Math.max(end, block.start - 200), block.start));
    if (opener) fences.push({ language: opener[1] ?? "", lines: [] });
    if (block.kind === "code") fences.at(-1)?.lines.push(block);
    end = block.end;
  }
  const holdsProgram = ({ language, lines }: (typeof fences)[number]) =>
    !DATA_FENCE.test(language) ||
    (language === "" && lines.filter((block) => isProgram(block.tokens)).length * 3 >= lines.length);
  return new Set(fences.filter(holdsProgram).flatMap(({ lines }) => lines));
}
