import { QUESTION_CLASSES, type QuestionClass } from "@claimgate/intent";
import {
  type Attempt,
  ConfigError,
  type Feedback,
  type RegenerateOptions,
  RejectedDraft,
  regenerateOnce,
} from "@claimgate/verdict";
import type * as z from "zod";
import { assemble, type CommonFacts, type Facts } from "./assemble";
import { builtInContract, type Contract } from "./contract";
import { type AnswerVerdict, gateFor } from "./gate";
import type { ContractOptions } from "./options";
import { BUILT_IN_RULES } from "./rules";
import type { Answer, RetrievedEvidence } from "./schemas";

type Payload = Record<string, unknown>;

/** Neither draft passed its contract. Safe to log or send: only `audit()` reaches the rejected payloads. */
export class ContractViolation extends RejectedDraft<Payload> {
  override readonly name = "ContractViolation";
}

interface Request extends Pick<RegenerateOptions<Payload>, "onAttempt" | "signal"> {
  question: string;
  evidence?: RetrievedEvidence | undefined;
  /** Returns the model-written fields (see `draftSchemas`). `feedback` is given on the second call only. */
  generate(feedback?: Feedback): unknown;
}

export type AnswerRequest<Class extends QuestionClass = QuestionClass> = {
  [Each in Class]: Request & { questionClass: Each } & (CommonFacts extends Facts[Each]
      ? { facts?: Facts[Each] }
      : { facts: Facts[Each] });
}[Class];

interface OwnClassRequest<Own extends Contract> extends Request {
  contract: Own;
  facts?: Omit<z.input<Own["schema"]>, keyof z.input<Own["draftSchema"]> | "question" | "question_class">;
}

/**
 * Has the model write its fields, attaches the rest from the facts and the evidence, and validates the whole.
 * A failing answer is regenerated once, and a second failure throws `ContractViolation`.
 * Errors from `generate`, the hook and the signal pass through.
 */
export function generateAnswer<Class extends QuestionClass>(
  request: AnswerRequest<Class> & { questionClass: Class },
  options?: ContractOptions,
): Promise<Answer<Class>>;
export function generateAnswer<Own extends Contract>(
  request: OwnClassRequest<Own>,
  options?: ContractOptions,
): Promise<z.output<Own["schema"]>>;
export async function generateAnswer(
  request: Request & { questionClass?: QuestionClass; contract?: Contract; facts?: object },
  options: ContractOptions = {},
): Promise<unknown> {
  const contract = request.contract ?? contractOf(request.questionClass);
  const gate = gateFor(request.contract ? { ...options, contracts: [contract] } : options);
  const { questionClass } = contract;
  const written = Object.keys(contract.draftSchema.shape);
  let accepted: AnswerVerdict<unknown>["answer"];

  await regenerateOnce({
    generate: async (feedback) => assemble({ ...request, questionClass }, await request.generate(feedback), written),
    check(payload) {
      const { answer, ...verdict } = gate.check(payload, { evidence: request.evidence, questionClass });
      accepted = answer;
      return verdict;
    },
    giveUp(attempts: Attempt<Payload>[]) {
      const own = [...contract.rules.filter((rule) => typeof rule !== "string"), ...(options.rules ?? [])];
      throw new ContractViolation(attempts, [...BUILT_IN_RULES, ...own]);
    },
    onAttempt: request.onAttempt,
    signal: request.signal,
  });
  return accepted;
}

function contractOf(questionClass: QuestionClass | undefined): Contract {
  if (questionClass !== undefined && QUESTION_CLASSES.includes(questionClass)) return builtInContract(questionClass);
  throw new ConfigError(
    `generateAnswer needs a \`questionClass\` (${QUESTION_CLASSES.join(", ")}) or a \`contract\` of your own.`,
  );
}
