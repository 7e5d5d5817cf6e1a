import { type Located, spanOf } from "@claimgate/text";
import { definePatterns, type Line, lowerAt, type Outline, termsOf } from "@claimgate/text/internal";
import { Tie, tieOf } from "../../link/bind";
import type { Scene } from "../../scene";
import { type DeedRuling, ruled } from "./ruling";
import { isAffirmed } from "./said";

/** A reply's word that it has the answer to a lookup. `thing` is the term for what was looked up. */
export interface FindingClaim {
  span: Located;
  thing: string;
}

/** Each ends in the thing that was looked up. */
const CUES = definePatterns({
  found: ["i/we have? successfully? found/retrieved/fetched/obtained/got the/your *"],
  ranked: ["has/have the best/highest/lowest *"],
});

export function findingsIn(lines: readonly Line[], outline: Outline): FindingClaim[] {
  return lines.flatMap((line) =>
    CUES.matchAll(line.tokens).flatMap(({ from, to }) => {
      const [thing] = termsOf(lowerAt(line.tokens, to - 1));
      const statement = thing && outline.statementAt(line, from);
      // "I found the order list empty" goes on to say what was found.
      const isWhole = /^(?:for|of|in|at|on|among|and|\W*)$/.test(lowerAt(line.tokens, to));
      return statement && isWhole && isAffirmed(statement, from)
        ? { span: spanOf(line.tokens.slice(from, to)), thing }
        : [];
    }),
  );
}

/** It is false if the tools named for that thing all gave nothing, and no other result speaks of it. */
export function verifyFinding({ thing }: FindingClaim, scene: Scene): DeedRuling | undefined {
  const lookup = scene.searches.find((search) => !search.writes && search.nameTerms.has(thing));
  const isRead = scene.searches.some((search) => search.call.hasRows && tieOf(search, thing) > Tie.none);
  const deed = isRead ? undefined : scene.deeds.latest.find(({ call }) => call === lookup?.call);
  return deed && ruled("missing", `rests on ${deed.call.name}, which gave nothing`, deed, "failed");
}
