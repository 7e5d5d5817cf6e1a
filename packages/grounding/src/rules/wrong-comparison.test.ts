import { describe, expect, it } from "vitest";
import { traceClaims } from "../index";

const stateOf = (text, evidence) =>
  traceClaims(text, [evidence]).find(({ type }) => type === "comparison")?.support.state;

describe("rows", () => {
  const hotels = [
    { name: "Alder Inn", area: "Harbour", price: 118, rating: 4.8, rooms: 12, available: true, opened: "2019-04-01" },
    { name: "Quay House", area: "Centre", price: 94, rating: 4.1, rooms: 30, available: true, opened: "2011-06-01" },
    { name: "Finch Lodge", area: "Harbour", price: 131, rating: 4.8, rooms: 8, available: true, opened: "2021-09-01" },
    { name: "Old Mill", area: "Centre", price: 60, rating: 3, rooms: 5, available: false, opened: "2020-01-01" },
  ];
  it.each([
    ["The cheapest hotel is Alder Inn.", "contradicted"],
    ["Quay House is the cheapest.", "supported"],
    ["Alder Inn is the cheapest in Harbour.", "supported"],
    ["Finch Lodge is the cheapest in Harbour.", "contradicted"],
    ["Alder Inn is the cheapest with a rating over 4.5.", "supported"],
    ["Finch Lodge is the cheapest with a rating over 4.5.", "contradicted"],
    ["Alder Inn is the cheapest that suits a family.", "unknown"],
    ["Alder Inn is the cheapest with 12 rooms.", "unknown"],
    ["Alder Inn is one of the cheapest.", undefined],
    ["Finch Lodge has the highest rating.", "supported"],
    ["Quay House is the top-rated hotel.", "contradicted"],
    ["Alder Inn has the most rooms.", "contradicted"],
    ["Alder Inn is the newest.", "contradicted"],
    ["Alder Inn is not the cheapest.", "unknown"],
    ["Alder Inn is the only hotel in Harbour.", "contradicted"],
    ["Alder Inn is cheaper than Quay House.", "contradicted"],
    ["Quay House has more rooms than Alder Inn.", "supported"],
    ["Alder Inn has a higher rating than Finch Lodge.", "contradicted"],
  ])("%j is %s", (text, state) => expect(stateOf(text, hotels)).toBe(state));
});

it.each([
  ["The Otters beat the Herons.", "supported"],
  ["The Herons won the game.", "contradicted"],
  ["The Otters lost to the Herons.", "contradicted"],
  ["The Herons won the second half.", undefined],
])("a game: %j is %s", (text, state) => {
  expect(stateOf(text, { home: "Otters", away: "Herons", home_goals: 2, away_goals: 1 })).toBe(state);
});

it.each([
  ["The rate rose over the period.", "supported"],
  ["The rate fell over the period.", "contradicted"],
  ["The rate rose steadily over the period.", "contradicted"],
  ["The rate fell from February to March 2024.", "supported"],
  ["The rate fell from March 2024 to April 2024.", "contradicted"],
  ["The rate then fell.", undefined],
  ["It shows a steady increase in the rate from January 2024 to April 2024.", "contradicted"],
  ["The rate fell in March 2024.", "supported"],
  ["The rate fell in February 2024.", "contradicted"],
  ["The mobile rate fell in February 2024.", undefined],
  ["The rate fell in February 2024 compared with last year.", undefined],
  ["Growth in the rate fell in April 2024.", undefined],
  ["The rate peaked in April 2024.", "supported"],
  ["The rate peaked in February 2024.", "contradicted"],
  ["The rate was lowest in March 2024.", "contradicted"],
  ["The highest discount was in March 2024.", undefined],
  ["The rate was second highest in February 2024.", "unknown"],
])("a series: %j is %s", (text, state) => {
  const rows = [2, 6, 3, 7].map((rate, index) => ({ month: `2024-0${index + 1}`, rate }));
  expect(stateOf(text, rows)).toBe(state);
});

describe("readings", () => {
  const readings = [4, 9, 6, 5, 14, 8].map((level, at) => ({
    time: `2025-03-0${3 + Math.floor(at / 3)}T${["00", "08", "16"][at % 3]}:00:00`,
    level,
  }));
  it.each([
    ["The level ranged from 4 to 14.", "supported"],
    ["The level ranged from 4 to 9.", "contradicted"],
    ["On March 3, the level ranged from 4 to 9.", "supported"],
    ["On March 4, the level varied between 5 and 8.", "contradicted"],
    ["March 3 was calm. The level ranged from 4 to 9.", "supported"],
    ["On the first day, the level ranged from 4 to 9.", "unknown"],
    ["The level mostly ranged from 4 to 9.", "unknown"],
    ["The level reached a high of 9 on March 3.", "supported"],
    ["The level reached a high of 6 on March 3.", "contradicted"],
    ["The level peaked at 9 on March 3.", "contradicted"],
    ["The highest on March 3 was 9.", "supported"],
    ["On Tuesday there was a low of 8.", "contradicted"],
  ])("%j is %s", (text, state) => expect(stateOf(text, readings)).toBe(state));

  it("takes no list of payments for a series", () => {
    const payments = [1, 2, 9, 20].map((day) => ({
      date: `2025-03-${`${day}`.padStart(2, "0")}`,
      to: "Shop",
      sum: day * 7,
    }));
    expect(stateOf("Your grocery payments range from 7 to 14.", payments)).toBeUndefined();
  });
});

it.each([
  ["The Otters finished with a 4-2 victory.", "supported"],
  ["The Otters finished with a 3-1 victory.", "contradicted"],
  ["The Otters had a 3-1 lead.", undefined],
  ["The Otters had a 3-1 win in their last meeting.", undefined],
  ["The Otters were at home. The second period ended 3-0.", "supported"],
  ["The Otters were at home. The second period ended 4-2.", "supported"],
  ["The Otters were at home. The first period ended 3-0.", "contradicted"],
  ["The Otters were at home. The second period was scoreless.", "contradicted"],
  ["The Herons scored two goals in the first period.", "supported"],
  ["The Otters scored two goals in the first period.", "contradicted"],
  ["The Otters scored two goals in each period.", "contradicted"],
  ["For the Otters, Voss scored two goals in the second period.", undefined],
  ["The Otters allowed two goals in the first period.", undefined],
])("a score: %j is %s", (text, state) => {
  const [homeScore, awayScore] = [
    { total: 4, period1: 1, period2: 3 },
    { total: 2, period1: 2, period2: 0 },
  ];
  expect(stateOf(text, { home: "Otters", away: "Herons", homeScore, awayScore })).toBe(state);
});

describe("what a ranking is taken over", () => {
  const flights = [
    { name: "Alder", departure: "08:00", price: 118, rating: 4.8, wifi: true, seats_available: 3 },
    { name: "Birch", departure: "11:30", price: 94, rating: 4.1, wifi: false, seats_available: 2 },
    { name: "Cedar", departure: "18:00", price: 131, rating: 4.9, wifi: true, seats_available: 5 },
    { name: "Larch", departure: "19:00", price: 60, rating: 3, wifi: false, seats_available: 0 },
  ];
  it.each([
    ["Birch is the cheapest.", "supported"],
    ["Alder is the cheapest with wifi.", "supported"],
    ["Cedar is the cheapest with wifi.", "contradicted"],
    ["Alder is the best rated under $120.", "supported"],
    ["Birch is the best rated under $120.", "contradicted"],
    ["Alder is the earliest.", "supported"],
    ["Birch is the earliest.", "contradicted"],
    ["Of the two, Alder is the cheapest.", "unknown"],
  ])("%j is %s", (text, state) => expect(stateOf(text, flights)).toBe(state));

  it.each([
    ["Birch is the fastest.", { duration: 95 }, { duration: 80 }, "supported"],
    ["Birch is the fastest.", { duration: 80 }, { duration: 95 }, "contradicted"],
    ["Birch is the fastest.", { created_time: 1700000000 }, { created_time: 1700005000 }, undefined],
    ["Birch is the oldest.", { joined: "2010-01-01" }, { joined: "2020-01-01" }, "contradicted"],
    ["Birch is the oldest.", { age: 30, joined: "2010-01-01" }, { age: 60, joined: "2020-01-01" }, undefined],
    ["Birch is the cheapest.", { size: 2 }, { price: 10 }, "unknown"],
  ])("%j of %j and %j is %s", (text, alder, birch, state) => {
    expect(
      stateOf(text, [
        { name: "Alder", ...alder },
        { name: "Birch", ...birch },
      ]),
    ).toBe(state);
  });
});

it("leaves a win on a level score unchecked", () => {
  expect(stateOf("The Otters beat the Herons.", { home: "Otters", away: "Herons", home_goals: 2, away_goals: 2 })).toBe(
    "unknown",
  );
});
