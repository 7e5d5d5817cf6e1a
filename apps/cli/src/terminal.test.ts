import { expect, it } from "vitest";
import { counted, painterFor, printable } from "./terminal";

it.each([
  ["\u001b[2Jgone", "\\u001b[2Jgone"],
  ["a\r\nb\tc\u2028d", "a  b c d"],
  ["\u009b1m \u202eabc", "\\u009b1m \\u202eabc"],
  ["  ::error::x", "  :\\u003aerror::x"],
  ["see ##[error]x", "see ##\\u005berror]x"],
  ["std::vector, café 😀", "std::vector, café 😀"],
])("prints %j as %j", (text, printed) => expect(printable(text)).toBe(printed));

it.each([
  [true, {}, true],
  [false, {}, false],
  [true, { NO_COLOR: "1" }, false],
  [true, { NO_COLOR: "" }, true],
  [true, { TERM: "dumb" }, false],
  [false, { FORCE_COLOR: "1" }, true],
  [true, { FORCE_COLOR: "0" }, false],
])("with isTTY %s and %j, colour is %s", (isTTY, env, coloured) => {
  expect(painterFor({ isTTY }, env)("red", "x")).toBe(coloured ? "\u001b[31mx\u001b[39m" : "x");
});

it("counts in words", () => {
  expect([counted(1, "file"), counted(1234567, "reply", "replies")]).toEqual(["1 file", "1,234,567 replies"]);
});
