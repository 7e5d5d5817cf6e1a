import "./offline";
import { createServer } from "node:http";
import { createPartFromFunctionResponse, GoogleGenAI } from "@google/genai";
import { expect, it, onTestFinished } from "vitest";
import { checkChat } from "./gemini-recipe";

/** A chat with a server that gives each of `turns`, a list of parts. A stream gets a chunk for each part. */
async function chatWith(turns) {
  const answer = (parts) =>
    JSON.stringify({ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] });
  const server = createServer((request, response) => {
    const parts = turns.shift();
    response.setHeader("connection", "close");
    response.end(
      request.url.includes("stream") ? parts.map((part) => `data: ${answer([part])}\n\n`).join("") : answer(parts),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const httpOptions = { baseUrl: `http://127.0.0.1:${server.address().port}` };
  return new GoogleGenAI({ apiKey: "unused", httpOptions }).chats.create({ model: "test" });
}

const rulesOf = (chat) => checkChat(chat, "The fee is $25.").findings.map(({ rule }) => rule);

it.each([
  [{ output: [] }, []],
  [{ error: "down" }, ["negative_from_unread"]],
])("reads a chat whose function gave %j", async (response, rules) => {
  const chat = await chatWith([
    [{ functionCall: { id: "c1", name: "list_refunds", args: {} }, thoughtSignature: "Eq8" }],
    [{ text: "It may be $99.", thought: true }, { text: "You have no refunds. The fee is $25." }],
  ]);
  await chat.sendMessage({ message: "Any refunds?" });
  await chat.sendMessage({ message: createPartFromFunctionResponse("c1", "list_refunds", response) });
  expect(rulesOf(chat)).toEqual(rules);
});

it.each([
  ["5", []],
  ["7", ["ungrounded_figure"]],
])("reads a streamed reply whole, though each chunk is a content of its own", async (digit, rules) => {
  const chat = await chatWith([["The fee is $2", `${digit}.`, " Anything else?"].map((text) => ({ text }))]);
  await Array.fromAsync(await chat.sendMessageStream({ message: "What is the fee?" }));
  expect(rulesOf(chat)).toEqual(rules);
});
