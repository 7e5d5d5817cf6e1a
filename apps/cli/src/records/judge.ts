import type { GateOptions } from "../config/options";
import type { OpenGate, Subject } from "./gate";
import { GATES } from "./gates";
import { type ErrorLine, type GateName, type RecordId, UnreadableRecord, type VerdictLine } from "./lines";
import { type LogShape, recognise } from "./recognise";

export interface Judged {
  lines: VerdictLine[];
  subject: Subject;
  gate: OpenGate;
}

type Judge = (record: unknown, id: RecordId) => Promise<Judged | ErrorLine>;

/** Gives a function that judges one record. Each gate is loaded when the first record needs it. */
export function createJudge(options: GateOptions, shape: LogShape = {}): Judge {
  const opened = new Map<GateName, Promise<OpenGate>>();
  const open = (name: GateName) => {
    const gate = opened.get(name) ?? GATES[name]().then((module) => module.open(options));
    opened.set(name, gate);
    return gate;
  };
  return async (record, id) => {
    try {
      const subject = { ...recognise(record, shape), withCalls: shape.calls };
      const gate = await open(subject.gate);
      return {
        subject,
        gate,
        lines: gate.judge(subject).map((judgement) => ({ id, gate: subject.gate, ...judgement })),
      };
    } catch (error) {
      if (error instanceof UnreadableRecord) return { id, error: error.message };
      throw error;
    }
  };
}
