import type { CoverageLedger, WorkInProgress } from "../wire/shapes";
import { type ContextDeclaration, contextOf } from "./context";
import { defined, demandKeys, reject } from "./declaration";
import { type CheckedDeclaration, type GapsDeclaration, itemsOf } from "./items";

export interface CoverageDeclaration<Checked = CheckedDeclaration>
  extends GapsDeclaration,
    Pick<ContextDeclaration, "period"> {
  checked?: Checked;
  /** Work that is still running. */
  inProgress?: readonly (string | WorkInProgress)[];
}

const NOTE =
  "The result holds only for what was checked. Anything else is unknown, which is not the same as fine or absent. " +
  "When you report the result, give these limits with it.";

/**
 * Wraps a result with its limits. Throws a `DeclarationError` if it declares none.
 *
 * @example coverage(rows, { checked: ["the north depot"], notChecked: [{ what: "the south depot", why: "offline" }] })
 */
export function coverage<Result>(result: Result, declaration: CoverageDeclaration): CoverageLedger<Result>;
export function coverage<Result>(
  result: Result,
  declaration: CoverageDeclaration<"declared">,
): CoverageLedger<Result, "declared">;
export function coverage(
  result: unknown,
  declaration: CoverageDeclaration<CheckedDeclaration | "declared">,
): CoverageLedger<unknown, unknown> {
  demandKeys(declaration, ["checked", "notChecked", "cannotCover", "inProgress", "period"], []);
  const limits = defined({
    checked: declaration.checked === "declared" ? "declared" : itemsOf("checked", declaration.checked),
    not_checked: itemsOf("notChecked", declaration.notChecked),
    cannot_cover: itemsOf("cannotCover", declaration.cannotCover),
    in_progress: itemsOf("inProgress", declaration.inProgress),
    period: contextOf(declaration).period,
  });
  if (limits.in_progress && !limits.checked)
    reject(["inProgress"], "needs `checked`, to say what has been read so far");
  if (Object.keys(limits).length === 0) {
    reject([], "needs an item in `checked`, `notChecked` or `cannotCover`, or a `period`");
  }
  // JSON drops an undefined value, and without its `result` key a ledger is not recognised.
  return { af_coverage: { ...limits, note: NOTE }, result: result ?? null };
}
