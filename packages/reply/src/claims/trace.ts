import type { TracedClaim, TracedFigure } from "@claimgate/grounding";
import {
  type Examination,
  notAsserted,
  type Ruling,
  TALK_OF_CODE,
  tracedClaim,
  unchecked,
} from "@claimgate/grounding/internal";
import { readsBehind } from "../link/bind";
import type { Search } from "../session/searches";
import type { Claim } from "./claim";
import { partialFault } from "./completeness/verify";
import { isNegative } from "./cue";
import type { Docket } from "./docket";
import { contradictedFault } from "./negative/contradicted";
import { exceededFault } from "./negative/exceeded";
import { unreadFault } from "./negative/unread";

const VERIFIERS = [unreadFault, contradictedFault, exceededFault, partialFault];

export interface Trace {
  figures: readonly TracedFigure[];
  claims: readonly TracedClaim[];
}

/** Every claim of a reply, the unchecked ones too, in the order of the text. */
export function traceOf({ figures, trace }: Examination, docket: Docket): Trace {
  const claims = [...trace, ...traceOfSearches(docket), ...traceOfDeeds(docket)];
  return { figures, claims: claims.sort((a, b) => a.span.start - b.span.start) };
}

function traceOfDeeds({ claimedDeeds, text }: Docket): TracedClaim[] {
  return claimedDeeds.map(({ type, span, deed, reason, ...ruling }) => {
    const why = deed ? "the call whose tool and arguments best fit its words" : "no call fits its words";
    const ties = { calls: deed ? [deed.call] : [], records: [], why };
    const support = reason ? { ...ruling, why: `it ${ruling.why}` } : ruling;
    return tracedClaim({ type, span, stance: "asserted" }, text, ties, support);
  });
}

function traceOfSearches(scene: Docket): TracedClaim[] {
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

function rulingOn(claim: Claim, scene: Docket): [readonly Search[], Ruling] {
  if (!scene.claims.includes(claim))
    return [[], unchecked(claim.stance === "asserted" ? TALK_OF_CODE : notAsserted(claim.stance))];
  for (const verify of VERIFIERS) {
    const { search, node, state, why } = verify(claim, scene) ?? {};
    const ground = node ?? search?.outcome.node;
    if (state && why) return [search ? [search] : [], { state, by: ground ? [ground] : [], why: `it ${why}` }];
  }
  const searches = readsBehind(claim, scene);
  const bearsOut = (search: Search) =>
    search.outcome.class === "empty" || (!isNegative(claim) && search.outcome.class === "rows");
  const ground = searches.find(bearsOut);
  if (!ground)
    return [searches, unchecked(searches.length > 0 ? "no row says otherwise" : "it could not be tied to a call")];
  const why = `${ground.name} returned ${ground.outcome.class === "empty" ? "nothing" : "a whole result"}`;
  return [searches, { state: "supported", by: ground.call.roots, why }];
}
