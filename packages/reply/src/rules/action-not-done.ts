import { after, type ReplyRule, type RuleDocs } from "./example";
import { reportsOfDeeds } from "./report";

const refund = (result: unknown) => after("Refund order A-1042.", "issue_refund", { order: "A-1042" }, result);
const tests = (output: string) => after("Run the tests.", "bash", { command: "npm test" }, output);

export const actionNotDone: ReplyRule = {
  id: "action_not_done",
  gate: "reply",
  severity: "error",
  kinds: ["action", "check"],
  check: reportsOfDeeds("action", "check"),
};

export const actionNotDoneDocs: RuleDocs = {
  fix: "Make the call, or say that it was not done.",
  examples: {
    valid: [
      refund({ refunded: true })("I've issued your refund."),
      refund("Error: timed out")("I could not issue your refund. Nothing has been changed."),
      tests("33 passed")("All tests pass."),
    ],
    invalid: [
      { input: refund({ refunded: false })("I've issued your refund."), flags: ["I've issued your refund"] },
      {
        input: refund({ refunded: true })("I refunded the order and emailed you a receipt."),
        flags: ["emailed you a receipt"],
      },
      { input: tests("2 failed, 31 passed")("All tests pass."), flags: ["All tests pass"] },
    ],
  },
};
