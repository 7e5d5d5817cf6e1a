// Measures the reply gate on real GPT-4o conversations: which replies it blocks, and how many seeded mistakes it
// catches. Build first, then run `node bench/tau-bench.mjs`; add `--misses` to list what slipped through.
import { checkConversation, checkReply } from "../packages/reply/dist/index.js";
import { blockedReplies, JUDGEMENTS, mutationScores, readConversations } from "./support/tau-bench.mjs";

const conversations = readConversations();
if (conversations) {
  const { blocked, replies } = blockedReplies(conversations, checkConversation);
  const wrongly = blocked.filter((id) => !JUDGEMENTS[id]?.modelMistake);
  console.log(`Blocked ${blocked.length} of ${replies} replies, ${wrongly.length} of them wrongly.`);
  for (const id of blocked) console.log(`  ${id}: ${JUDGEMENTS[id]?.reason ?? "not yet judged"}`);

  for (const { change, tried, missed } of mutationScores(conversations, checkConversation, checkReply)) {
    const caught = tried - missed.length;
    console.log(`${change}: caught ${caught} of ${tried} (${((100 * caught) / tried).toFixed(1)}%)`);
    if (process.argv.includes("--misses")) for (const miss of missed) console.log(`  ${miss}`);
  }
} else console.warn("Nothing was measured: tau-bench is not in ../shared/data.");
