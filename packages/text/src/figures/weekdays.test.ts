import { expect, it } from "vitest";
import { read } from "../read";
import { readLines } from "./read-line";
import { builtInUnits } from "./units";
import { weekdaysFor } from "./weekdays";

const notation = { decimalComma: false, dayFirst: false, units: builtInUnits(), identifiers: [] };

it.each([
  ["Open Monday to Wednesday from 9:00 to 17:00.", ["123", "123"]],
  ["Open 9:00 to 17:00 on weekdays and 10:00 to 14:00 on weekends.", ["12345", "12345", "06", "06"]],
  ["Open Friday to Monday at 9:00.", ["5601"]],
  ["Open daily from 9:00, with extended hours on weekends.", ["12345"]],
  ["Open daily from 9:00, except on holidays.", [""]],
  ["Open every day to 21:00 or 22:00.", ["", ""]],
])("gives the days of each time in %j", (text, expected) => {
  const [line] = readLines(read(text).sentences, notation) ?? [];
  const days = line.figures.flatMap(({ kind }, at) => (kind === "time" ? weekdaysFor(line, at).join("") : []));
  expect(days).toEqual(expected);
});
