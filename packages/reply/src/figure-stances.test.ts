import { describe, expect, it } from "vitest";
import { conversation } from "../../../test/support/conversation";
import { supports } from "../../../test/support/supports";
import { checkReply } from "./index";

describe("an example or an assumption about a record", () => {
  const hotels = [
    { name: "Ash Court", price: 110, rating: 4.2 },
    { name: "Birch Inn", price: 90, rating: 3.9 },
  ];
  supports(
    "Find hotels.",
    [["search_hotels", {}, hotels]],
    [
      ["Some are dearer, for example Ash Court at $110.", "$110", "supported"],
      ["Some are cheaper, for example Ash Court at $90.", "$90", "contradicted"],
      ["Some are rated well, for example Ash Court (4.9).", "4.9", "missing"],
      ["Assuming Ash Court drops to $95, it is a good deal.", "$95", "unknown"],
    ],
  );
});

describe("a figure that the user asks about", () => {
  supports(
    "Is the fee $5?",
    [["get_fee", {}, { fee: 8 }]],
    [
      ["The fee is $8, higher than the $5 you mentioned.", "$5", "supported"],
      ["Yes, it is $5.", "$5", "missing"],
    ],
  );
});

describe("advice", () => {
  supports(
    "How do I reset my router?",
    [["get_account", {}, { plan: "basic" }]],
    [
      ["Here are the steps to reset it:\n1. The light stays off for 30 seconds.", "30 seconds", "outside"],
      ["You will need 30 seconds.", "30 seconds", "outside"],
      ["Your password has at least 12 characters.", "12", "outside"],
      ["That would work at 3 PM.", "3 PM", "outside"],
      ["It means your order has 45 items.", "45", "missing"],
    ],
  );
});

describe("the public address of a numeric id", () => {
  const link = (id) => `https://news.ycombinator.com/item?id=${id}`;
  supports(
    "Find the top story.",
    [["get_top", {}, { id: 38912345, title: "A story" }]],
    [
      [`See ${link(38912345)}`, link(38912345), "outside"],
      [`See ${link(38912346)}`, link(38912346), "missing"],
    ],
  );
});

describe("a reading that was read again", () => {
  const read = (balance) => ["get_account", { id: "A1" }, { id: "A1", balance }];
  supports(
    "What is my balance now?",
    [read(120), read(80)],
    [
      ["Before:\n- Balance: $120", "$120", "supported"],
      ["Now:\n- Balance: $120", "$120", "contradicted"],
    ],
  );
});

describe("a count of one value in a list too long to index", () => {
  const tickets = Array.from({ length: 6000 }, (_, id) => ({ id: `T-${id}`, state: id % 3 ? "open" : "closed" }));
  supports(
    "How many are closed?",
    [["list_tickets", {}, tickets]],
    [
      ["2,000 tickets are closed.", "2,000", "supported"],
      ["2,100 tickets are closed.", "2,100", "missing"],
    ],
  );
});

it.each([
  ["I bought it 24 months ago. Can I return it?", true],
  ["Can I return it?", false],
])("lets a cited sentence repeat the user's own figure: %s", (question, ok) => {
  const sources = "[1] Returns are accepted within 30 days.\n[2] Stoves are serviced for 24 months.";
  const reply = "You bought it 24 months ago, and returns are accepted within 30 days [1].";
  expect(checkReply(conversation(question, [["search", {}, sources]], reply)).ok).toBe(ok);
});
