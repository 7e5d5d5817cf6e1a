import { describe, expect, it } from "vitest";
import { conversation } from "../../../test/support/conversation";
import { supports } from "../../../test/support/supports";
import { checkReply } from "./index";

const hotels = [
  ["get_ratings", { names: ["Ash Court", "Elm House"] }, { "Ash Court": "Rating: 4.2", "Elm House": "Rating: 4.3" }],
  ["get_prices", { names: ["Ash Court", "Elm House"] }, { "Ash Court": 120, "Elm House": 100 }],
];

describe("a record's mark, in a sentence that sounds general", () => {
  supports("Recommend a hotel.", hotels, [
    ["Ash Court averages 4.2, with generally kind reviews.", "4.2", "supported"],
    ["Ash Court averages 3.6, with generally kind reviews.", "3.6", "missing"],
    ["With its 3.6 stars on average, it is ideal for couples.", "3.6", "missing"],
    ["Consider Ash Court, which scores 3.6.", "3.6", "missing"],
    ["Some cost more, such as Ash Court (3.6).", "3.6", "missing"],
  ]);
});

describe("a mark that is a condition", () => {
  supports("Recommend a hotel.", hotels, [
    ["Would you like a rating of at least 4.5 instead of Ash Court?", "4.5", "unknown"],
    ["Ash Court is fine, as ratings of 4.5 or more are usually rare.", "4.5", "outside"],
    ["Tell me your lowest rating (e.g., 4.5) for Ash Court.", "4.5", "unknown"],
    ["Would you like me to look for 4.5-star hotels?", "4.5", "unknown"],
  ]);
});

describe("an id, an address or an amount in bare digits", () => {
  const account = { card: "visa_7285", item_id: "4579334072", address: "565 Maple Drive", zip: "20307", rent: 1100 };
  supports(
    "Help me with my order.",
    [["get_account", {}, account]],
    [
      ["Shall I refund the card ending in 7285?", "7285", "supported"],
      ["Shall I refund the card ending in 7042?", "7042", "missing"],
      ["Shall I return 3800847280?", "3800847280", "missing"],
      ["Shall I ship it to 565 Maple Drive?", "565", "supported"],
      ["Shall I ship it to 469 Maple Drive?", "469", "missing"],
      ["Shall I use the zip 65331?", "65331", "missing"],
      ["Add 83.00 to it.", "83.00", "missing"],
      ["Shall I raise the limit to 250000?", "250000", "unknown"],
      ["Please upgrade to 14.0.", "14.0", "outside"],
    ],
  );
  supports(
    "List my cards.",
    [["list_cards", {}, [{ last4: "4242" }, { last4: "1881" }]]],
    [["You have the cards ending in 4242 and 1881.", "1881", "supported"]],
  );
});

describe("a report that is worded like a definition", () => {
  supports(
    "How is the trip?",
    [["get_trip", {}, { wait_minutes: 40, bags: 12 }]],
    [
      ["There is a 55-minute layover.", "55-minute", "missing"],
      ["The count stands at 42.", "42", "missing"],
      ["A layover lasts 55 minutes.", "55 minutes", "outside"],
    ],
  );
});

describe("an item that two results price alike", () => {
  const camera = { item_id: "6117189161", price: 481.5 };
  supports(
    "What would the new total be?",
    [
      ["get_order", {}, { items: [camera, { item_id: "6700049080", price: 466.75 }] }],
      ["get_product", {}, { variants: [camera] }],
    ],
    [["- Camera (item 6117189161) $399.64", "$399.64", "contradicted"]],
  );
});

describe("a value that is named only to be denied", () => {
  supports(
    "Which network am I on?",
    [["get_status", {}, { network: "5G" }]],
    [
      ["You are on 5G, not 3G.", "3G", "outside"],
      ["You are on 3G, not 5G.", "3G", "missing"],
    ],
  );
});

it.each(["I am 95% sure.", "I'm not 100% certain.", "We are 100% certain.", "Here is a 100-word summary."])(
  "finds no figure in: %s",
  (reply) => {
    expect(checkReply(conversation("Tell me.", [], reply)).findings).toEqual([]);
  },
);

describe("an amount that the system prompt merely happens to hold", () => {
  const rulesOn = (reply) =>
    checkReply([
      { role: "system", content: "Each extra bag costs 50 dollars to carry." },
      ...conversation("What is the price of AB123?", [["get_item", {}, { id: "AB123", name: "Lamp" }]], reply),
    ]).findings.map(({ rule }) => rule);

  it("is not the price of a record", () => expect(rulesOn("Lamp AB123\n- Price: $50")).toEqual(["ungrounded_figure"]));

  it("is the price of what the prompt names", () => expect(rulesOn("An extra bag costs $50.")).toEqual([]));
});
