import { Agent, type Model } from "@openai/agents";
import { z } from "zod";
import { claimGuardrail } from "./agents-recipe";

// That these compile shows that the guardrail suits an agent with an `outputType`, and one without.
const outputType = z.object({ fee: z.number(), confidence: z.number() });

export const feeAgent = (model: Model) =>
  new Agent({ name: "Fees", model, outputType, outputGuardrails: [claimGuardrail] });
export const textAgent = (model: Model) => new Agent({ name: "Support", model, outputGuardrails: [claimGuardrail] });
