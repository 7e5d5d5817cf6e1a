import { expect, it } from "vitest";
import { conversation } from "../../../test/support/conversation";
import { checkReply } from "./index";
import { settingsOf } from "./options";

it("builds equal options once, unless they hold a function", () => {
  expect(settingsOf({ locale: "en-GB" })).toBe(settingsOf({ locale: "en-GB" }));
  const options = { toolResults: { find: () => undefined } };
  expect(settingsOf(options)).not.toBe(settingsOf(options));
});

it("follows options that are changed between checks", () => {
  const messages = conversation("Any refunds?", [["list_refunds", {}, "BUSY"]], "You have no refunds.");
  const options = { toolResults: { list_refunds: { empty: ["BUSY"], unread: [] } } };
  const before = structuredClone(options);
  expect(checkReply(messages, options).ok).toBe(true);
  options.toolResults.list_refunds.unread.push("BUSY");
  expect(checkReply(messages, options).ok).toBe(false);
  expect(checkReply(messages, before).ok).toBe(true);
});

it("does not lose what JSON cannot hold", () => {
  expect(() => checkReply([], { locael: undefined })).toThrow('Did you mean "locale"?');
  expect(() => checkReply([], null)).toThrow("The options must be an object");
  expect(settingsOf({ identifiers: [/[A-Z]{6}/] }).grounding.identifiers[0].test("QWERTY")).toBe(true);
});
