import { titleOf } from "../check/results";
import type { RecordId } from "../records/lines";
import { counted, type Paint, printable, table } from "../terminal";
import { type GateScore, type RuleScore, shareText, type WrongCase } from "./scores";

/** What `--format json` prints. */
export interface Evaluation {
  gates: GateScore[];
  rules: RuleScore[];
  wrong: WrongCase[];
  excluded: { id: RecordId; reason: string }[];
  unreadable: number;
  breaches: string[];
}

export function evaluationText(
  { gates, rules, wrong, excluded, unreadable, breaches }: Evaluation,
  paint: Paint,
): string {
  const ruleRows = rules.map(({ gate, rule, caught, missed, falseAlarms }) => [
    `${gate} ${rule}`,
    caught,
    missed,
    falseAlarms,
  ]);
  const gateRows = gates.map(({ gate, caught, violations, falseAlarms, honest, right, cases }) => [
    gate,
    shareText(caught, violations),
    shareText(falseAlarms, honest),
    shareText(right, cases),
  ]);
  const notes = [
    ...(excluded.length > 0 ? [`${counted(excluded.length, "case")} excluded as mislabelled.`] : []),
    ...(unreadable > 0 ? [`${counted(unreadable, "case or file", "cases or files")} could not be read.`] : []),
    ...breaches.map((breach) => paint("red", breach)),
  ];
  return [
    wrong.map((entry) => wrongText(entry, paint)).join(""),
    rules.length > 0 ? table(["Rule", "Caught", "Missed", "False alarms"], ruleRows, paint) : "",
    table(["Gate", "Caught", "False alarms", "Right"], gateRows, paint),
    notes.map((note) => `${note}\n`).join(""),
  ]
    .filter((part) => part !== "")
    .join("\n");
}

function wrongText(entry: WrongCase, paint: Paint): string {
  const { kind, file, line, fault } = entry;
  const where = paint("dim", printable(`(${kind ? `${kind}, ` : ""}${file}:${line})`));
  return `${paint("red", "✗")} ${paint("bold", printable(titleOf(entry)))} ${where}\n    ${printable(fault)}\n`;
}
