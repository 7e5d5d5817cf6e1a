import { expect, it } from "vitest";
import { checkGrounding } from "../index";

const evidence = [
  { policy: "Deposits are not refundable after booking. Guests must check out by noon and return all keys." },
  "`` i did n't see it go in , '' he said , `` i just heard the crowd . ''",
];
const reasons = (text, options) => checkGrounding(text, evidence, options).findings.map(({ data }) => data.reason);

it.each([
  "It says “Deposits are **not** refundable”.",
  'It says "guests must … return all keys".',
  'It says "[g]uests must check out by noon".',
  'It says "[they] must check out by noon".',
  'He said: "I didn\'t see it go in, I just heard the crowd."',
  'Deposits are not "refundable after booking", it says.',
  'He starred in "The Long Way to the Sea", a report says.',
  'That is the so-called "use it or lose it" rule.',
  'You could ask, "Can I get my deposit back if I cancel early?"',
  'Here is a note you could send: "Hello, I would like to cancel my stay next week."',
  'How about: "Stay a while, sleep in, come back." Or, shorter: "Rest here, then roam."',
  "The policy states:\n\n> Guests must check out by noon",
  "Here is some wording you can use:\n\n> Hello from the hotel!",
])("passes %j", (text) => {
  expect(reasons(text)).toEqual([]);
});

it.each([
  ['It says "deposits are refundable after booking".', "negation_dropped"],
  ['It says they are "refundable after booking".', "negation_dropped"],
  ['It says "deposits are ... refundable".', "negation_dropped"],
  ['It says "return all keys and check out".', "not_in_evidence"],
  ['"We always refund you," the policy says.', "not_in_evidence"],
  ["The policy states:\n\n> Guests may stay all day", "not_in_evidence"],
])("blocks %j", (text, reason) => {
  expect(reasons(text)).toEqual([reason]);
});

it.each(["never", "nowhere"])("blocks a quotation that drops %j", (negator) => {
  const { findings } = checkGrounding('It says "allowed on the grounds".', [
    `Dogs are ${negator} allowed on the grounds.`,
  ]);
  expect(findings.map(({ data }) => data.reason)).toEqual(["negation_dropped"]);
});

it("takes a team's own cues", () => {
  const text = 'Straight from the book: "pets stay free".';
  expect(reasons(text)).toEqual([]);
  expect(reasons(text, { phrases: { quotationCues: ["from the book"] } })).toEqual(["not_in_evidence"]);
});

it("finds a quotation in a page that breaks a word at its margin", () => {
  const page = ["Deposits are not refund-\nable after booking. Guests must use the self-\nservice desk."];
  const found = (words) => checkGrounding(`It says "${words}".`, page).ok;
  expect(["Deposits are not refundable", "Guests must use the self-service desk"].map(found)).toEqual([true, true]);
  expect(found("Deposits are not transferable after booking")).toBe(false);
});

it.each([
  ['It says refunds will be "given after the event starts".', false],
  ['It says refunds will not be "given after the event starts".', true],
])("sees a negation that stands one word back: %s", (text, ok) => {
  expect(checkGrounding(text, ["Refunds will not be given after the event starts."]).ok).toBe(ok);
});
