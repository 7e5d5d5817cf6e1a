import type { Line } from "../figures/figure";
import { definePhrases } from "../match/phrases";
import { endsInColon } from "../tokens";
import type { Stance } from "./stance";

const MAX_LEAD = 20;

const LEADS_TO_EXAMPLES = definePhrases([
  "example/examples/e.g/template",
  "this/following/expected/required/the format",
  "for instance",
  "like this/so",
]);
const LEADS_TO_PROPOSALS = definePhrases([
  "a/another/my/one/some *? suggestion/suggestions/proposal/idea/ideas",
  "i would/will? suggest/propose",
  "suggested/proposed",
  "alternative/few/other/possible/some *? times/slots/dates",
  "how/what about",
]);
const LEADS_TO_CONDITIONS = definePhrases([
  "if/unless/whether/conditions/criteria/requirements/requires/require/must/possible/assumptions",
  "only when/for",
  "when/cases/long/check/verify/ensure/mean as/that? :",
  "may/might/could/sure/which ... :",
  "confirm that :",
]);

/** The stance that a line takes from the lines that lead to it, or from the one that leads into its own list. */
export function stanceUnder(leads: readonly Line[], listLead: Line | undefined): Stance | undefined {
  for (const { tokens } of leads.filter((lead) => endsInColon(lead.tokens))) {
    const ending = tokens.slice(-MAX_LEAD);
    if (LEADS_TO_EXAMPLES.find(ending.slice(-6))) return "example";
    if (LEADS_TO_PROPOSALS.find(ending)) return "proposed";
  }
  return listLead && LEADS_TO_CONDITIONS.find(listLead.tokens.slice(-MAX_LEAD)) ? "supposed" : undefined;
}
