import { checkReply } from "../../packages/reply/src";

/** The `data.reason` of each `action_not_done` finding on the last reply. */
export const reasonsFor = (messages, options?) =>
  checkReply(messages, options).findings.flatMap(({ rule, data }) => (rule === "action_not_done" ? data.reason : []));
