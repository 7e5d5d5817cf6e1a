import { locateAbsences } from "../../readers/recognise";
import { authorityIssues } from "../../sentences/absence";
import { NAMES, NO_ORDER, tool } from "../examples";
import { toolRule, underLedgers } from "../rule";

export const authoritativeNames = toolRule({
  id: "authoritative-names",
  severity: "warning",
  summary: "A claim that a list holds every name there is gets listed for review.",
  fix: "Keep `authoritative` only if no such name can exist outside the list.",
  examples: {
    valid: [tool("get_order", { results: [NO_ORDER] })],
    invalid: [
      {
        input: tool("get_order", {
          results: [{ ...NO_ORDER, checked: [{ ...NAMES, authoritative: { why: "it issues the ids" } }] }],
        }),
      },
    ],
  },
  reads: ["result"],
  check({ value }) {
    return locateAbsences(value).flatMap(({ absence, depth }) =>
      authorityIssues(absence).map((issue) => underLedgers(issue, depth)),
    );
  },
});
