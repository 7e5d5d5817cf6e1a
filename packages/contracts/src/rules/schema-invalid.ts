import type { Finding, Path, RuleInfo, Verdict } from "@claimgate/verdict";
import type * as z from "zod";
import { type Example, type Examples, procedural } from "./examples";

/** It is found before any rule runs, so it has no check of its own. */
export const schemaInvalid: RuleInfo<Example> = {
  id: "schema_invalid",
  gate: "contracts",
  severity: "error",
  summary: "The payload does not fit the shape of its class.",
  fix: "Build the payload with `generateAnswer`, or mend the field that the finding names.",
};

const MAX_ISSUES = 50;

export function shapeFaults(issues: readonly Pick<z.core.$ZodIssue, "path" | "message">[]): Verdict & { ok: false } {
  const findings = issues.slice(0, MAX_ISSUES).map((issue): Finding => {
    const path: Path = issue.path.map((key) => (typeof key === "number" ? key : String(key)));
    const message = `${path.length > 0 ? path.join(".") : "The payload"} does not fit the contract. ${issue.message}.`;
    return { rule: schemaInvalid.id, severity: "error", message, path };
  });
  return { ok: false, findings };
}

export const schemaInvalidExamples: Examples = {
  valid: [procedural("KL-12 applies.")],
  invalid: [{ input: procedural("KL-12 applies.", { steps_provided: true }) }],
};
