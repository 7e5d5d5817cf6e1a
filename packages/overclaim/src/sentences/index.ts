import { fieldName } from "../wire/schema";
import type { ToolAbsence } from "../wire/shapes";
import { authorityIssues, namesFacetOf, wrongnessIssues } from "./absence";
import type { Issue } from "./issue";
import { findListedClaim } from "./listed";
import { refusalIssue } from "./refusal";

export { isExemptMessage, nonExistencePhrase, OVERCLAIM_PHRASES_VERSION, wrongnessPhrase } from "./packs";

export type OverclaimCode = "refusal-asserts-absence" | "absence-asserts-wrongness" | "authoritative-names";

export interface OverclaimIssue {
  code: OverclaimCode;
  field: string;
  message: string;
}

/** What a refusal was asked for. With `text` beside them, these keys make a described sample. */
export interface LookupSubject {
  argument?: string;
  value?: string;
}

/** None or one issue, carrying the given field. */
export function refusalIssues(value: unknown, field: string): OverclaimIssue[] {
  const issue = refusalIssue(value, "", findListedClaim);
  return issue ? [{ code: "refusal-asserts-absence", field, message: issue.message }] : [];
}

/** Each string that calls the input wrong, with or without a names facet, and then `authoritative-names`. */
export function absenceIssues(absence: ToolAbsence): OverclaimIssue[] {
  const coded = (code: OverclaimCode, issues: Issue[]) =>
    issues.map(({ path, message }) => ({ code, field: fieldName(path), message }));
  return [
    ...coded("absence-asserts-wrongness", wrongnessIssues(absence, namesFacetOf(absence)?.facet, "", findListedClaim)),
    ...coded("authoritative-names", authorityIssues(absence)),
  ];
}
