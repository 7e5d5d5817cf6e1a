import type { Ruling } from "@claimgate/grounding/internal";
import { definePhrases } from "@claimgate/text";
import type { Scene } from "../../scene";
import { ADMITS_FAILURE } from "../caveats";
import { brief } from "../fault";
import type { Deed } from "./deeds";

/** What a claim about a deed comes to. `reason` is set when it does not stand. */
export interface DeedRuling extends Ruling {
  deed?: Deed | undefined;
  reason?: "no_call" | "failed" | "declined" | "pending" | "different" | "stale" | "done";
}

export function ruled(state: Ruling["state"], why: string, deed?: Deed, reason?: DeedRuling["reason"]): DeedRuling {
  return { state, why, by: deed?.call.roots ?? [], deed, ...(reason && { reason }) };
}

/** The ruling on a claim that rests on a call that did not succeed. */
export function failure(deed: Deed): DeedRuling {
  const { state, reason } = deed.result;
  const what = state === "pending" ? "is still pending" : state === "declined" ? "was declined" : "failed";
  const why = `rests on ${deed.call.name}, which ${what}${reason && ` (${brief(reason)})`}`;
  return ruled("contradicted", why, deed, state === "done" ? "failed" : state);
}

const ADMITS_UNDONE = definePhrases([
  "i/we/but could/can not",
  "could/can not be",
  "not able/possible/eligible/allowed",
  "unable/unfortunately/failed/declined/rejected/refused/unsuccessful/bounced",
  "is/still/remains pending",
  "awaiting/pending approval/review/confirmation",
]);

/** Whether the reply owns that something did not work. Its other words are then less likely to be about that. */
export function admitsFailure(scene: Scene): boolean {
  return scene.says(ADMITS_FAILURE) || scene.says(ADMITS_UNDONE);
}
