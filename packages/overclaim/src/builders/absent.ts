import { isObject, isText } from "../wire/inspect";
import { objectOf, optional, text } from "../wire/schema";
import type { ToolAbsence } from "../wire/shapes";
import { type AmongDeclaration, namesLookup } from "./among";
import { CONTEXT_KEYS, type ContextDeclaration, contextOf } from "./context";
import { defined, demand, demandKeys, reject } from "./declaration";
import { type CheckedDeclaration, type GapsDeclaration, itemsOf } from "./items";

export interface AbsenceDeclaration<Checked = CheckedDeclaration> extends GapsDeclaration, ContextDeclaration {
  /** What was sought. */
  what: string;
  /** What was read. It may be left out beside `among`. */
  checked?: Checked;
  among?: AmongDeclaration;
  /** A sentence of advice. */
  tryInstead?: string;
  tryInsteadTool?: { tool: string; why?: string };
}

const KEYS = ["what", "checked", "notChecked", "cannotCover", "among", "tryInstead", "tryInsteadTool"];

const NOTE =
  "The search ran and matched nothing in what it checked. That says nothing about any other place. " +
  "When you report this, say what was checked and what was not.";

/**
 * The result of a search that ran and found nothing. Throws a `DeclarationError` unless it says where it looked.
 *
 * @example absent({ what: "order A1", checked: ["open orders"], notChecked: ["the archive"] })
 */
export function absent(declaration: AbsenceDeclaration): ToolAbsence;
export function absent(declaration: AbsenceDeclaration<"declared">): ToolAbsence<"declared">;
export function absent(declaration: AbsenceDeclaration<CheckedDeclaration | "declared">): ToolAbsence<unknown> {
  demandKeys(declaration, [...KEYS, ...CONTEXT_KEYS], []);
  const { what, checked, among } = declaration;
  demand(text, what, ["what"]);
  const lookup = among === undefined ? undefined : namesLookup(among);
  if (lookup && checked === "declared") reject(["checked"], 'cannot be "declared" beside `among`, which writes to it');
  if (lookup && declaration.provenance !== undefined) reject(["provenance"], "is written by `among`, so leave it out");

  const read = checked === "declared" ? checked : joined(lookup && [lookup.facet], itemsOf("checked", checked));
  if (read === undefined) reject(["checked"], "must name at least one place that was read");
  return defined<ToolAbsence<unknown>>({
    af_absent: true,
    outcome: "nothing_found",
    looked_for: what.trim(),
    checked: read,
    not_checked: joined(lookup?.gaps, itemsOf("notChecked", declaration.notChecked)),
    cannot_cover: itemsOf("cannotCover", declaration.cannotCover),
    provenance: lookup?.provenance,
    ...contextOf(declaration),
    retry_returns_the_same: true,
    ...adviceOf(declaration),
    note: NOTE,
  });
}

function joined<First, Second>(first: First[] = [], second: Second[] = []): (First | Second)[] | undefined {
  return first.length + second.length > 0 ? [...first, ...second] : undefined;
}

function adviceOf({ tryInstead, tryInsteadTool }: AbsenceDeclaration<unknown>) {
  if (isObject(tryInstead)) reject(["tryInstead"], "must be a sentence. To name another tool, use `tryInsteadTool`");
  demand(optional(objectOf({ tool: text, why: optional(text) })), tryInsteadTool, ["tryInsteadTool"]);
  return {
    try_instead: isText(tryInstead) ? tryInstead.trim() : undefined,
    try_instead_tool: tryInsteadTool && defined({ tool: tryInsteadTool.tool.trim(), why: tryInsteadTool.why?.trim() }),
  };
}
