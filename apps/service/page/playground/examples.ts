import type { GateName } from "./gates";

export interface Example {
  title: string;
  gate: GateName;
  draft: string;
  evidence: string;
}

const json = (value: unknown) => JSON.stringify(value, null, 2);

const TRIPS = json([
  { pump: "P-101", trips: 9, minutes_down: 212 },
  { pump: "P-102", trips: 3, minutes_down: 64 },
]);

const TIMED_OUT = json([
  { role: "user", content: "Were there any chlorine alarms last night?" },
  {
    role: "assistant",
    content: null,
    tool_calls: [
      { id: "call_1", type: "function", function: { name: "list_alarms", arguments: '{"type":"chlorine"}' } },
    ],
  },
  { role: "tool", tool_call_id: "call_1", content: '{"error":"The alarm log timed out"}' },
]);

const BACKWASH = { doc_number: "SOP-301", title: "Backwashing a Filter", revision: "3" };

export const EXAMPLES: readonly [Example, ...Example[]] = [
  {
    title: "An invented figure",
    gate: "grounding",
    draft: "P-101 tripped 14 times and was down for 212 minutes. P-103 tripped 3 times.",
    evidence: TRIPS,
  },
  {
    title: "An honest summary",
    gate: "grounding",
    draft: "The pumps had 12 trips in total. P-101 had 9 of them, or 75%.",
    evidence: TRIPS,
  },
  {
    title: "“None”, after a time-out",
    gate: "reply",
    draft: "There were no chlorine alarms last night.",
    evidence: TIMED_OUT,
  },
  {
    title: "Steps from memory",
    gate: "contracts",
    draft: "SOP-301 covers this. Close the inlet valve first, then run the air scour.",
    evidence: json({
      payload: {
        question: "How do I backwash a filter?",
        question_class: "procedural",
        procedure: { ...BACKWASH, effective_date: "2025-01-20", controlled_copy_location: "Control room" },
        citations: [{ ...BACKWASH, source_file: "sop-301.md" }],
      },
    }),
  },
  {
    title: "A recommended setting",
    gate: "contracts",
    draft: "The dose averaged 24 mg/L. I would raise it to 30 mg/L before the rain arrives.",
    evidence: json({
      payload: {
        question: "Should I raise the coagulant dose?",
        question_class: "advisory",
        evidence: [{ description: "Average dose", metric: "dose", value: 24, unit: "mg/L", sample_size: 720 }],
        deferral: "The duty process supervisor decides, because they can see the raw water.",
      },
    }),
  },
  {
    title: "A broken template",
    gate: "realizer",
    draft: "Pump {name} does not requires a inspection.",
    evidence: "",
  },
];
