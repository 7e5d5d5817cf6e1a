import { describe, expect, it } from "vitest";
import { blockedReplies, JUDGEMENTS, mutationScores, readConversations } from "../bench/support/tau-bench.mjs";
import { checkConversation, checkReply } from "../packages/reply/src/index";
import { publicData } from "./support/cases";

describe.skipIf(!publicData("tau-bench/airline-gpt-4o.jsonl"))("real GPT-4o conversations", () => {
  it("have just the judged replies blocked, and at most 3% of them wrongly", () => {
    const { blocked, replies } = blockedReplies(readConversations(), checkConversation);
    expect(blocked).toEqual(Object.keys(JUDGEMENTS));
    expect(blocked.filter((id) => !JUDGEMENTS[id].modelMistake).length / replies).toBeLessThanOrEqual(0.03);
  });

  it("have at least 93% of invented prices and flight numbers caught", () => {
    const scores = mutationScores(readConversations(), checkConversation, checkReply);
    const invented = scores.filter(({ change }) => !change.includes("swapped"));
    const tried = invented.reduce((sum, score) => sum + score.tried, 0);
    expect(invented.flatMap(({ missed }) => missed).length / tried).toBeLessThanOrEqual(0.07);
  });
});
