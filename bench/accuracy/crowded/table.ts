import type { Message } from "../data";
import type { Domain, Topic } from "./domains";
import type { Random } from "./random";

// With a domain's five kinds, these give 1,000 different names.
const FIRST_WORDS = "Amber Cedar Copper Coral Golden Hazel Ivory Maple Silver Willow".split(" ");
const SECOND_WORDS = [
  ..."Bay Brook Cliff Cove Creek Crest Dale Fern Glen Grove".split(" "),
  ..."Harbour Heath Hill Lake Meadow Moor Oak Ridge Stone Vale".split(" "),
];

export interface Row {
  id: string;
  name: string;
  cells: { key: string; topic: Topic; step: number }[];
}

export interface Table {
  domain: Domain;
  rows: Row[];
  /** The question, the call, and the result that holds every row. */
  history: Message[];
}

export function generateTable(domain: Domain, random: Random): Table {
  const names = FIRST_WORDS.flatMap((first) =>
    SECOND_WORDS.flatMap((second) => domain.kinds.map((kind) => `${first} ${second} ${kind}`)),
  );
  const rows = names.map((name, index) => ({
    id: `${domain.idPrefix}-${20_000 + index * 50 + random.between(0, 49)}`,
    name,
    cells: Object.entries(domain.fields).map(([key, topic]) => {
      return { key, topic, step: random.between(topic.scale.low, topic.scale.high) };
    }),
  }));
  return { domain, rows, history: lookup(domain, rows) };
}

function lookup({ question, tool }: Domain, rows: readonly Row[]): Message[] {
  const records = rows.map(({ id, name, cells }) => ({
    id,
    name,
    ...Object.fromEntries(cells.map(({ key, topic, step }) => [key, topic.scale.stored(step)])),
  }));
  const call = { id: "call_1", type: "function", function: { name: tool, arguments: "{}" } } as const;
  return [
    { role: "user", content: question },
    { role: "assistant", content: null, tool_calls: [call] },
    { role: "tool", tool_call_id: call.id, content: JSON.stringify(records) },
  ];
}
