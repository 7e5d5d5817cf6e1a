import { excerpt, type Located } from "@claimgate/text";
import { defineRule, type Report, type Rule } from "@claimgate/verdict";
import { declaresAbsence, type Sought } from "../absence";
import type { Examination, Field } from "../context";
import type { Example } from "./examples";

export type BuiltInRule = Rule<Examination, Example>;

/** Every rule of a contract is an error. */
export function contractRule<const Id extends string>(
  rule: Omit<BuiltInRule, "gate" | "severity"> & { id: Id },
): BuiltInRule & { id: Id } {
  return { ...defineRule({ ...rule, gate: "contracts", severity: "error" }), id: rule.id };
}

/** A report that underlines some words of a field, and whose message begins by quoting them. */
export function quoting(field: Field, span: Located, rest: string): Report {
  return { path: field.path, span, message: `"${excerpt(field.text, span)}" ${rest}` };
}

/** Ranges in the order of the text, with those that touch or overlap made one. */
export function merged(spans: readonly Located[]): Located[] {
  const result: Located[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

/** Where a field uses one of the team's own phrases. */
export function phrasesIn(
  examination: Examination,
  field: Field,
  list: "steps" | "advice" | "nothingFound",
): Located[] {
  const phrases = examination.settings.phrases[list];
  return field.reading.sentences.map(({ tokens }) => phrases.find(tokens)).filter((match) => match !== undefined);
}

/** Whether the `answer` field says that nothing was found. */
export function saysNothingFound(examination: Examination, sought: Sought): boolean {
  const field = examination.prose.find(({ path }) => path[0] === "answer");
  if (!field) return false;
  if (phrasesIn(examination, field, "nothingFound").length > 0) return true;
  return declaresAbsence(examination.linesOf(field), sought, examination.topic);
}

export const hasWords = (text: string | undefined): boolean => /[\p{L}\p{N}]/u.test(text ?? "");
