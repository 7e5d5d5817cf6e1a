import { excerpt } from "@claimgate/text";
import type { Report } from "@claimgate/verdict";
import type { RuledDeed } from "../claims/action";
import type { Claim } from "../claims/claim";
import { isNegative } from "../claims/cue";
import type { Docket } from "../claims/docket";
import type { Fault } from "../claims/fault";
import type { Call } from "../session/calls";

const dataOn = ({ entry: { id, name, messageIndex } }: Call) => ({ call: { id, name, messageIndex } });

/** A rule's check, which reports each fault that a verifier finds among the asserted claims. */
export function reportsOf(verify: (claim: Claim, scene: Docket) => Fault | undefined) {
  return function* (scene: Docket): Generator<Report> {
    for (const claim of scene.claims) {
      const fault = verify(claim, scene);
      if (!fault) continue;
      const { search, why, instead, state, data } = fault;
      const call = search && { ...dataOn(search.call), result: search.outcome.class };
      yield {
        span: claim.span,
        message: `"${excerpt(scene.text, claim.span)}" ${why.replace(/\.$/, "")}. ${instead}`,
        data: { ...call, ...data, kind: isNegative(claim) ? "negative" : "completeness", state, instead },
      };
    }
  };
}

const INSTEAD: Record<NonNullable<RuledDeed["reason"]>, string> = {
  no_call: "Make the call first, or say that it has not been done.",
  failed: "Say that it did not succeed.",
  declined: "Say that it was declined.",
  pending: "Say that it was requested, and is not yet complete.",
  different: "Say just what was done.",
  done: "Say that it was done.",
  stale: "Check again first, or say how old the result is.",
};

/** A rule's check, which reports each claim of these types that the calls do not bear out. */
export function reportsOfDeeds(...types: RuledDeed["type"][]) {
  return function* ({ claimedDeeds, text }: Docket): Generator<Report> {
    for (const { type, span, state, why, reason, deed } of claimedDeeds) {
      if (!reason || !types.includes(type)) continue;
      const instead = type === "promise" ? "Arrange it first, or say what the user can do." : INSTEAD[reason];
      const call = deed && dataOn(deed.call);
      yield {
        span,
        message: `"${excerpt(text, span)}" ${why}. ${instead}`,
        data: { ...call, kind: type, state, reason, instead },
      };
    }
  };
}
