import type { Path } from "@claimgate/verdict";
import { hasLedgerShape, isAbsence, isEffectsEnvelope, isSemanticEnvelope } from "../readers/recognise";
import { fieldOf, isObject, propertyOf } from "../wire/inspect";
import { fieldName } from "../wire/schema";
import { CanonicalWriter, dataOf, Unreadable } from "./canonical";

/** A protected field that an adapter lost or changed, or that cannot be compared. */
export interface ProjectionFault {
  kind: "changed" | "unreadable";
  /** From `result`, as findings spell it. */
  field: string;
  /** From the pair. */
  path: Path;
  problem: string;
}

const MAX_WRAPPERS = 16;
const LISTS = ["checked", "not_checked", "cannot_cover"];
const ABSENCE = ["af_absent", "outcome", "looked_for", ...LISTS, "note", "retry_returns_the_same"];
const ADVICE = ["try_instead", "try_instead_tool"];
const SEMANTIC = ["af_semantics", "grain", "provenance", "coverage", "not_covered", "clarify", "note"];

export function projectionFaults(pair: unknown): ProjectionFault[] {
  const before = new Side(pair, "before");
  if (before.unreadable) return [before.unreadable];
  if (before.fields.size === 0) return [];
  const after = new Side(pair, "after");
  if (after.unreadable) return [after.unreadable];
  return [...before.fields].flatMap(([field, { json, path }]) => {
    const kept = after.fields.get(field);
    if (kept?.json === json) return [];
    const problem = kept ? "is different after the adapter" : "is missing after the adapter";
    return [{ kind: "changed", field, path: ["after", ...path], problem }];
  });
}

/** The protected fields of one side of a pair, up to the first that cannot be read. */
class Side {
  readonly fields = new Map<string, { json: string; path: Path }>();
  readonly unreadable: ProjectionFault | undefined;
  private readonly writer = new CanonicalWriter();
  /** What is being read, and so what a failure is about. */
  private at = { field: "result", path: [] as Path };

  constructor(pair: unknown, side: "before" | "after") {
    try {
      this.walk(dataOf(pair, side));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const { field, path } = this.at;
      this.unreadable = { kind: "unreadable", field, path: [side, ...path], problem: error.message };
    }
  }

  private walk(result: unknown): void {
    const wrappers = new Set<unknown>();
    let path: Path = [];
    for (let value = result; isObject(value); ) {
      if (wrappers.has(value)) throw new Unreadable("wraps itself");
      if (wrappers.size >= MAX_WRAPPERS) throw new Unreadable(`lies under ${MAX_WRAPPERS} wrappers`);
      wrappers.add(value);
      const inner = this.protect(value, path);
      if (inner === undefined) return;
      path = [...path, inner];
      value = this.read(value, path);
    }
  }

  /** Notes the protected fields of one layer, and gives the key of the next. */
  private protect(value: object, path: Path): string | undefined {
    this.readMarks(value, path);
    if (isEffectsEnvelope(value)) {
      this.note(value, path, ["status", "effects"], ["envelope"]);
      return "content";
    }
    if (isAbsence(value)) this.note(value, path, [...ABSENCE, ...ADVICE]);
    else if (isSemanticEnvelope(value)) this.note(value, path, SEMANTIC);
    else if (hasLedgerShape(value)) {
      const ledger = [...path, "af_coverage"];
      const lists = this.read(value, ledger);
      this.fields.set(this.at.field, { json: "present", path: ledger });
      this.note(lists, ledger, [...LISTS, "note"]);
      return "result";
    }
    return undefined;
  }

  /** A getter on a key by which a shape is recognised would pass the shape off as plain data. */
  private readMarks(value: object, path: Path): void {
    for (const key of ["af_absent", "af_semantics", "af_coverage"]) this.read(value, [...path, key]);
    if (fieldOf(value, "af_absent") === true) this.read(value, [...path, "checked"]);
    if (!propertyOf(value, "content") || !propertyOf(value, "effects")) return;
    for (const key of ["status", "effects"]) this.read(value, [...path, key], ["envelope"]);
  }

  private note(holder: unknown, parent: Path, keys: readonly string[], infix: Path = []): void {
    for (const key of keys) {
      const value = this.read(holder, [...parent, key], infix);
      if (value !== undefined) this.fields.set(this.at.field, { json: this.writer.write(value), path: this.at.path });
    }
  }

  /** `infix` stands before the last key in the field's name, though not in the value. */
  private read(holder: unknown, path: Path, infix: Path = []): unknown {
    const key = path.at(-1) ?? "";
    this.at = { field: fieldName(["result", ...path.slice(0, -1), ...infix, key]), path };
    return dataOf(holder, key);
  }
}
