/** The rows of a text: the records of a CSV, TSV or Markdown table, or else its lines. */
export function rowsOf(text: string): unknown {
  const lines = text.split("\n").filter((line) => /\w/.test(line) && !line.trimEnd().endsWith(":"));
  // One line with no figure in it, such as "All caught up", is a remark and not a row.
  if (lines.length === 1 && !/[\d/]/.test(text)) return lines[0];
  const [header = "", first = ""] = lines;
  const mark = ["|", "\t", ","].find(
    (each) => header.includes(each) && header.split(each).length === first.split(each).length,
  );
  if (mark === undefined || /\d|[.:] /.test(header)) return lines;
  const keys = header.split(mark).map((key) => key.trim());
  return lines
    .slice(1)
    .map((line) => Object.fromEntries(line.split(mark).map((cell, index) => [keys[index] ?? "", cell.trim()])));
}
