// The little of a language model that the middleware touches. These are structural, so that one
// middleware suits ai 6 and ai 7, whose own types are not assignable to each other.

/** A part of a result's content, or of a stream. */
export interface Part {
  type: string;
}

/** The fields that some parts have. */
export interface AnyPart extends Part {
  id?: string;
  text?: string;
  delta?: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  result?: unknown;
  isError?: boolean;
  preliminary?: boolean;
  providerExecuted?: boolean;
  error?: unknown;
  usage?: Usage;
  finishReason?: FinishReason;
  providerMetadata?: object;
}

type Counts = Readonly<Record<string, number | undefined>>;

export interface Usage {
  inputTokens: Counts;
  outputTokens: Counts;
}

export interface FinishReason {
  unified: string;
  raw: string | undefined;
}

export const STOPPED: FinishReason = { unified: "stop", raw: undefined };
export const FAILED: FinishReason = { unified: "error", raw: undefined };

export interface CallParams {
  prompt: readonly unknown[];
  tools?: readonly Part[];
  toolChoice?: Part;
  responseFormat?: { type: string };
  abortSignal?: { throwIfAborted(): void };
}

/** What one call of the model wrote. */
export interface Step {
  content: AnyPart[];
  usage: Usage;
  finishReason: FinishReason;
  /** What ai 7 parses as the structured output, in place of the text. */
  structuredOutputText?: string;
  providerMetadata?: object;
}

export interface GenerateResult extends Omit<Step, "content"> {
  content: Part[];
  warnings: unknown[];
  response?: object;
}

export interface PartReader {
  read(): Promise<{ done: boolean; value?: unknown }>;
  cancel(reason?: unknown): Promise<void>;
}

export interface StreamResult {
  stream: { getReader(): unknown };
}

/** A call, its streamed input, its result or its approval. */
export function isToolPart({ type }: Part): boolean {
  return type.startsWith("tool-");
}

export function addUsage(first: Usage, second: Usage): Usage {
  const add = (one: Counts, other: Counts) =>
    Object.fromEntries(
      Object.keys({ ...one, ...other }).map((key) => [
        key,
        (one[key] ?? other[key]) === undefined ? undefined : (one[key] ?? 0) + (other[key] ?? 0),
      ]),
    );
  return {
    inputTokens: add(first.inputTokens, second.inputTokens),
    outputTokens: add(first.outputTokens, second.outputTokens),
  };
}
