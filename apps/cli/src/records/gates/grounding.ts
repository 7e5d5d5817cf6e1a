import { createGroundingGate, GROUNDING_PHRASE_LISTS, GROUNDING_RULES } from "@claimgate/grounding";
import { figureUnder, type GateModule } from "../gate";

export const rules: GateModule["rules"] = GROUNDING_RULES;
export const phraseLists = GROUNDING_PHRASE_LISTS;

export const open: GateModule<"grounding">["open"] = (options) => {
  const gate = createGroundingGate(options);
  return {
    judge: ({ input }) => [gate.checkGrounding(input.text, input.evidence)],
    pathOf: () => ["text"],
    prose: ({ input }) => [
      {
        path: ["text"],
        figures: gate.traceFigures(input.text, input.evidence).map(figureUnder("evidence")),
        trace: { claims: gate.traceClaims(input.text, input.evidence), root: ["evidence"] },
      },
    ],
    evidence: ({ input }) =>
      input.evidence.map((value, index) => ({ path: ["evidence", index], label: "Evidence", value })),
  };
};
