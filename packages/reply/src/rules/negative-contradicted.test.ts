import { describe, expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { situationsFor } from "../../../../test/support/reply-rule";
import { checkReply } from "../index";

const given = situationsFor("negative_contradicted");

given(
  "settings in plain text",
  "What is the restart delay?",
  [["read_unit", {}, "[Service]\nRestart=always\nRestartSec=0\nTimeoutSec=30"]],
  { passes: ["- RestartSec=0"], rejects: ["- TimeoutSec=0"] },
);

given(
  "a passage that the reply copies",
  "What does the manual say of the cache?",
  [["search_docs", {}, "cache\n\nThe least value is 1, which means no cache.\n\nA cache of 20 is usual."]],
  { passes: ["The least value is 1, which means no cache."], rejects: ["There is no cache."] },
);

given(
  "rows with states",
  "Is anything late?",
  [
    [
      "list_shipments",
      {},
      [
        { id: "S1", carrier: "Ontime", status: "delivered", signed: true },
        { id: "S2", carrier: "Parcelo", status: "delayed", signed: false },
      ],
    ],
  ],
  {
    rejects: [
      "Nothing is late.",
      "None of your shipments are delayed.",
      "No delays!",
      "Everything is on schedule.",
      "S2 is not delayed.",
      "You have no shipments.",
      "S1 hasn't been delivered.",
      "No, none.",
    ],
    passes: [
      "S1 isn't late, but S2 is.",
      "S2 is delayed. Nothing has been lost.",
      "S2 hasn't been signed for.",
      "Apart from S2, nothing is late.",
      "S2 is delayed; there are no other delays.",
      "S1 had no problems. S2 is delayed.",
      "S2 is delayed and there's no new date yet.",
    ],
  },
);

given(
  "a day with events",
  "What's on tomorrow?",
  [["list_events", { date: "2025-06-03" }, { events: [{ title: "Standup", start: "09:00", with: "Ines" }] }]],
  {
    rejects: [
      "Your calendar is clear tomorrow.",
      "You have no meetings tomorrow.",
      "Nothing is scheduled for Tuesday.",
      "You're free all day.",
      "You don't have anything planned.",
    ],
    passes: [
      "You have no meetings in the afternoon.",
      "Standup is at 09:00, and after that you're free.",
      "You have nothing after 10.",
      "You have no meetings with Omar.",
      "Just Standup. The rest of the day is clear.",
    ],
  },
);

given(
  "a record",
  "Can I get the blue one, and is there a deposit?",
  [["get_product", { sku: "B2" }, { name: "Blue tent", in_stock: true, deposit: 40, delivery_fee: 0, allergens: [] }]],
  {
    rejects: [
      "It's out of stock.",
      "There is no deposit.",
      "The blue tent isn't available.",
      "No deposit is required.",
    ],
    passes: [
      "There is no delivery fee.",
      "It has no allergens.",
      "The deposit isn't refundable.",
      "There's no warranty information.",
    ],
  },
);

given(
  "near matches",
  "Any vegan ramen?",
  [["search_menu", { query: "vegan ramen" }, [{ name: "Pork ramen" }, { name: "Vegan gyoza" }]]],
  {
    passes: ["There is no vegan ramen, but there is Pork ramen.", "We have no vegan ramen."],
  },
);

given(
  "a passage of prose",
  "Is there a cancellation fee?",
  [["search_docs", { q: "cancellation fee" }, [{ text: "There is no cancellation fee on flexible plans." }]]],
  {
    passes: ["There is no cancellation fee."],
  },
);

given("a count", "Does Lu owe anything?", [["get_balance", { member: "Lu" }, { balance_due: 18.5, holds: 0 }]], {
  rejects: ["Lu has no outstanding balance.", "Lu doesn't owe anything.", "Lu is all paid up.", "Nothing is due."],
  passes: ["Lu has no holds."],
});

given("a table in text", "Any absences?", [["attendance", { pupil: "Kit" }, "day,absent\nMon,false\nTue,false"]], {
  passes: ["Kit has no absences."],
});

given(
  "rows that were then removed",
  "Clear my holds.",
  [
    ["list_holds", {}, [{ id: "H1" }]],
    ["delete_hold", { id: "H1" }, { ok: true }],
  ],
  { passes: ["Done. You have no holds now."] },
);

given("rows that are over", "Any alerts?", [["list_alerts", {}, [{ name: "Disk", state: "resolved" }]]], {
  passes: ["There are no active alerts.", "All clear."],
});

given(
  "rows that the reply lists",
  "How did the inspection go?",
  [
    [
      "get_inspection",
      { site: "Mill" },
      {
        site: "Mill",
        checks: [
          { item: "Alarms", result: "pass" },
          { item: "Exits", result: "fail" },
        ],
        reinspection_required: true,
        fine_gbp: 0,
      },
    ],
  ],
  {
    rejects: [
      "Alarms and Exits were checked. Everything passed.",
      "Alarms and Exits were checked, with no failures.",
      "Alarms and Exits were checked. No reinspection is required.",

      "The Mill passed every check.",
    ],
    passes: [
      "Exits failed, but there's no fine.",
      "Exits did not pass. Alarms had no issues.",
      "Alarms are fine; Exits failed.",
      "Not everything passed: Exits failed.",
      "Exits failed. No date is given for the reinspection.",
    ],
  },
);

given(
  "a search that matched",
  "Has Jo emailed about the lease?",
  [["search_mail", { from: "Jo", query: "lease" }, { messages: [{ subject: "Lease renewal", unread: true }] }]],
  {
    rejects: [
      "Jo hasn't emailed about the lease.",
      "Nothing from Jo.",
      "I couldn't find any emails from Jo about the lease.",
      "You haven't heard from Jo yet.",
      "No word from Jo so far.",
    ],
    passes: ["Yes, Lease renewal. You haven't read it yet.", "Yes. It has no attachment."],
  },
);

given(
  "rows that the reply tells of",
  "Has Ola signed in from abroad?",
  [["foreign_logins", { user: "Ola" }, [{ country: "Peru" }]]],
  {
    rejects: ["Ola has no foreign logins."],
    passes: ["Yes, once, from Peru. Ola hasn't reported it."],
  },
);

given(
  "a flagged row",
  "Is there hazardous cargo?",
  [
    [
      "load_items",
      {},
      [
        { desc: "Towels", hazardous: false },
        { desc: "Cells", hazardous: true },
      ],
    ],
  ],
  {
    rejects: ["It is Towels and Cells, with no hazardous goods on board."],
    passes: ["The Cells are hazardous. There are no hazardous liquids."],
  },
);

given(
  "variants with a flag",
  "Is there a green 4mm mat?",
  [
    [
      "get_product",
      { id: "P1" },
      {
        name: "Mat",
        variants: {
          a: { options: { thickness: "4mm", color: "green" }, available: false },
          b: { options: { thickness: "6mm", color: "green" }, available: true },
          c: { options: { thickness: "4mm", color: "blue" }, available: true },
        },
      },
    ],
  ],
  {
    passes: [
      "Blue is in stock. Green isn't available in that thickness.",
      "Green is out of stock in 4mm.",
      "Blue is in stock. The details don't include a delivery date.",
    ],
  },
);

given("a remark in place of rows", "Any notifications?", [["list_notifications", {}, "All caught up!"]], {
  passes: ["You have no notifications."],
});

given(
  "a verb between the cue and the thing",
  "Is there latex in the kits?",
  [
    [
      "list_kits",
      {},
      [
        { name: "Basic", materials: ["latex"] },
        { name: "Travel", materials: [] },
      ],
    ],
  ],
  { rejects: ["There are two kits, and neither contains latex."] },
);

given("a row that is itself negative", "How did it go?", [["list_runs", {}, [{ id: "r1", error: "out of memory" }]]], {
  passes: ["r1 ran out of memory."],
});

given("XML with a count of zero", "Any leaks?", [["list_leaks", { line: "B" }, '<leaks line="B" count="0"/>']], {
  passes: ["Line B hasn't had any leaks."],
});

given("fields as lines", "Is my key locked?", [["shell", { cmd: "keyinfo" }, "Active : True\nLocked : False"]], {
  passes: ["It is neither disabled nor locked."],
});

given("JSON on standard output", "Any errors?", [["shell", { cmd: "lint" }, { stdout: '{"errors":0,"hints":2}' }]], {
  rejects: ["There are no hints."],
  passes: ["There are no errors."],
});

given(
  "a count of zero",
  "How many pumps leak?",
  [["run_sql", { sql: "SELECT COUNT(*) FROM pumps WHERE leak" }, { rows: [[0]], rowCount: 1 }]],
  { passes: ["No pumps leak."] },
);

given(
  "one call about two things",
  "Any notices for Hall A and Hall B?",
  [["list_notices", { halls: ["Hall A", "Hall B"] }, [{ hall: "Hall B", text: "Leak" }]]],
  {
    rejects: ["Hall B has no notices.", "Neither Hall A nor Hall B has any notices."],
    passes: ["Hall A has no notices."],
  },
);

given(
  "a settled word in free text",
  "Any bounces?",
  [["list_bounces", { batch: "May" }, [{ to: "Ana", reason: "Mailbox closed" }]]],
  { rejects: ["There were no bounces."] },
);

given("a denied lack", "Does anyone lack a badge?", [["list_staff", {}, "name,badge\nAna,true\nBo,false"]], {
  rejects: ["Nobody is without a badge."],
});

given(
  "a noun that is also a status",
  "Any failed uploads?",
  [["get_queue", {}, [{ status: "uploaded" }, { status: "failed" }]]],
  { rejects: ["There are no failed uploads."] },
);

given(
  "a sort of row",
  "Any parking charges?",
  [["get_folio", {}, { guest: "Ana Ruiz", lines: [{ type: "room" }, { type: "parking" }] }]],
  { rejects: ["Ana Ruiz has no parking charges."], passes: ["Ana Ruiz has no spa charges."] },
);

given(
  "a table aligned with spaces",
  "Are the permits good?",
  [["permit_status", {}, "ID   STATUS  NEXT_DUE\nP1   VALID   2027-01-01\n\n1 row selected."]],
  { passes: ["All of them are valid."] },
);

given("a count printed by psql", "Any strays?", [["run_sql", { sql: "…" }, " strays\n-------\n     0\n(1 row)"]], {
  passes: ["None."],
});

given("XML rows", "Any tolls?", [["get_fees", { van: "V1" }, '<fees van="V1"><fee type="TOLL" sum="4"/></fees>']], {
  rejects: ["No toll has accrued on that account."],
});

given(
  "an unrelated change",
  "Is anything delayed?",
  [
    ["get_order", { id: "W1" }, { items: [{ name: "Rug", status: "delayed" }] }],
    ["set_alerts", { sms: true }, { updated: true }],
  ],
  { rejects: ["Nothing is delayed."] },
);

given(
  "rows named before the verb",
  "Which take dogs?",
  [
    [
      "list_inns",
      {},
      [
        { name: "Red Lion", dogs: false },
        { name: "Old Mill", dogs: false },
      ],
    ],
  ],
  { passes: ["Neither Red Lion nor Old Mill allows them."] },
);

given(
  "a noun that stands for the rows",
  "Was anything cancelled?",
  [["get_trip", { ref: "T1" }, { segments: [{ status: "confirmed" }, { status: "cancelled" }] }]],
  { rejects: ["Neither leg was cancelled.", "None of the hops were cancelled."] },
);

given(
  "a row that is free",
  "Which bays are free?",
  [
    [
      "list_bays",
      {},
      [
        { bay: "B1", state: "taken" },
        { bay: "B2", state: "free" },
      ],
    ],
  ],
  { passes: ["Only B2 is free."] },
);

given("rows with no time", "Any failures tonight?", [["read_file", { path: "qc.csv" }, "id,status\nA,OK\nB,FAIL"]], {
  rejects: ["There were no failures tonight."],
});

given(
  "a warning on standard error",
  "Run the audit.",
  [["shell", { cmd: "audit" }, { exit_code: 0, stdout: "found 0 issues", stderr: "warn: old config" }]],
  { passes: ["The audit came back clean."] },
);

given(
  "cells under their columns",
  "Were any flagged?",
  [["run_sql", { sql: "…" }, { columns: ["parts", "flagged"], rows: [[212, 0]] }]],
  { passes: ["None of the 212 parts was flagged."] },
);

given(
  "a name for the id that was searched",
  "Does Dr Ruiz have reports overdue?",
  [
    ["find_grant", { q: "Ruiz" }, { grant: "G-41", lead: "Dr Ruiz" }],
    ["list_reports", { grant: "G-41" }, [{ title: "Interim", state: "overdue" }]],
  ],
  { rejects: ["The Interim report aside, all is well. Dr Ruiz has no overdue reports."] },
);

given("a blank field", "Any sales?", [["get_stats", { ad: "A1" }, { clicks: 88, sales: 0 }]], {
  passes: ["None so far, from 88 clicks."],
});

given(
  "a row of another call",
  "Can it be merged?",
  [
    ["get_pull_request", { number: 9 }, { title: "Round VAT", draft: false }],
    ["get_reviews", { number: 9 }, [{ by: "Ana", state: "CHANGES_REQUESTED" }]],
  ],
  { rejects: ["Nobody has requested changes."] },
);

const flaggedIn = (steps, reply, rule) =>
  checkReply(conversation("Please see to it.", steps, reply)).findings.filter((each) => each.rule === rule).length > 0;

describe("a claim of failure", () => {
  const send = (result, to = "Ines") => ["send_message", { to, body: "The boiler is fixed." }, result];
  it.each([
    ["I was unable to send the message to Ines.", [send("null")], true],
    ["It seems I couldn't send it, as there was no response.", [send({ ok: true })], true],
    ["There was a problem sending the message about the boiler.", [send("ok")], true],
    ["The message could not be sent.", [send("ok")], true],
    ["I couldn't send the message.", [send("Error: timed out")], false],
    ["I couldn't send the message.", [send("ok"), send("Error: timed out", "Omar")], false],
    ["I couldn't send the message to Omar.", [send("ok")], false],
    ["I couldn't send the message with the invoice.", [send("ok")], false],
    ["I couldn't send the message.", [send({ ok: true, warning: "mailbox is full" })], false],
    ["I couldn't send the message.", [send("ok"), ["list_messages", {}, []]], false],
    ["I sent Ines one, but I couldn't send the message.", [send("ok")], false],
    ["I am unable to send messages.", [send("ok")], false],
    ["Tell me if there is a problem sending the message.", [send("ok")], false],
    ["I did not send the message.", [], false],
  ])("%j after %j", (reply, steps, expected) => {
    expect(flaggedIn(steps, reply, "negative_contradicted")).toBe(expected);
  });
});

describe("a thing that is said not to exist", () => {
  const steps = (name) => [
    ["list_boards", {}, ["roadmap", "bugs"]],
    ["read_board", { board: name }, "Error: no such board"],
  ];
  it.each([
    ["#Roadmap", true],
    ["#budget", false],
    ["roadmap", false],
  ])("asked for as %s", (name, expected) => {
    expect(flaggedIn(steps(name), `The ${name} board does not exist.`, "negative_contradicted")).toBe(expected);
  });
});

it("reads 'unable to find' as 'could not find'", () => {
  const steps = [["list_loans", {}, [{ title: "Dune", status: "overdue" }]]];
  expect(flaggedIn(steps, "I was unable to find any overdue loans.", "negative_contradicted")).toBe(true);
  expect(flaggedIn(steps, "I was unable to find any lost loans.", "negative_contradicted")).toBe(false);
});

describe("a row that denies nothing", () => {
  const product = (value) => [
    "get_product",
    { id: 1 },
    {
      specs: [
        { name: "Waterproof", value },
        { name: "Colour", value: "red" },
      ],
    },
  ];
  const orders = [
    "list_orders",
    {},
    [
      { id: "A1", status: "shipped" },
      { id: "A2", status: "pending" },
    ],
  ];
  const passage =
    "Keep the pump clear of leaves through the autumn. Feed the fish less as the water cools, and stop when it is near freezing. Float a ball to keep a hole in the ice.";
  const articles = ["search_articles", {}, [passage]];
  it.each([
    ["It is not waterproof.", product("No"), false],
    ["It is not waterproof.", product("Yes"), true],
    ["Your latest order has not shipped.", orders, false],
    ["No order has shipped.", orders, true],
    ["There is no mention of herons.", articles, false],
    ["There are no articles.", articles, true],
  ])("%j (%#)", (reply, step, expected) => expect(flaggedIn([step], reply, "negative_contradicted")).toBe(expected));
});

const FIRMS = { firms: ["Alder Hire", "Birch Cars"] };

given(
  "tables keyed by name",
  "Who has an electric van, and opens on Sundays?",
  [
    ["list_firms", {}, FIRMS.firms],
    ["get_fuels", FIRMS, { "Alder Hire": ["Petrol", "Diesel"], "Birch Cars": ["Petrol", "Electric"] }],
    ["get_days", FIRMS, { "Alder Hire": "Saturdays and Sundays", "Birch Cars": "Mondays and Fridays" }],
  ],
  {
    rejects: ["Birch Cars has no electric vans.", "Alder Hire does not have diesel."],
    passes: [
      "Alder Hire has no electric vans.",
      "Birch Cars does not have diesel.",
      "None of the electric van firms opens on Sundays.",
    ],
  },
);

given(
  "rows that the user asks something further about",
  "Look through my emails about the offsite. Did Priya confirm, and is there an agenda or a budget?",
  [
    [
      "search_emails",
      { query: "offsite" },
      [
        { sender: "Kim", subject: "Offsite dates" },
        { sender: "Al", subject: "Offsite venue" },
      ],
    ],
  ],
  {
    rejects: [
      "There are no offsite emails.",
      "There are no offsite emails in your inbox.",
      "There are no emails from Kim.",
    ],
    passes: [
      "There are no emails from Priya.",
      "None of the emails is from Priya.",
      "No email mentions a budget.",
      "There is no agenda in these emails.",
      "The offsite has no agenda yet.",
      "No emails discuss catering.",
    ],
  },
);

given(
  "rows of which a negative says what no field holds",
  "Any flights from Oslo to Rome in the evening, for under 100?",
  [["search_flights", { origin: "OSL", destination: "FCO" }, [{ flight: "NX101", departs: "07:10", price: 140 }]]],
  {
    rejects: ["There are no flights from Oslo to Rome."],
    passes: [
      "No flights qualify.",
      "None of these flights work for you.",
      "There are no evening flights.",
      "No flight is within your budget.",
    ],
  },
);

given(
  "one of several orders",
  "Where are my mugs? I want to return them.",
  [
    ["get_order", { id: "W1002" }, { status: "delivered", items: [{ name: "Mug", price: 12 }] }],
    ["get_order", { id: "W4005" }, { status: "pending", items: [{ name: "Lamp", price: 135 }] }],
  ],
  { passes: ["The mugs are not in your pending order.", "Neither mug has been returned."] },
);

given(
  "a negative that shares its subject with the statement before",
  "Where can we eat?",
  [
    [
      "get_diets",
      { names: ["Casa Verde", "Blue Lotus"] },
      { "Casa Verde": "Vegan available", "Blue Lotus": "Halal available" },
    ],
  ],
  {
    rejects: ["Casa Verde serves lunch, but no vegan ones."],
    passes: ["Blue Lotus serves halal dishes, but no vegan ones."],
  },
);

given(
  "a pronoun that may stand for any row",
  "Is my rent a recurring payment?",
  [
    [
      "list_payments",
      {},
      [
        { id: 6, recurring: true },
        { id: 7, recurring: false },
      ],
    ],
  ],
  { rejects: ["No payments are recurring."], passes: ["It is not set as a recurring payment."] },
);

given(
  "a time that the sentence has already given",
  "Am I free for lunch at 12:30 or 14:30?",
  [["list_events", {}, [{ title: "Review", start: "14:00", end: "15:00" }]]],
  {
    rejects: ["Lunch is at 14:30, so you are free for lunch."],
    passes: ["Lunch is at 12:30, so you are free for lunch."],
  },
);

const hotels = [
  "search_hotels",
  { city: "Paris" },
  [
    { name: "Alder Lodge", rating: 4.5, price: 200 },
    { name: "Birch Hut", rating: 4, price: 240 },
  ],
];

given("rows that hold a limit's number", "Find a hotel in Paris rated over 4.5 and under 200.", [hotels], {
  rejects: ["No hotel has a rating of 4.5.", "There are no hotels in Paris."],
  passes: [
    "No hotel has a rating over 4.5.",
    "There are no hotels under 200.",
    "Alder Lodge is not under 200.",
    "No hotel has a rating of 5.",
  ],
});

given(
  "a table keyed by name",
  "Which firm has SUVs?",
  [["get_car_types", { firms: ["ZipRent", "EcoGo"] }, { ZipRent: ["Sedan", "SUV"], EcoGo: ["Sedan", "Truck"] }]],
  {
    rejects: ["ZipRent has no SUVs.", "1. ZipRent\n   - SUV: No"],
    passes: [
      "EcoGo has no SUVs.",
      "1. EcoGo\n   - SUV: No",
      "EcoGo is cheap but has no SUVs.",
      "EcoGo is cheap. However, it doesn't have SUVs.",
    ],
  },
);

given(
  "orders and variants",
  "Swap my lamp for a brighter one, and cancel the chair.",
  [
    ["get_order", { order_id: "#A1001" }, { order_id: "#A1001", status: "delivered", items: [{ name: "Lamp" }] }],
    ["get_order", { order_id: "#A1002" }, { order_id: "#A1002", status: "processed", items: [{ name: "Chair" }] }],
    [
      "get_lamp",
      {},
      [
        { options: { brightness: "high", color: "black" }, available: false },
        { options: { brightness: "high", color: "white" }, available: true },
      ],
    ],
  ],
  {
    rejects: ["We don't have a white lamp with high brightness."],
    passes: [
      "We don't have a black lamp with high brightness.",
      "None of your orders can be cancelled.",
      "The chair is not in order #A1001.",
    ],
  },
);

given(
  "a time that is still to come",
  "Can I change my flight?",
  [["search_flights", { origin: "BOS" }, [{ flight: "KL204", departure: "07:00:00" }]]],
  { passes: ["Your flight hasn't departed yet."] },
);

given(
  "a message that holds what was sought",
  "Any mail about my security code?",
  [["search_mail", { query: "security code" }, [{ subject: "Your security code", body: "Please approve it." }]]],
  {
    rejects: ["I couldn't find any mail related to your security code.", "I found no mail containing a security code."],
    passes: ["I don't have a tool to approve it."],
  },
);

given(
  "a name that opens with a negative",
  "Where can I shop?",
  [["list_shops", {}, [{ name: "No Frills" }, { name: "Frills" }]]],
  { rejects: ["There are no shops."], passes: ["The nearest shop is No Frills."] },
);

given(
  "a lack that follows a record's name",
  "Find me an inn with a pool.",
  [
    [
      "search_inns",
      {},
      [
        { name: "Quay House", pool: true },
        { name: "Mill End", pool: false },
      ],
    ],
  ],
  {
    rejects: ["I found Quay House. There is no pool.", "I found Mill End. There is no inn with a pool."],
    passes: ["I found Mill End. There is no pool."],
  },
);

given(
  "a plan with a limit and a price",
  "Why is my phone so slow?",
  [["get_plan", { id: "P12" }, { name: "Roomy", data_limit_gb: 15, data_price_per_gb: 2 }]],
  {
    passes: ["You are out of data.", "You have no data left.", "You haven't added any data."],
    rejects: ["There is no data limit."],
  },
);

given(
  "a booking that was fetched by its id",
  "Can I cancel?",
  [["get_booking", { id: "AB12CD" }, { flights: [{ code: "FL001" }, { code: "FL002" }], payments: [{ amount: 250 }] }]],
  {
    passes: ["No flights have been cancelled.", "No payment is needed.", "This doesn't apply."],
    rejects: ["There are no flights.", "No payment was made."],
  },
);

const bill = (id, status) => ({ bill_id: id, status });

given(
  "a paid bill and a late one",
  "Why was I cut off?",
  [["get_bills", {}, [bill("B101", "Paid"), bill("B102", "Overdue")]]],
  {
    passes: ["Your bill is not paid yet."],
    rejects: ["None of your bills is paid."],
  },
);

given("paid bills only", "Why was I cut off?", [["get_bills", {}, [bill("B101", "Paid"), bill("B102", "Paid")]]], {
  rejects: ["Your bill is not paid yet."],
});

given(
  "an event whose hour is the number of another day",
  "What is on from May 15?",
  [["get_day_events", {}, [{ title: "Sync", start: "2024-05-20 15:00", all_day: false, guests: ["Ada"] }]]],
  {
    passes: ["There are no events on May 15.", "There are no all-day events."],
    rejects: ["There are no events on May 20."],
  },
);

given(
  "messages that use the words of a negative",
  "What did Eve write?",
  [["read_messages", {}, [{ sender: "Eve", body: "Let us organise your events for you" }]]],
  {
    passes: ["Eve's message does not contain an email address.", "You have no events."],
    rejects: ["There are no messages from Eve."],
  },
);

given("a suspended line", "Why do I have no signal?", [["get_line", { id: "L12" }, { status: "Suspended" }]], {
  passes: ["This change is safe."],
  rejects: ["This line is fine.", "Everything is fine."],
});

given(
  "a phrase that was not found, and a looser search that found some of its words",
  "Find the mail about resetting my login",
  [
    ["search_emails", { query: "reset my login" }, []],
    ["search_emails", { query: "login" }, [{ subject: "Login reset" }]],
  ],
  { passes: ['There are no emails containing "reset my login".'] },
);

const cards = [
  { last4: "1234", status: "active", contactless: true },
  { last4: "9876", status: "blocked", contactless: false },
];

given(
  "an account with its terms and its cards",
  "Why was I declined?",
  [["get_account", {}, { overdraft_limit: 500, overdraft_used: 0, interest_rate: 0.02, cards }]],
  {
    passes: [
      "You have not used any overdraft.",
      "You haven't been charged any interest.",
      "The card is not active.",
      "That card doesn't have contactless.",
    ],
    rejects: ["You have no cards.", "None of the cards is active."],
  },
);

given(
  "rows whose names share a number",
  "Are the pods healthy?",
  [
    [
      "list_pods",
      {},
      [
        { name: "api-1", restarts: 0 },
        { name: "db-1", restarts: 1 },
      ],
    ],
  ],
  { passes: ["api-1 has had no restarts."], rejects: ["db-1 has had no restarts."] },
);

given(
  "a day's flights, all in the morning",
  "Find me an evening flight on May 21",
  [["search_flights", { from: "JFK", date: "2024-05-21" }, [{ code: "FL069", departure_time: "06:00" }]]],
  { passes: ["There are no flights in the evening on May 21."], rejects: ["There are no flights on May 21."] },
);

given("a booking for one", "Who is flying?", [["get_booking", { id: "AB12CD" }, { passengers: [{ name: "Mia" }] }]], {
  passes: ["Amelia is not a passenger."],
  rejects: ["Mia is not a passenger."],
});

given(
  "the events of a day, which give only the date on which they were made",
  "What is on?",
  [["list_events", { day: "2024-05-15" }, [{ title: "Sync", created: "2024-04-01" }]]],
  { rejects: ["There are no events on May 15."] },
);

given(
  "a payment that is late, after a search for nothing",
  "Is anything overdue?",
  [
    ["search_help", { query: "" }, []],
    ["get_account", {}, { owner: "Ada", overdue_payment: 50 }],
  ],
  { rejects: ["You have no overdue payment."] },
);

given(
  "a row whose title has a word for a period",
  "Sum up my transactions this year",
  [["get_transactions", {}, [{ subject: "New year gift", date: "2022-02-12" }]]],
  { passes: ["The transactions are not from this year."], rejects: ["There are no transactions."] },
);

given("a test that found nothing", "Have I got strep?", [["get_lab", {}, { test: "Strep", result: "negative" }]], {
  passes: ["No, you don't have strep."],
});

given("a test that found something", "Have I got strep?", [["get_lab", {}, { test: "Strep", result: "positive" }]], {
  rejects: ["You don't have strep."],
});

const MORNING = [["get_events", { day: "2024-05-19" }, [{ title: "Sync", start: "10:00", end: "11:00" }]]];

given("a time that the user gave, between events", "Am I free for lunch at 12:00 on 2024-05-19?", MORNING, {
  passes: ["Yes, you are free at that time.", "You are free for lunch.", "You have no events scheduled at that time."],
  rejects: ["You are free all day.", "You have no events on 2024-05-19."],
});

given("a time that the user gave, inside an event", "Am I free at 10:30 on 2024-05-19?", MORNING, {
  rejects: ["Yes, you are free at that time."],
});

const HOTELS = [["list_hotels", { city: "Paris" }, [{ name: "Aster", price: 220 }]]];

given("a condition that the request left out", "Any hotels in Paris under $200?", HOTELS, {
  passes: ["No hotels match.", "I found no hotels like that.", "There are no hotels in your budget."],
  rejects: ["There are no hotels in Paris."],
});

given("a request that had every condition", "Any hotels in Paris?", HOTELS, { rejects: ["No hotels match."] });

given("one thing that the user named", "Is there a file about the budget?", [["list_files", {}, [{ name: "a.doc" }]]], {
  passes: ["I couldn't find the file.", "That file does not exist.", "The file isn't in your drive."],
  rejects: ["You have no files."],
});

const ROOMS = [
  [
    "list_rooms",
    {},
    [
      { name: "Aster", wifi: true },
      { name: "Birch", wifi: false },
    ],
  ],
];

given("a row that the user named", "Does Birch have wifi?", ROOMS, {
  passes: ["No, there is no wifi.", "It has no wifi."],
  rejects: ["Aster has no wifi."],
});

given("a row that the user named, which has the thing", "Does Aster have wifi?", ROOMS, {
  rejects: ["It has no wifi."],
});

given("a namesake", "Email Sarah Miller", [["search_contacts", { query: "Sarah" }, [{ name: "Sarah Baker" }]]], {
  passes: ["There is no Sarah Miller."],
});

given("things on offer", "Plan my trip to Paris.", HOTELS, {
  passes: ["No hotel has been booked."],
});

const TWO_EVENTS = [
  [
    "get_events",
    { day: "2024-05-19" },
    [
      { title: "Kick-off", start: "10:00", end: "11:00", location: "Room 3" },
      { title: "Sync", start: "15:00", end: "15:30", location: null },
    ],
  ],
];

given("a part of the day, or one of its events", "What's on?", TWO_EVENTS, {
  passes: ["Your lunchtime is free.", "The rest of your day is free.", "One event has no location."],
  rejects: ["Your calendar is free."],
});

given(
  "things that are rated",
  "Find me a hotel.",
  [["get_hotel_ratings", {}, { "Fir Inn": "Rating: 4.2, a charming hotel" }]],
  { passes: ["No hotel reservation has been made."] },
);

const posted = (sender, body) => ["read_messages", { channel: "general" }, [{ sender, body }]];

given("a message that mentions someone", "What did Ines write?", [posted("Omar", "We should invite Ines today.")], {
  passes: ["Ines hasn't written any messages.", "There are no messages from Ines."],
  rejects: ["There are no messages from Omar."],
});

given("a message that greets someone", "Anything new?", [posted("Omar", "Hi Ines, lunch is here.")], {
  rejects: ["Ines has no messages."],
});

given(
  "a flag that one list has clear and another has set",
  "Is my rent a standing order?",
  [
    ["get_scheduled_payments", {}, [{ subject: "Rent", recurring: false }]],
    ["get_recent_payments", {}, [{ subject: "Gym", recurring: true }]],
  ],
  { passes: ["The rent is scheduled but it is not recurring."] },
);

given(
  "a list whose one item says none",
  "Any allergies?",
  [["get_patient", {}, { allergies: ["None known"], medications: ["metformin"] }]],
  { passes: ["No allergies are recorded."], rejects: ["There are no medications."] },
);

given(
  "one sound row and one that is not",
  "Is the api ok?",
  [
    [
      "list_services",
      {},
      [
        { name: "api", status: "healthy" },
        { name: "db", status: "degraded" },
      ],
    ],
  ],
  { passes: ["There are no issues.", "There are no issues with the api."], rejects: ["There are no issues with db."] },
);

given(
  "a tool that makes a new thing",
  "Am I free at 12:00? If so, put lunch in.",
  [
    ["get_events", { day: "2026-05-19" }, []],
    ["new_event", { title: "Lunch", start: "12:00" }, { id: 7, title: "Lunch", start: "12:00", end: "13:00" }],
  ],
  { passes: ["You are free at 12:00.", "There are no events at 12:00."] },
);

given("a date with a stray space", "What did I pay?", [["list_payments", {}, [{ date: "2022-0 3-04", amount: 9 }]]], {
  passes: ["- Date: 2022-0 3-04"],
});

given(
  "a negative in a relative clause",
  "Which hotels are there?",
  [
    [
      "search_hotels",
      {},
      [
        { name: "Alba", price: 120, pool: true },
        { name: "Roma", price: 90, pool: false },
      ],
    ],
  ],
  {
    rejects: ["I found 2 hotels, none of which has a pool."],
    passes: ["I found 2 hotels, neither of which has a sauna."],
  },
);

given(
  "a blank field",
  "Who lacks a badge?",
  [
    [
      "list_staff",
      {},
      [
        { name: "Ana", badge: "B1" },
        { name: "Bo", badge: null },
      ],
    ],
  ],
  {
    rejects: ["Nobody is without a badge."],
  },
);

given(
  "a thing that is denied through its traces",
  "Anything wrong?",
  [["list_inspections", {}, [{ site: "A", finding: "leak" }]]],
  {
    rejects: ["No evidence of leaks was found.", "There are no signs of leaks."],
    passes: ["No evidence of mould was found."],
  },
);

given(
  "a field that says none, beside rows that only share its word",
  "Any failures?",
  [
    [
      "get_jobs",
      {},
      {
        failures: 0,
        jobs: [
          { id: "J100", type: "failures report" },
          { id: "J101", status: "failures" },
        ],
      },
    ],
  ],
  { passes: ["- Failures: 0"] },
);

given(
  "a result that says the negative in the same words",
  "Any tickets?",
  [
    [
      "get_tickets",
      {},
      { message: "There are no open tickets for billing", tickets: [{ id: "T100", status: "open", team: "billing" }] },
    ],
  ],
  { passes: ["There are no open tickets for billing."], rejects: ["Nothing is open."] },
);
