import type { TracedClaim } from "@claimgate/grounding";
import { type Ruling, tracedClaim } from "@claimgate/grounding/internal";
import { readsBehind } from "../link/bind";
import type { Scene } from "../scene";
import type { Search } from "../session/searches";
import type { Claim } from "./claim";
import { partialFault } from "./completeness/verify";
import { isNegative } from "./cue";
import { contradictedFault } from "./negative/contradicted";
import { exceededFault } from "./negative/exceeded";
import { unreadFault } from "./negative/unread";

const VERIFIERS = [unreadFault, contradictedFault, exceededFault, partialFault];

/** Every negative and claim to be complete of a reply, the unchecked ones too. */
export function traceOf(scene: Scene): TracedClaim[] {
  return scene.everyClaim.map((claim) => {
    const [searches, ruling] = rulingOn(claim, scene);
    const { records, why } = claim.link;
    const ties = {
      calls: searches,
      records,
      why:
        records.length > 0 || searches.length === 0
          ? why
          : "the calls that share its words, or else those of this turn",
    };
    const { span, stance } = claim;
    return tracedClaim(
      { type: isNegative(claim) ? "negative" : "completeness", span, stance },
      scene.text,
      ties,
      ruling,
    );
  });
}

function rulingOn(claim: Claim, scene: Scene): [readonly Search[], Ruling] {
  const unchecked = (why: string): Ruling => ({ state: "unknown", by: [], why });
  if (!scene.claims.includes(claim))
    return [
      [],
      unchecked(
        claim.stance === "asserted" ? "it is part of a discussion of code" : `it is ${claim.stance}, and not asserted`,
      ),
    ];
  for (const verify of VERIFIERS) {
    const { search, node, state, why } = verify(claim, scene) ?? {};
    const ground = node ?? search?.outcome.node;
    if (state && why) return [search ? [search] : [], { state, by: ground ? [ground] : [], why: `it ${why}` }];
  }
  const searches = readsBehind(claim, scene);
  const bearsOut = ({ outcome }: Search) =>
    outcome.class === "empty" || (!isNegative(claim) && outcome.class === "rows");
  const ground = searches.find(bearsOut);
  if (!ground)
    return [searches, unchecked(searches.length > 0 ? "no row says otherwise" : "it could not be tied to a call")];
  const why = `${ground.name} returned ${ground.outcome.class === "empty" ? "nothing" : "a whole result"}`;
  return [searches, { state: "supported", by: ground.call.roots, why }];
}
