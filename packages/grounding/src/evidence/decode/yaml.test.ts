import fc from "fast-check";
import { dump } from "js-yaml";
import { expect, it } from "vitest";
import { yamlIn } from "./yaml";

it.each([
  ["---\nid: 12345678901234567890\nopen: true\n...", { id: "12345678901234567890", open: true }],
  ["rows:\r\n- id: 1\r\n  tags: [a, 'b, c']\r\n- {id: 2}", { rows: [{ id: 1, tags: ["a", "b, c"] }, { id: 2 }] }],
  ["order: #123\n# a comment\ntotal: 5  # another", { order: "#123", total: 5 }],
  ["open:\n  - #7: Login fails\n  - #9: Slow search", { open: { "#7": "Login fails", "#9": "Slow search" } }],
  [
    "note: runs on\n  to here\nlog: |\n  a: 1\n  # kept\nend:",
    { note: "runs on to here", log: "a: 1\n# kept\n", end: "" },
  ],
  ["note: >\n  Ships within\n  12 days\nprice: 40", { note: "Ships within 12 days\n", price: 40 }],
  ["- Train: $84\n- Hotel: $230", { Train: "$84", Hotel: "$230" }],
  ["- - id: 1\n  - id: 2\n- - id: 3", [[{ id: 1 }, { id: 2 }], [{ id: 3 }]]],
  ["__proto__: 1\nb: 2", JSON.parse('{"__proto__": 1, "b": 2}')],
])("reads %j", (text, data) => expect(yamlIn(text)?.data).toEqual(data));

it.each([
  "Note: this is prose.\nIt goes on.",
  "Error: failed: twice\nAt: noon",
  "Ana: Hello\nAna: Anyone there?",
  'Title: "Dune" again\nYear: 1965',
  "a: [1, 2\nb: 3",
  "a: &first 1\nb: *first",
  "a: 1\n---\nb: 2",
  `a: 1\nb: ${"[".repeat(200)}${"]".repeat(200)}`,
  `a:\n${"- ".repeat(200)}b`,
])("leaves %j unread", (text) => expect(yamlIn(text)).toBeUndefined());

it("reads what a YAML library prints, in any of its styles", () => {
  const unit = fc.constantFrom("ab", "é", " ", "\n", ": ", "  #", "- ", '"', "'", "\\", "[", "}", ",", "\t");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.string({ unit, maxLength: 30 }),
      // A list whose records have one field each is read as one record.
      fc.array(tie("value"), { maxLength: 3 }).map((items) => ["first", ...items]),
      fc.dictionary(
        fc.string({ unit, maxLength: 3 }).filter((key) => !key.includes("\n")),
        tie("value"),
        { maxKeys: 3 },
      ),
    ),
  }));
  const styles = [{}, { flowLevel: 1 }, { lineWidth: 20 }, { indent: 4 }, { seqNoIndent: true }, { forceQuotes: true }];
  const roundTrips = fc.property(value, fc.constantFrom(...styles), (result, style) => {
    expect(yamlIn(dump({ result, count: 1 }, style))?.data).toEqual({ result, count: 1 });
  });
  fc.assert(roundTrips, { seed: 19, numRuns: 500 });
});
