import { describe } from "vitest";
import { supports } from "../../../test/support/supports";

describe("a moment that a record gives in parts", () => {
  supports(
    "When was it?",
    [["get_report", {}, { year: 2024, month: 3, hour: 14 }]],
    [
      ["It was in March 2024.", "March 2024", "supported"],
      ["It was in April 2024.", "April 2024", "missing"],
      ["It was at 2 pm.", "2 pm", "supported"],
      ["It was at 3 pm.", "3 pm", "missing"],
    ],
  );
});

describe("a window that ends at midnight", () => {
  supports(
    "What does it cover?",
    [["get_window", {}, { start: "2024-03-01T00:00:00Z", end: "2024-04-01T00:00:00Z" }]],
    [
      ["Its last day is March 31.", "March 31", "supported"],
      ["Its last day is March 30.", "March 30", "missing"],
    ],
  );
});

describe("a time in opening hours", () => {
  supports(
    "When can I go?",
    [["get_hours", {}, { hours: "9:00 AM - 12:00 PM, 2:00 PM - 5:00 PM" }]],
    [
      ["It will still be open at 4:30 PM.", "4:30 PM", "outside"],
      ["It is open at 1:15 PM.", "1:15 PM", "missing"],
      ["It is open at 6:30 PM.", "6:30 PM", "missing"],
      ["It closes at 4:30 PM.", "4:30 PM", "missing"],
    ],
  );
});

describe("a time deep in a long result", () => {
  const runs = Array.from({ length: 30_000 }, (_, id) => ({
    id,
    at: id === 15_000 ? "2024-07-19T14:35:00" : "2024-01-02T09:00:00",
  }));
  supports(
    "When did they run?",
    [["list_runs", {}, runs]],
    [
      ["One ran on July 19.", "July 19", "supported"],
      ["One ran at 2:35 pm.", "2:35 pm", "supported"],
      ["One ran on July 21.", "July 21", "missing"],
    ],
  );
});
