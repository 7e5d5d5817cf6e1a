import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { APICallError, generateText, NoObjectGeneratedError, Output } from "ai";
import type { z } from "zod";
import { RequestError, rootCause } from "../errors";
import type { Settings } from "../settings";
import { MalformedOutput } from "./writer";

// The SDK would print its warnings among the JSON lines of the log.
globalThis.AI_SDK_LOG_WARNINGS = false;

export interface Model {
  name: string;
  ask<Shape>(
    request: { name: string; schema: z.ZodType<Shape>; system: string; prompt: string },
    signal: AbortSignal,
  ): Promise<Shape>;
}

/** A model behind any OpenAI-compatible endpoint, asked through structured output. */
export function connectModel(baseURL: string, name: string, settings: Settings): Model {
  const { MODEL_API_KEY: apiKey, MODEL_TIMEOUT_MS: timeoutMs, MODEL_MAX_TOKENS: maxOutputTokens } = settings;
  const model = createOpenAICompatible({ name: "model", baseURL, apiKey, supportsStructuredOutputs: true })(name);
  return {
    name,
    async ask({ name, schema, system, prompt }, signal) {
      const deadline = AbortSignal.timeout(timeoutMs);
      try {
        const { output } = await generateText({
          model,
          system,
          prompt,
          maxOutputTokens,
          output: Output.object({ name, schema }),
          // An operator is waiting, and a clear error serves better than a silent back-off.
          maxRetries: 0,
          abortSignal: AbortSignal.any([signal, deadline]),
          experimental_telemetry: { isEnabled: true },
        });
        return output;
      } catch (error) {
        if (signal.aborted) throw new RequestError("client_closed", "The client left before the model answered.");
        if (deadline.aborted) throw new RequestError("model_timeout", `The model did not answer in ${timeoutMs} ms.`);
        throw explain(error);
      }
    },
  };
}

/** The SDK's errors quote the prompt and the reply, so only the status is carried over. */
function explain(error: unknown): RequestError {
  if (NoObjectGeneratedError.isInstance(error)) return new MalformedOutput(error.text);
  if (!APICallError.isInstance(error)) return new MalformedOutput(undefined);
  const { statusCode: status, responseHeaders, responseBody } = error;
  if (status === undefined) {
    return new RequestError("model_failed", "The model could not be reached.", { reason: rootCause(error) });
  }
  if (status < 300) return new MalformedOutput(responseBody);
  if (status === 429) {
    const wait = responseHeaders?.["retry-after"] ?? "";
    const headers = /^\d{1,6}$/.test(wait) ? { "retry-after": wait } : undefined;
    return new RequestError("model_rate_limited", "The model's rate limit was reached. Try again shortly.", {
      headers,
    });
  }
  return new RequestError("model_failed", `The model's endpoint answered with status ${status}.${HINTS[status] ?? ""}`);
}

const HINTS: Record<number, string> = {
  400: " Check that the model supports structured output.",
  401: " Check MODEL_API_KEY.",
  404: " Check MODEL_BASE_URL and MODEL_NAME.",
};
