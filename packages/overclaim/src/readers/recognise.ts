import { elementsOf, fieldOf, isArray, isObject, keysOf, propertyOf } from "../wire/inspect";
import type { CoverageLedger, EffectsEnvelope, SemanticEnvelope, ToolAbsence } from "../wire/shapes";

// Each guard recognises a shape by its marks, and does not vouch for the other fields.

export function isAbsence(value: unknown): value is ToolAbsence {
  if (fieldOf(value, "af_absent") !== true || !isObject(value)) return false;
  const checked = fieldOf(value, "checked");
  return isArray(checked) && fieldOf(checked, "length") !== 0;
}

/** True of a ledger in either form. */
export function hasLedgerShape(value: unknown): boolean {
  return isObject(fieldOf(value, "af_coverage")) && propertyOf(value, "result") !== undefined;
}

export function isLedger(value: unknown): value is CoverageLedger {
  return hasLedgerShape(value) && !isDeclaredLedger(value);
}

function isDeclaredLedger(value: unknown): boolean {
  return fieldOf(fieldOf(value, "af_coverage"), "checked") === "declared" && hasLedgerShape(value);
}

export function isDeclaredAbsence(value: unknown): boolean {
  return fieldOf(value, "af_absent") === true && fieldOf(value, "checked") === "declared";
}

/** True of an absence or ledger whose `checked` is `"declared"`: see the tool's `search`. */
export function isDeclared(value: unknown): value is ToolAbsence<"declared"> | CoverageLedger<unknown, "declared"> {
  return isDeclaredAbsence(value) || isDeclaredLedger(value);
}

export function isSemanticEnvelope(value: unknown): value is SemanticEnvelope {
  return fieldOf(value, "af_semantics") === true && isObject(value);
}

const ENVELOPE_KEYS = ["content", "effects", "status"];
const EFFECT_KINDS: unknown[] = ["propose-transition", "require-instruction"];
const READ: unknown[] = ["success", "partial", "pending", "absent"];
const NOT_READ: unknown[] = ["invalid", "denied", "failure"];

export function isEffectsEnvelope(value: unknown): value is EffectsEnvelope {
  const list = fieldOf(value, "effects");
  if (!isArray(list) || !propertyOf(value, "content")) return false;
  if (!keysOf(value).every((key) => ENVELOPE_KEYS.includes(key))) return false;
  const effects = elementsOf(list);
  if (!effects.every((effect) => EFFECT_KINDS.includes(fieldOf(effect, "kind")))) return false;
  const status = fieldOf(value, "status");
  return status === undefined ? effects.length > 0 : READ.includes(status) || NOT_READ.includes(status);
}

/** True of an effects envelope whose status is `invalid`, `denied` or `failure`. */
export function isNotReadResult(value: unknown): boolean {
  return NOT_READ.includes(fieldOf(value, "status")) && isEffectsEnvelope(value);
}

/** The absences at the top of a result or under its ledgers, each with the number of ledgers above it. */
export function locateAbsences(value: unknown): { absence: ToolAbsence; depth: number }[] {
  let seen: Set<unknown> | undefined;
  for (let inner = value; !seen?.has(inner); inner = fieldOf(inner, "result")) {
    if (isAbsence(inner)) return [{ absence: inner, depth: seen?.size ?? 0 }];
    if (!isLedger(inner)) break;
    seen ??= new Set();
    seen.add(inner);
  }
  return [];
}

/** The absences at the top of a result or under any number of ledgers. */
export function absencesIn(value: unknown): ToolAbsence[] {
  return locateAbsences(value).map(({ absence }) => absence);
}
