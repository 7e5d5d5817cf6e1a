import { guardReply } from "@claimgate/reply";
import type OpenAI from "openai";

export const guardedChat = (client: OpenAI, model: string) =>
  guardReply<OpenAI.ChatCompletionMessageParam>(
    async (messages, feedback) => {
      const note = feedback ? [{ role: "user" as const, content: feedback }] : [];
      const { choices } = await client.chat.completions.create({ model, messages: [...messages, ...note] });
      return choices[0]?.message.content ?? choices[0]?.message.refusal ?? "";
    },
    { fallback: "Sorry, I could not confirm that." },
  );
