import type { Draft } from "@claimgate/contracts";
import type { Feedback } from "@claimgate/verdict";
import { RequestError } from "../errors";
import type { Answerable } from "./evidence";

/** A draft, less the prerequisites: those are attached from the document. */
export type Written = Draft<"historical" | "reference" | "advisory">;

/** Supplies the written fields of an answer. All others are attached from the evidence. */
export interface Writer {
  /** Recorded in the audit table. */
  name: string;
  /** `feedback` says why the first draft was rejected. */
  write(evidence: Answerable, feedback: Feedback | undefined, signal: AbortSignal): Written | Promise<Written>;
}

/** A reply that is not the object that was asked for. */
export class MalformedOutput extends RequestError {
  readonly #output: string | undefined;

  constructor(output: string | undefined, fault = "was not the JSON object that was asked for") {
    super("model_output_malformed", `The model's reply ${fault}.`);
    this.#output = output;
  }

  /** What the model sent, for the audit table alone. */
  audit(): string | undefined {
    return this.#output;
  }
}
