import type { Conversation } from "./data";
import { type Scores, type Trial, tally } from "./tally";
import { type CheckConversation, judgeReplies } from "./verdicts";

/** The share of replies blocked in each corpus. Nearly all are honest, so nearly every block is a false alarm. */
export function scoreUnlabelled(conversations: readonly Conversation[], checkConversation: CheckConversation): Scores {
  return tally(
    conversations.flatMap((conversation) =>
      Array.from(
        judgeReplies(conversation, checkConversation),
        ({ errors }): Trial => [`blocked: ${conversation.corpus}`, errors.length > 0],
      ),
    ),
  );
}
