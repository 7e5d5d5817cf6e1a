import { expect, it } from "vitest";
import { checkGrounding } from "../index";

const evidence = [
  "Petra Lindqvist, a Syrian engineer, joined the World Maritime Board after she left Café Brûlé and the UN.",
  { city: "Fresno", state: "CA", files: ["stack.ts"], code: "return { Stage: cfg.stage };" },
];

it.each([
  ["She was replaced by Tomas Brell.", ["Tomas Brell"]],
  ["It was Petra Lindgren who joined.", ["Petra Lindgren"]],
  ["She lives in Rotterdam.", ["Rotterdam"]],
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
