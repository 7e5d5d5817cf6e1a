import type { UnitTable } from "./units";

/** How figures are written. */
export interface Notation {
  decimalComma: boolean;
  dayFirst: boolean;
  units: UnitTable;
  identifiers: readonly RegExp[];
}
