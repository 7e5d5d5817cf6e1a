import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { claimgate, type MiddlewareOptions } from "@claimgate/ai-sdk";
import type { Tracer } from "@opentelemetry/api";
import * as ai6 from "ai";
import * as ai7 from "ai-7";
import { createOpenAICompatible as createOpenAICompatible3 } from "openai-compatible-3";

const settings = (baseURL: string) => ({ name: "test", baseURL, includeUsage: true, supportsStructuredOutputs: true });

/** Each SDK with a gated model of its own. That this compiles shows that one middleware suits the types of both. */
export const SDKS = [
  {
    name: "ai 6",
    ai: ai6,
    gated: (baseURL: string, options?: MiddlewareOptions) =>
      ai6.wrapLanguageModel({
        model: createOpenAICompatible(settings(baseURL))("test"),
        middleware: claimgate(options),
      }),
  },
  {
    name: "ai 7",
    ai: ai7,
    gated: (baseURL: string, options?: MiddlewareOptions) =>
      ai7.wrapLanguageModel({
        model: createOpenAICompatible3(settings(baseURL))("test"),
        middleware: claimgate(options),
      }),
  },
];

/** That this compiles shows that OpenTelemetry's own tracer suits the option. */
export const traced = (tracer: Tracer): MiddlewareOptions => ({ tracer });
