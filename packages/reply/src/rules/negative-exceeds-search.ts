import { exceededFault } from "../claims/negative/exceeded";
import { after, type ReplyRule, type RuleDocs } from "./example";
import { reportsOf } from "./report";

const lastMonth = after("Have I paid a late fee?", "list_fees", { days: 30 }, []);

export const negativeExceedsSearch: ReplyRule = {
  id: "negative_exceeds_search",
  gate: "reply",
  severity: "error",
  check: reportsOf(exceededFault),
};

export const negativeExceedsSearchDocs: RuleDocs = {
  fix: "Keep to the window, place or filter that was searched, or search more widely.",
  examples: {
    valid: [lastMonth("I found no late fees."), lastMonth("You have paid no late fees in the last 30 days.")],
    invalid: [{ input: lastMonth("You have never paid a late fee."), flags: ["You have never paid a late fee"] }],
  },
};
