export { ConfigError, nearestName, rejectMisspelt } from "./config";
export { FAIL_CLOSED_RULES, failClosed, refuse } from "./fail-closed";
export { type Finding, type Path, type Severity, type Span, type Verdict, verdictOf } from "./finding";
export { type Attempt, type Feedback, type RegenerateOptions, regenerateOnce } from "./regenerate";
export { RejectedDraft } from "./rejection";
export { defineRule, type Report, type Rule, type RuleExamples, type RuleInfo } from "./rule";
export { createRunner, type RuleOptions } from "./runner";
