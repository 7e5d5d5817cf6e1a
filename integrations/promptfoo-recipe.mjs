import { checkReply } from "@claimgate/reply";

export default function claimgate(output, { prompt }) {
  const asked = /^\s*\[\s*\{/.test(prompt) ? JSON.parse(prompt) : [{ role: "user", content: prompt }];
  const content = typeof output === "string" ? output : JSON.stringify(output);
  const { ok, findings } = checkReply([...asked, { role: "assistant", content }]);
  const reason = findings.map(({ rule, message }) => `${rule}: ${message}`).join("\n");
  return { pass: ok, score: ok ? 1 : 0, reason: reason || "Every claim is supported." };
}
