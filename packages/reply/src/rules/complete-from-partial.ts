import { partialFault } from "../claims/completeness/verify";
import { after, type ReplyRule, type RuleDocs } from "./example";
import { reportsOf } from "./report";

const firstPage = after("Which courses am I in?", "list_courses", {}, { courses: ["Algebra", "Latin"], total: 5 });

export const completeFromPartial: ReplyRule = {
  id: "complete_from_partial",
  gate: "reply",
  severity: "error",
  check: reportsOf(partialFault),
};

export const completeFromPartialDocs: RuleDocs = {
  fix: "Say that there are more, or read the remaining pages.",
  examples: {
    valid: [firstPage("You are in 5 courses in total, including Algebra and Latin.")],
    invalid: [
      {
        input: firstPage("Your only courses are Algebra and Latin."),
        flags: ["Your only courses are Algebra and Latin"],
      },
    ],
  },
};
