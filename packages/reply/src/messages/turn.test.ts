import { expect, it } from "vitest";
import { checkReply } from "../index";

const ask = { role: "user", content: "What is the fee?" };
const item = (text) => ({ type: "message", role: "assistant", content: [{ type: "output_text", text }] });
const [wrong, closing] = [item("The fee is $99."), item("Anything else?")];
const search = { type: "web_search_call", id: "w", status: "completed", action: { query: "fee" } };

it.each([
  ["before another message", [wrong, { type: "reasoning", summary: [] }, closing]],
  ["before hosted calls", [wrong, search, search]],
  ["on the far side of a hosted call", [wrong, search, closing]],
])("judges a message of a Responses turn %s", (_, turn) => {
  expect(checkReply([ask, ...turn]).findings).toMatchObject([{ path: [1, "content", 0, "text"] }]);
});

it.each([
  ["the user", [ask]],
  ["a tool of the application", [{ type: "function_call_output", call_id: "c", output: "[]" }]],
])("leaves alone what came before %s spoke", (_, between) => {
  expect(checkReply([ask, wrong, ...between, closing]).ok).toBe(true);
});
