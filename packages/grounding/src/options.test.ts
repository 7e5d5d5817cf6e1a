import { expect, it } from "vitest";
import { createGroundingGate } from "./index";

it.each([
  [{ identifiers: "[A-Z]{6}" }, "`identifiers` must be an array"],
  [{ identifiers: [7] }, "it is not a string"],
  [{ phrases: ["Web 2.0"] }, "`phrases` must map names to lists"],
  [{ claimFields: [7] }, "`claimFields` must list keys"],
  [{ synonyms: [["shipped"]] }, "`synonyms` must map"],
  [{ locale: "zz" }, 'Unknown locale "zz"'],
  [{ units: ["furlong"] }, "`units` must map names to sizes"],
  [{ units: { furlong: "0 m" } }, 'The unit "furlong" needs'],
  [{ units: { "2x4": "1 m" } }, 'The unit "2x4" needs'],
])("says what is wrong with %j", (options, message) => {
  expect(() => createGroundingGate(options)).toThrow(message);
});
