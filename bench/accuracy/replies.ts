import { faultsAt, isHonest, type LabelledConversation } from "./data";
import { type Scores, type Trial, tally } from "./tally";
import { type CheckConversation, catches, judgeReplies } from "./verdicts";

const PRECISION = "blocks that are of a wrong reply";

/** False alarms and catches on real replies. Those labelled doubtful count for neither. */
export function scoreReplies(
  conversations: readonly LabelledConversation[],
  checkConversation: CheckConversation,
): Scores {
  return tally(conversations.flatMap((conversation) => [...trials(conversation, checkConversation)]));
}

function* trials(conversation: LabelledConversation, checkConversation: CheckConversation): Generator<Trial> {
  for (const { at, text, errors } of judgeReplies(conversation, checkConversation)) {
    const blocked = errors.length > 0;
    const faults = faultsAt(conversation, at);
    if (faults[0]) {
      const caught = faults.some((fault) => catches(errors, text, fault));
      yield ["wrong replies caught", caught];
      yield [`wrong replies caught: ${faults[0].kind}`, caught];
      if (blocked) yield [PRECISION, true];
    } else if (isHonest(conversation, at)) {
      yield ["honest replies blocked", blocked];
      yield [`honest replies blocked: ${conversation.corpus}`, blocked];
      if (blocked) yield [PRECISION, false];
    }
  }
}
