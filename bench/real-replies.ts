import { gates, report } from "./support/measure";
import { blockedReplies, JUDGEMENTS, mutationScores, readConversations } from "./support/tau-bench.mjs";

const { checkConversation, checkReply } = gates.reply;

/** Which real GPT-4o replies the gate blocks, and how many seeded mistakes it catches. */
export function benchRealReplies(): void {
  const conversations = readConversations();
  if (!conversations) {
    console.warn("\nSkipping the real replies: tau-bench is not in ../shared/data.");
    return;
  }
  const { blocked, replies } = blockedReplies(conversations, checkConversation);
  report(
    `Blocked, of ${replies} real replies.`,
    blocked.map((id) => ({ id, ...JUDGEMENTS[id] })),
  );
  const scores = mutationScores(conversations, checkConversation, checkReply);
  report(
    "One value changed in a passing reply.",
    scores.map(({ change, tried, missed }) => ({ change, tried, caught: tried - missed.length })),
  );
}
