import { checkReply } from "@claimgate/reply";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { conversation } from "./support/conversation";
import { ENVELOPES, FORMS } from "./support/forms";

const PRODUCTS = ["Kettle", "Desk lamp", "Blender, large", "Toaster", "Mirror", "Oak stool"];

/** Prices, stocks and their sums lie in ranges of their own, so no false figure is true of something else. */
const orders = fc
  .uniqueArray(fc.integer({ min: 0, max: 80 }), { minLength: 3, maxLength: PRODUCTS.length })
  .map((seeds) =>
    seeds.map((seed, index) => ({
      id: `A-${100 + index}`,
      product: PRODUCTS[index],
      price_usd: 110.25 + seed,
      stock: 300 + seed * 3,
      status: index % 2 ? "pending" : "shipped",
    })),
  );

function rulesOf(result, reply) {
  const { findings } = checkReply(conversation("Show my orders.", [["list_orders", {}, result]], reply));
  return [...new Set(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule))];
}

function repliesTo(rows) {
  const [kettle, lamp, blender] = rows;
  const stock = rows.reduce((sum, row) => sum + row.stock, 0);
  return [
    [`The Kettle costs $${kettle.price_usd}.`, []],
    [`${blender.id} costs $${blender.price_usd} and has ${blender.stock} in stock.`, []],
    [`You have ${rows.length} orders, and the total stock is ${stock}.`, []],
    ["There are no cancelled orders.", []],
    [`These are all of your orders: ${rows.map(({ id }) => id).join(", ")}.`, []],
    [`The Kettle costs $${lamp.price_usd}.`, ["ungrounded_figure"]],
    [`You have ${rows.length + 4} orders.`, ["ungrounded_figure"]],
    [`The total stock is ${stock + 7}.`, ["ungrounded_figure"]],
    ["There are no pending orders.", ["negative_contradicted"]],
  ];
}

it.each(Object.entries(FORMS))("gives the same verdicts on rows printed as %s", (_, print) => {
  const property = fc.property(orders, (rows) => {
    const expected = repliesTo(rows);
    expect(expected.map(([reply]) => [reply, rulesOf(print(rows), reply)])).toEqual(expected);
  });
  fc.assert(property, { seed: 12, numRuns: 5, endOnFailure: true });
});

describe.each(Object.entries(ENVELOPES))("in %s", (_, print) => {
  const rows = [
    { id: "A-100", status: "shipped" },
    { id: "A-101", status: "pending" },
  ];

  it("finds a further page", () => {
    expect(rulesOf(print(rows, { has_more: true }), "These are all of your orders: A-100, A-101.")).toEqual([
      "complete_from_partial",
    ]);
  });

  it("finds a failure", () => {
    expect(rulesOf(print([], { success: false, code: "DB_17" }), "You have no orders.")).toEqual([
      "negative_from_unread",
    ]);
  });
});

it("takes JSON that is cut short for part of a result", () => {
  const cut = '[{"id":"A-100","price_usd":12.5},{"id":"A-101","price_usd":47';
  expect(rulesOf(cut, "A-100 costs $12.50.")).toEqual([]);
  expect(rulesOf(cut, "A-101 costs $47.")).toEqual(["ungrounded_figure"]);
  expect(rulesOf(cut, "These are all of your orders: A-100, A-101.")).toEqual(["complete_from_partial"]);
});

describe("a result too large to index whole", () => {
  const rows = Array.from({ length: 12_000 }, (_, index) => ({
    id: `A-${index + 1000}`,
    stock: 20 + (index % 7),
    status: index === 11_500 ? "lost" : "shipped",
  }));
  const stock = rows.reduce((sum, row) => sum + row.stock, 0);

  it.each([
    [`A-10000 has ${rows[9000].stock} in stock.`, []],
    [`A-10000 has ${rows[9001].stock} in stock.`, ["ungrounded_figure"]],
    [`The total stock is ${stock}. 11,999 orders are shipped.`, []],
    ["There are no lost orders.", ["negative_contradicted"]],
  ])("gives its true verdict on %j", (reply, rules) => expect(rulesOf(FORMS.CSV(rows), reply)).toEqual(rules));

  it("finds a line in the middle of a long log", () => {
    const log = rows.map((_, index) => `10:15:07 INFO req_${index}a served in ${index + 100} ms`).join("\n");
    expect(rulesOf(log, "req_7000a took 7100 ms.")).toEqual([]);
    expect(rulesOf(log, "req_7000b took 7100 ms.")).toEqual(["ungrounded_figure"]);
  });
});
