import { createRealizerGate, REALIZER_RULES } from "@claimgate/realizer";
import { type GateModule, LONE_TEXT } from "../gate";

export const rules: GateModule["rules"] = REALIZER_RULES;

export const open: GateModule<"realizer">["open"] = (options) => {
  const gate = createRealizerGate(options);
  return { ...LONE_TEXT, judge: ({ input }) => [gate.check(input.text)] };
};
