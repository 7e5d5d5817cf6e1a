import type { JsonObject } from "../json";

/** Whole lines of a file that, if the file is sound, hold whole JSON values. */
export interface Piece {
  text: string;
  line: number;
  /** Set if the lines are a row of a table. */
  row?: { cells: JsonObject } | { error: string };
}
