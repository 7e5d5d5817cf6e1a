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
])("a series: %j is %s", (text, state) => {
  const rows = [2, 6, 3, 7].map((rate, index) => ({ month: `2024-0${index + 1}`, rate }));
  expect(stateOf(text, rows)).toBe(state);
});
