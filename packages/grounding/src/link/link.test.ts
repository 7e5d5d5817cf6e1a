import { expect, it } from "vitest";
import { checkGrounding } from "../index";

const flagged = (text, evidence) =>
  checkGrounding(text, [evidence]).findings.map(({ span }) => text.slice(span?.start, span?.end));

const series = [
  { date: "2022-04-01", value: 11.15 },
  { date: "2022-12-01", value: 13.4 },
  { date: "2023-04-01", value: 14.9 },
];

it("tells a month of one year from the same month of another", () => {
  expect(flagged("It was 14.9 in April 2023.", series)).toEqual([]);
  expect(flagged("It was 14.9 in April 2022.", series)).toEqual(["14.9"]);
});

it("takes no reading of a series for a share of a later one", () => {
  expect(flagged("Cover was 90%.", series)).toEqual(["90%"]);
});

it("knows a hyphenated name when it is written as one word", () => {
  const rows = [
    { name: "Stand-by", value: "70 h" },
    { name: "Talk time", value: "3 h" },
  ];
  expect(flagged("On standby it lasts 3 hours.", rows)).toEqual(["3 hours"]);
});

it("finds no length of time between two spellings of one moment", () => {
  const game = { startTimestamp: 1701189000, startDatetime: "2023-11-28 17:30:00" };
  expect(flagged("The game lasted 60 minutes.", game)).toEqual(["60 minutes"]);
});
