import { describe, expect, it } from "vitest";
import { conversation } from "../../../test/support/conversation";
import { checkReply } from "./index";

const blockedIn = (steps, reply) =>
  checkReply(conversation("What would it cost?", steps, reply))
    .findings.filter(({ severity }) => severity === "error")
    .map(({ span }) => reply.slice(span.start, span.end));

const sortedKeys = (value) =>
  JSON.stringify(value, (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each,
  );

describe.each([
  ["as it is", (value) => value],
  ["with sorted keys", sortedKeys],
  ["in an envelope", (data) => ({ success: true, data })],
])("a result %s", (_, laidOut) => {
  const train = (train_number, date, departs, arrives) => ({ train_number, date, departs, arrives });
  const legs = [
    { train_number: "TR107", date: "2026-03-02" },
    { train_number: "TR114", date: "2026-03-04" },
  ];
  // Enough days that they are not all searched, and enough trains on the first that its date picks out none.
  const timetable = Array.from({ length: 56 }, (_, at) =>
    train(`TR${200 + at}`, `2026-03-${at < 28 ? `${at + 1}`.padStart(2, "0") : "02"}`, "06:00", "07:00"),
  );

  it("joins its rows to another tool's by their id", () => {
    const steps = [
      ["get_booking", { id: "BK7Q2M" }, laidOut({ booking_id: "BK7Q2M", legs })],
      ["search_trains", {}, laidOut([train("TR107", "2026-03-02", "08:00", "13:30"), ...timetable])],
      ...Array.from({ length: 12 }, (_, at) => ["ping", { at }, "ok"]),
    ];
    expect(blockedIn(steps, "Booking BK7Q2M has a leg of 5.5 hours.")).toEqual([]);
    expect(blockedIn(steps, "Booking BK7Q2M has a leg of 9.5 hours.")).toEqual(["9.5 hours"]);
  });

  it("is read again row by row", () => {
    const stock = (lamps) => [
      { sku: "DK-11", category: "office", price: 310 },
      { sku: "LM-42", category: "office", price: lamps },
    ];
    const read = (lamps) => ["list_stock", {}, laidOut(stock(lamps))];
    const [finding] = checkReply(conversation("And now?", [read(45), read(52)], "It costs $45.")).findings;
    expect(finding.message).toContain("52");
  });
});

it("works out a bare amount from fields that are in cents", () => {
  const steps = [
    ["get_card", {}, { id: "GC-4332", balance_cents: 8600 }],
    ["charge", { card: "GC-4332" }, { id: "OR-9071", amount_cents: 7196 }],
  ];
  const reply = (left) => `- Charged: 71.96\n- Gift card GC-4332 balance after the charge: ${left}`;
  expect(blockedIn(steps, reply("14.04"))).toEqual([]);
  expect(blockedIn(steps, reply("19.04"))).toEqual(["19.04"]);
});

describe.each([":", " -", " –", " —"])("a label that ends in %j", (mark) => {
  const steps = [["get_quote", {}, { fare: 2010, voucher: 500 }]];

  it("is no term of the sum after it", () => {
    expect(blockedIn(steps, `- Option 1${mark} $2,010 - $500 = $1,510`)).toEqual([]);
    expect(blockedIn(steps, `- Option 1${mark} $2,010 - $500 = $1,410`)).toEqual(["$1,410"]);
  });

  it("picks out the amounts that a total adds up", () => {
    const quotes = [
      [594, 12],
      [925, 31],
      [418, 47],
    ];
    const results = quotes.map(([saved, tax], at) => ["get_quote", { at }, `Savings: $${saved}. Tax: $${tax}.`]);
    const lines = quotes.map(([saved, tax]) => `- Savings${mark} $${saved}\n- Tax${mark} $${tax}`).join("\n");
    expect(blockedIn(results, `${lines}\n\nYour savings come to a total of $1,937.`)).toEqual([]);
  });
});

it.each([" [1].", ".[1]", ".【4:0†source】", " ✅ Anything else?", ", okay?"])(
  "catches a claim that ends in %j",
  (end) => {
    const rulesOf = (result, claim) =>
      checkReply(conversation("Cancel my open orders.", [result], claim + end))
        .findings.map(({ rule }) => rule)
        .filter((rule) => rule !== "ungrounded_citation");
    const [listed, cancelled] = [
      ["list_orders", {}, [{ id: "K-101", status: "open" }]],
      ["cancel_order", { id: "K-101" }],
    ];
    expect(rulesOf(listed, "You have no open orders")).toEqual(["negative_contradicted"]);
    expect(rulesOf([...cancelled, "Error: timed out"], "Your order has been cancelled")).toEqual(["action_not_done"]);
    expect(rulesOf([...cancelled, { ok: true }], "Your order has been cancelled")).toEqual([]);
  },
);

it("takes a figure from the attributes of a page", () => {
  const page = '<!doctype html><p>Lamp<img src="/l.png" alt="Rated 4.6 of 5"><div title="Only $42.50">Buy';
  const steps = [["fetch", { url: "https://shop.example" }, page]];
  expect(blockedIn(steps, "It is rated 4.6 and costs $42.50.")).toEqual([]);
  expect(blockedIn(steps, "It costs $43.50.")).toEqual(["$43.50"]);
});

describe("a reply that is marked up", () => {
  const fares = [
    "list_fares",
    {},
    [
      { line: "Harbour Express", fare: 42.5, url: "https://rail.example/he" },
      { line: "Valley Local", fare: 17.25, url: "https://rail.example/vl" },
    ],
  ];
  const html = (fare) =>
    `<h3>Harbour Express</h3><ul><li>Fare: $${fare}</li></ul><h3>Valley Local</h3><ul><li>Fare: $17.25</li></ul>`;
  const styled = (fare) => html(fare).replace(/<(h3|ul|li)>/g, '<$1 style="margin: 0 12px">');

  it.each([
    ["HTML", html],
    ["styled HTML", styled],
    ["styled HTML in JSON", (fare) => JSON.stringify({ body: styled(fare) })],
    ["line-break tags", (fare) => `Fares:<br>1. Harbour Express $${fare}<br>2. Valley Local $17.25<br>3. No other`],
    ["a table", (fare) => `<table width="100%"><tr><td colspan="3">Harbour Express</td><td>$${fare}</td></tr></table>`],
    ["speech", (fare) => `<speak>Harbour Express is $${fare}. <break time="300ms"/> Valley Local is $17.25.</speak>`],
    ["tags in JSON", (fare) => JSON.stringify({ text: `<result>\n1. Harbour Express: $${fare}\n</result>` })],
    ["JSON with a raw line break", (fare) => `{"text": "Fares:\n\\n1. Harbour Express: $${fare}"}`],
  ])("is judged by what it says: %s", (_, replyWith) => {
    expect(blockedIn([fares], replyWith("42.50"))).toEqual([]);
    expect(blockedIn([fares], replyWith("17.25"))).toEqual(["$17.25"]);
  });

  it("may show a file of markup that it read", () => {
    const file =
      '<div class="logo">\n  <img src="/l.png" width="120" height="48" />\n  <p id="a">Hello there</p>\n</div>';
    const reply = `The file contains:\n\n\`\`\`html\n${file}\n\`\`\``;
    expect(blockedIn([["read_file", { path: "a.html" }, file]], reply)).toEqual([]);
  });

  it("has the address of a link checked, and not its style", () => {
    const link = (page) => `<a style="font-size:14px" href="https://rail.example/${page}">Book</a> today.`;
    expect(blockedIn([fares], link("he"))).toEqual([]);
    expect(blockedIn([fares], link("book"))).toEqual(["https://rail.example/book"]);
  });
});
