// The one conversation, held through each client library.
import { z } from "zod";
import { CONVERSATION } from "./loopback.mjs";

const { system, turns } = CONVERSATION;
const schema = z.object({ order_id: z.string() });

export async function withOpenAI(client, wrapTool = (run) => run) {
  const messages = [{ role: "system", content: system }];
  const tools = turns.map(({ tool }) => ({
    type: "function",
    function: { name: tool, parameters: z.toJSONSchema(schema) },
  }));
  const step = async () => {
    const { choices } = await client.chat.completions.create({ model: "mock", messages: [...messages], tools });
    messages.push(choices[0].message);
    return choices[0].message;
  };
  for (const { question, tool, result } of turns) {
    messages.push({ role: "user", content: question });
    const [call] = (await step()).tool_calls;
    const output = await wrapTool(async () => result, tool)(call.function.arguments);
    messages.push({ role: "tool", tool_call_id: call.id, content: JSON.stringify(output) });
    await step();
  }
  return messages.at(-1).content;
}

export async function withAiSdk({ generateText, stepCountIs }, { createOpenAICompatible }, baseURL, settings) {
  const model = createOpenAICompatible({ name: "mock", baseURL })("mock");
  const tools = Object.fromEntries(
    turns.map(({ tool, result }) => [tool, { inputSchema: schema, execute: async () => result }]),
  );
  const messages = [];
  for (const { question } of turns) {
    messages.push({ role: "user", content: question });
    const result = await generateText({ model, system, messages, tools, stopWhen: stepCountIs(2), ...settings });
    messages.push(...(result.responseMessages ?? result.response.messages));
  }
}

export async function withLangChain(baseURL, config) {
  const { HumanMessage, SystemMessage } = await import("@langchain/core/messages");
  const { tool } = await import("@langchain/core/tools");
  const { ChatOpenAI } = await import("@langchain/openai");
  const tools = turns.map(({ tool: name, result }) => tool(async () => JSON.stringify(result), { name, schema }));
  const model = new ChatOpenAI({ model: "mock", apiKey: "none", configuration: { baseURL } }).bindTools(tools);
  const messages = [new SystemMessage(system)];
  for (const [index, { question }] of turns.entries()) {
    messages.push(new HumanMessage(question));
    messages.push(await model.invoke([...messages], config));
    messages.push(await tools[index].invoke(messages.at(-1).tool_calls[0], config));
    messages.push(await model.invoke([...messages], config));
  }
}
