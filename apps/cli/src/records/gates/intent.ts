import { createIntentGate, INTENT_RULES } from "@claimgate/intent";
import { type GateModule, LONE_TEXT } from "../gate";

export const rules: GateModule["rules"] = INTENT_RULES;

export const open: GateModule<"intent">["open"] = (options) => {
  const gate = createIntentGate(options);
  return { ...LONE_TEXT, judge: ({ input }) => [gate.check(input.text)] };
};
