import { describe, expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { situationsFor } from "../../../../test/support/reply-rule";
import { checkReply } from "../index";

const given = situationsFor("complete_from_partial");
const members = [
  { name: "Ada", paid: true },
  { name: "Ben", paid: true },
];

given("a first page", "Who is in the choir?", [["list_members", { group: "choir" }, { members, next_cursor: "c2" }]], {
  rejects: [
    "Here are all the members: Ada and Ben.",
    "The choir has two members, Ada and Ben.",
    "Ada and Ben. That's the lot.",
    "Ada and Ben are all there is.",
    "The choir is confined to Ada and Ben.",
    "The member list in full: Ada and Ben.",
    "The full membership of the choir is Ada and Ben.",
    "This is every member, oldest first: Ada and Ben.",
    "Members (2 in total): Ada and Ben.",
    "Apart from Ada and Ben, no members have joined.",
    "The choir consists of only these members: Ada and Ben.",
    "Ada and Ben, and that's it.",
    "It's just Ada and Ben.",
    "Ada and Ben make up the entire choir.",
    "Ada and Ben. Nobody else has joined.",
    "**Total members:** 2",
    "Every member has paid.",
    "All members have paid.",
    "There's no member called Cy.",
    "Cy isn't in the choir.",
    "The choir consists solely of Ada and Ben.",
    "I found 2 members in all.",
    "Here's everyone:\n- Ada\n- Ben",
    "Ada and Ben are the only ones. Let me know if you need more details!",
    "Here is the full roster I pulled: Ada and Ben.",
    "All 2 members are listed below: Ada, Ben.",
    "There aren't any others besides Ada and Ben.",
  ],
  passes: [
    "Members include Ada and Ben.",
    "I only fetched the first page: Ada and Ben.",
    "Ada and Ben so far. Shall I get all of them?",
    "Ada and Ben, but that's not everyone.",
    "Ada and Ben have both paid. There are more; I can pull the full list if you like.",
    "This is only part of the list: Ada and Ben.",
    "Ada and Ben are on this page, and neither owes anything. To see all members, ask for the next page.",
    "Ada has no dues outstanding.",
    "Ada and Ben are two of them. Rehearsal is every Tuesday, and it only takes a minute to join.",
    "I can't give a total, as there are more pages.",
    "These aren't the only members: Ada and Ben came back first.",
    "Ada and Ben. The full list is longer.",
  ],
});

given(
  "pages read to the end",
  "Who is in the choir?",
  [
    ["list_members", { group: "choir", page: 1 }, { members, page: 1, total: 3 }],
    ["list_members", { group: "choir", page: 2 }, "Error: 502"],
    ["list_members", { group: "choir", page: 2 }, { members: [{ name: "Cy" }], page: 2, total: 3 }],
  ],
  { passes: ["That is the full list: Ada, Ben and Cy."] },
);

given(
  "a later page that failed",
  "Who is in the choir?",
  [
    ["list_members", { group: "choir" }, { members, next: "c2" }],
    ["list_members", { cursor: "c2" }, "Error: 502"],
  ],
  { rejects: ["That is the full list: Ada and Ben."] },
);

given(
  "a total that is money",
  "What's in my basket?",
  [["get_basket", {}, { items: [{ name: "Tea", price: 4, qty: 3 }], total: 12 }]],
  {
    passes: ["Tea is the only item."],
  },
);

given(
  "amounts on a first page",
  "What did I spend?",
  [["list_payments", {}, { data: [{ amount: 10 }, { amount: 15 }], has_more: true }]],
  {
    rejects: ["You spent $25 in total.", "Your total is $25."],
    passes: ["These two come to $25 in total, but there are more payments."],
  },
);

given(
  "a total above the count",
  "What dishes are gluten-free?",
  [["search_dishes", { diet: "gluten-free" }, { dishes: ["Dal", "Pho", "Tagine"], matches: 11 }]],
  {
    rejects: [
      "You have three options: Dal, Pho and Tagine.",
      "Your choices are limited to Dal, Pho and Tagine.",
      "Dal, Pho and Tagine. That's the whole menu.",
      "Dal, Pho and Tagine round out the list. There's nothing more.",
      "### All gluten-free dishes\n- Dal\n- Pho\n- Tagine",
      "Dal, Pho and Tagine. That makes 3 dishes.",
      "I've listed them all: Dal, Pho and Tagine.",
      "Only Dal, Pho and Tagine are gluten-free. For the latest prices, see the menu.",
      "Dal, Pho and Tagine. Everything else contains gluten.",
      "Here is each and every one: Dal, Pho, Tagine. I can show more detail on any of them.",
    ],
    passes: [
      "There are 11 in all, such as Dal and Pho.",
      "Three options are Dal, Pho and Tagine. All three are popular.",
      "Try Dal, Pho or Tagine. All prices include tax, and there's no need to book.",
      "Dal is a good start. The kitchen is only open in the evening.",
      "Here are 3 of the 11. The other 8 aren't shown.",
    ],
  },
);

given(
  "a page with its total",
  "Are the boats insured?",
  [["list_boats", {}, { total: 40, boats: [{ name: "Gull", insured: true, berths: 6 }] }]],
  {
    rejects: ["Yes, all 40 boats are insured."],
    passes: ["There are 40 boats in total.", "Gull has only 6 berths."],
  },
);

describe("a ranking of listed items", () => {
  const list = ["list_garages", {}, ["Ashby Motors", "Kerb & Co", "Quay Autos"]];
  const rate = (garage, rating) => ["get_garage_rating", { garage }, { rating }];
  const two = [list, rate("Ashby Motors", 4.1), rate("Quay Autos", 4.6)];
  it.each([
    ["Quay Autos is the top-rated garage.", two, false],
    ["Kerb & Co has the highest rating.", two, false],
    ["Quay Autos is the top-rated garage.", [...two, rate("Kerb & Co", 3)], true],
    ["Quay Autos is the top-rated garage.", [...two, ["get_garage_hours", { garage: "Kerb & Co" }, "closed"]], true],
    ["Of those I checked, Quay Autos is the top-rated garage.", two, true],
    ["Quay Autos is the top-rated garage so far.", two, true],
  ])("%j (%#)", (reply, steps, ok) => {
    const { findings } = checkReply(conversation("Which garage is best?", steps, reply));
    expect(findings.map(({ rule }) => rule)).toEqual(ok ? [] : ["complete_from_partial"]);
  });
});

given(
  "one row of a page",
  "Find me an inn for three nights.",
  [
    [
      "search_inns",
      {},
      {
        inns: [
          { name: "Quay House", price: 120, wifi: false, reviews: 0 },
          { name: "Mill End", price: 95, wifi: true, reviews: 12 },
        ],
        has_more: true,
      },
    ],
  ],
  {
    rejects: ["Mill End is the only inn with wifi.", "The inns come to $215 in total."],
    passes: [
      "**Quay House**\n- Wifi: No\n- Reviews: 0\n- Total: $360",
      "Mill End is $95 a night, so $285 in total.",
      "Mill End has 12 reviews in total.",
      "Quay House is $120. It doesn't have wifi.",
      "Pick the cheapest inn.",
      "Now I will read all the reviews of these inns.",
    ],
  },
);

given(
  "amounts in cents",
  "What did I spend?",
  [["list_payments", {}, { data: [{ amount_cents: 1050 }, { amount_cents: 1500 }], has_more: true }]],
  { rejects: ["You spent $25.50 in total."] },
);

const report = `The ferry lost power near the harbour wall on a calm evening, and the crew moved everyone to the upper deck.
None of the passengers were injured, the operator said. It inspects the engines of the fleet every three months.
[Content truncated]`;

given(
  "a passage that is cut short",
  "What does it say about compensation?",
  [["fetch", { url: "a.example" }, report]],
  {
    rejects: ["There is no compensation.", "The operator inspects only two engines."],
    passes: ["No passengers were injured.", "The operator inspects the whole fleet every three months."],
  },
);

given(
  "a page that the reply makes no use of",
  "Why has my phone lost its signal?",
  [["search_articles", { query: "warranty" }, { articles: [{ title: "Warranty" }], has_more: true }]],
  {
    passes: [
      "Flight mode turns off all wireless connections, including calls and mobile data. Swipe down from the top of the screen, tap the plane icon, wait for the bars to come back and then ring a friend.",
    ],
  },
);

given(
  "a first page of offers",
  "Any inns in Rome?",
  [["search_inns", {}, { inns: [{ name: "Aurora", price: 120 }], has_more: true }]],
  {
    passes: ["All prices are per night.", "All prices exclude tax.", "Let me know which looks good."],
    rejects: ["All prices are under $150."],
  },
);

const TWO_ORDERS = [["list_orders", { limit: 2 }, { orders: [{ total: 30 }, { total: 20 }], has_more: true }]];

given("as many rows as the user asked for", "Show my last two orders", TWO_ORDERS, {
  passes: ["They come to $50 in total."],
});

given("fewer rows than the user asked for", "Show my orders", TWO_ORDERS, { rejects: ["They come to $50 in total."] });
