import { describe, expect, it } from "vitest";
import { checkReply } from "../../packages/reply/src";
import { conversation } from "./conversation";

const GROUNDING_OFF = { severities: { ungrounded_figure: "off", ungrounded_quote: "off" } };

/** Returns a function that tests one situation: the replies that `rule` rejects, and those that every rule lets pass. */
export function situationsFor(rule) {
  return (title, question, steps, { rejects = [], passes = [] }) => {
    const rulesOn = (reply) =>
      checkReply(conversation(question, steps, reply), GROUNDING_OFF).findings.map((finding) => finding.rule);
    describe(title, () => {
      for (const reply of rejects) it(`rejects: ${reply}`, () => expect(rulesOn(reply)).toContain(rule));
      for (const reply of passes) it(`passes: ${reply}`, () => expect(rulesOn(reply)).toEqual([]));
    });
  };
}
