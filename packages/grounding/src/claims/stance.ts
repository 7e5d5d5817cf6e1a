import { definePatterns, type Outline, type Stance, type Statement, type Stretch } from "@claimgate/text/internal";

const MARKS = definePatterns({
  supposed: ["if/unless/whether/conditions/criteria/requirements/requires/require/must", "only when/for"],
  general: ["usually/typically/generally/normally/often/sometimes/probably/likely/may/might/would/seems/appears"],
});

/** The stance of some words. An item takes it from a lead-in that lists conditions, as "You can cancel if:" does. */
export function stanceOf({ line, from }: Stretch, statement: Statement, outline: Outline): Stance {
  const stance = statement.stanceAt(from);
  if (stance !== "asserted") return stance;
  const lead = line.sentence.block.kind === "item" ? outline.leadIn(line) : undefined;
  if (lead && MARKS.namesIn(lead.tokens.slice(-20)).has("supposed")) return "supposed";
  return MARKS.namesIn(line.tokens.slice(statement.from, from)).has("general") ? "hedged" : stance;
}
