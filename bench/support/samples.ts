/** Rows of an order table. `seed` makes their values differ from another call's. */
export function orders(count: number, seed = 0) {
  return Array.from({ length: count }, (_, index) => ({
    id: `ORD-${10_000 + seed + index}`,
    total_usd: 20 + ((index * 37 + seed) % 900),
    placed: `2026-03-${10 + (index % 18)}`,
    status: index % 3 === 0 ? "shipped" : "open",
  }));
}

type Order = ReturnType<typeof orders>[number];

export function describeOrder({ id, total_usd, placed, status }: Order): string {
  return `Order ${id} was placed on March ${placed.slice(-2)}, 2026 for $${total_usd}, and it is ${status} at present.`;
}

/** One question, its tool call and result, and the reply. */
export function turn(result: object, reply: string, id = "call_1"): object[] {
  const call = { id, type: "function", function: { name: "list_orders", arguments: JSON.stringify({ page: id }) } };
  return [
    { role: "user", content: "What have I ordered?" },
    { role: "assistant", content: null, tool_calls: [call] },
    { role: "tool", tool_call_id: id, content: JSON.stringify(result) },
    { role: "assistant", content: reply },
  ];
}

export function proceduralAnswer(answer: string): object {
  const procedure = { doc_number: "KL-12", title: "Kiln Relight", revision: "C", effective_date: null };
  const identity = { ...procedure, controlled_copy_location: "Kiln room" };
  return { question: "How do I relight it?", question_class: "procedural", answer, procedure: identity, citations: [] };
}

export function historicalAnswer(answer: string, rows: readonly object[]): object {
  const time_window = { start: "2026-03-01", end: "2026-03-31", timezone: "UTC", description: "March 2026" };
  const asked = { question: "What was ordered?", question_class: "historical", query: {} };
  return { ...asked, answer, row_count: rows.length, rows, time_window };
}
