import { definePatterns, preceding, type Stance, type Statement, type Stretch } from "@claimgate/text/internal";

const MARKS = definePatterns({
  reason: ["as/because/since it/they is/are/has/have/offers/offer"],
  general: ["usually/typically/generally/normally/often/sometimes/probably/likely/may/might/would/seems/appears"],
});

/** The stance of some words. */
export function stanceOf({ line, from }: Stretch, statement: Statement): Stance {
  const given = statement.stanceAt(from);
  // The reason for a piece of advice is a fact: "I recommend Plus, as it is the cheapest".
  const stance =
    given === "ordered" && MARKS.namesIn(preceding(line.tokens, from, 30)).has("reason") ? "asserted" : given;
  if (stance !== "asserted") return stance;
  return MARKS.namesIn(line.tokens.slice(statement.from, from)).has("general") ? "hedged" : stance;
}
