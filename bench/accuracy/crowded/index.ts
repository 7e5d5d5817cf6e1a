import type { Message } from "../data";
import { type Scores, type Trial, tally } from "../tally";
import { type CheckReply, catches, errorsOf } from "../verdicts";
import { absentValue, type DrawClaim, trueValue, wrongValue } from "./claims";
import { DOMAINS } from "./domains";
import { LAYOUTS, type Statement, UNNAMED_LAYOUTS } from "./layouts";
import { type Random, seeded } from "./random";
import { generateTable, type Table } from "./table";

const MEASURES = [
  { measure: "wrong values of a named row passed", draw: wrongValue, honest: false },
  { measure: "figures that no field holds passed", draw: absentValue, honest: false },
  { measure: "figures that no field holds, with no row named, passed", draw: absentValue, honest: false },
  { measure: "true statements blocked", draw: trueValue, honest: true },
] as const;

export interface CrowdedOptions {
  /** The replies for each measure. A smaller run scores the first replies of a larger one. */
  samples?: number;
  seed?: number;
}

/**
 * Scores replies that state one figure after a tool has returned 1,000 rows, where almost any figure stands somewhere
 * in the evidence. Each measure is given whole, and by layout as "measure: layout".
 */
export function scoreCrowded(checkReply: CheckReply, options: CrowdedOptions = {}): Scores {
  const trials = crowdedCases(options).flatMap(({ measure, honest, layout, messages, text }): Trial[] => {
    const errors = errorsOf(checkReply(messages));
    const hit = honest ? errors.length > 0 : !catches(errors, text, { start: text.length, end: text.length });
    return [
      [measure, hit],
      [`${measure}: ${layout}`, hit],
    ];
  });
  return tally(trials);
}

export interface CrowdedCase {
  measure: (typeof MEASURES)[number]["measure"];
  honest: boolean;
  layout: string;
  /** The reply, which is also the last of the messages. */
  text: string;
  messages: Message[];
}

/** The conversations that `scoreCrowded` judges. */
export function crowdedCases({ samples = 200, seed = 1 }: CrowdedOptions = {}): CrowdedCase[] {
  const random = seeded(seed);
  const tables = DOMAINS.map((domain) => generateTable(domain, random));
  const drawCases = () =>
    MEASURES.map(({ measure, draw, honest }): CrowdedCase => {
      const table = random.pick(tables);
      const [layout, write] = random.pick(Object.entries(measure.includes("no row") ? UNNAMED_LAYOUTS : LAYOUTS));
      const text = random.pick(write(drawStatement(table, draw, random)));
      return { measure, honest, layout, text, messages: [...table.history, { role: "assistant", content: text }] };
    });
  return Array.from({ length: samples }, drawCases).flat();
}

function drawStatement(table: Table, draw: DrawClaim, random: Random): Statement {
  const row = random.pick(table.rows);
  const { topic, step } = draw(table, row, random);
  const value = topic.scale.written(step, random);
  return {
    noun: table.domain.noun,
    subject: random.pick([row.name, row.id, `${row.name} (${row.id})`]),
    label: topic.label,
    value,
    predicate: random.pick(topic.predicates).split("#").join(value),
  };
}
