import { locateAbsences } from "../../readers/recognise";
import { namesFacetOf, wrongnessIssues } from "../../sentences/absence";
import { NO_ORDER, tool } from "../examples";
import { NONE, toolRule, underLedgers } from "../rule";

export const absenceAssertsWrongness = toolRule({
  id: "absence-asserts-wrongness",
  severity: "warning",
  summary: "A search that found nothing does not call the input mistaken.",
  fix: "Say where the tool looked, and where else the thing could be.",
  examples: {
    valid: [
      tool("get_order", { results: [{ ...NO_ORDER, try_instead: "A1 is not in the export. Try the archive." }] }),
    ],
    invalid: [
      {
        input: tool("get_order", { results: [{ ...NO_ORDER, try_instead: "A1 must be mistyped." }] }),
        flags: ["mistyped"],
      },
    ],
  },
  reads: ["result"],
  check({ entry, value, mode }) {
    return locateAbsences(value).flatMap(({ absence, depth }) => {
      const facet = namesFacetOf(absence)?.facet;
      if (!facet && !mode.overclaim) return NONE;
      return wrongnessIssues(absence, facet, entry.name, mode.findClaim).map((issue) => underLedgers(issue, depth));
    });
  },
});
