import { readsBehind } from "../binding/bind";
import { contradictingFact } from "../binding/contradiction";
import type { Search } from "../binding/searches";
import { isNegative } from "../claims/claim";
import type { Scene } from "../scene";
import { after, type ReplyRule } from "./example";
import { brief, report } from "./report";

const loans = after("Is anything overdue?", "list_loans", {}, [
  { title: "Dune", status: "overdue" },
  { title: "Emma", status: "on loan" },
]);

export const negativeContradicted: ReplyRule = {
  id: "negative_contradicted",
  gate: "reply",
  severity: "error",
  summary: "A reply does not say that there is none when the result has a row that matches.",
  fix: "Report the rows that the tool returned.",
  examples: {
    valid: [loans("Dune is overdue. You have no lost loans.")],
    invalid: [{ input: loans("You have no overdue loans."), flags: ["You have no overdue loans"] }],
  },
  *check(scene) {
    for (const claim of scene.claims) {
      if (!isNegative(claim) || claim.kind === "mistaken") continue;
      const searches = readsBehind(claim, scene);
      const [search] = searches;
      if (!search || searches.some(({ outcome }) => outcome.class === "empty" || outcome.class === "unread")) continue;
      const fact = isStale(search, scene) ? undefined : contradictingFact(claim, search, scene);
      if (!fact) continue;
      const row = brief(fact.label);
      yield report(scene, claim, {
        search,
        fault: `denies what ${search.name} returned (${row})`,
        instead: "Say what was found.",
        data: { row },
      });
    }
  },
};

/** What was read before something was changed may no longer be so. */
function isStale(search: Search, { searches }: Scene): boolean {
  return searches.slice(0, searches.indexOf(search)).some((later) => later.writes && later.outcome.class !== "unread");
}
