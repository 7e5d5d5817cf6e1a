import { VALUE_KINDS } from "../claims/figure/ruling";
import type { RuleDocs } from "../context";
import type { BuiltInRule } from "./built-in";
import { figureReports } from "./figure-reports";

const evidence = [{ router: "offline", restart_seconds: 45 }];

/** Only the reply gate runs this. To the other gates such a figure is an `ungrounded_figure`. */
export const unverifiedFigure: BuiltInRule = {
  id: "unverified_figure",
  gate: "grounding",
  severity: "warning",
  kinds: VALUE_KINDS,
  check: (examination) =>
    figureReports(examination, (claim, ruling) => ruling.state === "outside" || claim.doubt !== undefined),
};

export const unverifiedFigureDocs: RuleDocs = {
  fix: "Nothing, if such figures are welcome. Set the rule to an error to have every figure sourced.",
  examples: {
    valid: [{ text: "Wait 45 seconds for it to restart.", evidence }],
    invalid: [{ input: { text: "Unplug it for 2 minutes.", evidence }, flags: ["2 minutes"] }],
  },
};
