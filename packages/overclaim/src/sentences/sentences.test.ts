import { expect, it } from "vitest";
import { absent } from "../builders";
import { absenceIssues, isExemptMessage, nonExistencePhrase, refusalIssues, wrongnessPhrase } from "./index";

const overclaims = (refusal) => refusalIssues(refusal, "here").length > 0;

it("gives the first phrase, folded", () => {
  expect(nonExistencePhrase("It DOESN’T EXIST, and was not found")).toBe("doesn't exist");
  expect(wrongnessPhrase("A Typo")).toBe("typo");
  expect(wrongnessPhrase("typography")).toBeUndefined();
  expect(["status 599", "status 600", "Unauthorised"].map(isExemptMessage)).toEqual([true, false, true]);
});

it("reads an error's message", () => {
  expect(refusalIssues(new Error("'A1' does not exist"), "here")).toMatchObject([{ field: "here" }]);
  expect(overclaims({ errors: [new DOMException("'A1' does not exist")] })).toBe(true);
  expect(overclaims(new Error("'A1' is locked"))).toBe(false);
});

it("does not take two apostrophes for a quotation", () => {
  expect(overclaims("The user's folder doesn't exist")).toBe(false);
  expect(overclaims("The users’ and admins’ folders don’t exist")).toBe(false);
  expect(overclaims("The user's order 'O'Brien' doesn't exist")).toBe(true);
});

it("lets a lack of permission pass, and no other lack", () => {
  expect(overclaims("You have no permission to read 'A1'")).toBe(false);
  expect(overclaims("You had no access to 'A1'")).toBe(false);
  expect(overclaims("'A1' has no accessories")).toBe(true);
  expect(overclaims("You have no access, and 'A1' has no orders")).toBe(true);
});

it("lists an absence's wrongness with or without a facet, then its authority", () => {
  const among = {
    argument: "id",
    source: "the list",
    measuredAt: "today",
    count: 0,
    authoritative: { why: "one list" },
  };
  const fields = (more) =>
    absenceIssues(absent({ what: "A1", tryInstead: "A1 is a typo", ...more })).map(({ field }) => field);
  expect(fields({ checked: ["orders"] })).toEqual(["try_instead"]);
  expect(fields({ among })).toEqual(["try_instead", "checked[0].authoritative"]);
});
