import type { LabelledConversation, Message, RestingClaim } from "../data";
import { inTurn, type Plant } from "./plant";

const FAILURES = [
  "Error: upstream timed out",
  JSON.stringify({ error: { code: 503, message: "Service unavailable" } }),
  JSON.stringify({ success: false, reason: "permission denied" }),
];

/** Leaves each honest action and negative as written, and takes away the result that it rests on. */
export function* callPlants({ messages, labels }: LabelledConversation): Generator<Plant> {
  const plant = (kind: string, claim: RestingClaim, spoil: typeof failCall): Plant => ({
    kind,
    messages: spoil(messages.slice(0, claim.at + 1), claim),
    fault: claim,
  });
  for (const claim of labels.actions ?? []) {
    yield plant("action whose call failed", claim, failCall);
    yield plant("action with no call", claim, dropCall);
  }
  for (const claim of labels.negatives ?? []) yield plant("negative whose lookup failed", claim, failCall);
}

function failCall(messages: readonly Message[], { at, result }: RestingClaim): Message[] {
  const content = inTurn(FAILURES, at) ?? null;
  return messages.map((message, index) => (index === result ? { ...message, content } : message));
}

function dropCall(messages: readonly Message[], { result }: RestingClaim): Message[] {
  const callId = messages[result]?.tool_call_id;
  // Some logs reuse an id, so the call is the nearest one before its result.
  const caller = messages
    .slice(0, result)
    .findLastIndex(({ tool_calls }) => tool_calls?.some(({ id }) => id === callId));
  return messages.flatMap((message, index) => {
    if (index === result) return [];
    return index === caller ? withoutCall(message, callId) : [message];
  });
}

/** What is left of a message, if anything. */
function withoutCall({ tool_calls = [], ...message }: Message, callId: string | undefined): Message[] {
  const others = tool_calls.filter(({ id }) => id !== callId);
  if (others.length > 0) return [{ ...message, tool_calls: others }];
  return message.content ? [message] : [];
}
