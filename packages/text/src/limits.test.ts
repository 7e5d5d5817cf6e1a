import { expect, it } from "vitest";
import { excessOf } from "./limits";

it("allows two megabytes of prose", () => {
  expect(excessOf("It ran, as planned. ".repeat(100_000))).toBeUndefined();
});

it("names the limit that a text passes", () => {
  expect(excessOf("a".repeat(2_000_001))).toBe("is longer than 2000000 characters");
  expect(excessOf("[(".repeat(200_000))).toBeUndefined();
  expect(excessOf("[(".repeat(200_001))).toBe("has more than 400000 brackets and punctuation marks");
});
