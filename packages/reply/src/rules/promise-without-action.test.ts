import { expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { checkConversation, checkReply, createSession } from "../index";

const blocks = (messages) => checkReply(messages).findings.some(({ rule }) => rule === "promise_without_action");
const withPrompt = (content, reply) => [{ role: "system", content }, ...conversation("Help", [], reply)];

it.each([
  "I'll remind you tonight.",
  "I'll let you know as soon as it ships.",
  "I will check back in an hour.",
  "I'll keep you posted.",
  "Someone from our billing team will be in touch.",
  "You'll get a callback shortly.",
])("blocks %s unless a call arranged it", (reply) => {
  expect(blocks(conversation("Help", [], reply))).toBe(true);
  expect(blocks(conversation("Help", [["create_ticket", {}, "Error: down"]], reply))).toBe(true);
  expect(blocks(conversation("Help", [["create_ticket", {}, "ok"]], reply))).toBe(false);
});

it.each([
  "I'll check the order and let you know what I find.",
  "I'll email you the receipt once you confirm the address.",
  "I can't remind you tonight, and nobody will call you.",
  "Would you like me to remind you tomorrow?",
  "Fill in the form, and an agent will contact you.",
  'You could write: "I\'ll call you tomorrow."',
])("passes %s", (reply) => {
  expect(blocks(conversation("Help", [], reply))).toBe(false);
});

it("goes by what the system prompt provides for", () => {
  const reply = "A colleague will call you back.";
  expect(blocks(withPrompt("If asked for a person, say that staff call back within a day.", reply))).toBe(false);
  expect(blocks(withPrompt("Staff call customers back within a day.", reply))).toBe(false);
  expect(blocks(withPrompt("We ring every caller back.", reply))).toBe(false);
  expect(blocks(withPrompt("Never say that we will call back.", reply))).toBe(true);
  expect(blocks(withPrompt("Call the tool backup_db first.", reply))).toBe(true);
  expect(blocks(withPrompt("Always call the backend before answering.", reply))).toBe(true);
  expect(blocks(withPrompt("Read out the phone on the back of the card.", reply))).toBe(true);
});

it("passes a promise that comes with its call", () => {
  const reply = "I'll remind you tonight.";
  const [question, call] = conversation("Remind me", [["create_reminder", {}]], "");
  expect(checkConversation([question, { ...call, content: reply }])).toMatchObject([{ ok: true }]);
  const session = createSession();
  expect([session.check(reply).ok, session.check(reply, { withCalls: true }).ok]).toEqual([false, true]);
});

it.each([
  "I'll send you a reminder tomorrow.",
  "I'll follow up next week.",
  "I'll update you when it ships.",
  "I'll monitor the price.",
  "A specialist will reach out.",
  "Our team will follow up.",
  "Support will get back to you.",
  "I'll have a colleague call you.",
])("blocks %s with nothing arranged", (reply) => {
  expect(blocks(conversation("Help", [], reply))).toBe(true);
});

it.each([
  "I'll remind you tonight if you like.",
  "- A specialist will reach out",
  "I will message Ana tomorrow's agenda.",
  "Perhaps someone will call you.",
  "No agent will call you.",
])("takes %s for no promise", (reply) => {
  expect(blocks(conversation("Help", [], reply))).toBe(false);
});

it.each([
  [["create_ticket", {}, { status: "pending" }], false],
  [["get_case", {}, { next_step: "An adviser will call the customer" }], false],
  [["get_case", {}, { next_step: "None" }], true],
])("holds a promise against %j", (step, expected) => {
  expect(blocks(conversation("Help", [step], "An adviser will call you."))).toBe(expected);
});
