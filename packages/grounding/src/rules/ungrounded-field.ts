import type { RuleDocs } from "../context";
import type { BuiltInRule } from "./built-in";
import { claimReports } from "./claim-reports";

const inn = [{ name: "Larch Inn", petsAllowed: false, sauna: null, breakfast: true }];
const order = [{ order_id: "A-1042", status: "pending" }];

export const ungroundedField: BuiltInRule = {
  id: "ungrounded_field",
  gate: "grounding",
  severity: "error",
  kinds: ["flag", "status", "category", "hours"],
  check: claimReports("field", "Say what the record says, or leave it out."),
};

export const ungroundedFieldDocs: RuleDocs = {
  fix: "Say what the record says. Of a field that is null, say that it is not known.",
  examples: {
    valid: [
      { text: "The Larch Inn serves breakfast, but does not allow pets.", evidence: inn },
      { text: "Your order has not been delivered yet.", evidence: order },
    ],
    invalid: [
      { input: { text: "Pets are allowed at the Larch Inn.", evidence: inn }, flags: ["Pets"] },
      { input: { text: "The Larch Inn has no sauna.", evidence: inn }, flags: ["sauna"] },
      { input: { text: "Your order has been delivered.", evidence: order }, flags: ["delivered"] },
    ],
  },
};
