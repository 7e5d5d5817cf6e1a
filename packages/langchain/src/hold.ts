import { BaseCallbackHandler, callbackHandlerPrefersStreaming } from "@langchain/core/callbacks/base";
import type { CallbackManager } from "@langchain/core/callbacks/manager";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import { ensureConfig } from "@langchain/core/runnables";
import { isBaseTracer } from "@langchain/core/tracers/base";
import { Echo } from "./echo";

const TOKEN_METHODS = ["handleLLMNewToken", "handleChatModelStreamEvent"] as const;

/**
 * LangChain streams a model's tokens through callbacks, past any middleware. This keeps a model node's calls from
 * the handlers that stream, and then plays them the one message that is delivered.
 */
export class Hold {
  readonly #manager: CallbackManager | undefined;

  constructor() {
    const { callbacks, metadata } = ensureConfig();
    if (metadata?.langgraph_node === undefined || Array.isArray(callbacks)) {
      throw new Error(
        "claimgate cannot hold this agent's stream. It needs `createAgent`, in a runtime with AsyncLocalStorage.",
      );
    }
    // Each run of a node has a manager of its own, so no other run is affected.
    this.#manager = callbacks;
  }

  /** Tracers and other handlers still see each call of the model start and end. */
  during<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#with(
      (handler) => (isStream(handler) ? [] : takesTokens(handler) ? [withoutTokens(handler)] : [handler]),
      work,
    );
  }

  async release(message: AIMessage, prompt: BaseMessage[]): Promise<void> {
    if (!this.#manager?.handlers.some((handler) => isStream(handler) || takesTokens(handler))) return;
    const listeners = (handler: BaseCallbackHandler) =>
      isStream(handler) ? [handler] : takesTokens(handler) ? [onlyTokens(handler)] : [];
    const { id } = await this.#with(listeners, () => new Echo(message).invoke(prompt, { callbacks: this.#manager }));
    // A stream knows by the id that it has had the message.
    if (message.id === undefined) message._updateId(id);
  }

  async #with<Result>(
    replace: (handler: BaseCallbackHandler) => BaseCallbackHandler[],
    work: () => Promise<Result>,
  ): Promise<Result> {
    const manager = this.#manager;
    if (!manager) return work();
    const { handlers, inheritableHandlers } = manager;
    manager.handlers = handlers.flatMap(replace);
    manager.inheritableHandlers = inheritableHandlers.flatMap(replace);
    try {
      return await work();
    } finally {
      Object.assign(manager, { handlers, inheritableHandlers });
    }
  }
}

/** The handler behind `stream`, `streamEvents` or `streamLog`. */
function isStream(handler: BaseCallbackHandler): boolean {
  return Boolean(
    callbackHandlerPrefersStreaming(handler) || Reflect.get(handler, "lc_prefer_chat_model_stream_events"),
  );
}

function takesTokens(handler: BaseCallbackHandler): boolean {
  return !isBaseTracer(handler) && TOKEN_METHODS.some((name) => handler[name]);
}

function withoutTokens(handler: BaseCallbackHandler): BaseCallbackHandler {
  return new Proxy(handler, {
    get(target, key) {
      const value = TOKEN_METHODS.some((name) => name === key) ? undefined : Reflect.get(target, key);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}

function onlyTokens(handler: BaseCallbackHandler): BaseCallbackHandler {
  const listener = BaseCallbackHandler.fromMethods({ handleLLMNewToken: handler.handleLLMNewToken?.bind(handler) });
  return Object.assign(listener, { lc_prefer_streaming: true, awaitHandlers: handler.awaitHandlers });
}
