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

it("prefers an id to a rarer word that picks out something else", () => {
  const evidence = {
    user: { city: "Houston", balance: 40 },
    flights: [
      { number: "HAT266", day: "Monday", price: 146 },
      { number: "HAT266", day: "Friday", price: 146 },
      { number: "HAT112", day: "Friday", price: 90 },
    ],
  };
  expect(flagged("HAT266 to Houston\n- Price: $90", evidence)).toEqual(["$90"]);
});

it("is not turned away from a record by the label of the next field", () => {
  const rows = [
    { name: "Ash Cars", rating: 4.5 },
    { name: "Elm Cars", rating: 4.1 },
  ];
  expect(flagged("Ash Cars, Rating: 4.1, Total: none", rows)).toEqual(["4.1"]);
});

it("works nothing out for a figure whose parallels were all looked up", () => {
  const cards = [
    { id: "7091239", amount: 157 },
    { id: "6276644", amount: 113 },
    { id: "7480005", amount: 312 },
  ];
  const text = (first) =>
    `- Card 7091239 ($${first} balance)\n- Card 6276644 ($113 balance)\n- Card 7480005 ($312 balance)`;
  expect(flagged(text(157), cards)).toEqual([]);
  expect(flagged(text(199), cards)).toEqual(["$199"]);
});

it("tells a label of several words from its last word", () => {
  const fares = "Fares follow. They are per seat.\nBasic Economy: $51\nEconomy: $121\nBook soon. Seats go fast.";
  expect(flagged("Basic Economy: $51", fares)).toEqual([]);
  expect(flagged("Economy: $51", fares)).toEqual(["$51"]);
});

it("takes capitalised keys for fields where they stand beside a usual one", () => {
  const laptop = { Name: "Aero", Options: { Size: "15-inch", Ram: "16GB", Storage: "512GB" } };
  expect(flagged("It has 16GB RAM, 512GB SSD.", laptop)).toEqual([]);
});

it("holds a flag against no record that has words in that field", () => {
  const rows = [
    { name: "Buds", colour: "blue", water_resistance: "not resistant" },
    { name: "Speaker", colour: "red", water_resistance: "yes" },
  ];
  expect(flagged("The blue one is not water resistant.", rows)).toEqual([]);
});

it("finds no negation in the sentence before a quotation", () => {
  const report = 'He heard screams. "Then nothing." "It is a very disturbing scene," he said.';
  expect(flagged('He said, "It is a very disturbing scene."', report)).toEqual([]);
});

const forecast = {
  units: { temp: "°C", wind: "m/s" },
  list: Array.from({ length: 10 }, (_, at) => ({
    day: `2024-01-0${3 + (at >> 1)} ${at % 2 ? "18" : "06"}:00:00`,
    temp_max: 10.25 + at,
    wind: { gust: 30.5 + at },
  })),
};

it("takes a bare value's unit from the result's legend", () => {
  expect(flagged("The high is 12.25 degrees Celsius.", forecast)).toEqual([]);
  expect(flagged("The high is 32.5 degrees Celsius.", forecast)).toEqual(["32.5 degrees Celsius"]);
});

it("knows how long a time the rows cover", () => {
  expect(flagged("It covers the next five days.", forecast)).toEqual([]);
  expect(flagged("It covers the next eight days.", forecast)).toEqual(["eight days"]);
});

it("carries a sentence's day to the next, but not the day of its aside", () => {
  const then = "The temp will be 10.25°C.";
  expect(flagged(`It is mild, with a gust of 39.5 m/s on January 7th. ${then}`, forecast)).toEqual([]);
  expect(flagged(`On January 7th it is mild. ${then}`, forecast)).toEqual(["10.25°C"]);
});

it("lets a bound hold for a record that is far beyond it", () => {
  const rows = [
    { town: "Ash", cases: 2100 },
    { town: "Elm", cases: 5200 },
  ];
  expect(flagged("Elm had over 2,000.", rows)).toEqual([]);
  expect(flagged("Ash had over 5,000.", rows)).toEqual(["5,000"]);
});

it("takes a discount off the sum of a bill", () => {
  const bill = { items: [{ price: 310 }, { price: 145 }], discount: 25 };
  expect(flagged("Items: $310 and $145. Discount: $25. Total: $430.", bill)).toEqual([]);
});

it("ties plain lines to the title straight above them", () => {
  const firms = [
    { name: "Ash Cars", price: 45 },
    { name: "Elm Cars", price: 39 },
  ];
  const text = (price) => `Ash Cars:\nVans available\nPrice: $45\n\nElm Cars:\nVans available\nPrice: $${price}`;
  expect(flagged(text(39), firms)).toEqual([]);
  expect(flagged(text(45), firms)).toEqual(["$45"]);
});

it("knows a record by an id that opens with a digit", () => {
  const trips = [
    { id: "A90KR2", price: 310 },
    { id: "9MRJD4", price: 145 },
  ];
  expect(flagged("A90KR2 is over. 9MRJD4 cost $145.", trips)).toEqual([]);
  expect(flagged("9MRJD4 cost $310.", trips)).toEqual(["$310"]);
});
