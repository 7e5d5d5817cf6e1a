import { describe, expect, it } from "vitest";
import { QUESTION_CLASSES, stricterClass } from "./question-classes";

describe("stricterClass", () => {
  it("orders the classes from laxest to strictest", () => {
    expect(QUESTION_CLASSES).toEqual(["unclear", "historical", "reference", "advisory", "procedural"]);
  });

  it("picks the strictest wherever it stands", () => {
    expect(stricterClass("procedural", "advisory")).toBe("procedural");
    expect(stricterClass("historical", "advisory", "reference")).toBe("advisory");
    expect(stricterClass("unclear", "historical")).toBe("historical");
  });

  it("gives the laxest class when there is nothing to compare", () => {
    expect(stricterClass()).toBe("unclear");
  });

  it("throws on a value that is not a class", () => {
    expect(() => stricterClass("historical", "Procedural")).toThrow('"Procedural" is not a question class');
    expect(() => stricterClass(undefined)).toThrow("A value of type undefined is not a question class");
  });
});
