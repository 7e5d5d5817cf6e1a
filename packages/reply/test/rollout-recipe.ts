import { CALL_RULES, type GuardOptions, REPLY_RULES } from "@claimgate/reply";

const watched = Object.fromEntries([...REPLY_RULES, ...CALL_RULES].map(({ id }) => [id, "warning" as const]));

export const options: GuardOptions = {
  mode: "enforce",
  severities: { ...watched, "ungrounded_figure:money": "error" },
  fallback: "I could not confirm that.",
};
