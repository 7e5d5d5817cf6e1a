import { describe, expect, it } from "vitest";
import { chat, HONEST, INVENTED, jsonLines } from "../../test/support";
import { Finder } from "./finder";
import { indented } from "./json-text";
import { checkPasted } from "./pasted";

/** The text with the value at `path` in «». */
function found(text, path) {
  const { start, end } = new Finder(text).at(path).span;
  return `${text.slice(0, start)}«${text.slice(start, end)}»${text.slice(end)}`;
}

// Each value is there twice, so only the right row will do.
it.each([
  ["JSON", '[{"name":"Ash","fee":1.10},{"name":"Elm","fee":«1.10»}]', [1, "fee"]],
  ["JSON in JSON", '{"a":5,"body":"{\\"a\\":5,\\"b\\":«5»}"}', ["body", "b"]],
  ["YAML in JSON", '{"out":"low: 5\\n«high: 5»"}', ["out", "high"]],
  ["JSON Lines", '{"fee":5}\n{"«fee":5»}', [1, "fee"]],
  ["YAML", "- name: Ash\n  note: 'fee 5,\n    or so'\n  fee: 5.0\n- name: Elm\n  note: null\n  «fee: 5.0»", [1, "fee"]],
  ["a YAML record", "- name: Ash\n  fee: 5\n- «name: Elm\n  fee: 5»\n- name: Oak\n  fee: 5", [1]],
  ["Python", "[{'at': datetime.date(2024, 5, 1), 'ok': None, 'n': 5}, {'ok': True, '«n': 5»}]", [1, "n"]],
  ["CSV", "name,low,high\nAsh,5,5\nElm,5,«5»\nOak,5,5", [1, "high"]],
  ["a Markdown table", "| name | fee |\n| --- | --- |\n| Ash | 5 |\n| Elm | «5» |", [1, "fee"]],
  ["tags", "<low>5</low><«high>5»</high>", ["high"]],
])("finds a path of the trace in %s", (_form, marked, path) => {
  expect(found(marked.replace(/[«»]/g, ""), path)).toBe(marked);
});

it("lays out JSON as JSON.stringify does, but keeps each number as it was written", () => {
  const value = { a: [], b: {}, c: [1, { d: 'x, "y": [z]\\' }], e: null };
  expect(indented(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
  expect(indented('[12345678901234567890, 1.10,"\\u05e9"]')).toBe('[\n  12345678901234567890,\n  1.10,\n  "ש"\n]');
});

const RESULT = '{"id":12345678901234567890,"version":1.10}';

it.each([
  ["a string", JSON.stringify(RESULT)],
  ["an object", RESULT],
])("shows and saves a result that was logged as %s with every digit", async (_form, content) => {
  const log = JSON.stringify(chat("Done.", "?")).replace('"\\"?\\""', () => content);
  const [{ exhibits, input }] = (await checkPasted(`\n\n  ${log}`)).records;
  expect(exhibits[2].text).toBe('{\n  "id": 12345678901234567890,\n  "version": 1.10\n}');
  expect(input).toBe(log);
});

it("highlights the figure itself in a long text", async () => {
  const evidence = [
    "The plant opened long ago, and after many changes it now treats 1200 litres in each hour of the day.",
  ];
  const record = { gate: "grounding", input: { text: "It treats 1,200 litres.", evidence } };
  const [{ exhibits, verdicts }] = (await checkPasted(JSON.stringify(record))).records;
  const [{ exhibit, span }] = verdicts[0].claims[0].spots;
  expect(exhibits[exhibit].text.slice(span.start, span.end)).toBe("1200 litres");
});

describe("pasted text", () => {
  const outcome = async (...texts) => {
    const { records, problems } = await checkPasted(...texts);
    return [records.flatMap(({ verdicts }) => verdicts.map(({ gate, status }) => `${gate} ${status}`)), ...problems];
  };
  const line = {
    request: { messages: INVENTED.messages.slice(0, 3) },
    response: { choices: [{ message: INVENTED.messages[3] }] },
  };
  const csv = `id,messages\r\nc1,"${JSON.stringify(INVENTED.messages).replaceAll('"', '""')}"\r\n`;
  const broken = (text) => [[], expect.stringMatching(text)];

  it.each([
    ["a conversation, last reply included", [JSON.stringify(INVENTED.messages, null, 2)], [["reply blocked"]]],
    ["the same, with a draft", [jsonLines(INVENTED), "It is $40."], [["reply blocked", "reply passed"]]],
    ["a log line", [`\ufeff${jsonLines(line)}`], [["reply blocked"]]],
    ["several lines", [jsonLines(HONEST, INVENTED)], [["reply passed", "reply blocked"]]],
    ["CSV", [csv], [["reply blocked"]]],
    ["plain evidence", ["[1] The fee is $40.", "It is $55."], [["grounding blocked"]]],
    ["rows as evidence", ['[{"fee_usd": 40}]', "It is $40."], [["grounding passed"]]],
    ["a table as evidence", ["id,fee_usd\nA1,40\n", "It is $40."], [["grounding passed"]]],
    ["broken JSON", ['[\n  {"fee_usd": 40,}]', "It is $40."], broken(/^Line 2, column 18: Not valid JSON/)],
    ["broken CSV", ['id,messages\nc1,"[{'], broken(/^Not valid CSV/)],
    ["an unreadable conversation", ['{"messages": 3}', "It is $40."], broken(/messages/)],
    ["a record as the draft", ["", jsonLines(INVENTED)], broken(/Move it to the input/)],
    [
      "a draft for two records",
      [jsonLines(HONEST, HONEST), "$55"],
      [["reply passed", "reply passed"], expect.stringContaining("draft was not checked")],
    ],
  ])("reads %s", async (_name, texts, expected) => {
    expect(await outcome(...texts)).toEqual(expected);
  });
});
