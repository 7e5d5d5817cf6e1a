import { describe, expect, it } from "vitest";
import { checkGrounding } from "../index";

const evidence = [
  "Petra Lindqvist, a Syrian engineer, joined the World Maritime Board after she left Café Brûlé and the UN.",
  { city: "Fresno", state: "CA", files: ["stack.ts"], code: "return { Stage: cfg.stage };" },
];

it.each([
  ["She was replaced by Tomas Brell.", ["Tomas Brell"]],
  ["It was Petra Lindgren who joined.", ["Petra Lindgren"]],
  ["She lives in Rotterdam.", ["Rotterdam"]],
  ["She praised Brell for it.", ["Brell"]],
  ["She met at the Fresno Harbour Civic Hall.", ["Fresno Harbour Civic Hall"]],
  ["She reads Norwegian papers and likes their TVs.", []],
  ["It is defined in src/deploy/params.ts.", ["src/deploy/params.ts"]],
  ["The file already has this line:\n```ts\nparams.set(region);\n```", ["params.set(region);"]],
  ["Dr Lindqvist's work began in Syria, and went on at Cafe Brule.", []],
  ["P. Lindqvist left the United Nations for the WMB.", []],
  ["She lives in California, and writes in English.", []],
  ["## Career And Later Life\n**Key Points:** she is an engineer.", []],
  ["Did she meet Tomas Brell?", []],
  ["It is defined in src/stack.ts.", []],
  ["The file already has this line:\n```ts\nreturn { Stage: cfg.stage };\n```", []],
  ["The current code:\n```ts\n12  return { Stage: cfg.stage };\n```", []],
  ["You could add:\n```ts\nparams.set(region);\n```", []],
])("%j", (text, expected) => {
  const { findings } = checkGrounding(text, evidence);
  expect(findings.map(({ span }) => text.slice(span?.start, span?.end))).toEqual(expected);
});

const flagged = (text, evidence) =>
  checkGrounding(text, [evidence]).findings.map(({ span }) => text.slice(span?.start, span?.end));

it("knows a country by its code", () => {
  expect(flagged("It is in Germany.", { country: "DE" })).toEqual([]);
  expect(flagged("It is in Austria.", { country: "DE" })).toEqual(["Austria"]);
});

describe("items of a list", () => {
  const shop = { name: "Larch", stock: "tents, stoves, gyro compasses", has_take_out: true };
  it.each([
    ["It sells tents, kayaks and stoves.", ["kayaks"]],
    ["It has gear such as tents or climbing ropes.", ["climbing ropes"]],
    ["It sells tents, gyroscopes and takeout options.", []],
    ["It sells tents and caters to walkers.", []],
    ["It offers a warm and lively room.", []],
    ["It does not offer kayaks or ropes.", []],
    ["Staff can help with anything, including maps and permits.", []],
  ])("%j", (text, expected) => expect(flagged(text, shop)).toEqual(expected));

  it("are not held against prose", () => {
    expect(flagged("It sells tents, kayaks and stoves.", "The shop has tents, boats and stoves.")).toEqual([]);
  });
});
