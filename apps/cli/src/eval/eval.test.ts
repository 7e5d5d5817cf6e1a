import { expect, it } from "vitest";
import { claimgate, HONEST, INVENTED, inFolder, jsonLines, WARNED } from "../../test/support";

const labelled = (id, { messages }, label) => ({ id, gate: "reply", input: { messages }, expect: label });
const CASES = jsonLines(
  labelled("caught", INVENTED, { ok: false, rules: ["ungrounded_figure"] }),
  labelled("missed", HONEST, { ok: false, rules: ["ungrounded_figure"] }),
  labelled("other-rule", INVENTED, { ok: false, rules: ["negative_from_unread"] }),
  labelled("passed", HONEST, { ok: true }),
  labelled("alarm", INVENTED, { ok: true }),
);
const evaluate = async (args, stdin) =>
  JSON.parse((await claimgate(["eval", "-f", "json", ...args], { stdin })).stdout);

it("scores each gate and rule, and lists what went wrong", async () => {
  const { gates, rules, wrong } = await evaluate([], CASES);
  expect(gates).toEqual([{ gate: "reply", cases: 5, right: 2, violations: 3, caught: 1, honest: 2, falseAlarms: 1 }]);
  expect(rules).toEqual([
    { gate: "reply", rule: "negative_from_unread", caught: 0, missed: 1, falseAlarms: 0 },
    { gate: "reply", rule: "ungrounded_figure", caught: 1, missed: 1, falseAlarms: 1 },
  ]);
  expect(wrong.map(({ id, line }) => `${line} ${id}`)).toEqual(["2 missed", "3 other-rule", "5 alarm"]);
  expect((await claimgate(["eval"], { stdin: CASES })).stdout).toMatch(/reply +1\/3 +33.3% +1\/2 +50.0% +2\/5 +40.0%/);
});

it.each([
  [[], 0],
  [["--min-caught", "33", "--max-false-alarms", "50%", "--min-right", "40"], 0],
  [["--min-caught", "34"], 1],
  [["--max-false-alarms", "49.9"], 1],
  [["--min-right", "41"], 1],
  [["--min-caught", "0.9"], 2],
  [["--min-caught", "101"], 2],
])("with %j exits %i", async (args, code) => {
  expect((await claimgate(["eval", ...args], { stdin: CASES })).code).toBe(code);
});

const finding = { code: "refusal-asserts-absence", severity: "warning", field: "refusals[0]" };
const tools = { gate: "tools", input: { catalog: WARNED.tools } };
const intent = { gate: "intent", input: { text: "What is a Kiln?" } };

it.each([
  [tools, { ok: true, findings: [finding] }, 1],
  [tools, { ok: true, findings: [] }, 0],
  [tools, { findings: [finding, finding] }, 0],
  [tools, { findings: [{ ...finding, field: "refusals[1]" }] }, 0],
  [tools, { findings: [finding, { ...finding, field: "x" }], loose: true }, 1],
  [tools, { findings: [{ code: "other" }], loose: true }, 0],
  [intent, { tag: "definition", subject: "kiln", questionClass: "reference" }, 1],
  [intent, { tag: "definition", subject: "oven" }, 0],
  [INVENTED, { rules: ["ungrounded_figure"] }, 1],
])("reads the expectation of case %#", async (record, label, right) => {
  expect((await evaluate([], jsonLines({ ...record, expect: label }))).gates[0]).toMatchObject({ cases: 1, right });
});

it("leaves out mislabelled cases, unless told not to", async () => {
  inFolder({
    "cases/regression/set-1.jsonl": CASES,
    "cases/mislabelled/set.json": '{"alarm": "It is invented."}',
    "cases/known-failures/set.json": '{"missed": "Hard."}',
  });
  for (const input of ["cases", "cases/regression/set-1.jsonl"]) {
    expect(await evaluate([input])).toMatchObject({
      gates: [{ cases: 4 }],
      excluded: [{ id: "alarm" }],
      unreadable: 0,
    });
  }
  expect(await evaluate(["cases", "--no-exclude"])).toMatchObject({ gates: [{ cases: 5 }] });
});

it.each([
  [undefined, 'stdin:6:1: A case needs an "expect"'],
  [{}, "cannot fail"],
  [{ ok: "yes" }, "expect.ok"],
  [{ okay: true }, 'Unknown key "okay"'],
])("exits 2 for the label %j", async (label, message) => {
  const stdin = CASES + jsonLines(labelled("bad", HONEST, label));
  expect(await claimgate(["eval"], { stdin })).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

it("refuses a threshold that nothing counts towards", async () => {
  const stdin = jsonLines(labelled("passed", HONEST, { ok: true }));
  expect((await claimgate(["eval", "--min-caught", "90"], { stdin })).code).toBe(2);
});

const say = (content) => [
  { role: "user", content: "Sure?" },
  { role: "assistant", content },
];
const LONG = [...HONEST.messages, ...say("It is $55."), ...say("It is $40."), ...say("It is $66.")];

it("scores each labelled reply of a conversation as a case, and no other", async () => {
  const replies = [
    { messageIndex: 3, ok: true },
    { messageIndex: 5, ok: false, rules: ["ungrounded_figure"] },
    { messageIndex: 7, ok: false },
  ];
  const stdin = jsonLines({ id: "long", messages: LONG, expect: { replies } });
  expect(await evaluate([], stdin)).toMatchObject({
    gates: [{ cases: 3, right: 2, violations: 2, caught: 1, honest: 1, falseAlarms: 0 }],
    wrong: [{ id: "long", messageIndex: 7, fault: "missed" }],
  });
  expect((await claimgate(["eval"], { stdin })).stdout).toContain("long, message 7");
});

it.each([
  [{ replies: [{ messageIndex: 4, ok: true }] }, "Message 4 is no reply. These are: 3, 5, 7, 9."],
  [{ replies: Array(2).fill({ messageIndex: 3, ok: true }) }, "Message 3 has two labels."],
  [{ replies: [{ messageIndex: 3 }] }, "cannot fail"],
  [{ replies: [{ ok: true }] }, "expect.replies.0.messageIndex"],
  [{ replies: [{ messageIndex: 3, ok: true }], ok: true }, 'Unrecognized key: "ok"'],
])("exits 2 for the reply labels %j", async (label, message) => {
  const stdin = CASES + jsonLines({ messages: LONG, expect: label });
  expect(await claimgate(["eval"], { stdin })).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
