import { definePatterns, type Outline, type Stance, type Statement, type Stretch } from "@claimgate/text/internal";

const MARKS = definePatterns({
  supposed: ["if/unless/whether/conditions/criteria/requirements/requires/require/must", "only when/for"],
  reason: ["as/because/since it/they is/are/has/have/offers/offer"],
  general: ["usually/typically/generally/normally/often/sometimes/probably/likely/may/might/would/seems/appears"],
});

/** The stance of some words. An item takes it from a lead-in that lists conditions, as "You can cancel if:" does. */
export function stanceOf({ line, from }: Stretch, statement: Statement, outline: Outline): Stance {
  const given = statement.stanceAt(from);
  // The reason for a piece of advice is a fact: "I recommend Plus, as it is the cheapest".
  const stance =
    given === "ordered" && MARKS.namesIn(line.tokens.slice(Math.max(0, from - 30), from)).has("reason")
      ? "asserted"
      : given;
  if (stance !== "asserted") return stance;
  const lead = line.sentence.block.kind === "item" ? outline.leadIn(line) : undefined;
  if (lead && MARKS.namesIn(lead.tokens.slice(-20)).has("supposed")) return "supposed";
  return MARKS.namesIn(line.tokens.slice(statement.from, from)).has("general") ? "hedged" : stance;
}
