// Runs one workload in a process of its own, and prints its time, memory and outcome:
// `workloads.ts <name> <size>`. With no arguments, it is only a list.
import { fileURLToPath } from "node:url";
import { gates, node, stopwatch } from "./measure";
import { describeOrder, historicalAnswer, orders, proceduralAnswer, turn } from "./samples";

const { contracts, grounding, intent, overclaim, realizer, reply } = gates;

type Outcome = { ok: boolean; findings: { rule: string }[] };
/** Prepares an input of some size, and returns the check to time. */
type Workload = (size: number) => () => Outcome;

const catalogOf = (text: string) => [
  { name: "get_order", results: [], refusals: [{ text, argument: "order_id", value: "order" }] },
];

const TEXT_GATES: Record<string, (text: string) => Outcome> = {
  contracts: (text) => contracts.checkAnswer(proceduralAnswer(text)),
  grounding: (text) => grounding.checkGrounding(text, [orders(10)]),
  reply: (text) => reply.checkReply(turn(orders(10), text)),
  tools: (text) => overclaim.checkTools(catalogOf(text), { rules: ["overclaim"], wideReading: true }),
  realizer: (text) => realizer.checkEnglish(text),
  intent: (text) => intent.checkIntent(text),
};

function inEveryGate(texts: Record<string, (size: number) => string>): Record<string, Workload> {
  const pairs = Object.entries(texts).flatMap(([name, make]) =>
    Object.entries(TEXT_GATES).map(([gate, check]): [string, Workload] => [
      `${gate}: ${name}`,
      (size) => check.bind(null, make(size)),
    ]),
  );
  return Object.fromEntries(pairs);
}

const filled = (unit: string, size: number) => unit.repeat(Math.floor(size / unit.length));
const HARMLESS = "The supervisor holds the controlled copy of the document, and the order is still open. ";

/** `size` is in characters of input. */
export const SCALING: Record<string, Workload> = {
  ...inEveryGate({ text: (size) => filled(HARMLESS, size) }),
  "grounding: rows"(size) {
    const rows = orders(size / 10);
    const text = rows.slice(-5).map(describeOrder).join(" ");
    return () => grounding.checkGrounding(text, [rows]);
  },
  "reply: rows"(size) {
    const rows = orders(size / 10);
    const messages = turn(rows, `${rows.slice(-5).map(describeOrder).join(" ")} There are no refunded orders.`);
    return () => reply.checkReply(messages);
  },
  "contracts: rows"(size) {
    const rows = orders(size / 10);
    const payload = historicalAnswer(rows.slice(-5).map(describeOrder).join(" "), rows);
    return () => contracts.checkAnswer(payload);
  },
  "reply: turns"(size) {
    const messages = orders(size / 500).flatMap((row) => turn([row], describeOrder(row), row.id));
    return () => reply.checkConversation(messages).at(-1) as Outcome;
  },
  "reply: paged turns"(size) {
    const messages = orders(Math.ceil(size * 0.003)).flatMap((row) =>
      turn({ orders: [row], has_more: true }, `${describeOrder(row)} There are no other orders so far.`, row.id),
    );
    return () => reply.checkConversation(messages).at(-1) as Outcome;
  },
};

function nested(depth: number): string {
  return `${"[".repeat(depth)}7${"]".repeat(depth)}`;
}

export const HOSTILE: Record<string, Workload> = {
  ...inEveryGate({
    "1,": (size) => filled("1,", size),
    "*": (size) => filled("*", size),
    "[(": (size) => filled("[(", size),
    "no, ": (size) => filled("no, ", size),
    "one endless sentence": (size) => filled("the order is open and the copy is held but ", size),
  }),
  "contracts: steps after 900 KB": (size) => {
    const payload = proceduralAnswer(`${filled(HARMLESS, size * 0.9)}Open the damper.`);
    return () => contracts.checkAnswer(payload);
  },
  "contracts: one sentence of commands": (size) => {
    const payload = proceduralAnswer(filled("could you provide the tag and soak clogged nozzles and ", size));
    return () => contracts.checkAnswer(payload);
  },
  "grounding: evidence 200,000 deep": (size) => {
    const evidence = JSON.parse(nested(size / 5));
    return () => grounding.checkGrounding("It is 7.", [evidence]);
  },
  "contracts: evidence 200,000 deep": (size) => {
    const payload = historicalAnswer("It is 7.", [{ value: JSON.parse(nested(size / 5)) }]);
    return () => contracts.checkAnswer(payload);
  },
  "tools: a result 200,000 deep": (size) => {
    const results = [JSON.parse(nested(size / 5))];
    return () => overclaim.checkTools([{ name: "get_order", results }], { rules: ["overclaim"] });
  },
  "reply: evidence 200,000 deep": (size) => {
    const messages = turn([], "There are none, only 7.").with(2, {
      role: "tool",
      tool_call_id: "call_1",
      content: nested(size / 5),
    });
    return () => reply.checkReply(messages);
  },
};

export interface Cost {
  ms: number;
  /** The growth of the process's peak memory. */
  megabytes: number;
  verdict: string;
}

const self = fileURLToPath(import.meta.url);

export function costOf(name: string, size: number): Cost {
  return JSON.parse(node(["--max-old-space-size=512", "--import", "tsx", self, name, String(size)]));
}

if (process.argv[1] === self) {
  const [name = "", size] = process.argv.slice(2);
  const workload = { ...SCALING, ...HOSTILE }[name] as Workload;
  // A small run first, so that loading tables is not counted as growth.
  workload(1000)();
  const check = workload(Number(size));
  const [before, elapsed] = [process.memoryUsage.rss(), stopwatch()];
  const { ok, findings } = check();
  const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 1e6;
  const cost: Cost = { ms: elapsed(), megabytes, verdict: ok ? "pass" : (findings[0]?.rule ?? "") };
  console.log(JSON.stringify(cost));
}
