import { appendFile } from "node:fs/promises";
import type { GuardOptions } from "@claimgate/reply";

export const shadow = (log: string): GuardOptions => ({
  mode: "shadow",
  checkCalls: true,
  async onAttempt({ verdict, messages }) {
    if (verdict.ok) return;
    const gate = verdict.findings.some(({ rule }) => rule === "ungrounded_argument") ? "call" : "reply";
    await appendFile(log, `${JSON.stringify({ gate, input: { messages } })}\n`);
  },
});
