import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type AIMessage, AIMessageChunk } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";

/** A chat model that gives one message in one chunk, so that every kind of stream gets it in the form it expects. */
export class Echo extends BaseChatModel {
  readonly #message: AIMessage;

  constructor(message: AIMessage) {
    super({});
    this.#message = message;
  }

  _llmType(): string {
    return "claimgate";
  }

  override getName(): string {
    return "claimgate";
  }

  async _generate(): Promise<ChatResult> {
    return { generations: [{ text: this.#message.text, message: this.#message }] };
  }

  override async *_streamResponseChunks(_prompt: unknown, _options: unknown, run?: CallbackManagerForLLMRun) {
    const { id, text, content, tool_calls = [], additional_kwargs, response_metadata, usage_metadata } = this.#message;
    const tool_call_chunks = tool_calls.map(({ id, name, args }, index) => ({
      id,
      name,
      index,
      args: JSON.stringify(args),
    }));
    const fields = { id, content, tool_call_chunks, additional_kwargs, response_metadata, usage_metadata };
    const chunk = new ChatGenerationChunk({ text, message: new AIMessageChunk(fields) });
    yield chunk;
    await run?.handleLLMNewToken(text, undefined, undefined, undefined, undefined, { chunk });
  }
}
