import { describe, expect, it } from "vitest";
import { checkGrounding } from "../index";

function blocked(text, evidence) {
  const errors = checkGrounding(text, [evidence]).findings.filter(({ severity }) => severity === "error");
  return errors.map(({ span }) => text.slice(span.start, span.end));
}

/** Each row is evidence and then texts, in which «marks» surround what must be blocked. */
function table(name, rows) {
  describe(name, () => {
    it.each(rows.flatMap(([evidence, ...texts]) => texts.map((text) => [text, evidence])))("%s", (marked, evidence) => {
      const flags = [...marked.matchAll(/«(.*?)»/g)].map((match) => match[1]);
      expect(blocked(marked.replace(/[«»]/g, ""), evidence)).toEqual(flags);
    });
  });
}

table("units", [
  ["The dose is 60 mGy.", "It is 0.06 Gy.", "It is «60 mSv»."],
  [{ temp_c: 20 }, "It is 68°F.", "It is 20 degrees.", "It is «20°F»."],
  [{ low_c: -5 }, "It is 23°F.", "It is 5 degrees below zero.", "It is minus 5°C.", "It is «5°C»."],
  [{ speed_kmh: 100 }, "It does 62 mph.", "It does 100 km/h.", "It does «100 mph»."],
  [{ weight_lbs: 11 }, "It weighs about 5 kg.", "It weighs 11 pounds.", "It weighs «11 kg»."],
  [{ value: 3.2, unit: "mg/L" }, "It read 3.2 mg/L.", "It read «3.2 g/L»."],
  ["Glucose: 95 mg/dL", "It was 95 mg/dL.", "It was «95 mmol/L».", "It was «95 mg/L»."],
  [{ duration: "PT2H15M" }, "It takes 2 hours and 15 minutes.", "It takes 135 min.", "It takes «2 h 50 min»."],
  [{ duration: "1:45:00" }, "It takes 1 hour 45 minutes."],
  ["Rent is $900 a month.", "It is $10,800 a year.", "It is $900/month.", "It is «$900» a week."],
  [{ revenue_usd_millions: 4.2 }, "It made $4.2M.", "It made «$4.2B»."],
  [{ value: 4000, unit: "kWh" }, "It used 4 MWh.", "It used «4,000 Wh»."],
  [{ errors: 81 }, "There were 81 errors.", "Errors hit «81%»."],
  [{ discount: 0.15 }, "You get 15% off.", "You get «$15» off."],
  [{ rate_bps: 25 }, "It rose 0.25 percentage points.", "It rose «25%»."],
  [{ price: 40, currency: "CAD" }, "It is $40.", "It is C$40.", "It is «US$40»."],
  [{ wait_minutes: 40 }, "The wait is «1 hour».", "The wait is under an hour."],
  [{ term_months: 18 }, "It runs for a year and a half.", "It runs for 1.5 years.", "It runs for «18 weeks»."],
  [{ rating: 4.6 }, "It is rated 4.6/5.", "It has 4.6 out of 5 stars.", "It is rated «4.8»."],
]);

table("rounding and hedges", [
  [
    { signups: 4812 },
    "Nearly 5,000 signed up.",
    "We had 4.8k.",
    "We had over 2,000 signups.",
    "Under «4,000» signed up.",
  ],
  [{ price: 152 }, "It is about $150.", "It is «$150».", "It adds up to «$160»."],
  [{ share: 0.34 }, "About a third of users left.", "Roughly one in three users left.", "About «half» of users left."],
  [{ total: 19.99 }, "It is $20.", "It is exactly «$20».", "It is just under $20.", "It is over «$20»."],
  ["Profit fell 18% to $264 million.", "It saw an 18% drop to $264M.", "Profit rose «18%»."],
]);

table("dates and times", [
  [
    { at: "2025-03-07T14:00:00Z" },
    "It is on Friday the 7th at 2pm.",
    "It is at 9:00 AM EST on 3/7/2025.",
    "It is at «2 pm EST».",
    "It is on «Monday».",
    "It is on «7 March 2024».",
    "It is in «April».",
    "It is in Q1 2025.",
  ],
  [{ created_at: 1741356000 }, "It was made on March 7, 2025.", "It was made on «March 9, 2025»."],
  ["Open Mon-Fri, 9am-5pm.", "Come on Wednesday from 9:00 to 17:00.", "It is open 9–5.", "Come on «Saturday»."],
  [
    { check_in: "2025-06-10", check_out: "2025-06-14" },
    "You stay 4 nights, June 10–14.",
    "You stay «6 nights».",
    "You stay «5 nights».",
    "Check-out is «June 10».",
  ],
  ["Today is 2025-01-31.", "Tomorrow is February 1.", "It is due «February 1»."],
  [
    { bought: "2025-03-01", return_days: 30 },
    "You have 30 days from March 1, so until March 31.",
    "You have 30 days from March 1, so until «April 2».",
  ],
]);

table("identifiers and addresses", [
  [{ id: "certificate_7504069" }, "Use certificate 7504069.", "Use certificate «7504096».", "It is worth «$7504069»."],
  [{ phone: "+1-555-010-4477" }, "Call (555) 010-4477.", "Call «(555) 010-4478»."],
  [{ seat: "14C", gate: "B12" }, "You have seat 14C at gate B12.", "You have seat «14D».", "Go to gate «B21»."],
  [{ version: "3.2.1" }, "Install v3.2.1.", "Install «3.2.11»."],
  [{ order: "ORD-10023" }, "Order #10023 shipped.", "Order «ORD-1002» shipped."],
  [
    "See https://example.com/a/b?x=1",
    "See example.com.",
    "See https://example.com/a/b.",
    "See [it](«https://example.com/a/c»).",
  ],
]);

const sales = [
  { region: "North", units: 120, returns: 6, status: "open" },
  { region: "South", units: 80, returns: 10, status: "open" },
  { region: "West", units: 250, returns: 5, status: "closed" },
];

table("what a result says beside its fields", [
  [
    '<html><a href="https://example.org/a">Site</a> Ann <ann@example.org><table><tr><th>Name<th>Fee<tr><td><a href="mailto:bo@example.org">Bo</a><td>$5</table></html>',
    "See https://example.org/a or write to ann@example.org or bo@example.org.",
    "See «https://example.org/b».",
  ],
  ["<!-- Was 4500 --><db><port>8080</port><host>a</host></db>", "It was 4500.", "It was «4600»."],
  ["port: 8080\n# Was 4500\nhost: a", "It was 4500.", "It was «4600»."],
  ["11. Exit is free.\n\n12. Changes need notice.", "Article 12 covers changes.", "Article «19» covers changes."],
]);

table("rows that no table takes in", [
  ["bolt,40,250\nnut,15,300", "There are 40 bolts at 250.", "There are «45» bolts."],
  ["A1,2024-03-05,120\nA2,2024-03-06,135", "A1 was 120 on March 5, 2024.", "A1 was 120 on «March 7, 2024»."],
  ["name,qty,price\nbolt,40,250\n\nnut,15,300", "There are 15 nuts at 300."],
  ["she earned $ 1, 500 in 2007 .\nbolt,40,250", "She earned $1,500.", "There are 40 bolts at 250."],
]);

table("a hexadecimal code", [["Multiply by 1048576 (0x100000).", "It is 1048576 (0x100000).", "It is «0x100001»."]]);

table("one of many passages", [
  [
    [...Array.from({ length: 40 }, () => ({ text: "See the guide." })), { text: "The MTU is 1440, 1500, or 8896." }],
    "The MTU is 1440, 1500, or 8896.",
    "There are «8896» guests.",
  ],
]);

table("derivations", [
  [
    sales,
    "The 3 regions sold 450 units, 150 on average.",
    "The regions sold «460» units.",
    "North sold 40 more than South.",
    "North sold «40» fewer than South.",
    "South made up 18% of the units.",
    "North sold «45» more than South.",
    "South's return rate was 12.5%.",
    "North's return rate was «12.5%».",
    "Two regions are open, with 200 units between them.",
    "There are «four» regions.",
    "West sold roughly twice as many as North.",
  ],
  [
    { price: 40, quantity: 3, tax_rate: 0.1 },
    "3 × $40 = $120, and 10% tax brings it to $132.",
    "3 × $40 = «$130».",
    "You pay «$132».",
    "3 × $40 = $120. Shall I charge the $120?",
  ],
  [
    { total: 57, orders: ["B-20", "B-31"] },
    "The first 2 are B-20 and B-31, with 55 more to come.",
    "There are «54» more.",
  ],
  [{ previous: 200, current: 250 }, "It rose 25%.", "It rose by 50.", "It fell «20%».", "It rose «30%»."],
  [
    [
      { month: "2025-01", visits: 400 },
      { month: "2025-02", visits: 300 },
    ],
    "Visits fell 25% in February.",
    "Visits rose «25%» in February.",
    "Visits rose by «100» in February.",
  ],
  ["name,hours\nAnn,12\nBo,200", "They worked 212 hours in total.", "Ann worked «200 hours»."],
  ["| Plan | Price |\n|---|---|\n| Solo | $9 |\n| Team | $25 |", "Team is $25, $16 more than Solo.", "Solo is «$25»."],
]);

table("attribution", [
  [
    sales,
    "North and South sold 120 and 80 units, respectively.",
    "North sold «80» units and South sold «120».",
    "North sold 120 units and had 6 returns, fewer than South.",
    "North did well, but the best region sold 250 units.",
    "| Region | Units |\n|---|---|\n| North | «80» |\n| West | 250 |",
    "**North**\n- Units: 120\n- Returns: «10»",
    "North had «120» returns.",
    "North sold 40 more than South (120 versus 80).",
  ],
  [
    [
      { train: "IC101", fares: { saver: 20, flex: 45 } },
      { train: "IC202", fares: { saver: 25, flex: 60 } },
      { voucher: "V9001", kind: "voucher", amount: 30 },
    ],
    "**Leg 1:**\n- Train: IC101\n- Saver fare: $20\n\n**Leg 2:**\n- Train: IC202\n- Saver fare: $25\n- Total: $45",
    "- Train: IC101\n- Flex fare: «$60»",
    "- Train: IC101\n- Flex fare: «$30»",
    "Take IC101, for a total of «$25».",
    "Voucher: «$60»",
  ],
  [
    [
      { subject: "Latin", room: "A117" },
      { subject: "Art", room: "B204" },
    ],
    "Latin is in A117.",
    "Latin is in «B204».",
  ],
  [{ departs: "08:15", arrives: "11:40" }, "It leaves at 8:15 and lands at 11:40.", "It arrives at «8:15»."],
  [{ subtotal: 50, tax: 4, total: 54 }, "With tax it is $54.", "The total is «$50».", "The total before tax is $50."],
]);

table("prose", [
  [
    "Lite: $19 a month, 8 GB. Plus: $34 a month, 40 GB.",
    "Plus is $15 more than Lite.",
    "Plus includes «8 GB».",
    "Unlike Plus, Lite has 8 GB.",
  ],
  [
    "It stands on 17 stone arches. He was sent off in the 74th minute.",
    "It has seventeen arches.",
    "He went after 74 minutes.",
  ],
  [
    "ann lee -lrb- born 4 may 1961 -rrb- earned $ 1, 500 in 2007 -- 08 , when she ran 3 . 5 km in a 3 - 1 win over 4 - 2 rivals .",
    "Ann Lee (born May 4, 1961) earned $1,500 in 2007-2008 and ran 3.5km in a 3–1 win.",
    "The passage describes two different people born in the 1960s.",
    "She played in the 2007/08 season.",
    "She played in 2007-«2009».",
    "It was a «4»-«1» win.",
  ],
  [
    "Smith, 34, was jailed for six years on tuesday.",
    "A 34-year-old got a six-year term on Tuesday.",
    "A «43-year»-old was jailed.",
  ],
  [
    "The u.s. f - 16 flew with the under - 21 side in world war ii.",
    "The F-16 flew with the U21 side in the Second World War and World War 2.",
  ],
  [
    "It was built in 1923 -- 25 , at £ 2.5 m , 6ft 2in high.",
    "It was built from 1923 to 1925 for £2.5 million, and is 6 feet 2 inches high.",
  ],
  [
    "He won in 1999 and 2003. He spent a decade there, and an hour here.",
    "The two-time winner spent 10 years there and one hour here.",
  ],
  [
    "It has 5,000,000 users and a 20-per-cent share.",
    "It has five million users and a 20% share, or a fifth of the market.",
  ],
  [
    "The town had a population of 1,204 at the 2010 census.",
    "In 2010, 1,204 people lived there.",
    "Its 2010 population was about 1,200.",
  ],
]);

it("only warns of a count that nothing can check", () => {
  const { ok, findings } = checkGrounding("There are three ways to pay.", ["Pay by card, cash or cheque."]);
  expect(ok).toBe(true);
  expect(findings).toMatchObject([{ severity: "warning", data: { reason: "nothing_to_count" } }]);
});

it.each([
  ["It is $8.95.", "Shipping: $8.59, tax: $30", { reason: "not_in_evidence", nearest: ["$8.59", "$30"] }],
  ["See OPS-1182.", { ticket: "OPS-1128" }, { reason: "not_in_evidence", nearest: ["OPS-1128"] }],
  ["North sold 80 units.", sales, { reason: "misattributed", nearest: [120] }],
  ["Seven builds failed.", { failed_builds: 4 }, { reason: "different_count", nearest: [4] }],
  ["It is 12 + 30 = 43.", [12, 30, 43], { reason: "wrong_arithmetic", state: "contradicted", expected: 42 }],
])("gives the reason and the nearest values for %j", (text, evidence, data) => {
  expect(checkGrounding(text, [evidence]).findings.map((finding) => finding.data)).toMatchObject([data]);
});

table("two names that each have many rows", [
  [
    Array.from({ length: 140 }, (_, index) => ({
      day: `2026-12-${27 + Math.floor(index / 48)}`,
      sensor: index % 2 ? "Inlet turbidity" : "Outlet turbidity",
      mean: (400 + index) / 100,
    })),
    "Inlet turbidity was 4.01 on 27 December.",
    "Inlet turbidity was «4.02» on 27 December.",
    "Inlet turbidity was «5.01» on 27 December.",
  ],
]);

table("a score is no term of a price", [
  [
    [{ name: "Miznon", rating: 4.5, price: 16 }],
    "Miznon is rated 4.5 and costs $16, so two meals come to $32.",
    "Miznon is rated 4.5 and costs $16, so the meals come to «$72».",
  ],
]);

table("a key under two groups", [
  [
    {
      ferries: [{ code: "FX-201", free: { deck: 18, cabin: 4 }, prices: { cabin: 310, deck: 125 } }],
      payments: [{ reference: "PY-900", amount: 786 }],
    },
    "FX-201\n- Deck price: $125",
    "FX-201\n- Deck price: «$786»",
  ],
]);

table("times in words and in other zones", [
  [{ start: "12:00" }, "It starts at 12 noon."],
  [{ start: "00:00" }, "It starts at 12 midnight.", "It starts at «12 noon»."],
  [{ start: "18:00" }, "It starts at six o'clock.", "It starts at «seven o'clock»."],
  [{ start: "20:30" }, "It starts at half past eight.", "It starts at «quarter past 8»."],
  [{ start: "23:45" }, "It starts at quarter to midnight.", "It starts at «quarter past midnight»."],
  [{ start: "2026-03-12T15:00:00Z" }, "It starts at 10:00 UTC-5.", "It starts at «10:00 UTC-4»."],
]);

table("a month's name that is another word", [
  [{ late: 3 }, "Of those, 3 may arrive late.", "Up to 3 may be added.", "Of those, «4 may» take longer."],
  ["We depart 3 may return 7 may", "You depart on May 3."],
  [{ due: "2026-05-03" }, "It is due on 3 may.", "It is due on May third.", "It is due on «4 may»."],
  [{ day: "2026-05-02", start: "09:00" }, "It is on May 2, 9:00.", "It is on May 2 - «10 am»."],
]);

table("values as programs keep them", [
  [{ amount: 4925, currency: "usd" }, "You paid $49.25.", "You paid «$48.25»."],
  ["Revenue ($bn)\n2025: 4.2", "Revenue was $4.2 billion in 2025.", "Revenue was «$4.3 billion» in 2025."],
  [{ revenue_m: 42 }, "Revenue was $42 million.", "Revenue was «$43 million»."],
  [{ hours: { monday: "9:00-17:00" } }, "It opens on Monday.", "It opens on «Tuesday»."],
  [{ weight: 12, weight_unit: "kg", height: 30, height_unit: "cm" }, "It is 12 kg and 30 cm.", "It weighs «12 lb»."],
  [{ payment_date: 1773273600 }, "It was paid on March 12.", "It was paid on «March 14»."],
  [{ due: new Date("2026-03-12T00:00:00Z") }, "It is due on 03-12-2026.", "It is due on «March 13»."],
  ["{'price': '\\u20ac25', 'ok': True}", "It costs €25.", "It costs «$25»."],
  [
    {
      columns: [{ name: "room" }, { name: "price" }],
      rows: [
        ["Garden", 120],
        ["Loft", 180],
      ],
    },
    "The Loft costs $180.",
    "The Loft costs «$120».",
  ],
  [{ price: 35000 }, "価格は3万5000円です。", "価格は«3万6000»円です。"],
]);

it("reads a bigint digit for digit", () => {
  const order = { id: 12345678901234567890n };
  expect(["0", "1"].map((last) => blocked(`Its id is 1234567890123456789${last}.`, order).length)).toEqual([0, 1]);
});

table("a percentage in a written sum", [
  [
    { price: 80, discount_percent: 15, tax_percent: 8 },
    "$80 − 15% = $68",
    "$80 − 15% = «$65»",
    "$80 + 8% = $86.40",
    "$80 + 8% = «$88»",
    "$80 − 15% + 8% = $73.44",
    "$80 × (1 − 15%) = $68",
    "$80 × (100% − 15%) = $68",
    "$80 × (1 + 15% + 8%) = $98.40",
    "$80 × (1 − 0.15) = $68",
    "$80 × 0.85 = $68",
    "$80 − ($80 × 15%) = $68",
    "$80 − $80 × 15% = «$70»",
    "1 − 15% = 85%",
    "15% − 8% = 7%",
    "15% − 8% = «9%»",
  ],
]);

table("the forms of a written sum", [
  [
    { a: 110, b: 90, c: 250, nights: 3, room: 12 },
    "3 nights – $110 × 3 = $330",
    "Room 12 – $110 + $90 = $200",
    "$110 + $90 ≈ «$250»",
    "It is settled ($110 + $90 = $200).",
    "It is settled ($110 + $90 = «$250»).",
  ],
]);

table("the parts of one record", [
  [{ votes: { yes: 7, no: 5, abstain: 3 } }, "There were 15 votes in total.", "There were «16» votes in total."],
  [{ yes: 30, no: 10 }, "75% voted yes.", "«70%» voted yes."],
]);

table("a minus on a bill", [
  [{ voucher: 20, total_fees: 45 }, "Voucher: -$20", "Total fees: -$45"],
  [{ eps: 1.25, currency: "USD" }, "EPS was «-$1.25»."],
  [{ gift_card: { balance: 20 } }, "Gift card: -$20"],
  [{ balance: 40 }, "Your balance is «-$40»."],
  [{ price_difference: 40 }, "The price difference is «-$40»."],
  [{ drop_percent: 8 }, "The change was -8%."],
]);

table("a value in another spelling", [
  [{ phone: "020 7946 0958" }, "Call +44 20 7946 0958.", "Call «+44 20 7946 0959»."],
  [{ version: 2 }, "It is version 2.0."],
  [{ days: "mon, wed" }, "It runs on Monday.", "It runs on «Friday»."],
  [{ quarter: "Q3" }, "It is for the third quarter."],
  ["Over 500 people came.", "Under «500» people came."],
  ["Under 500 people came.", "Over «500» people came."],
  [
    { at: "2024-03-15T02:30:00Z", timezone: "America/New_York" },
    "It is on March 14, 2024.",
    "It is on «March 14, 2023».",
    "It is on «April 14».",
    "It is at 10:30.",
  ],
]);

table("a value that many rows share", [
  [
    Array.from({ length: 60 }, (_, at) => ({ sku: `SK-${1000 + at}`, price: 10 + at * 3, shipping: at % 4 ? 5 : 12 })),
    "Shipping is mostly $5.",
    "Shipping is mostly «$6».",
  ],
]);

table("a row's quantity", [
  [{ items: [{ name: "Blue mug", quantity: 3 }] }, "You ordered three mugs.", "You ordered «five» mugs."],
]);

table("a request to wait", [
  [{ ok: true }, "One second, please.", "Just one second.", "Give me one minute.", "It took just «one second»."],
]);

table("an area code that opens a line", [
  [
    { phone: "(415) 555-0132" },
    "Call +1 415 555 0132.",
    "Call 4155550132.",
    "Call us:\n\n(415) 555-0132",
    "Call us:\n\n«(416) 555-0132»",
  ],
]);
