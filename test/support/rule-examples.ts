import { describe, expect, it } from "vitest";

/** The words that a finding underlines. `textField` names the text for findings that have no path. */
export function flagged(input, { path, span }, textField = "text") {
  const field = path ? path.reduce((value, key) => value[key], input) : (input[textField] ?? input);
  return field.slice(span.start, span.end);
}

/**
 * Runs every rule's examples through its gate. `check` takes an example's input, and `rootOf` gives
 * the value that a finding's path starts from.
 */
export function testRuleExamples(rules, check, rootOf = (input) => input) {
  describe.each(rules.map((rule) => [rule.id, rule]))("%s", (id, { examples, fix }) => {
    const findingsOn = (input) => check(input).findings.filter((finding) => finding.rule === id);

    it("is documented by a fix and by examples of both kinds", () => {
      expect(fix).toBeTruthy();
      expect(examples.valid).not.toEqual([]);
      expect(examples.invalid).not.toEqual([]);
    });

    it.each(examples.valid.map((input) => [input]))("passes valid example %#", (input) => {
      expect(findingsOn(input)).toEqual([]);
      expect(check(input).findings.filter((finding) => finding.severity === "error")).toEqual([]);
    });

    it.each(examples.invalid)("flags invalid example %#", ({ input, flags }) => {
      const findings = findingsOn(input);
      expect(findings).not.toEqual([]);
      const underlined = findings.filter(({ span }) => span).map((finding) => flagged(rootOf(input), finding));
      expect(underlined).toEqual(flags ?? []);
    });
  });
}
