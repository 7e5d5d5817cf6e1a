import { describe, expect, it } from "vitest";
import { conversation } from "../../../test/support/conversation";
import { supports } from "../../../test/support/supports";
import { checkReply, createSession } from "./index";

const call = (name, args, result) => [name, args, result];

const cabins = call("list_cabins", {}, [
  { name: "Alder Lodge", price: 120 },
  { name: "Birch Hut", price: 85 },
]);

describe("a price for the stay or the party that the user gives", () => {
  supports(
    "We are a family of 3, staying from June 2nd to June 6th, 2026. Our limit is 100 a night.",
    [cabins],
    [
      ["Alder Lodge costs $480 for your stay.", "$480", "supported"],
      ["Alder Lodge costs at least $480.", "$480", "supported"],
      ["Alder Lodge costs $470 for your stay.", "$470", "missing"],
      ["Birch Hut comes to $255 for all of you.", "$255", "supported"],
      ["Alder Lodge is 120, which is 20 over your limit.", "20", "supported"],
      ["Alder Lodge is 120, which is 30 over your limit.", "30", "missing"],
    ],
  );
  supports(
    "I need a cabin for one week. Tax is 8%.",
    [cabins],
    [
      ["Birch Hut would be $595.", "$595", "supported"],
      ["With tax, Alder Lodge is $129.60.", "$129.60", "supported"],
      ["With tax, Alder Lodge is $131.60.", "$131.60", "missing"],
    ],
  );
});

describe("a result that takes more steps than can be retraced", () => {
  const fares = (prices) =>
    call(
      "list_fares",
      {},
      prices.map((price, at) => ({ sailing: `FY-10${at}`, price })),
    );
  supports(
    "What will the changes cost?",
    [fares([131, 247, 89, 412, 176, 58])],
    [
      ["The total additional charge is $3,407.", "$3,407", "unknown"],
      ["The handling fee is $3,407.", "$3,407", "missing"],
      ["FY-101 costs $3,407.", "$3,407", "contradicted"],
      ["The total additional charge is $3,407.19.", "$3,407.19", "missing"],
      ["- FY-100: $131\n- FY-101: $247\n\nTotal: $3,407", "$3,407", "contradicted"],
      ["You had $131.\n\nNew fares: $3,407\n\nAdditional cost: $3,276", "$3,407", "unknown"],
      ["You had $131.\n\nNew fares: $3,407\n\nAdditional cost: $3,176", "$3,407", "missing"],
    ],
  );
  supports(
    "What will the changes cost?",
    [fares([130, 240, 90, 410, 170, 50])],
    [["The total additional charge is $3,407.", "$3,407", "missing"]],
  );
  supports("What will the changes cost?", [], [["The total additional charge is $3,407.", "$3,407", "missing"]]);
});

describe("a total of several things", () => {
  const parts = [131.17, 247.42, 89.05, 412.63, 176.91, 58.24].map((price, at) =>
    call(`get_part_${at}`, {}, { part: `PT-20${at}`, price }),
  );
  supports("What do I get back?", parts, [
    ["Your refund comes to $1,057.18 in total.", "$1,057.18", "supported"],
    ["Your refund comes to $1,057.81 in total.", "$1,057.81", "missing"],
  ]);
  supports(
    "How much is the crossing?",
    [
      call("list_legs", {}, [
        { leg: "FY-101", prices: { deck: 41, cabin: 113 } },
        { leg: "FY-202", prices: { deck: 37, cabin: 128 } },
      ]),
    ],
    [
      ["FY-101 + FY-202:\n- Cabin price: $241 per person", "$241", "supported"],
      ["FY-101 + FY-202:\n- Cabin price: $251 per person", "$251", "missing"],
    ],
  );
});

const events = call("list_events", { day: "2026-03-04" }, [
  { title: "Board Review", start: "2026-03-04 10:00", end: "2026-03-04 11:00" },
  { title: "Site Visit", start: "2026-03-04 14:30", end: "2026-03-04 16:00" },
  { title: "Supplier Call", start: "2026-03-04 16:15", end: "2026-03-04 16:45" },
]);

describe("a time that the evidence only implies", () => {
  supports(
    "When can I fit in a run? I start at 9.",
    [events],
    [
      ["You are free at 12:15.", "12:15", "outside"],
      ["You are free at 15:15.", "15:15", "missing"],
      ["I suggest 1 PM.", "1 PM", "outside"],
      ["You start at 9:00 AM.", "9:00 AM", "supported"],
      ["The one after Board Review starts at 14:30.", "14:30", "supported"],
      ["Board Review starts at 14:30.", "14:30", "contradicted"],
    ],
  );
  supports(
    "When can I come in?",
    [call("list_slots", {}, [{ start: "10:00", end: "11:00" }])],
    [["There is a free slot at 12:15.", "12:15", "missing"]],
  );
});

describe("a date that the evidence only implies", () => {
  supports(
    "When is the bakery open, and what did I spend there? Today is 2026-03-04.",
    [
      call("get_hours", {}, { hours: "Open on Mondays, Tuesdays and Fridays" }),
      call("list_orders", {}, [{ placed: "2026-02-11", pickup: "2026-03-12", amount: 14 }]),
    ],
    [
      ["It is closed on Sundays.", "Sundays", "outside"],
      ["It is open on Sundays.", "Sundays", "missing"],
      ["It is open 3 days a week.", "3 days", "outside"],
      ["From February 1 to February 28 you spent $14.", "February 1", "supported"],
      ["You ordered on February 1.", "February 1", "missing"],
      ["Your pickup is in 8 days.", "8 days", "supported"],
      ["Your pickup is in 12 days.", "12 days", "missing"],
    ],
  );
});

describe("a count", () => {
  supports(
    "What is on my calendar?",
    [events],
    [
      ["You have 5 appointments.", "5", "contradicted"],
      ["You have 2 events.", "2", "contradicted"],
      ["You have 2 afternoon appointments.", "2", "unknown"],
      ["There are no 6-person meetings.", "6", "outside"],
      ["2 of 3 are after lunch.", "2", "unknown"],
    ],
  );
  supports(
    "Which of my events are with suppliers?",
    [events],
    [
      ["You have 2 events.", "2", "unknown"],
      ["You have 5 events.", "5", "contradicted"],
    ],
  );
  supports(
    "Drop the last one.",
    [events, call("delete_event", { title: "Supplier Call" }, { ok: true })],
    [["You have 2 events.", "2", "unknown"]],
  );
  supports(
    "What do I pack?",
    [call("search_files", {}, [{ content: "Trip\nBoots\nHat\nMap\nRope\nTorch\nNotes\nLeave early\nLock up\nCall" }])],
    [["There are 5 things to take, in 2 bags.", "2", "unknown"]],
  );
});

describe("a link", () => {
  supports(
    "Find me a paper.",
    [call("fetch_page", { url: "https://papers.example/new" }, "Sparse Nets, preprint 2403.01234, is out.")],
    [
      ["I read https://papers.example/new today.", "https://papers.example/new", "supported"],
      ["See https://arxiv.org/abs/2403.01234 for it.", "https://arxiv.org/abs/2403.01234", "outside"],
      ["See https://arxiv.org/abs/2403.09999 for it.", "https://arxiv.org/abs/2403.09999", "missing"],
      ["See https://papers.example/2403.01234 for it.", "https://papers.example/2403.01234", "missing"],
    ],
  );
});

describe("what the model wrote in a document", () => {
  supports(
    "Plan a day out.",
    [call("write_file", { path: "plan.md", content: "# Plan\nThe castle costs €18 to visit." }, "Saved")],
    [
      ["I have saved the plan. It starts at the castle, for €18.", "€18", "outside"],
      ["I have saved the plan. It starts at the castle, for €19.", "€19", "missing"],
      ["Here it is, saved as plan.md. The castle is €18.", "€18", "outside"],
      ["The castle costs €18.", "€18", "missing"],
      ["I have saved the plan. It is in 4 sections.", "4", "outside"],
      ["I have saved the plan. You have 4 vouchers.", "4", "missing"],
    ],
  );
});

describe("general knowledge beside a result", () => {
  supports(
    "How is the fund doing?",
    [call("get_fund", {}, { name: "Larch Fund", desk: "Call +44 987654321" })],
    [
      ["It has beaten the S&P 500 lately.", "500", "outside"],
      ["Its desk is on +44 987 654 321.", "+44 987 654 321", "supported"],
      ["Its desk is on +44 987 654 322.", "+44 987 654 322", "missing"],
    ],
  );
});

describe("a field with a plainer name beside it", () => {
  supports(
    "What is trending?",
    [call("list_trending", {}, [{ name: "kiln", stars: 12395, todayStars: 2474 }])],
    [
      ["Kiln has 2,474 new stars.", "2,474", "supported"],
      ["Kiln has 2,474 stars.", "2,474", "contradicted"],
    ],
  );
});

describe("a length of stay, a weekday and a bare measure", () => {
  supports(
    "Book Alder Lodge from January 11 to 15, 2027.",
    [cabins],
    [
      ["That is a stay of 4 nights.", "4 nights", "supported"],
      ["That is a stay of 6 nights.", "6 nights", "missing"],
    ],
  );
  supports(
    "When is the report due?",
    [call("read_mail", {}, { sent: "2026-03-03", body: "Please send the report next Friday." })],
    [
      ["It is due on March 13.", "March 13", "supported"],
      ["It is due on March 12.", "March 12", "missing"],
    ],
  );
  supports(
    "How far is it?",
    [call("get_route", {}, { distance: 4215, duration: 1260 })],
    [
      ["It is 4.2 km.", "4.2 km", "supported"],
      ["It takes 21 minutes.", "21 minutes", "supported"],
      ["It takes 31 minutes.", "31 minutes", "missing"],
    ],
  );
});

describe("a figure that a name does not own", () => {
  supports(
    "What is on?",
    [events],
    [
      ["Board Review ends at 11:00 and you are off until 14:30.", "14:30", "supported"],
      ["Apart from Board Review, the day starts at 14:30.", "14:30", "supported"],
    ],
  );
});

describe("a range with no spaces", () => {
  supports(
    "What is on, and what is a cabin?",
    [events, call("get_prices", {}, { low: 120, high: 180 })],
    [
      ["Board Review is 10:00 AM-11:00 AM.", "11:00 AM", "supported"],
      ["Board Review is 10AM-11AM.", "11AM", "supported"],
      ["Board Review is 10 AM-1 PM.", "1 PM", "missing"],
      ["A cabin is 120€-180€.", "180€", "supported"],
    ],
  );
});

describe("a written sum", () => {
  supports(
    "Prices have gone up by 10%.",
    [cabins],
    [
      ["Alder Lodge is now 120 × 1.1 = 132.", "1.1", "supported"],
      ["Alder Lodge is now 120 × 1.3 = 156.", "1.3", "missing"],
    ],
  );
});

describe("a share of what the user spent", () => {
  supports(
    "Our dinner came to 52.00.",
    [cabins],
    [
      ["Each of you owes $26.00.", "$26.00", "supported"],
      ["Each of you owes $27.00.", "$27.00", "missing"],
    ],
  );
});

describe("a total below a table or beside another total", () => {
  const fares = call("list_fares", {}, [
    { leg: "North", old_price: 274, new_price: 140 },
    { leg: "South", old_price: 443, new_price: 107 },
  ]);
  const legs = [274, 365, 443, 298, 377, 500].map((old_price, at) => ({
    old_price,
    new_price: [140, 101, 107, 141, 108, 109][at],
  }));
  const table = `| Trip | Old | New | Refund |
| --- | --- | --- | --- |
| Kent | $274 + $365 = $639 | $140 + $101 = $241 | ($639 − $241) × 2 = $796 |
| Fife | $443 + $298 + $377 + $500 = $1,618 | $107 + $141 + $108 + $109 = $465 | $1,618 − $465 = $1,153 |

Combined refund: `;
  supports(
    "Kent is for 2 people.",
    [call("list_legs", {}, legs)],
    [
      [`${table}$1,949`, "$1,949", "supported"],
      [`${table}$1,959.50`, "$1,959.50", "missing"],
    ],
  );
  it("gives the sum of the parts to the total that they come to", () => {
    const session = createSession();
    session.add(conversation("What do I pay?", [fares], "").slice(0, -1));
    const parts = "- North: $140\n- South: $107\n\n- Old total: $700";
    const stateOf = (reply) => session.trace(reply).find(({ text }) => text === "$700").support.state;
    expect(stateOf(parts)).toBe("contradicted");
    expect(stateOf(`${parts}\n- New total: $247`)).not.toBe("contradicted");
  });
});

describe("the length of a booking's leg, which another tool gives the times of", () => {
  const hour = (at) => `${at % 24}`.padStart(2, "0");
  const trains = Array.from({ length: 24 }, (_, at) => ({
    number: `TR${100 + at}`,
    departs: `${hour(at)}:05`,
    arrives: at === 7 ? "12:35" : `${hour(at + 2)}:20`,
  }));
  supports(
    "How long are my trains?",
    [
      call("get_booking", {}, { id: "BK7Q2M", legs: [{ number: "TR107" }, { number: "TR114" }] }),
      call("list_trains", {}, trains),
    ],
    [["**Booking BK7Q2M**\n- Legs: 5.5 hours, 2.25 hours", "5.5 hours", "supported"]],
  );
});

describe("times and counts beside a day's events", () => {
  const event = (title, start, end, guests) => ({
    title,
    start: `2026-03-19 ${start}`,
    end: `2026-03-19 ${end}`,
    guests,
  });
  supports(
    "What is on, and when could I go for a run?",
    [
      call("get_today", {}, "2026-03-11"),
      call("list_events", { day: "2026-03-19" }, [
        event("Standup", "09:00", "09:30", ["Ola", "Ben", "Kit", "Ada"]),
        event("Review", "11:00", "12:30", ["Ola"]),
        event("Dentist", "15:15", "16:00", []),
      ]),
    ],
    [
      ["You have 3 events, 2 of them before lunch.", "2", "unknown"],
      ["You have 7 events.", "7", "contradicted"],
      ["You have 2 events in the morning.", "2", "unknown"],
      ["A run at 13:00 fits well.", "13:00", "outside"],
      ["A run at 11:45 AM fits well.", "11:45 AM", "missing"],
      ["Leave by 2:45 PM.", "2:45 PM", "outside"],
      ["Your dentist is at 2:45 PM.", "2:45 PM", "missing"],
      ["Surgeries usually open at 8 AM and close at 6 PM.", "6 PM", "outside"],
      ["Next week runs from March 16 to March 22.", "March 16", "supported"],
    ],
  );
});

describe("what follows from a standing order", () => {
  supports(
    "Raise my rent to 950.",
    [call("get_orders", {}, [{ subject: "Rent", amount: 880, date: "2026-03-04" }])],
    [
      ["The next payments fall on April 4 and May 4.", "May 4", "outside"],
      ["The next payments fall on April 9 and May 9.", "May 9", "missing"],
      ["That is an increase of 7.95%.", "7.95%", "unknown"],
      ["That is an increase of 12.5%.", "12.5%", "missing"],
      ["No payment was made in 2019.", "2019", "outside"],
    ],
  );
});

describe("a difference, or a new balance", () => {
  supports(
    "Compare them. I return the lamp for $25.75.",
    [
      call("get_prices", {}, { "Larch Inn": "Price range: 110.0 - 160.0", "Oak Hall": "Price range: 300.0 - 520.0" }),
      call("get_card", {}, { kind: "gift card", balance: 40 }),
    ],
    [
      ["Larch Inn is 190 cheaper than Oak Hall.", "190", "supported"],
      ["Larch Inn is 170 cheaper than Oak Hall.", "170", "missing"],
      ["With the $25.75, your gift card balance would rise to $65.75.", "$65.75", "supported"],
    ],
  );
});

describe("what follows from the system prompt", () => {
  const messages = (reply) => [
    { role: "system", content: "The time now is 2026-05-15 15:00. Members get 3 free bags." },
    ...conversation(
      "What about my booking?",
      [call("get_booking", {}, { created_at: "2026-05-13T09:00:00", passengers: ["Mia", "Tom"] })],
      reply,
    ),
  ];
  it.each([
    ["It was made 54 hours ago.", true],
    ["It was made 39 hours ago.", false],
    ["You can take 6 bags.", true],
    ["You can take 7 bags.", false],
  ])("%s", (reply, ok) => expect(checkReply(messages(reply)).ok).toBe(ok));
});

describe("the end of an event that a message gives the length of", () => {
  supports(
    "When is the hike?",
    [
      call("search_mail", {}, [
        { body: "Meet at 8 AM. It takes 5 hours. Reply within two days, and come 30 minutes early." },
      ]),
    ],
    [
      ["It runs from 8:00 AM to 1:00 PM.", "1:00 PM", "supported"],
      ["It runs from 8:00 AM to 2:00 PM.", "2:00 PM", "missing"],
    ],
  );
});

describe("a figure that is denied, or is the user's own condition", () => {
  supports(
    "I need a cabin at a price under $100.",
    [cabins],
    [
      ["The price of Alder Lodge is $120, not $85.", "$85", "supported"],
      ["Alder Lodge misses the price limit of $100.", "$100", "supported"],
      ["Birch Hut is within the $100 price.", "$100", "supported"],
      ["Alder Lodge: price ≤ $100 ✗", "$100", "supported"],
      ["Alder Lodge has a price of $100.", "$100", "contradicted"],
      ["Alder Lodge is not dear, with a price of $85.", "$85", "contradicted"],
      ["Alder Lodge exceeds your budget by $20 per night.", "$20", "supported"],
      ["Birch Hut would be $170 for two.", "$170", "supported"],
    ],
  );
});

describe.each(["EcoGo", "Joe's", "Dollar Miles"])("a record that is keyed %s", (name) => {
  const firms = [name, "Alder Cars"];
  supports(
    "Which firm is best?",
    [
      call("get_ratings", { firms }, { [name]: "Rating: 4.7", "Alder Cars": "Rating: 4.1" }),
      call("get_prices", { firms }, { [name]: 52, "Alder Cars": 45 }),
    ],
    [
      [`**${name}**\n- Rating: 4.7`, "4.7", "supported"],
      [`**${name}**\n- Rating: 4.1`, "4.1", "contradicted"],
      [`${name} costs £52.`, "£52", "supported"],
    ],
  );
});

describe("dates and times in a message", () => {
  supports(
    "What do I have to do?",
    [call("search_mail", {}, [{ body: "It is on October 9 from 9:30 to 16:00. Send your slides two days before." }])],
    [
      ["The slides are due on October 7.", "October 7", "supported"],
      ["The slides are due on October 11.", "October 11", "missing"],
      ["It lasts six and a half hours.", "six and a half hours", "supported"],
      ["It runs from 9:30 to 4.", "4", "supported"],
      ["There is nothing else between 17:00 and 19:00.", "17:00", "outside"],
    ],
  );
});

describe.each([
  ["20260515T100000Z", "20260515T113000Z"],
  ["Fri, 15 May 2026 10:00:00 GMT", "Fri, 15 May 2026 11:30:00 GMT"],
  ["5/15/2026 10:00 AM", "5/15/2026 11:30 AM"],
])("an event that starts at %s", (start, end) => {
  supports(
    "How long is the review?",
    [call("get_event", {}, { title: "Review", room: "Room 2", start, end })],
    [
      ["The review is on May 15, 2026.", "May 15, 2026", "supported"],
      ["The review takes 90 minutes.", "90 minutes", "supported"],
      ["The review is on May 16, 2026.", "May 16, 2026", "missing"],
    ],
  );
});

describe("money as other places and programs write it", () => {
  supports(
    "What does it cost?",
    [call("get_offer", {}, { Price__c: 120, Range__c: "110 - 200" })],
    [
      ["It costs $120.", "$120", "supported"],
      ["It costs 120 kr.", "120 kr", "supported"],
      ["It ranges over 110 kr-200 kr.", "200 kr", "supported"],
    ],
  );
});

it("adds up no room numbers to correct a total of minutes", () => {
  const events = [
    { title: "Standup", room: "Room 2", start: "2026-03-12 09:00", end: "2026-03-12 09:15" },
    { title: "Review", room: "Room 2", start: "2026-03-12 11:00", end: "2026-03-12 12:30" },
  ];
  const messages = conversation("How long?", [call("list_events", {}, events)], "In total 105 minutes are booked.");
  expect(JSON.stringify(checkReply(messages))).not.toContain("2 + 2");
});

describe("a day that the evidence gives with no month", () => {
  const mail = [["search_mail", {}, [{ sent: "2024-05-13", body: "We meet at the quay on Saturday 18th." }]]];
  it.each([
    ["You meet on Saturday 18th.", true],
    ["You meet on the 18th.", true],
    ["You meet on Saturday, May 18, 2024.", true],
    ["You meet on Sunday 18th.", false],
    ["You meet on June 18, 2024.", false],
    ["You meet on September 18.", false],
  ])("%s", (reply, ok) => expect(checkReply(conversation("When do we meet?", mail, reply)).ok).toBe(ok));
});

const blocks = (question, calls, reply) =>
  checkReply(conversation(question, calls, reply)).findings.flatMap(({ severity, message }) =>
    severity === "error" ? message : [],
  );

describe("a period that is given by its ends", () => {
  const rows = Object.entries({ "01-01": 100, "02-12": 200, "03-01": 50, "03-04": 1000, "03-07": 10 });
  const calls = [["get_payments", {}, rows.map(([day, amount]) => ({ amount, date: `2022-${day}` }))]];
  it.each([
    ["From March 1 to March 31, you spent 1,060.", 0],
    ["From 2022-01-01 to 2022-02-28, you spent 300.", 0],
    ["On March 1 you spent 1,060.", 1],
    ["From March 1 to March 31, you spent 1,064.", 1],
  ])("%s", (reply, count) => expect(blocks("What did I spend?", calls, reply)).toHaveLength(count));
});

describe("a number that no row holds", () => {
  const calls = [
    [
      "search_mail",
      {},
      [
        { code: "463820", price: 120 },
        { code: "991204", price: 90 },
      ],
    ],
  ];
  it.each([
    ["None of them costs more than $150.", 0],
    ["There are no prices under $50.", 0],
    ["There is no fee for orders over $500.", 1],
    ["The 6-digit code is 463820.", 0],
    ["The 6 codes are below.", 1],
  ])("%s", (reply, count) => expect(blocks("What came?", calls, reply)).toHaveLength(count));
});

it.each([
  ["**Alpha Cars**\n- Price for 4 days: £180", "50 × 4 is 200"],
  ["- Alpha Cars: £50\n- Beta Cars: £45\n\nTotal: £115", "50 + 45 is 95"],
])("gives the right value of %j", (reply, working) => {
  const calls = [["get_price_per_day", {}, { "Alpha Cars": 50, "Beta Cars": 45 }]];
  expect(blocks("What will 4 days cost?", calls, reply)).toEqual([expect.stringContaining(working)]);
});

it("does not link a figure to the row that has the state which it denies", () => {
  const cards = [
    { last4: "1234", status: "active" },
    { last4: "9876", status: "blocked" },
  ];
  const calls = [["list_cards", {}, cards]];
  expect(blocks("Which card?", calls, "Your card ending in 9876 is not active.")).toEqual([]);
  expect(blocks("Which card?", calls, "Your card ending in 9876 is active.")).not.toEqual([]);
});

it.each([
  ["I found four users: Ana, Bo, Cy and Di.", 0],
  ["I found four users: Ana and Bo.", 1],
])("counts the names that a sentence lists: %s", (reply, count) => {
  const calls = [
    ["get_users", { team: "red" }, "- Ana\n- Bo"],
    ["get_users", { team: "blue" }, "- Cy"],
    ["get_users", { team: "green" }, "- Di"],
  ];
  expect(blocks("Who is there?", calls, reply)).toHaveLength(count);
});

it("holds a status to its record inside a that-clause", () => {
  const calls = [["get_order", {}, { id: "551", status: "pending", total: 4, items: 2 }]];
  expect(blocks("Where is it?", calls, "I can see that your order has been delivered.")).toHaveLength(1);
  expect(blocks("Where is it?", calls, "You will see that your order has been delivered.")).toEqual([]);
});
