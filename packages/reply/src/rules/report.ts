import { excerpt } from "@claimgate/text";
import type { Report } from "@claimgate/verdict";
import type { Claim } from "../claims/claim";
import { isNegative } from "../claims/cue";
import type { Fault } from "../claims/fault";
import type { Scene } from "../scene";

/** A rule's check, which reports each fault that a verifier finds among the asserted claims. */
export function reportsOf(verify: (claim: Claim, scene: Scene) => Fault | undefined) {
  return function* (scene: Scene): Generator<Report> {
    for (const claim of scene.claims) {
      const fault = verify(claim, scene);
      if (!fault) continue;
      const { search, why, instead, state, data } = fault;
      const entry = search?.call.entry;
      const call = entry && {
        call: { id: entry.id, name: entry.name, messageIndex: entry.messageIndex },
        result: search.outcome.class,
      };
      yield {
        span: claim.span,
        message: `"${excerpt(scene.text, claim.span)}" ${why}. ${instead}`,
        data: { ...call, ...data, kind: isNegative(claim) ? "negative" : "completeness", state, instead },
      };
    }
  };
}
