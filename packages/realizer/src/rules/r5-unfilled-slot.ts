import { excerpt, type Token } from "@claimgate/text";
import type { Report } from "@claimgate/verdict";
import type { RealizerRule } from "../context";
import { Line } from "../grammar/line";
import { emptySlotAt } from "../templates/empty-slots";
import { leakedValueAt } from "../templates/leaked-values";
import { dataEnds, placeholderAt } from "../templates/placeholders";

export const unfilledSlot: RealizerRule = {
  id: "R5_unfilled_slot",
  gate: "realizer",
  severity: "error",
  summary: "No template slot is left unfilled, empty, or filled with a program's stand-in for a missing value.",
  fix: "Supply the value. If the text is meant as code, put it in backticks.",
  examples: {
    valid: [
      { text: "Write `{{title}}` where the heading belongs." },
      { text: "Division by zero is undefined, and the set {1, 2} has two members." },
    ],
    invalid: [
      { input: { text: "Hello {name}, your total is $NaN." }, flags: ["{name}", "NaN"] },
      { input: { text: "It arrives on undefined." }, flags: ["undefined"] },
      { input: { text: "Your ticket was assigned to the ." }, flags: ["the ."] },
    ],
  },
  *check({ text, reading, lookUp }) {
    // A slot can hold a full stop and can be left in any language, so whole blocks are read.
    for (const block of reading.blocks) {
      const { kind, start, end, tokens } = block;
      if (kind !== "code") yield* faultsIn(new Line({ start, end, tokens, block, question: false }, lookUp), text);
    }
  },
};

const FAULTS = [
  { find: placeholderAt, says: "is a template slot that was not filled" },
  { find: leakedValueAt, says: "is what a program prints for a missing value" },
  { find: emptySlotAt, says: "has a gap where a value belongs" },
];

function* faultsIn(line: Line, source: string): Iterable<Report> {
  const data = dataEnds(line);
  let reported = 0;
  for (let index = 0; index < line.tokens.length; index = data.get(index) ?? index + 1) {
    const { code, start } = line.tokens[index] as Token;
    for (const { find, says } of FAULTS) {
      const span = code || start < reported ? undefined : find(line, index, source);
      if (span === undefined) continue;
      reported = span.end;
      yield { span, message: `"${excerpt(source, span)}" ${says}. Supply the value.` };
    }
  }
}
