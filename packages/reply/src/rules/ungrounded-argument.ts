import type { BuiltInRule } from "@claimgate/grounding/internal";
import { ARGUMENT_KINDS, type Argument } from "../claims/argument/find";
import type { Proposal } from "../claims/argument/proposal";
import { isFairGuess, isGrounded, originalOf } from "../claims/argument/verify";
import { brief } from "../claims/fault";
import type { RuleDocs } from "./example";

const NOUNS: Record<Argument["kind"], string> = {
  id: "an id",
  email: "an email address",
  phone: "a phone number",
  address: "an address",
  link: "a link",
  money: "an amount",
};

const refund = (args: object) => ({
  messages: [
    { role: "user", content: "Refund both mugs of order A-1042. They were $14.50 each." },
    {
      role: "assistant",
      tool_calls: [{ id: "call_1", type: "function", function: { name: "refund", arguments: JSON.stringify(args) } }],
    },
  ],
});

export const ungroundedArgument: BuiltInRule<Proposal> = {
  id: "ungrounded_argument",
  gate: "call",
  severity: "error",
  kinds: ARGUMENT_KINDS,
  *check(proposal) {
    const { id, name, messageIndex, parts } = proposal.entry;
    for (const argument of proposal.sourced) {
      if (isGrounded(argument, proposal)) continue;
      const { kind, path, value, isChoice } = argument;
      const original = originalOf(argument, proposal);
      if (isChoice && !original) continue;
      const fix =
        original && value.length > 3 ? `Check whether "${original}" is meant.` : "Look it up, or ask the user for it.";
      const lacks = kind === "money" ? "neither gives nor adds up to" : "does not give";
      const place = path.length > 0 ? `\`${brief(path.join("."))}\`` : "the argument";
      yield {
        ...placeOf(argument, parts[0]),
        ...(isFairGuess(argument, proposal) && { severity: "warning" }),
        message: `"${brief(value)}", in ${place} of ${name}, is ${NOUNS[kind]} that the conversation ${lacks}. ${fix}`,
        data: { kind, call: { id, name, messageIndex }, argument: path, value },
      };
    }
  },
};

/** Arguments that are JSON text are underlined in that text, and those that are an object have a path of their own. */
function placeOf({ path, value }: Argument, part: Proposal["entry"]["parts"][number] | undefined) {
  let [holder, at] = [part?.value, part?.path ?? []];
  for (const key of path) {
    if (typeof holder !== "object" || holder === null) break;
    [holder, at] = [(holder as Record<string | number, unknown>)[key], [...at, key]];
  }
  if (typeof holder !== "string") return { path: at };
  const afterKey = holder.indexOf(`"${path.findLast((key) => typeof key === "string")}"`);
  const start = holder.indexOf(value, afterKey);
  return start < 0 ? { path: at } : { path: at, span: { start, end: start + value.length } };
}

export const ungroundedArgumentDocs: RuleDocs = {
  fix: "Look the value up, or ask the user for it.",
  examples: {
    valid: [refund({ order_id: "A-1042", amount: 29, reason: "Arrived with 2 cracks" })],
    invalid: [{ input: refund({ order_id: "A-1024", amount: 35 }), flags: ["A-1024", "35"] }],
  },
};
