import { excerpt, type Located } from "@claimgate/text";
import type { RealizerRule } from "../context";
import { Line } from "../grammar/line";
import { emptySlotAt } from "../templates/empty-slots";
import { leakedValueAt } from "../templates/leaked-values";
import { dataEnd, placeholderAt } from "../templates/placeholders";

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
      if (block.kind === "code") continue;
      const line = new Line({ ...block, block, question: false }, lookUp);
      const report = (span: Located, fault: string) => ({ span, message: `"${excerpt(text, span)}" ${fault}` });
      for (let index = 0, done = 0; index < line.tokens.length; index = Math.max(index + 1, dataEnd(line, index))) {
        const token = line.tokens[index];
        if (token === undefined || token.code || token.start < done) continue;
        const placeholder = placeholderAt(line, index, text);
        const leaked = leakedValueAt(line, index);
        const empty = emptySlotAt(line, index, text);
        if (placeholder) yield report(placeholder, "is a template slot that was not filled. Supply its value.");
        else if (leaked) yield report(leaked, "is what a program prints for a missing value. Supply the value.");
        else if (empty) yield report(empty, "has a gap where a value belongs. Supply the value.");
        done = (placeholder ?? leaked ?? empty)?.end ?? done;
      }
    }
  },
};
