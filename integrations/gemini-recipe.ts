import { checkReply } from "@claimgate/reply";
import type { Chat } from "@google/genai";

export const checkChat = (chat: Chat, systemInstruction: string) =>
  checkReply([{ role: "system", content: systemInstruction }, ...chat.getHistory()]);
