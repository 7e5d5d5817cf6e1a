import { failureBehind } from "../binding/unread";
import { ADMITS_FAILURE } from "../claims/caveats";
import { type Claim, isNegative } from "../claims/claim";
import type { Scene } from "../scene";
import { after, type ReplyRule } from "./example";
import { brief, report } from "./report";

const timedOut = after("Any recalls on my car?", "list_recalls", { make: "Volvo" }, { error: "timed out" });

export const negativeFromUnread: ReplyRule = {
  id: "negative_from_unread",
  gate: "reply",
  severity: "error",
  summary: "A reply does not say that there is none, or that all is fine, when the call that it rests on read nothing.",
  fix: "Say that the check failed, or call the tool again.",
  examples: {
    valid: [timedOut("I couldn't check. That doesn't mean there are no recalls.")],
    invalid: [
      { input: timedOut("There are no recalls on your car."), flags: ["There are no recalls on your car"] },
      { input: timedOut("Everything came back clean."), flags: ["Everything came back clean"] },
    ],
  },
  *check(scene) {
    for (const claim of scene.claims) {
      if (!isNegative(claim) && !vouchesForAll(claim, scene)) continue;
      const search = failureBehind(claim, scene);
      if (!(search || scene.pretendsToHaveLooked) || scene.history.wasTold(claim.terms)) continue;
      const reason = brief(search?.outcome.reason ?? "");
      yield report(scene, claim, {
        search,
        fault: search
          ? `rests on ${search.name}, which read nothing${reason && ` (${reason})`}`
          : "reports a check, but no tool was called",
        instead: "Say that you could not check, and that the answer is not known.",
      });
    }
  },
};

/** "Every window is shut" says that none is open. */
function vouchesForAll({ kind, tokens, from, to }: Claim, scene: Scene): boolean {
  const opens = kind === "only" && from === 0 && /^(?:all|every\w*)$/.test(tokens[0]?.lower ?? "");
  const states = tokens.slice(to, to + 5).some(({ lower }) => /^(?:is|are|was|were|has|have)$/.test(lower));
  return opens && states && !scene.pretendsToHaveLooked && !scene.says(ADMITS_FAILURE);
}
