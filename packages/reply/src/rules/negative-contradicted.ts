import { contradictedFault } from "../claims/negative/contradicted";
import { after, type ReplyRule, type RuleDocs } from "./example";
import { reportsOf, reportsOfDeeds } from "./report";

const loans = after("Is anything overdue?", "list_loans", {}, [
  { title: "Dune", status: "overdue" },
  { title: "Emma", status: "on loan" },
]);

const ofRows = reportsOf(contradictedFault);
const ofDeeds = reportsOfDeeds("negative");

export const negativeContradicted: ReplyRule = {
  id: "negative_contradicted",
  gate: "reply",
  severity: "error",
  check: (scene) => [...ofRows(scene), ...ofDeeds(scene)],
};

export const negativeContradictedDocs: RuleDocs = {
  fix: "Report the rows that the tool returned, or what it did.",
  examples: {
    valid: [loans("Dune is overdue. You have no lost loans.")],
    invalid: [{ input: loans("You have no overdue loans."), flags: ["You have no overdue loans"] }],
  },
};
