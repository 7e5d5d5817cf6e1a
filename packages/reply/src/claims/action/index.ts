import type { Located } from "@claimgate/text";
import type { Scene } from "../../scene";
import { checksIn, verifyCheck } from "./check";
import { actionsIn } from "./find";
import { findingsIn, verifyFinding } from "./found";
import { promisesIn, verifyPromises } from "./promise";
import type { DeedRuling } from "./ruling";
import { ownLines } from "./said";
import { failuresIn, verifyFailure } from "./undone";
import { verifyActions } from "./verify";

/** A claim that something was done, was checked, will be done or has failed, with what came of it. */
export interface RuledDeed extends DeedRuling {
  type: "action" | "check" | "promise" | "negative";
  span: Located;
}

/** The most pairs of a claim and a call: about a second's work. */
const MAX_PAIRS = 100_000;
const MAX_CLAIMS = 2000;

/** Finds and verifies a reply's claims about deeds, or gives nothing if there are too many. */
export function deedsClaimedIn(scene: Scene): RuledDeed[] | undefined {
  const { outline } = scene.inquiry;
  const lines = ownLines(outline);
  const actions = actionsIn(lines, outline, scene.deeds.verbs, MAX_CLAIMS);
  const checks = checksIn(lines, outline, MAX_CLAIMS);
  const promises = promisesIn(lines, outline);
  const [failures, findings] = [failuresIn(lines, outline), findingsIn(lines, outline)];
  const count = actions.length + checks.length + promises.length + failures.length + findings.length;
  if (count === 0) return [];
  if (count > MAX_CLAIMS || count * scene.deeds.latest.length > MAX_PAIRS) return undefined;
  const rulings = verifyActions(actions, scene);
  const arranged = promises.length > 0 && verifyPromises(scene);
  return [
    ...actions.flatMap(({ span, voice }, index): RuledDeed | [] => {
      const ruling = rulings[index] as DeedRuling;
      // "It was sent on Monday" is a claim of action only beside a call that it could be about.
      return voice === "history" && !ruling.deed ? [] : { type: "action", span, ...ruling };
    }),
    ...failures.flatMap((claim): RuledDeed | [] => {
      const ruling = verifyFailure(claim, scene);
      // A call that the reply tells of as done is not the one that it says failed.
      const isTold = (each: DeedRuling) => each.state === "supported" && each.deed === ruling?.deed;
      return ruling && !rulings.some(isTold) ? { type: "negative", span: claim.span, ...ruling } : [];
    }),
    ...findings.flatMap((claim): RuledDeed | [] => {
      const ruling = verifyFinding(claim, scene);
      return ruling ? { type: "check", span: claim.span, ...ruling } : [];
    }),
    ...checks.map((claim): RuledDeed => ({ type: "check", span: claim.span, ...verifyCheck(claim, scene) })),
    ...(arranged ? promises.map((span): RuledDeed => ({ type: "promise", span, ...arranged })) : []),
  ];
}
