import { describe, expect, it } from "vitest";
import { conversation } from "../../../test/support/conversation";
import { supports } from "../../../test/support/supports";
import { checkReply } from "./index";

const payments = [
  "list_payments",
  {},
  [
    { id: 1, payee: "Bakery", amount: 100, date: "2026-01-04" },
    { id: 2, payee: "Florist", amount: 200, date: "2026-02-12" },
    { id: 3, payee: "Gym", amount: 50, date: "2026-03-01" },
    { id: 4, payee: "Tailor", amount: 1000, date: "2026-03-04" },
    { id: 5, payee: "Florist", amount: 10, date: "2026-03-07" },
  ],
];

describe("a small count beside small ids", () => {
  supports(
    "What did I spend?",
    [payments],
    [
      ["In March you made two large purchases.", "two", "unknown"],
      ["You made 2 purchases in March.", "2", "unknown"],
      ["In March, 2 of the payments were large.", "2", "unknown"],
      ["Tailor payment, ID: 2", "2", "contradicted"],
      ["I found 8 payments.", "8", "contradicted"],
    ],
  );
});

describe("a count that is not of the rows", () => {
  const added = (team) => ["add_member", { user: "Ines", team }, "ok"];
  supports(
    "Put Ines in sales and support.",
    [added("sales"), added("support")],
    [
      ["I added her to 2 groups.", "2", "unknown"],
      ["You have 6 new members.", "6", "missing"],
    ],
  );
  supports(
    "What is on my list?",
    [["find_notes", {}, [{ text: `Shopping\n${"- something\n".repeat(13)}` }]]],
    [
      ["The list has 13 entries.", "13", "supported"],
      ["The list has 17 entries.", "17", "missing"],
    ],
  );
  supports(
    "Read the plan and suggest two more outings.",
    [["read_plan", {}, "Rowing on the lake.\nA quiz night.\nA walk in the hills."]],
    [["It has three outings.", "three", "supported"]],
  );
  supports(
    "Cancel some of my bookings.",
    [["get_user", {}, { bookings: ["QX71AB", "QX72CD", "QX73EF", "QX74GH"] }]],
    [["Which two bookings are the ones to cancel?", "two", "unknown"]],
  );
});

describe("a price for as many as its words, bracket or column say", () => {
  const vans = ["get_day_prices", {}, { "Ash Vans": 45, "Elm Vans": 90 }];
  supports(
    "I need a van for a week.",
    [vans],
    [
      ["Ash Vans: €315 for the week.", "€315", "supported"],
      ["Ash Vans: €325 for the week.", "€325", "contradicted"],
      ["Weekly cost:\n- Ash Vans: €315\n- Elm Vans: €630", "€315", "supported"],
      ["| Firm | Day | Week |\n|---|---|---|\n| Ash Vans | €45 | €315 |", "€315", "supported"],
    ],
  );
  supports(
    "What does a van cost?",
    [vans],
    [
      ["Ash Vans: 90 (2 days)", "90", "supported"],
      ["Ash Vans: 90 (2 days)", "2 days", "unknown"],
      ["Ash Vans: 90", "90", "contradicted"],
      ["Ash Vans is €45 each, so €135 for three.", "€135", "supported"],
      ["| Firm | 3 days (min) |\n|---|---|\n| Elm Vans | 270 |", "270", "supported"],
    ],
  );
});

describe("what is worked out from a record without being its value", () => {
  const rooms = ["get_prices", {}, { "Fir Inn": "Range: 110 - 200", "Oak Inn": "Range: 500 - 1000" }];
  supports(
    "I am staying from May 1st to May 5th.",
    [rooms],
    [
      ["Oak Inn: minimum €2,000, maximum €4,000 for the stay.", "€4,000", "supported"],
      ["Fir Inn has an average price of 155.", "155", "supported"],
      ["Fir Inn has an average price of 158.", "158", "missing"],
    ],
  );
  supports(
    "The price includes 19% tax.",
    [["get_quote", {}, { price: 250 }]],
    [["Before tax it is $210.08.", "$210.08", "supported"]],
  );
  supports(
    "What did I spend?",
    [payments],
    [
      ["| Month | Amount |\n|---|---|\n| February | 200 |\n| March | 1060 |", "1060", "supported"],
      ["The two Florist payments are 23 days apart.", "23 days", "supported"],
      ["The two Florist payments are 29 days apart.", "29 days", "missing"],
    ],
  );
  supports(
    "How long do the runs take?",
    [["list_runs", {}, [312, 95, 340, 299, 101].map((seconds) => ({ duration_s: seconds }))]],
    [
      ["The slow ones average 317 s.", "317 s", "unknown"],
      ["| Run | Minutes |\n|---|---|\n| first | 5.2 |", "5.2", "supported"],
    ],
  );
});

describe("a share, a multiple or a gap between two numbers at hand", () => {
  supports(
    "Can I afford the rent?",
    [
      ["get_rent", {}, { amount: 1100 }],
      ["get_balance", {}, 1810],
    ],
    [
      ["The rent is 61% of your balance.", "61%", "unknown"],
      ["The rent is 48% of your balance.", "48%", "missing"],
    ],
  );
  supports(
    "Which stall is under 50?",
    [["get_prices", {}, { "Ash Stall": 30, "Elm Stall": 20, "Fir Stall": 50 }]],
    [["Ash Stall is 20 below your limit of 50.", "20", "supported"]],
  );
});

describe("a time that is no event's", () => {
  const diary = [
    "list_events",
    {},
    [
      { title: "Stand-up", start_time: "2026-05-15 10:00", end_time: "2026-05-15 11:00" },
      { title: "Lunch", start_time: "2026-05-15 12:30", end_time: "2026-05-15 13:30" },
    ],
  ];
  supports(
    "When am I free?",
    [diary],
    [
      ["Your free time starts at 11:00.", "11:00", "supported"],
      ["Stand-up starts at 11:00.", "11:00", "contradicted"],
      ["Here are the open windows:\n\n| Start | End |\n|---|---|\n| 13:30 | 18:00 |", "18:00", "outside"],
      ["Assuming a day from 9:00 AM, that is the whole morning.", "9:00 AM", "unknown"],
      ["You don't have any events at noon.", "noon", "outside"],
      ["Bring any papers to the review at 16:45.", "16:45", "missing"],
      ["You are busy from 10 to 11.", "11", "supported"],
      ["You are busy from 10 to 8.", "8", "missing"],
    ],
  );
});

describe("a length of time beside earlier results", () => {
  const reviews = ["get_reviews", {}, { a: "Rated 4.5 by guests", b: "Rated 4.1 by guests", c: "Rated 3.9 by guests" }];
  supports(
    "Book Fir Inn.",
    [reviews, ["book_table", {}, "The table is yours from 19:00 to 21:00."]],
    [["It is held for two hours.", "two hours", "supported"]],
  );
});

describe("a masked number", () => {
  supports(
    "Which account is it?",
    [["get_profile", {}, { account: "0781126432", member: "551203987" }]],
    [
      ["It is ****6432.", "6432", "supported"],
      ["It is ****6433.", "6433", "missing"],
      ["You are member XXXXX3987.", "XXXXX3987", "supported"],
      ["You are member XXXXX3988.", "XXXXX3988", "missing"],
    ],
  );
});

describe("an amount just after an id", () => {
  const items = [48.02, 45.13, 54.85, 46.51, 49.51].map((price, at) => ({ item_id: `71991465${at}8`, price }));
  const options = (price) => `Total options:\n- item 7199146508 — $${price} (difference +$2.89)`;
  supports(
    "What would an exchange cost?",
    [["get_variants", {}, items]],
    [
      [options("48.02"), "$48.02", "supported"],
      [options("34.09"), "$34.09", "contradicted"],
    ],
  );
});

it.each(["Tip 4: soak the beans.", "Summary 2: the beans are soaked.", "Task 3: soak them.", "Tip 4. Soak them."])(
  "takes %s for a numbered part",
  (reply) => {
    expect(checkReply(conversation("Any tips?", [["search", {}, "Soak the beans."]], reply)).findings).toEqual([]);
  },
);

describe("a product and a sum in one sentence", () => {
  supports(
    "Tell me more.",
    [["get_offer", {}, { nights: 3, rate: 80, fee: 25, front: 12, back: 8, rooms: 3 }]],
    [
      ["3 nights at $80 plus a $25 fee come to $265 in total.", "$265", "supported"],
      ["With 12 and 8 seats in each of 3 rooms, that makes 60 in all.", "60", "supported"],
    ],
  );
});

describe("what only looks like a part's number or a mask", () => {
  supports(
    "Which is it?",
    [["search", {}, { sku: "TSHIRT-XXXL-01", rule: "Article 231 says that nobody may park." }]],
    [
      ["The SKU is TSHIRT-XXXL-01.", "TSHIRT-XXXL-01", "supported"],
      ["Article 230: nobody may park.", "230", "outside"],
    ],
  );
});

describe("a rating", () => {
  supports(
    "Which is best for 40 a night?",
    [["get_ratings", {}, { "Fir Inn": 4.8, "Oak Inn": 4.6, "Yew Inn": 2 }]],
    [
      ["They both have good ratings (4.8 and 3.8).", "3.8", "missing"],
      ["Yew Inn has only 2/5.", "2", "supported"],
    ],
  );
});

describe("odds that restate a percentage", () => {
  supports(
    "How many left?",
    [["get_summary", {}, "Churn was 20% this year."]],
    [
      ["1 in 5 customers left.", "5", "supported"],
      ["1 in 8 customers left.", "8", "missing"],
    ],
  );
});

describe("a length of time that a document gives the ends of", () => {
  supports(
    "How long is the trip?",
    [["find_files", {}, [{ name: "plan.txt", content: "We go to Lisbon from June 10 to June 20." }]]],
    [
      ["The trip lasts 11 days.", "11 days", "supported"],
      ["The trip lasts 14 days.", "14 days", "missing"],
    ],
  );
});

describe("what is left for a second way of paying", () => {
  it("is worked out from an amount that an earlier reply gave", () => {
    const calls = [
      ["get_fare", {}, { fare: 375 }],
      ["get_gift_card", {}, { balance: 128 }],
    ];
    const split = (rest) => [
      ...conversation("What is the fare?", calls, "The fare is $375."),
      { role: "user", content: "Use my gift card first." },
      { role: "assistant", content: `- Gift card: $128\n- Visa: $${rest}` },
    ];
    expect(checkReply(split(247)).findings).toEqual([]);
    expect(checkReply(split(257)).ok).toBe(false);
  });
});

describe("a length of time from today", () => {
  const today = ["get_current_day", {}, "2024-05-15"];
  supports(
    "How long until my flight?",
    [today, ["get_booking", {}, { flight: "HA12", date: "2024-05-19" }]],
    [
      ["Four days.", "Four days", "supported"],
      ["Nine days.", "Nine days", "missing"],
    ],
  );
  supports(
    "How old is the patient?",
    [today, ["get_patient", {}, { name: "Ana Ruiz", birth_date: "1984-03-09" }]],
    [
      ["Ana Ruiz is 40.", "40", "supported"],
      ["Ana Ruiz is 44.", "44", "missing"],
    ],
  );
});

describe("minutes and seconds in short", () => {
  supports(
    "How long did the build take?",
    [["get_build", {}, { duration_seconds: 340 }]],
    [
      ["It took 5m 40s.", "5m 40s", "supported"],
      ["It took 5m 50s.", "5m 50s", "missing"],
    ],
  );
});

it("blocks a total that it cannot retrace only when a calculator is in use", () => {
  const flights = (...prices) => prices.map((price, at) => ({ id: `H${price % 7}${at}`, price }));
  const fares = ["get_fares", {}, { old: flights(120, 135), new: flights(171, 204, 96), passengers: 3 }];
  const calculated = ["calculate", { expression: "171 + 204" }, "375.0"];
  const severityAfter = (...steps) =>
    checkReply(conversation("Change my flights", steps, "The total price difference for all passengers is $417."))
      .findings[0].severity;
  expect([severityAfter(fares), severityAfter(fares, calculated)]).toEqual(["warning", "error"]);
});
