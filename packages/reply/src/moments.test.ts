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

describe("a time that is moved past midnight", () => {
  supports(
    "When do I land?",
    [["get_flight", {}, { departs: "22:30", duration: "3 hours" }]],
    [
      ["You land at 1:30 AM.", "1:30 AM", "supported"],
      ["You land at 2:30 AM.", "2:30 AM", "missing"],
      ["You land at 7:30 PM.", "7:30 PM", "missing"],
    ],
  );
});

describe("a date that is moved by working days", () => {
  supports(
    "When does it ship?",
    [["get_order", {}, { ordered: "2024-03-14", note: "Ships in 3 business days" }]],
    [
      ["It ships on Tuesday, March 19.", "Tuesday, March 19", "supported"],
      ["It ships on Monday, March 19.", "Monday, March 19", "missing"],
      ["It ships on March 21.", "March 21", "missing"],
    ],
  );
});

describe("a date that is moved by months", () => {
  supports(
    "When does my trial end?",
    [["get_plan", {}, { started: "2024-01-15", trial: "3 months" }]],
    [
      ["It ends on April 15, 2024.", "April 15, 2024", "supported"],
      ["It ends on May 15, 2024.", "May 15, 2024", "missing"],
    ],
  );
});

describe("a date that the user asks to have moved", () => {
  supports(
    "What is the date 3 days before my appointment?",
    [["get_appointment", {}, { date: "2024-03-14" }]],
    [
      ["That is March 11.", "March 11", "supported"],
      ["That is March 12.", "March 12", "contradicted"],
      ["Shall I note March 12?", "March 12", "contradicted"],
    ],
  );
});

describe("a day that is named by its place beside today", () => {
  const today = [["get_today", {}, "2024-03-13"]];
  supports("Book it for next Friday.", today, [
    ["That is March 22.", "March 22", "supported"],
    ["That is March 29.", "March 29", "missing"],
    ["That is March 8.", "March 8", "missing"],
    ["Yesterday was March 12.", "March 12", "supported"],
  ]);
  supports("Book it for the 20th.", today, [
    ["That is March 20.", "March 20", "supported"],
    ["That is July 20.", "July 20", "missing"],
  ]);
});

describe("a closed day, when no hours were read", () => {
  supports(
    "Can I come by?",
    [["get_shop", {}, { name: "Larch Books" }]],
    [["Your shop is closed on Sunday.", "Sunday", "missing"]],
  );
});
