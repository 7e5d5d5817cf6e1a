import { expect, it } from "vitest";
import { decode } from "./index";

const rooms = [
  { Name: "Ash", Beds: 2, Quiet: true },
  { Name: "Elm", Beds: 3, Quiet: false },
];

it.each([
  ["paragraphs", "Name: Ash\nBeds: 2\nQuiet: true\n\nName: Elm\nBeds: 3\nQuiet: false"],
  ["ruled paragraphs", "Name: Ash\r\nBeds: 2\r\nQuiet: true\r\n---\r\nName: Elm\r\nBeds: 3\r\nQuiet: false"],
  [
    "a numbered list",
    "1. **Name:** Ash\n   - **Beds:** 2\n   - **Quiet:** true\n2. **Name**: Elm\n   - **Beds**: 3\n   - **Quiet**: false",
  ],
])("reads records in %s", (_, text) => expect(decode(text)?.data).toEqual(rooms));

it("takes a heading or a bare line for the title of the fields below it", () => {
  const titled = ["Ash", "Elm"].map((title) => ({ title, Beds: 2, Floor: 1, View: "park" }));
  const fields = "Beds: 2\nFloor: 1\nView: park";
  expect(decode(`## Ash\n${fields}\n\n## Elm\n${fields}`)?.data).toEqual(titled);
  expect(decode(`Ash\n${fields}\n\nElm\n${fields}`)?.data).toEqual(titled);
});

it("keeps a notice as words, and the fields before the first record as those of the whole", () => {
  expect(decode("Rooms were found.\nTotal: 9\nName: Ash\nBeds: 2\nName: Elm\nBeds: 3")).toEqual({
    words: "Rooms were found.",
    data: {
      Total: 9,
      items: [
        { Name: "Ash", Beds: 2 },
        { Name: "Elm", Beds: 3 },
      ],
    },
  });
});

it("keeps the lines of a message in its body", () => {
  const text = "From: Ana\nTo: Bo\nBody: Hello\nSee you\n\nFrom: Bo\nTo: Ana\nBody: Yes";
  expect(decode(text)?.data).toEqual([
    { From: "Ana", To: "Bo", Body: "Hello\nSee you" },
    { From: "Bo", To: "Ana", Body: "Yes" },
  ]);
});

it("leaves a document with a few labels as prose", () => {
  const text = "Title: Minutes\nDate: Monday\nChair: Ana\nWe met.\nWe talked.\nWe agreed.\nWe left.";
  expect(decode(text)).toBeUndefined();
});

it("keeps a value whose label comes again under it", () => {
  expect(decode("Hotel: Ash\nCar: Elm\nMeal: rated 4.8\n- Meal: 180\n- Car: 60")?.data).toEqual({
    Hotel: "Ash",
    Car: "Elm",
    items: [{ Meal: "rated 4.8", items: [{ Meal: 180, Car: 60 }] }],
  });
});

it("gives a line of several fields to the title above it", () => {
  const text = "1. Tides\n   Points: 6 | Author: Ana | Comments: 0\n2. Moss\n   Points: 9 | Author: Bo | Comments: 4";
  expect(decode(text)?.data).toEqual([
    { title: "Tides", Points: 6, Author: "Ana", Comments: 0 },
    { title: "Moss", Points: 9, Author: "Bo", Comments: 4 },
  ]);
});
