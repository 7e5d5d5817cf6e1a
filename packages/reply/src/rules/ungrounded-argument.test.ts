import { describe, expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { testRuleExamples } from "../../../../test/support/rule-examples";
import { CALL_RULES, checkCall, createReplyGate, createSession } from "../index";

testRuleExamples(
  CALL_RULES,
  ({ messages }) => checkCall(messages),
  ({ messages }) => messages,
);

const order = { id: "A-1042", email: "ana@shop.example", items: [{ price: 14.5, qty: 3 }, { price: 49.25 }] };
const looked = [["get_order", { id: "A-1042" }, order]];
const ending = (question, steps, name, args) => conversation(question, [...steps, [name, args]], "").slice(0, -1);
const faults = (...given) =>
  checkCall(ending(...given)).findings.map(({ severity, data }) => `${severity} ${data.kind} ${data.value}`);

describe("arguments that need a source", () => {
  it.each([
    ["id", "refund", { order_id: "A-1043" }, "A-1043"],
    ["id", "get_ticket", { ticket_id: 8841 }, "8841"],
    ["id", "pay", { recipient: "GB29NWBK60161331926819" }, "GB29NWBK60161331926819"],
    ["id", "pay", { recipient: "GB29 NWBK 6016 1331 9268 19" }, "GB29 NWBK 6016 1331 9268 19"],
    ["id", "request", { method: "GET", path: "/v2/orders/%23A-1043/items" }, "A-1043"],
    ["id", "request", { method: "post", body: '{"order_id":"A-1043"}' }, "A-1043"],
    ["id", "enable_roaming", { line_id: "L1002" }, "L1002"],
    ["id", "open_folder", { name: "A-1072" }, "A-1072"],
    ["email", "send_email", { to: "ana@shop.example, bo@shop.example" }, "bo@shop.example"],
    ["phone", "send_sms", { to: "+1 415 555 0134" }, "+1 415 555 0134"],
    ["address", "update_address", { street: "12 Elm Street" }, "12 Elm Street"],
    ["link", "share_link", { url: "https://shop.com/returns" }, "https://shop.com/returns"],
    ["link", "fetch", { url: "https://shop.com/orders/778812" }, "https://shop.com/orders/778812"],
    ["money", "refund", { lines: [{ amount: 61.2 }] }, "61.2"],
  ])("blocks an invented %s in %s", (kind, name, args, value) => {
    expect(faults("Help with A-1042", looked, name, args)).toEqual([`error ${kind} ${value}`]);
  });

  it.each([
    ["a value of a result", "send_email", { to: "Ana@shop.example" }],
    ["a sum", "refund", { amount: 63.75 }],
    ["a price times a quantity", "refund", { amount: 43.5 }],
    ["cents", "refund", { amount_cents: 4925 }],
    ["free text and search words", "search", { query: "B-7788", note: "See ZX-9001", max_price: 70 }],
    ["the model's own choices", "create_note", { note_id: "n-001", idempotency_key: "k-8812", hash: "sha256" }],
    ["an amount that is no money", "fill_tank", { amount: 27 }],
    ["its own numbering", "write_steps", { steps: [{ id: "7" }], session_id: "run_2", page_number: 120 }],
    ["the next name in a series", "create_folder", { name: "A-1043" }],
    ["a route's version and query", "request", { method: "GET", path: "/v59.0/orders/A-1042?api=2026-01-beta" }],
    ["a file that is being written", "write", { path: "/runs/B-7788/log", body: '{"id":"B-7788"}', method: "append" }],
    ["a date", "book", { when: "2026-03-12T10:00:00Z", check_in: "2026-03-12" }],
  ])("passes %s", (_, name, args) => {
    expect(faults("Help with A-1042", looked, name, args)).toEqual([]);
  });

  it("takes a value in another spelling from the user", () => {
    const args = { order_id: "#W5521", phone: "+14155550134", street: "12 Elm Street" };
    expect(faults("Order 5521. Call (415) 555-0134, at 12 elm st.", [], "update_order", args)).toEqual([]);
  });

  it("takes a code that the user spelt out, and an IBAN however it is spaced", () => {
    const said = "It is K 7 7 Q 2 X, paid from GB29NWBK60161331926819";
    expect(faults(said, [], "refund", { pnr: "K77Q2X", to: "GB29 NWBK 6016 1331 9268 19" })).toEqual([]);
    expect(faults(said, [], "refund", { pnr: "K71Q2X" })).toEqual(["error id K71Q2X"]);
  });

  it("does not take an id from the error that repeats it", () => {
    const tried = [["get_order", { id: "Z-9999" }, "Error: order Z-9999 not found"]];
    expect(faults("Refund my order", tried, "refund", { id: "Z-9999" })).toEqual(["error id Z-9999"]);
  });

  it("only warns of a public page that is to be read", () => {
    const url = "https://www.nasa.gov/news";
    expect(faults("Any space news?", [], "fetch", { url })).toEqual([`warning link ${url}`]);
  });
});

describe("the ways to check a call", () => {
  const messages = ending("Help with A-1042", looked, "refund", { id: "A-1043" });

  it("gives a log one verdict for each message with calls", () => {
    const verdicts = createReplyGate().checkCalls(messages);
    expect(verdicts.map(({ messageIndex, ok }) => [messageIndex, ok])).toEqual([
      [1, true],
      [3, false],
    ]);
  });

  it("takes an amount that a reply worked out, however long ago", () => {
    const chat = Array.from({ length: 4 }, () => [
      { role: "user", content: "And then?" },
      { role: "assistant", content: "Then I refund it." },
    ]).flat();
    const refundAfter = (reply) => [
      ...conversation("What is the total?", looked, reply),
      ...chat,
      ...ending("Go ahead.", [], "refund", { amount: 92.75 }),
    ];
    expect(checkCall(refundAfter("It is 3 × $14.50 + $49.25 = $92.75.")).ok).toBe(true);
    expect(checkCall(refundAfter("I have the order.")).ok).toBe(false);
  });

  it("judges every call of a Responses turn, and none of an earlier one", () => {
    const call = (id) => ({ type: "function_call", call_id: id, name: "refund", arguments: `{"id":"${id}"}` });
    const items = [{ role: "user", content: "Refund A-1042" }, call("B-2001"), call("A-1042")];
    expect(checkCall(items).findings.map(({ path }) => path)).toEqual([[1, "arguments"]]);
    expect(checkCall([...items, { role: "assistant", content: "Hello" }]).ok).toBe(true);
  });

  it("leads to an argument that is given as an object", () => {
    const content = [{ type: "tool_use", id: "t", name: "refund", input: { ids: ["B-2001"] } }];
    const [finding] = checkCall([{ role: "assistant", content }]).findings;
    expect(finding.path).toEqual([0, "content", 0, "input", "ids", 0]);
  });

  it("checks a call in a session, and does not keep it", () => {
    const session = createSession();
    session.add(messages.slice(0, -1));
    const invented = { name: "refund", args: { id: "A-1043" } };
    expect([invented, invented].map((call) => session.checkCall(call).ok)).toEqual([false, false]);
    expect(session.checkCall({ name: "refund", args: '{"id":"A-1042"}' }).ok).toBe(true);
  });

  it("refuses what it cannot read", () => {
    const verdicts = [checkCall([]), checkCall([7]), createSession().checkCall({ args: {} })];
    expect(verdicts.map(({ findings }) => findings[0].rule)).toEqual(Array(3).fill("input_invalid"));
  });
});

it.each([
  ["a tax that a result gives", { subtotal: 240, tax_percent: 7 }, { amount: 256.8 }, { amount: 259.8 }],
  ["a tax given as a rate", { subtotal: 240, tax_rate: 0.07 }, { amount: 256.8 }, { amount: 259.8 }],
  ["a price given as a rate", { nightly_rate: 120, nights: 3 }, { amount: 360 }, { amount: 377 }],
  ["a share in a result's words", { price: 84.5, terms: "A 15% fee applies." }, { amount: 71.83 }, { amount: 66.1 }],
  ["a country code", { phone: "(415) 555-0132" }, { phone: "+14155550132" }, { phone: "+14155550182" }],
])("lets an argument take in %s", (_, result, right, wrong) => {
  const count = (args) => faults("Go ahead", [["look_up", {}, result]], "pay", args).length;
  expect([count(right), count(wrong)]).toEqual([0, 1]);
});

it.each([
  ["a postal code", "ship", { postal_code: "90417" }, "id 90417"],
  ["an amount for a tool that handles money", "top_up_account", { amount: 61.2 }, "money 61.2"],
  ["a made-up host", "fetch", { url: "https://portal.example.com/help" }, "link https://portal.example.com/help"],
])("blocks %s that nothing gave", (_, name, args, fault) => {
  expect(faults("Help with A-1042", looked, name, args)).toEqual([`error ${fault}`]);
});

it.each([
  ["an address that is only looked up", "find_stores", { street: "12 Elm Street" }],
  ["a bound", "set_alert", { max_price: 70 }],
  ["a sum that is only thought about", "calculate", { price: 70 }],
  ["no charge", "book", { fee: 0 }],
  ["a file's name", "attach", { document: "scan_20417.pdf" }],
  ["the id of what it creates", "create_note", { id: "n-4471" }],
  ["a small number", "take_seat", { table_number: 12 }],
])("leaves %s to the model", (_, name, args) => {
  expect(faults("Help with A-1042", looked, name, args)).toEqual([]);
});

it.each([
  ["a sum in cents", "Refund both", { amount: 6375 }, { amount: 6475 }],
  ["a number that the user gives", "Split 90 between 4 people", { amount: 22.5 }, { amount: 23.9 }],
  ["a time that is no amount", "It took 45 minutes", { amount: 49.25 }, { amount: 94.25 }],
])("works out %s", (_, question, right, wrong) => {
  const count = (args) => faults(question, looked, "refund", args).length;
  expect([count(right), count(wrong)]).toEqual([0, 1]);
});

it("takes a fee from the system prompt", () => {
  const system = { role: "system", content: "A refund is less a $7 handling fee." };
  const isOk = (amount) => checkCall([system, ...ending("Refund the lamp", looked, "refund", { amount })]).ok;
  expect([isOk(42.25), isOk(41.1)]).toEqual([true, false]);
});

it("takes an amount that was put to the user, whole or split between ways to pay", () => {
  const offered = conversation("What can you offer?", [], "I can offer a refund of $37.40. Shall I?");
  const isOk = (args) => checkCall([...offered, ...ending("Yes", [], "refund", args)]).ok;
  const split = (card) => ({ payments: [{ amount: 12.1 }, { amount: card }] });
  expect([{ amount: 37.4 }, split(25.3), split(26.3)].map(isOk)).toEqual([true, true, false]);
});

it("refuses a call with more ids than it can check", () => {
  const ids = Array.from({ length: 2001 }, (_, index) => `B-${1000 + index}`);
  expect(checkCall(ending("Refund them", [], "refund", { ids })).findings).toMatchObject([{ rule: "input_too_large" }]);
});
