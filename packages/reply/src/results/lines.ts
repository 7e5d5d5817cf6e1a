const CAPITAL_HEADER = /^[A-Z_]{2,40} {2}[A-Z_ ]{2,200}$/;
const FOOTER = /^\(?\d+ rows?\b|^\d+ [a-z ]{1,30} listed\.$/;

/** The lines of plain text that can be rows. One line with no figure in it, such as "All caught up", is a remark. */
export function linesOf(text: string): string | string[] {
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /\w/.test(line) && !line.endsWith(":") && !FOOTER.test(line));
  if (lines.length === 1 && !/[\d/]/.test(text)) return lines[0] as string;
  return lines.slice(CAPITAL_HEADER.test(lines[0] ?? "") ? 1 : 0);
}
