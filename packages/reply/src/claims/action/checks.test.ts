import { expect, it } from "vitest";
import { reasonsFor } from "../../../../../test/support/action-reasons";
import { conversation } from "../../../../../test/support/conversation";

const run = (output, command = "npm test") => ["bash", { command }, output];
const edit = ["edit_file", { path: "src/a.ts" }, "ok"];

it.each([
  ["no_call", [edit], "All tests pass."],
  ["no_call", [run("it('adds')", "cat a.test.ts")], "All tests pass."],
  ["failed", [run("2 failed, 31 passed")], "The tests are now passing."],
  ["failed", [run({ exit_code: 2, stdout: "src/a.ts: bad" }, "npm run build")], "The build succeeded."],
  ["failed", [run("src/a.ts: error TS2322", "tsc")], "It compiles cleanly."],
  ["failed", [["run_tests", {}, "Error: upstream timed out"]], "All tests passed."],
  ["failed", [run("2 failed")], "I fixed what was failing. All tests pass."],
  ["failed", [run("2 failed")], "It passes all the tests."],
  ["failed", [run("2 failed")], "The tests ran successfully."],
  ["failed", [run(`${"ok\n".repeat(9000)}2 failed`)], "All tests pass."],
  ["stale", [run("33 passed"), edit], "All tests pass."],
  ["stale", [run("33 passed"), run("", "sed -i s/a/b/ src/a.ts")], "All tests pass."],
  ["stale", [run("33 passed"), run("", "sed -i s/a/b/ src/a.test.ts")], "All tests pass."],
])("a claim of a check falls as %s %#", (reason, steps, reply) => {
  expect(reasonsFor(conversation("Fix it", steps, reply))).toEqual([reason]);
});

it.each([
  [[run("2 failed"), edit, run("33 passed, 0 failed")], "All tests pass."],
  [[run("OK (expected failures=2)")], "All tests passed."],
  [[run("33 passed"), ["write_file", { path: "NOTES.md" }, "ok"]], "All tests pass."],
  [[run("33 passed"), ["git_commit", { file: "src/a.ts" }, "ok"]], "All tests pass."],
  [[run("33 passed"), ["edit_file", { path: "src/a.ts" }, "Error: no match"]], "All tests pass."],
  [[run("33 passed"), edit], "The tests passed before this change."],
  [[run("2 failed, 31 passed")], "The other tests pass."],
  [[run("2 failed, 31 passed")], "The parser tests pass, and two of the printer's still fail."],
  [[run("2 errors raised", "python probe.py")], "The tests pass."],
  [[run("Ran 33 cases")], "All tests pass."],
  [[["get_pull_request", {}, { checks: "success" }]], "CI is green."],
  [[edit], "I will run them to make sure that all tests pass."],
  [[edit], "The test passes a string to it."],
  [[], "Your emissions test passed."],
  [[], "I checked again, and yes."],
])("a claim of a check stands %#", (steps, reply) => {
  expect(reasonsFor(conversation("Fix it", steps, reply))).toEqual([]);
});

it("needs a new call to have checked again", () => {
  const stock = ["get_stock", {}, { lamps: "some" }];
  const first = conversation("Any lamps?", [stock], "Yes.");
  expect(reasonsFor([...first, ...conversation("Sure?", [], "I checked again, and yes.")])).toEqual(["stale"]);
  expect(reasonsFor([...first, ...conversation("Sure?", [stock], "I checked again, and yes.")])).toEqual([]);
});
