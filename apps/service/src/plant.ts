/** The site: what it measures, what raises alarms, and the words that its operators use for them. */

export const PLANT_NAME = "Alder Brook Water Treatment Works";

/** Whose decision a setting is. Every advisory answer defers to this person. */
export const DECISION_MAKER = "duty process supervisor";

export interface Sensor {
  tag: string;
  name: string;
  unit: string;
  /** The words for what it measures. */
  quantity: RegExp;
  /** The words that pick it out from other sensors of the same quantity. */
  place?: RegExp;
}

const TURBIDITY = /\b(turbid\w*|ntu|cloud\w+)\b/i;
const RAW = /\b(raw|intake|inlet|river|incoming)\b/i;
const FILTERS = ["one", "two", "three"].map((word, index) => ({
  number: index + 1,
  words: new RegExp(`\\bfilter ?#?(${index + 1}|${word})\\b|\\bF-30${index + 1}\\b`, "i"),
}));

export const SENSORS: readonly Sensor[] = [
  { tag: "FIT-101", name: "Raw water flow", unit: "m3/h", quantity: /\b(flows?|flowrate|throughput)\b/i },
  { tag: "AIT-101", name: "Raw water turbidity", unit: "NTU", quantity: TURBIDITY, place: RAW },
  { tag: "TIT-101", name: "Raw water temperature", unit: "°C", quantity: /\b(temp|temperatures?|warm\w*|cold\w*)\b/i },
  { tag: "FIT-201", name: "Coagulant dose", unit: "mg/L", quantity: /\b(coagula\w+|coag|alum)\b/i },
  ...FILTERS.map(({ number, words }) => ({
    tag: `AIT-30${number}`,
    name: `Filter ${number} turbidity`,
    unit: "NTU",
    quantity: TURBIDITY,
    place: words,
  })),
  { tag: "AIT-401", name: "Chlorine residual", unit: "mg/L", quantity: /\b(chlorine|residual|cl2|hypo\w*)\b/i },
  { tag: "AIT-402", name: "Treated water pH", unit: "pH", quantity: /\bph\b/i },
  { tag: "LIT-501", name: "Clearwell level", unit: "%", quantity: /\b(clear ?well|storage|reservoir|tank level)\b/i },
];

export interface Named {
  name: string;
  words: RegExp;
}

export const EQUIPMENT: readonly Named[] = [
  { name: "Intake pump P-101", words: /\bP-?101\b|\bpump (1|one)\b/i },
  { name: "Intake pump P-102", words: /\bP-?102\b|\bpump (2|two)\b/i },
  { name: "Coagulant pump P-201", words: /\bP-?201\b|\b(coagulant|coag|alum)\b/i },
  ...FILTERS.map(({ number, words }) => ({ name: `Filter ${number}`, words })),
  { name: "Chlorine pump P-401", words: /\bP-?401\b|\b(chlorine|hypo\w*)\b/i },
  { name: "Clearwell", words: /\bclear ?well\b/i },
];

/** Words for several things at once. `members` is matched against the names of sensors and equipment. */
export const GROUPS: readonly { words: RegExp; members: RegExp }[] = [
  { words: /\b(intake|raw water) pumps?\b/i, members: /^Intake pump/ },
  { words: /\bdosing pumps?\b/i, members: /^(Coagulant|Chlorine) pump/ },
  { words: /\bpumps?\b/i, members: /pump/ },
  { words: /\bfilter(s|ed)?\b/i, members: /^Filter/ },
];

export const ALARM_TYPES: readonly Named[] = [
  { name: "Trip", words: /\btrip(s|ped|ping)?\b/i },
  { name: "High turbidity", words: TURBIDITY },
  { name: "Low residual", words: /\b(low chlorine|residual)\b/i },
  { name: "Low level", words: /\blow[- ]level\b/i },
];

/** Anything written like the name of one asset. If none above answers to it, the assistant asks what was meant. */
export const ASSET_NAME = /\b[a-z]{1,3}-\d{1,4}\b|\bP\d{3}\b|\b(?:filter|pump|tank|clarifier) ?#?\d{1,3}\b/gi;
