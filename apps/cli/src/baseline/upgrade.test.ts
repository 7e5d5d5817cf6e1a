import { expect, it } from "vitest";
import { chat, claimgate, INVENTED, inFolder, jsonLines, parseLines } from "../../test/support";

const PROMISE = chat("Yes, we fully guarantee it, and we swear.");
const LOG = [
  INVENTED,
  { id: "advice", messages: chat("Wait 45 seconds before you retry.") },
  { id: "promise", messages: PROMISE },
  { messages: PROMISE },
];

/** What the first release wrote for that log, when the rule `promise` flagged "fully guarantee". */
const FIRST_RELEASE = `{
  "version": 1,
  "findings": [
    {"rule":"promise","fingerprint":"b7c558b3a5cb8cc4c217","count":1},
    {"rule":"promise","id":"promise","fingerprint":"995aee5b5e326900f7a8","count":1},
    {"rule":"ungrounded_figure","id":"advice","fingerprint":"f64d7a38c2509d8fbc51","count":1},
    {"rule":"ungrounded_figure","id":"invented","fingerprint":"eba70e6b303587819358","count":1}
  ]
}
`;

/** The rules still reported for each record, when `promise` flags each of `phrases`. */
async function reported(phrases, log = LOG) {
  const rule = `{ id: "promise", gate: "reply", severity: "error", summary: "", *check({ text }) {
    for (const words of text.includes("guarantee") ? ${JSON.stringify(phrases)} : []) {
      const start = text.indexOf(words);
      yield { message: "New.", span: start < 0 ? undefined : { start, end: start + words.length } };
    }
  } }`;
  inFolder({ "old.json": FIRST_RELEASE, "claimgate.config.mjs": `export default { rules: [${rule}] };` });
  const { stdout } = await claimgate(["check", "--baseline", "old.json", "-f", "jsonl"], { stdin: jsonLines(...log) });
  return parseLines(stdout).map(({ findings }) => findings.map(({ rule }) => rule));
}

it.each([
  ["is the same", "fully guarantee"],
  ["has shrunk", "guarantee"],
  ["has grown", "Yes, we fully guarantee it"],
  ["has shifted", "guarantee it,"],
  ["is gone", "no such words"],
])("knows a finding of the first release whose span %s", async (_name, words) => {
  expect(await reported([words])).toEqual([[], [], [], []]);
});

it.each([
  ["other words of the text", ["swear"]],
  ["a second finding beside one that moved", ["guarantee", "fully"]],
  ["a second finding beside one that stayed", ["guarantee", "fully guarantee"]],
])("still reports %s", async (_name, phrases) => {
  expect(await reported(phrases)).toEqual([[], [], ["promise"], ["promise"]]);
});

it("still reports the same words in a text that changed", async () => {
  expect(await reported(["guarantee"], [{ id: "promise", messages: chat("We fully guarantee it.") }])).toEqual([
    ["promise"],
  ]);
});
