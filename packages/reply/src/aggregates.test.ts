import { describe } from "vitest";
import { supports } from "../../../test/support/supports";

const sales = [
  { rep: "Ana", region: "North", amount: 120 },
  { rep: "Bo", region: "North", amount: 310 },
  { rep: "Cy", region: "South", amount: 455 },
  { rep: "Di", region: "West", amount: 980 },
  { rep: "Ed", region: "North", amount: 233 },
  { rep: "Flo", region: "South", amount: 77 },
];

describe("a summary of rows", () => {
  supports(
    "How were sales?",
    [["list_sales", {}, sales]],
    [
      ["The median amount is 271.5.", "271.5", "supported"],
      ["The median amount is 281.5.", "281.5", "missing"],
      ["The average amount in the North is 221.", "221", "supported"],
      ["The average amount in the North is 241.", "241", "missing"],
      ["Sales came from 3 regions.", "3", "supported"],
      ["Sales came from 14 regions.", "14", "missing"],
      ["4 sales are not from the South.", "4", "supported"],
      ["The 4th sale is Di's.", "4th", "supported"],
    ],
  );
});

describe("a summary of one record", () => {
  supports(
    "What is my budget?",
    [["get_budget", {}, { rent: 900, food: 310, travel: 140 }]],
    [
      ["The average per category is 450.", "450", "supported"],
      ["The average per category is 470.", "470", "missing"],
    ],
  );
});

describe("two readings of one list", () => {
  const stock = (lamps) => [
    "list_stock",
    {},
    [
      { name: "Lamp", qty: lamps },
      { name: "Rug", qty: 17 },
    ],
  ];
  supports(
    "What is in stock?",
    [stock(41), stock(38)],
    [
      ["Lamp has 38 in stock.", "38", "supported"],
      ["Lamp had 41 in stock.", "41", "supported"],
      ["Lamp has 41 in stock.", "41", "contradicted"],
    ],
  );
});
