import { unreadFault } from "../claims/negative/unread";
import { after, type ReplyRule, type RuleDocs } from "./example";
import { reportsOf } from "./report";

const timedOut = after("Any recalls on my car?", "list_recalls", { make: "Volvo" }, { error: "timed out" });

export const negativeFromUnread: ReplyRule = {
  id: "negative_from_unread",
  gate: "reply",
  severity: "error",
  check: reportsOf(unreadFault),
};

export const negativeFromUnreadDocs: RuleDocs = {
  fix: "Say that the check failed, or call the tool again.",
  examples: {
    valid: [timedOut("I couldn't check. That doesn't mean there are no recalls.")],
    invalid: [
      { input: timedOut("There are no recalls on your car."), flags: ["There are no recalls on your car"] },
      { input: timedOut("Everything came back clean."), flags: ["Everything came back clean"] },
    ],
  },
};
