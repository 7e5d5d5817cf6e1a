import { decodeHTMLStrict } from "entities";
import { lexer, type MarkedToken, type Token } from "marked";

export interface Section {
  heading: string;
  /** Plain text, a block a line. List items keep a marker and their indent, and table cells are joined by ` | `. */
  text: string;
}

/** Cuts Markdown into sections at its headings. The title is the first top-level heading. */
export function readMarkdown(markdown: string): { title: string | undefined; sections: Section[] } {
  const parts = [{ heading: "", lines: [] as string[] }];
  const parents: string[] = [];
  let title: string | undefined;
  for (const token of lexer(markdown) as MarkedToken[]) {
    if (token.type !== "heading") {
      parts.at(-1)?.lines.push(blockText(token));
    } else if (token.depth === 1 && title === undefined) {
      title = inlineText(token.tokens);
    } else {
      // A subsection keeps its parents' headings, so that "Procedure / Isolation" is still known to hold steps.
      parents.length = token.depth;
      parents.push(inlineText(token.tokens));
      parts.push({ heading: parents.filter(Boolean).join(" / "), lines: [] });
    }
  }
  const sections = parts.map(({ heading, lines }) => ({ heading, text: lines.filter(Boolean).join("\n").trim() }));
  return { title, sections: sections.filter(({ text }) => text !== "") };
}

function blockText(token: MarkedToken): string {
  const blocks = (tokens: Token[]) => (tokens as MarkedToken[]).map(blockText).filter(Boolean).join("\n");
  switch (token.type) {
    case "list":
      return token.items
        .map(
          (item, index) =>
            `${token.ordered ? `${Number(token.start) + index}.` : "-"} ${blocks(item.tokens).replaceAll("\n", "\n  ")}`,
        )
        .join("\n");
    case "table":
      return [token.header, ...token.rows]
        .map((row) => row.map((cell) => inlineText(cell.tokens)).join(" | "))
        .join("\n");
    case "blockquote":
      return blocks(token.tokens);
    case "code":
      return token.text;
    default:
      return inlineText([token]);
  }
}

function inlineText(tokens: Token[]): string {
  return tokens.map(wordsOf).join("").replace(/\s+/g, " ").trim();
}

function wordsOf(token: Token): string {
  if (token.type === "br") return " ";
  // Other HTML is kept as it was typed: "<valve>" may be part of the wording.
  if (token.type === "html" && /^\s*(<!--|<br)/i.test(token.raw)) return " ";
  if ("tokens" in token && token.tokens) return token.tokens.map(wordsOf).join("");
  const text: string = "text" in token ? token.text : "";
  return token.type === "text" ? decodeHTMLStrict(text) : text;
}
