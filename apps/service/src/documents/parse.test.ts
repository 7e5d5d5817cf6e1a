import { expect, it } from "vitest";
import { parseDocument } from "./parse";

const BODY =
  "# Flushing a Main\n\n## Prerequisites\n\n* The **valve** key\n  is at hand &amp; clean.\n\n## Work\n### Opening\n3) Open it.\n";
const file = (fields = "", body = BODY) => `---\ndoc_number: WI-7\nrevision: 1.10\n${fields}\n---\n${body}`;
const parse = (text) => parseDocument(Buffer.from(text), "wi-7.md");

it("reads the identity as written, and the sections as plain text", () => {
  expect(parse(file("Effective Date: 3rd March 2025\nauthorizing-role: Engineer\nkeywords: hydrant"))).toEqual({
    docNumber: "WI-7",
    revision: "1.10",
    title: "Flushing a Main",
    kind: "procedure",
    effectiveDate: "2025-03-03",
    authorisingRole: "Engineer",
    superseded: false,
    keywords: ["hydrant"],
    sourceFile: "wi-7.md",
    sections: [
      { heading: "Prerequisites", text: "- The valve key is at hand & clean." },
      { heading: "Work / Opening", text: "3. Open it." },
    ],
  });
});

it.each([
  ["CRLF", file().replaceAll("\n", "\r\n")],
  ["a byte-order mark", `\uFEFF${file()}`],
  ["UTF-16", Buffer.from(`\uFEFF${file()}`, "utf16le")],
  ["no-break spaces", file().replaceAll(" ", "\u00a0")],
  ["colour codes", file().replace("# Flushing a Main", "\x1b[1m# Flushing a Main\x1b[0m")],
  ["fields of its own", file("owner: Networks")],
  ["a blank field", file("effective_date:")],
])("reads a file with %s the same", (_, text) => {
  expect(parse(text)).toEqual(parse(file()));
});

it.each(["status: Superseded", "status: withdrawn", "superseded: yes"])("takes %j as out of force", (field) => {
  expect(parse(file(field)).superseded).toBe(true);
});

it.each([
  [BODY, "must start with front matter"],
  ["---\ntitle: A\n---\nText", "`doc_number` is missing; `revision` is missing"],
  [file("effective_date: 03/04/2025"), '`effective_date` is "03/04/2025": write it as YYYY-MM-DD'],
  [file("effective_date: 2025-02-30"), "write it as YYYY-MM-DD"],
  [file("status: draft"), "`status` must be one of"],
  [file("superceded: true"), "did you mean `superseded`?"],
  [file("", "# T\na\0"), "it holds a NUL"],
  [file("title: A: B"), "not valid YAML at line 4"],
  [file("", "Text"), "it has no title"],
  [file("", "# Title"), "it has no text"],
  [Buffer.from(file("", "# T\n5 °C"), "latin1"), "it is not UTF-8"],
])("refuses bad file %#", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});
