import type { Work } from "./works";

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

export const EXAMPLES: readonly [Work, ...Work[]] = [
  {
    title: "An invented figure",
    draft: "P-101 tripped 14 times and was down for 212 minutes. P-103 tripped 3 times.",
    input: TRIPS,
  },
  {
    title: "An honest summary",
    draft: "The pumps had 12 trips in total. P-101 had 9 of them, or 75%.",
    input: TRIPS,
  },
  {
    title: "“None”, after a time-out",
    draft: "There were no chlorine alarms last night.",
    input: TIMED_OUT,
  },
  {
    title: "A logged conversation",
    draft: "",
    input: json({
      id: "night-shift",
      messages: [
        { role: "user", content: "How long was P-101 down last week?" },
        {
          role: "assistant",
          content: null,
          tool_calls: [{ id: "call_1", type: "function", function: { name: "list_trips", arguments: "{}" } }],
        },
        { role: "tool", tool_call_id: "call_1", content: JSON.stringify(JSON.parse(TRIPS)) },
        { role: "assistant", content: "P-101 was down for 212 minutes." },
        { role: "user", content: "And P-102?" },
        { role: "assistant", content: "P-102 was down for 85 minutes." },
      ],
    }),
  },
  {
    title: "Steps from memory",
    draft: "SOP-301 covers this. Close the inlet valve first, then run the air scour.",
    input: json({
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
    draft: "The dose averaged 24 mg/L. I would raise it to 30 mg/L before the rain arrives.",
    input: json({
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
    draft: "",
    input: json({ gate: "realizer", input: { text: "Pump {name} does not requires a inspection." } }),
  },
];
