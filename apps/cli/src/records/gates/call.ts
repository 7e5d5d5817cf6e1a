import { CALL_RULES, createReplyGate, type Entry, readMessages } from "@claimgate/reply";
import type { GateModule } from "../gate";
import { evidenceBefore, readable } from "./reply";

export const rules: GateModule["rules"] = CALL_RULES;

export const open: GateModule<"call">["open"] = (options) => {
  const gate = createReplyGate(options);
  return {
    judge: ({ input }) => [readable(gate.checkCall(input.messages))],
    pathOf: ({ path = [] }) => ["messages", ...path],
    prose: ({ input }) =>
      lastCalls(input.messages).flatMap(({ parts }) =>
        parts.map(({ path }) => ({ path: ["messages", ...path], figures: [] })),
      ),
    evidence: ({ input }) => evidenceBefore(lastCalls(input.messages)[0]?.messageIndex ?? 0, input.messages),
  };
};

function lastCalls(messages: readonly unknown[]): Entry[] {
  const { entries } = readMessages(messages);
  const upToLast = entries.slice(0, entries.findLastIndex(({ kind }) => kind === "call") + 1);
  return upToLast.slice(upToLast.findLastIndex(({ kind }) => kind !== "call") + 1);
}
