import { type AnswerSetting, CONTRACT_PHRASE_LISTS, CONTRACT_RULES, createContractGate } from "@claimgate/contracts";
import type { Path } from "@claimgate/verdict";
import { valueAt } from "../../json";
import { figureOf, type GateModule } from "../gate";

export const rules: GateModule["rules"] = CONTRACT_RULES;
export const phraseLists = CONTRACT_PHRASE_LISTS;

const EVIDENCE: readonly [label: string, path: Path][] = [
  ["Question", ["payload", "question"]],
  ["Query", ["payload", "query"]],
  ["Time window", ["payload", "time_window"]],
  ["Citations", ["payload", "citations"]],
  ["Procedure", ["payload", "procedure"]],
  ["Retrieved citations", ["evidence", "citations"]],
  ["Documented limits", ["payload", "documented_limits"]],
  ["Retrieved text", ["evidence", "chunks"]],
  ["Observations", ["payload", "evidence"]],
  ["Rows", ["payload", "rows"]],
];

const inInput = (path: Path): Path => (path[0] === "retrieved" ? ["evidence", ...path.slice(1)] : ["payload", ...path]);

// The gate checks the evidence's shape itself.
const settingOf = (evidence: unknown) => ({ evidence }) as AnswerSetting;

export const open: GateModule<"contracts">["open"] = (options) => {
  const gate = createContractGate(options);
  return {
    judge({ input }) {
      const { ok, findings } = gate.check(input.payload, settingOf(input.evidence));
      return [{ ok, findings }];
    },
    pathOf: ({ path = [] }) => ["payload", ...path],
    prose: ({ input }) =>
      gate.trace(input.payload, settingOf(input.evidence)).map(({ path, figures }) => ({
        path: ["payload", ...path],
        figures: figures.map((figure) => figureOf(figure, inInput)),
      })),
    evidence: ({ input }) =>
      EVIDENCE.map(([label, path]) => ({ label, path, value: valueAt(input, path) })).filter(
        ({ label, value }) => value != null && (label === "Rows" || !Array.isArray(value) || value.length > 0),
      ),
  };
};
