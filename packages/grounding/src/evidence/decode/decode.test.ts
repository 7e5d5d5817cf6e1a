import { expect, it } from "vitest";
import { decode } from "./index";

it.each([
  ['{"id": 12345678901234567890, "rate": 1.5e-3}', { id: "12345678901234567890", rate: 0.0015 }],
  [
    "{'at': datetime.datetime(2025, 3, 9, 8, 5, tzinfo=timezone.utc), 'n': np.int64(4)}",
    { at: "2025-03-09 08:05", n: 4 },
  ],
  [
    "[(1, Decimal('2.50'), None), (2, 'it\\'s', True)]",
    [
      [1, "2.50", null],
      [2, "it's", true],
    ],
  ],
  ['{"__proto__": {"a": NaN}}', JSON.parse('{"__proto__": {"a": null}}')],
  ['note,n\n"two\nlines, ""quoted""",2', [{ note: 'two\nlines, "quoted"', n: 2 }]],
  ["id,name\n", []],
  ["<a:list xmlns:a='x'><a:item>R&amp;D</a:item></a:list>", { list: ["R&D"] }],
  ["<code>1</code><output>if a < b: <tag></output>", { code: 1, output: "if a < b: <tag>" }],
  [
    "| | Year ended | |\n|---|---|---|\n| | 2024 | 2023 |\n| Sales | 5 | 4 |",
    [{ "": "Sales", "Year ended 2024": 5, 2023: 4 }],
  ],
  ["*** 1. row ***\n  id: 7\nname: Ash", [{ id: 7, name: "Ash" }]],
  [
    "7|Ash\n8|Elm\n",
    [
      [7, "Ash"],
      [8, "Elm"],
    ],
  ],
  [`logo data:image/png;base64,${"iVBORw0K42".repeat(30)} end`, "logo data:image/png;base64, end"],
])("decodes %j", (text, data) => expect(decode(text)?.data).toEqual(data));

it.each([
  "[INFO] started in 4 ms",
  '"Stop," she said.',
  "Dear Ana,\nthanks, and goodbye.",
  "Well, no\nSorry, yes",
  "Boxes, Crates, Pallets\n---\nWe make them.",
  "{name} will be replaced",
])("leaves %j as prose", (text) => expect(decode(text)).toBeUndefined());

it("keeps the words around data, and says when the data is cut short", () => {
  expect(decode('Found: {"a": [1, 2, 3... (truncated)')).toMatchObject({ data: { a: [1, 2] }, isCut: true });
  expect(decode('Found: {"a": 1} in 3 ms').words).toMatch(/Found:\s+in 3 ms/);
});
