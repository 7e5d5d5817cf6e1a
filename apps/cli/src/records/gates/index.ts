import type { GateModule } from "../gate";
import type { GateName } from "../lines";

export const GATES: Readonly<Record<GateName, () => Promise<GateModule>>> = {
  reply: () => import("./reply"),
  call: () => import("./call"),
  grounding: () => import("./grounding"),
  contracts: () => import("./contracts"),
  tools: () => import("./tools"),
  realizer: () => import("./realizer"),
  intent: () => import("./intent"),
};

export function loadEveryGate(): Promise<GateModule[]> {
  return Promise.all(Object.values(GATES).map((load) => load()));
}
