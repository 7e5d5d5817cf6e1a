import { describe, expect, it } from "vitest";
import { traceFigures } from "./index";

const figuresOf = (text, options) =>
  traceFigures(text, [], options).map(({ kind, text, value }) => [kind, text, value]);

describe("a quantity", () => {
  it.each([
    ["It holds 1,234.5 kg.", "1,234.5 kg", 1234.5],
    ["It costs 1.234,50 €.", "1.234,50 €", 1234.5],
    ["It costs ₹12,34,567.", "₹12,34,567", 1234567],
    ["We saw 48 200 visits.", "48 200", 48200],
    ["It is .5 mm wide.", ".5 mm", 0.5],
    ["It is **-$1.2bn** so far.", "-$1.2bn", -1.2e9],
    ["It raised US$3 million.", "US$3 million", 3e6],
    ["It has two hundred and fifty-one seats.", "two hundred and fifty-one", 251],
    ["It has one million two hundred thousand users.", "one million two hundred thousand", 1.2e6],
    ["It took two and a half hours.", "two and a half hours", 2.5],
    ["It took an hour and a half.", "an hour and a half", 1.5],
    ["It took 1h30m.", "1h30m", 90],
    ["He is 5'10\" tall.", "5'10\"", 70],
    ["Add 1½ cups.", "1½ cups", 1.5],
    ["Add 1 1/2 cups.", "1 1/2 cups", 1.5],
    ["Add 3/4 cup.", "3/4 cup", 0.75],
    ["It cost a quarter of a million.", "a quarter of a million", 250000],
    ["It has two and a half-baked plan.", "two", 2],
    ["We sold a dozen.", "a dozen", 12],
    ["We sold half a dozen.", "half a dozen", 6],
    ["We lost a couple hundred units.", "a couple hundred", 200],
    ["About a quarter of them failed.", "a quarter", 25],
    ["It failed twice.", "twice", 2],
    ["It is ３２ km away.", "３２ km", 32],
  ])("is read in %j", (sentence, text, value) => {
    expect(figuresOf(sentence)).toEqual([["quantity", text, value]]);
  });
});

it.each([
  ["It opened in 1998.", "date", "1998"],
  ["It is due on Tue, 4 Mar 2025.", "date", "Tue, 4 Mar 2025"],
  ["It is due on 04-Mar-2025.", "date", "04-Mar-2025"],
  ["It grew in the mid-1990s.", "date", "1990s"],
  ["It closes at 5.30 p.m. today.", "time", "5.30 p.m"],
  ["It closes at half past eight.", "time", "half past eight"],
  ["It is at Dock 14.", "identifier", "14"],
  ["It is in build 9f3c2ab.", "identifier", "9f3c2ab"],
  ["It is at 10.0.0.12 now.", "identifier", "10.0.0.12"],
  ["Call (555) 010-4477 today.", "identifier", "(555) 010-4477"],
  ["See example.com/help for more.", "url", "example.com/help"],
  ["She came twenty-first.", "ordinal", "twenty-first"],
])("tells the kind of the figure in %j", (sentence, kind, text) => {
  expect(figuresOf(sentence).map((figure) => figure.slice(0, 2))).toEqual([[kind, text]]);
});

it.each([
  "One thing to note: no one is in.",
  "First, check it. Second, ask. This one is a one-way fare from a third-party seller.",
  "One moment, please. Give me a second.",
  "1. Open it\n2. Close it",
  "**Step 1:** open it.\n\n### Step 2: close it",
  "Flow is in m3/h, and `arr[0]` holds it [1].",
  "We are open 24/7, and you may double-check the APR.",
  "It was level at half-time.",
  "IMPORTANT: NASA uses HTTPS and 2FA.",
  "| # | Name |\n|---|---|\n| 1 | Ann |\n| 2 | Bo |",
])("finds no figure in %j", (text) => {
  expect(figuresOf(text)).toEqual([]);
});

it("reads only ambiguous numbers by the locale", () => {
  const values = (locale) => figuresOf("1.234; 1,234; 1,5; 1,234.5", { locale }).map(([, , value]) => value);
  expect(values("en")).toEqual([1.234, 1234, 1.5, 1234.5]);
  expect(values("de")).toEqual([1234, 1.234, 1.5, 1234.5]);
});
