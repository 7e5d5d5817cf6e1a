import { after, type ReplyRule, type RuleDocs } from "./example";
import { reportsOfDeeds } from "./report";

const QUESTION = "Remind me about the dentist.";
const read = after(QUESTION, "list_events", {}, [{ title: "Dentist" }]);

export const promiseWithoutAction: ReplyRule = {
  id: "promise_without_action",
  gate: "reply",
  severity: "error",
  check: reportsOfDeeds("promise"),
};

export const promiseWithoutActionDocs: RuleDocs = {
  fix: "Arrange it with a tool, or say what the user can do.",
  examples: {
    valid: [
      after(QUESTION, "create_reminder", { text: "Dentist" }, { scheduled: true })("I'll remind you tonight."),
      read("I found the dentist. I'll check your other calendar next."),
    ],
    invalid: [{ input: read("I'll remind you tonight."), flags: ["I'll remind you tonight"] }],
  },
};
