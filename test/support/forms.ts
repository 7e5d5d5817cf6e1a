const cells = (rows) => rows.map((row) => Object.values(row).map(String));
const grid = (rows) => [Object.keys(rows[0]), ...cells(rows)];
const lines = (table, write) => table.map(write).join("\n");
const widths = (table) => table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
const padded = (table, pad = "padEnd") => table.map((row) => row.map((cell, at) => cell[pad](widths(table)[at])));
const rule = (table, mark, joint) =>
  widths(table)
    .map((width) => mark.repeat(width + 2))
    .join(joint);
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const csv = (rows) =>
  lines(grid(rows), (row) => row.map((cell) => (/[",]/.test(cell) ? quoted(cell) : cell)).join(","));
const fields = (row, write, joint) =>
  Object.entries(row)
    .map(([key, value]) => write(key, value))
    .join(joint);
const python = (value) =>
  JSON.stringify(value)
    .replaceAll('"', "'")
    .replace(/\btrue\b/g, "True")
    .replace(/\bfalse\b/g, "False");
const yaml = (rows) => lines(rows, (row) => `- ${fields(row, (key, value) => `${key}: ${value}`, "\n  ")}`);
const elements = (record) => fields(record, (key, value) => `<${key}>${value}</${key}>`, "");

function boxed(rows, [bar, dash, joint]) {
  const [header, ...body] = padded(grid(rows)).map((row) => `${bar} ${row.join(` ${bar} `)} ${bar}`);
  const edge = `${joint}${rule(grid(rows), dash, joint)}${joint}`;
  return [edge, header, edge, ...body, edge].join("\n");
}

/** Forms that can also say, in fields beside the rows, that a call failed or has more pages. */
export const ENVELOPES = {
  JSON: (rows, marks = {}) => JSON.stringify({ ...marks, orders: rows }),
  "fenced JSON": (rows, marks) => `\`\`\`json\n${ENVELOPES.JSON(rows, marks)}\n\`\`\``,
  "prefixed JSON": (rows, marks) => `Response: ${ENVELOPES.JSON(rows, marks)}`,
  "JSON with a byte order mark": (rows, marks) => `\ufeff${ENVELOPES.JSON(rows, marks)}`,
  "JSON in a string": (rows, marks) => JSON.stringify(ENVELOPES.JSON(rows, marks)),
  "JSON in a body": (rows, marks) => JSON.stringify({ body: ENVELOPES.JSON(rows, marks) }),
  "JSON with NaN": (rows, marks) => ENVELOPES.JSON(rows, marks).replace(/\}$/, ',"took":NaN}'),
  "coloured JSON": (rows, marks) => ENVELOPES.JSON(rows, marks).replace(/"\w+":/g, "\u001b[1;34m$&\u001b[0m"),
  "Python's repr": (rows, marks = {}) => python({ ...marks, orders: rows }),
  "Node's console": (rows, marks) => ENVELOPES.JSON(rows, marks).replace(/"(\w+)":/g, " $1: "),
  YAML: (rows, marks = {}) => `${fields(marks, (key, value) => `${key}: ${value}\n`, "")}orders:\n${yaml(rows)}`,
  XML: (rows, marks = {}) =>
    `<?xml version="1.0"?>\n<orders>${elements(marks)}\n${lines(rows, (row) => `<order>${elements(row)}</order>`)}\n</orders>`,
};

/** The same rows, in each form that tools print. */
export const FORMS = {
  ...ENVELOPES,
  "JSON Lines": (rows) => lines(rows, (row) => JSON.stringify(row)),
  "Python's dataclasses": (rows) =>
    `[${rows.map((row) => `Order(${fields(row, (key, value) => `${key}=${python(value)}`, ", ")})`)}]`,
  "columns and rows": (rows) => JSON.stringify({ columns: Object.keys(rows[0]), rows: rows.map(Object.values) }),
  "a split data frame": (rows) =>
    JSON.stringify({ columns: Object.keys(rows[0]), index: [...rows.keys()], data: rows.map(Object.values) }),
  "a data frame by column": (rows) =>
    JSON.stringify(Object.fromEntries(Object.keys(rows[0]).map((key) => [key, { ...rows.map((row) => row[key]) }]))),
  "a printed data frame": (rows) =>
    lines(padded(grid(rows), "padStart"), (row, at) => `${at === 0 ? " " : at - 1}  ${row.join("  ")}`),
  "a data frame's CSV": (rows) => csv(rows.map((row, index) => ({ "": index, ...row }))),
  "XML attributes": (rows) =>
    `<orders>\n${lines(rows, (row) => `<order ${fields(row, (key, value) => `${key}="${value}"`, " ")}/>`)}\n</orders>`,
  HTML: (rows) =>
    `<table class="grid">${lines(grid(rows), (row, at) => `<tr>${row.map((cell) => (at ? `<td>${cell}</td>` : `<th>${cell}</th>`)).join("")}</tr>`)}</table>`,
  CSV: csv,
  "CSV from a spreadsheet": (rows) => `\ufeff${lines(grid(rows), (row) => `${row.map(quoted).join(";")}\r`)}\n`,
  "CSV under a title": (rows) => `Query results:\n${csv(rows)}`,
  "CSV under comments": (rows) => `# exported by: sales, north\n# format: v2\n${csv(rows)}`,
  TSV: (rows) => lines(grid(rows), (row) => row.join("\t")),
  Markdown: (rows) => boxed(rows, "|-|").split("\n").slice(1, -1).join("\n"),
  psql: (rows) => {
    const [header, ...body] = padded(grid(rows)).map((row) => ` ${row.join(" | ")}`);
    return [header, rule(grid(rows), "-", "+"), ...body, `(${rows.length} rows)`].join("\n");
  },
  "psql, expanded": (rows) =>
    lines(rows, (row, at) => `-[ RECORD ${at + 1} ]---\n${fields(row, (key, value) => `${key} | ${value}`, "\n")}`),
  MySQL: (rows) => `${boxed(rows, "|-+")}\n${rows.length} rows in set (0.00 sec)`,
  SQLite: (rows) => lines(grid(rows), (row) => row.join("|")),
  "SQLite's box": (rows) => boxed(rows, "│─┼"),
  "SQLite's columns": (rows) => {
    const [header, ...body] = padded(grid(rows));
    return lines([header, header.map((name) => "-".repeat(name.length)), ...body], (row) => row.join("  "));
  },
};
