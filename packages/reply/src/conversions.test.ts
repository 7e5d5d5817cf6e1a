import { describe } from "vitest";
import { supports } from "../../../test/support/supports";

describe("a measure converted to a handy number", () => {
  supports(
    "How are the scones made?",
    [["get_recipe", {}, { name: "Scones", oven: "350°F", flour: "8 oz", milk: "152 ml", price_cents: 14_800 }]],
    [
      ["The oven is 350°F (175°C).", "175°C", "supported"],
      ["The oven is 350°F (180°C).", "180°C", "supported"],
      ["The recipe has 225 g of flour.", "225 g", "supported"],
      ["The oven is 350°F (185°C).", "185°C", "missing"],
      ["The oven is 350°F (174°C).", "174°C", "missing"],
      ["The recipe has 150 ml of milk.", "150 ml", "missing"],
      ["The price is $150.", "$150", "missing"],
    ],
  );
});
