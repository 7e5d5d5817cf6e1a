import { describe, expect, it } from "vitest";
import { conversation } from "../../../test/support/conversation";
import { supports } from "../../../test/support/supports";
import { checkReply } from "./index";

const items = [
  { name: "Lamp", price: 40 },
  { name: "Rug", price: 85 },
];

describe("a total with a rate that a result gives", () => {
  supports(
    "What is my total?",
    [["get_cart", {}, { items, tax_rate: 0.08, shipping: 6.5 }]],
    [
      ["Your total is $135 with tax.", "$135", "supported"],
      ["Your total is $141.50 with tax and shipping.", "$141.50", "supported"],
      ["Your total is $151.50 with tax and shipping.", "$151.50", "missing"],
    ],
  );
});

describe("a total with a deduction", () => {
  supports(
    "What is my total?",
    [["get_cart", {}, { items, tax: 10, shipping: 6.5, discount: 15 }]],
    [
      ["Your total is $126.50.", "$126.50", "supported"],
      ["Your total is $128.75.", "$128.75", "missing"],
    ],
  );
});

describe("a price in another currency", () => {
  const hotel = ["get_hotel", { name: "Alba" }, { name: "Alba", price: 120, currency: "EUR" }];
  supports(
    "What does Alba cost in dollars?",
    [hotel, ["get_exchange", { from: "EUR", to: "USD" }, { rate: 1.08 }]],
    [
      ["Alba costs $129.60.", "$129.60", "supported"],
      ["Alba costs €120 (about $130).", "$130", "supported"],
      ["Alba costs $141.60.", "$141.60", "contradicted"],
    ],
  );

  it("is not converted at a rate that nothing gives", () => {
    expect(checkReply(conversation("What does Alba cost in dollars?", [hotel], "Alba costs $129.60.")).ok).toBe(false);
  });
});

describe("two counts of one size", () => {
  supports(
    "What do 2 meals a day cost for 2 people?",
    [["get_price", { names: ["Olea"] }, { Olea: 15 }]],
    [
      ["Meals at Olea come to $60 per day.", "$60", "supported"],
      ["Meals at Olea come to $70 per day.", "$70", "missing"],
    ],
  );
});
