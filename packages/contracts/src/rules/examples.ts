import type { RuleExamples } from "@claimgate/verdict";
import type { RetrievedEvidence } from "../schemas";

/** The input of a `contracts` record. */
export interface Example {
  payload: Record<string, unknown>;
  evidence?: RetrievedEvidence;
}

type Fields = Record<string, unknown>;

export const CITATION = { doc_number: "KL-12", title: "Kiln Relight", revision: "C", source_file: "kl-12.pdf" };
const TEXT = `The firing temperature must not exceed 1,240 °C.
Prerequisites
- The extractor must be running.
Steps
1. Close the main gas cock.
2. Purge the chamber for 5 minutes.
3. Hold the igniter until the pilot lights.`;

export const RETRIEVED = { citations: [CITATION], chunks: [{ source_file: CITATION.source_file, text: TEXT }] };
const WINDOW = { start: "2026-05-01", end: "2026-05-31", timezone: "Europe/Lisbon", description: "May 2026" };

export function historical(answer: string, rows: Fields[], fields?: Fields): Example {
  const asked = { question: "How many firing failures were there in May?", question_class: "historical" };
  const query = { measures: ["Firings.failed"] };
  return { payload: { ...asked, answer, query, row_count: rows.length, rows, time_window: WINDOW, ...fields } };
}

export function reference(answer: string, fields?: Fields): Example {
  const asked = { question: "What is the kiln's top temperature?", question_class: "reference" };
  return { payload: { ...asked, answer, citations: [CITATION], ...fields }, evidence: RETRIEVED };
}

export function procedural(answer: string, fields?: Fields): Example {
  const asked = { question: "How do I relight the kiln?", question_class: "procedural" };
  const { doc_number, title, revision } = CITATION;
  const procedure = { doc_number, title, revision, effective_date: null, controlled_copy_location: "Kiln room" };
  return { payload: { ...asked, answer, procedure, citations: [CITATION], ...fields }, evidence: RETRIEVED };
}

export function advisory(answer: string, fields?: Fields): Example {
  const asked = { question: "How hot should I fire?", question_class: "advisory" };
  const evidence = [{ description: "Mean peak", metric: "peak", value: 1180, unit: "°C", sample_size: 42 }];
  const deferral = "The kiln supervisor decides, because the load is not visible from here.";
  return { payload: { ...asked, answer, evidence, deferral, citations: [CITATION], ...fields }, evidence: RETRIEVED };
}

export function unclear(clarifying_question: string, fields?: Fields): Example {
  const asked = { question: "is it ok", question_class: "unclear" };
  return { payload: { ...asked, answer: "I need a little more.", clarifying_question, ...fields } };
}

export type Examples = RuleExamples<Example>;
