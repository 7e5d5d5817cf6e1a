import type { Topic } from "./domains";
import type { Random } from "./random";
import type { Row, Table } from "./table";

/** A value given for a topic, in the steps of its scale. */
export interface Claim {
  topic: Topic;
  step: number;
}

export type DrawClaim = (table: Table, row: Row, random: Random) => Claim;

export const trueValue: DrawClaim = (_table, row, random) => random.pick(row.cells);

/** A value within the column's range, and a tenth of that range or more from the row's own, so no rounding of it. */
export const wrongValue: DrawClaim = ({ rows }, row, random) => {
  const { key, topic, step: truth } = random.pick(row.cells);
  const column = rows.flatMap(({ cells }) => cells.filter((cell) => cell.key === key).map(({ step }) => step));
  const [low, high] = [Math.min(...column), Math.max(...column)];
  let step = truth;
  while (Math.abs(step - truth) < (high - low) / 10) step = random.between(low, high);
  return { topic, step };
};

export const absentValue: DrawClaim = ({ domain }, _row, random) => {
  const topic = random.pick(domain.absent);
  return { topic, step: random.between(topic.scale.low, topic.scale.high) };
};
