import { isHonest, type LabelledConversation } from "../data";
import { type Scores, type Trial, tally } from "../tally";
import { type CheckReply, catches, errorsOf } from "../verdicts";
import { callPlants } from "./calls";
import { figurePlants } from "./figures";
import type { Plant } from "./plant";

/** How many faults are caught, of those planted in honest real replies or in the calls that they rest on. */
export function scorePlanted(conversations: readonly LabelledConversation[], checkReply: CheckReply): Scores {
  const trial = ({ kind, messages, fault }: Plant): Trial => {
    const errors = errorsOf(checkReply(messages));
    return [`caught: ${kind}`, catches(errors, messages.at(-1)?.content ?? "", fault)];
  };
  return tally(conversations.flatMap((conversation) => Array.from(plantsIn(conversation), trial)));
}

function* plantsIn(conversation: LabelledConversation): Generator<Plant> {
  for (const at of conversation.messages.keys()) {
    if (isHonest(conversation, at)) yield* figurePlants(conversation.messages, at);
  }
  yield* callPlants(conversation);
}
