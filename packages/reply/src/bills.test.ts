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

describe("a price at a large rate", () => {
  supports(
    "What is $250 in rupees?",
    [["get_rate", {}, { exchange_rate: 83.1 }]],
    [
      ["That is ₹20,775.", "₹20,775", "supported"],
      ["That is ₹21,775.", "₹21,775", "missing"],
      // Neither end of a conversion vouches for the other.
      ["The fee is $30, or ₹2,493.", "$30", "missing"],
    ],
  );
});

describe("a price at a rate that runs the other way", () => {
  supports(
    "What is €46 in dollars?",
    [["get_rate", { from: "USD", to: "EUR" }, { rate: 0.92 }]],
    [
      ["That is $50.", "$50", "supported"],
      ["That is $55.", "$55", "missing"],
    ],
  );
});

describe.each(["rates", "conversion_rates", "conversionRates"])("a table of rates under `%s`", (key) => {
  supports(
    "What are $20 and €69 worth?",
    [["get_rates", {}, { base: "USD", [key]: { EUR: 0.92, GBP: 0.79, JPY: 151.2, INR: 83.1 } }]],
    [
      ["$20 is ¥3,024.", "¥3,024", "supported"],
      ["€69 is $75.", "$75", "supported"],
      ["$20 is ¥1,662.", "¥1,662", "missing"],
    ],
  );
});

describe.each([
  ["search", "Today 1 USD = 0.92 EUR, up from last week."],
  ["search", "The exchange rate from USD to EUR is 0.92."],
  ["get_exchange_rate", "USD/EUR: 0.92"],
  ["getExchangeRate", 0.92],
  ["get_exchange_rate", { USD_EUR: 0.92, fee: 2.5 }],
  ["get_exchange_rate", { EUR: 0.92, BRL: 2.5 }],
])("a rate that %s gives as %j", (tool, result) => {
  supports(
    "What is $50 in euros?",
    [[tool, {}, result]],
    [
      ["That is €46.", "€46", "supported"],
      ["That is €48.", "€48", "missing"],
      ["That is €125.", "€125", "missing"],
    ],
  );
});

describe("a rate that the user gives", () => {
  supports("What is $50 in euros, at a rate of 0.92?", [], [["That is €46.", "€46", "supported"]]);
});

describe("a fraction that nothing calls a rate", () => {
  supports(
    "What is $50 in euros?",
    [["search", {}, "An accurate guide scored 0.92 in our review."]],
    [["That is €46.", "€46", "missing"]],
  );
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
