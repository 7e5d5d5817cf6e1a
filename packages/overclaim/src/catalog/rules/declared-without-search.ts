import { isDeclared } from "../../readers/recognise";
import { fieldOf } from "../../wire/inspect";
import { NO_ORDER, SEARCH, tool } from "../examples";
import { NONE, toolRule } from "../rule";

export const declaredWithoutSearch = toolRule({
  id: "declared-without-search",
  severity: "error",
  summary: "A result that points to its tool's `search` has one to point to.",
  fix: "Add `search` to the entry, or list what was checked in the result.",
  examples: {
    valid: [tool("list_tickets", { search: SEARCH, results: [{ ...NO_ORDER, checked: "declared" }] })],
    invalid: [{ input: tool("list_tickets", { results: [{ ...NO_ORDER, checked: "declared" }] }) }],
  },
  reads: ["result"],
  check(sample) {
    if (sample.faults || sample.entry.search || !isDeclared(sample.value)) return NONE;
    const message = '`checked` is "declared", but the tool declares no `search`. Add one, or list what was checked.';
    const path = fieldOf(sample.value, "checked") === "declared" ? ["checked"] : ["af_coverage", "checked"];
    return [{ message, path, data: { field: "checked" } }];
  },
});
