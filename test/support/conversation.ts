/**
 * An OpenAI chat conversation: a question, steps of tool calls, and a reply. A step is one call,
 * `[name, args, result]`, or an array of calls that are sent together. A result of `undefined` never arrives.
 */
export function conversation(question, steps, reply) {
  let ids = 0;
  const exchanges = steps.flatMap((step) => {
    const calls = (Array.isArray(step[0]) ? step : [step]).map(([name, args, result]) => ({
      id: `call_${++ids}`,
      name,
      args,
      result,
    }));
    return [
      {
        role: "assistant",
        content: null,
        tool_calls: calls.map(({ id, name, args }) => ({
          id,
          type: "function",
          function: { name, arguments: JSON.stringify(args) },
        })),
      },
      ...calls
        .filter(({ result }) => result !== undefined)
        .map(({ id, result }) => ({
          role: "tool",
          tool_call_id: id,
          content: typeof result === "string" ? result : JSON.stringify(result),
        })),
    ];
  });
  return [{ role: "user", content: question }, ...exchanges, { role: "assistant", content: reply }];
}
