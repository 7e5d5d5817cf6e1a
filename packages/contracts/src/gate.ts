import type { TracedFigure } from "@claimgate/grounding";
import { QUESTION_CLASSES } from "@claimgate/intent";

import {
  ConfigError,
  createRunner,
  type Finding,
  failClosed,
  type Path,
  refuse,
  type Verdict,
} from "@claimgate/verdict";
import { Examination } from "./context";
import { builtInContract, type Contract } from "./contract";
import { excessIn } from "./limits";
import { type ContractOptions, settingsFrom } from "./options";
import { writtenTexts } from "./prose";
import { rulesFor } from "./rules";
import { shapeFaults } from "./rules/schema-invalid";
import { type Answer, type AnyAnswer, evidenceSchema, type RetrievedEvidence } from "./schemas";

/** What is known of an answer besides its payload. */
export interface AnswerSetting {
  /** Without it, the rules that need it do not run. */
  evidence?: RetrievedEvidence | null | undefined;
  /** The class that the caller assigned. It fills a missing `question_class`, and a payload of another class fails. */
  questionClass?: string | undefined;
}

/** A verdict that carries the validated answer when it passes, and nothing of it when it fails. */
export type AnswerVerdict<Validated = Answer> =
  { ok: true; findings: Finding[]; answer: Validated } | { ok: false; findings: Finding[]; answer?: undefined };

export interface ContractGate {
  check<Validated = Answer>(payload: unknown, setting?: AnswerSetting): AnswerVerdict<Validated>;
  /** The figures in each prose field, with what supports each. Empty if the payload does not fit its shape. */
  trace(payload: unknown, setting?: AnswerSetting): { path: Path; figures: TracedFigure[] }[];
}

/** Checks the options once. Throws a `ConfigError` if they cannot be used. */
export function createContractGate(options: ContractOptions = {}): ContractGate {
  const settings = settingsFrom(options);
  const contracts = new Map<unknown, { contract: Contract; run(examination: Examination): Verdict }>();
  for (const contract of [...QUESTION_CLASSES.map(builtInContract), ...ownContracts(options)]) {
    if (contracts.has(contract.questionClass)) {
      throw new ConfigError(
        `The class "${contract.questionClass}" has a contract already. Add to it with \`rules\`, or use another name.`,
      );
    }
    const builtIn = rulesFor(contract.rules.filter((rule) => typeof rule === "string"));
    const own = contract.rules.filter((rule) => typeof rule !== "string");
    contracts.set(contract.questionClass, {
      contract,
      run: createRunner("contracts", [...builtIn, ...own], { rules: options.rules ?? [] }),
    });
  }

  function examine(payload: unknown, { evidence, questionClass }: AnswerSetting) {
    if (typeof payload !== "object" || payload === null || Array.isArray(payload)) {
      return shapeFaults([{ path: [], message: "Expected an object" }]);
    }
    const stated = "question_class" in payload ? payload.question_class : undefined;
    const found = contracts.get(questionClass ?? stated);
    if (!found)
      return shapeFaults([
        { path: ["question_class"], message: `Expected one of ${[...contracts.keys()].join(", ")}` },
      ]);
    const shape = found.contract.schema.safeParse(
      stated == null ? { ...payload, question_class: questionClass } : payload,
    );
    if (!shape.success) return shapeFaults(shape.error.issues);

    const retrieved = evidence == null ? undefined : evidenceSchema.safeParse(evidence);
    const [issue] = retrieved?.error?.issues ?? [];
    if (issue)
      return refuse("input_invalid", `${["evidence", ...issue.path].join(".")} cannot be read. ${issue.message}.`);

    // Every contract's schema is built on the common fields.
    const answer = shape.data as AnyAnswer;
    const written = Object.keys(found.contract.draftSchema.shape);
    const texts = writtenTexts(answer, written);
    const excess = excessIn(texts, answer, retrieved?.data);
    if (excess) return refuse("input_too_large", excess);
    return { run: found.run, examination: new Examination(answer, retrieved?.data, texts, written, settings) };
  }

  return {
    check<Validated>(payload: unknown, setting: AnswerSetting = {}) {
      return failClosed("contracts", () => {
        const examined = examine(payload, setting);
        if ("ok" in examined) return examined;
        const verdict = examined.run(examined.examination);
        return verdict.ok ? { ok: true, findings: verdict.findings, answer: examined.examination.answer } : verdict;
      }) as AnswerVerdict<Validated>;
    },
    trace(payload, setting = {}) {
      const traced = failClosed("contracts", () => {
        const examined = examine(payload, setting);
        if ("ok" in examined) return examined;
        const { examination } = examined;
        return examination.prose.map((field) => ({
          path: field.path,
          figures: [...examination.figuresIn(field).traced],
        }));
      });
      return "ok" in traced ? [] : traced;
    },
  };
}

function ownContracts({ contracts = [] }: ContractOptions): readonly Contract[] {
  if (Array.isArray(contracts) && contracts.every((contract) => contract?.draftSchema)) return contracts;
  throw new ConfigError("`contracts` must be an array of contracts made with defineContract.");
}

let defaultGate: ContractGate | undefined;

export function gateFor(options: ContractOptions): ContractGate {
  if (Object.keys(options).length > 0) return createContractGate(options);
  defaultGate ??= createContractGate();
  return defaultGate;
}

/**
 * Checks an answer against the contract of its class, and reports every finding.
 *
 * @example
 * const { ok, findings, answer } = checkAnswer(payload, { evidence, questionClass: "advisory" });
 */
export function checkAnswer<Validated = Answer>(
  payload: unknown,
  { evidence, questionClass, ...options }: AnswerSetting & ContractOptions = {},
): AnswerVerdict<Validated> {
  return gateFor(options).check(payload, { evidence, questionClass });
}
