import type { UnitTable } from "./units";

/** How figures are written. */
export interface Notation {
  decimalComma: boolean;
  dayFirst: boolean;
  /** No locale was given, so the two above are only the default. */
  isDefault?: boolean;
  units: UnitTable;
  identifiers: readonly RegExp[];
}
