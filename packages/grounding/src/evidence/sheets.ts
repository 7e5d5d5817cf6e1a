import type { Node } from "./node";

/** The name of a row such as `{ name: "Wi-Fi", value: "No" }`, which is a field of the record above. */
export function nameOfPair(row: Node | undefined): string | undefined {
  const [name, value, other] = row?.open() ?? [];
  return value?.key === "value" && !other && typeof name?.raw === "string" ? name.raw : undefined;
}

/** Whether a row is such a field, or a titled group of them, and so no record of its own. */
export function isPartOfSheet(record: Node): boolean {
  const [title, rows] = record.open();
  if (/^(?:category|section|group)$/.test(`${title?.key}`)) return nameOfPair(rows?.open()[0]) !== undefined;
  return nameOfPair(record) !== undefined && typeof rows?.raw !== "number" && record.parent?.parent !== undefined;
}
