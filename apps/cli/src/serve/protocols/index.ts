import { anthropic } from "./anthropic";
import { openai } from "./openai";

export const PROTOCOLS = { openai, anthropic };
export type ProtocolName = keyof typeof PROTOCOLS;
