/**
 * The site: what it measures, what raises alarms, and the words that its operators use for them.
 * Each `words` is a regular expression over a question in lower case, and matches whole words.
 */

export const PLANT_NAME = "Alder Brook Water Treatment Works";

/** Whose decision a setting is. Every advisory answer defers to this person. */
export const DECISION_MAKER = "duty process supervisor";

/** The hours at which the day shift starts and ends. The rest is the night. */
export const DAY_SHIFT = { from: 6, to: 18 };

export interface Quantity {
  words: string;
  /** Words that name it and also ask something of it. */
  asks?: Partial<Record<"highest" | "lowest" | "compare" | "trend", string>>;
}

export const QUANTITIES = {
  flow: { words: "flow ?rates?|(?:in)?flows?|throughput|abstraction(?: rate)?|abstract" },
  turbidity: {
    words: "turbidit(?:y|ies)(?: levels?)?|turbid|turbs?|ntus?|cloudiness|cloudy|(?<=how )(?:dirty|murky)",
    asks: { highest: "cloudiest|dirtiest", lowest: "clearest|cleanest", compare: "cloudier|clearer|dirtier|cleaner" },
  },
  temperature: {
    words: "temperatures?|temps?|(?<=how )(?:warm|cold|hot)(?!.* (?:get|got))",
    asks: {
      highest: "warmest|hottest|(?<=how )(?:warm|hot)",
      lowest: "coldest|coolest|(?<=how )cold",
      compare: "warmer|colder|cooler|hotter",
    },
  },
  coagulant: { words: "coagulant|coag|alum" },
  residual: { words: "(?:(?:free |residual )?(?:chlorine|cl2)(?: residuals?)?|residuals?)(?: levels?)?" },
  pH: { words: "ph(?: levels?)?" },
  level: {
    words: "levels?|(?<=how )full",
    asks: { highest: "fullest", lowest: "emptiest", trend: "filling(?: up)?|emptying|draining" },
  },
} satisfies Record<string, Quantity>;

export type QuantityName = keyof typeof QUANTITIES;

export interface Sensor {
  tag: string;
  name: string;
  unit: string;
  quantity: QuantityName;
  /** The equipment on which its alarms are logged. */
  equipment?: string;
}

const FILTERS = [1, 2, 3];
const P101 = "Intake pump P-101";
const P102 = "Intake pump P-102";
const P201 = "Coagulant pump P-201";
const P401 = "Chlorine pump P-401";

export const EQUIPMENT = [P101, P102, P201, ...FILTERS.map((number) => `Filter ${number}`), P401, "Clearwell"];

export const SENSORS: readonly Sensor[] = [
  { tag: "FIT-101", name: "Raw water flow", unit: "m3/h", quantity: "flow" },
  { tag: "AIT-101", name: "Raw water turbidity", unit: "NTU", quantity: "turbidity" },
  { tag: "TIT-101", name: "Raw water temperature", unit: "°C", quantity: "temperature" },
  { tag: "FIT-201", name: "Coagulant dose", unit: "mg/L", quantity: "coagulant", equipment: P201 },
  ...FILTERS.map((number) => ({
    tag: `AIT-30${number}`,
    name: `Filter ${number} turbidity`,
    unit: "NTU",
    quantity: "turbidity" as const,
    equipment: `Filter ${number}`,
  })),
  { tag: "AIT-401", name: "Chlorine residual", unit: "mg/L", quantity: "residual", equipment: P401 },
  { tag: "AIT-402", name: "Treated water pH", unit: "pH", quantity: "pH" },
  { tag: "LIT-501", name: "Clearwell level", unit: "%", quantity: "level", equipment: "Clearwell" },
];

/** How each unit may be typed after a number. */
export const UNITS: Record<string, string> = {
  "m3/h": "m3/hr?|m3 (?:per|an) hour|cubic met(?:re|er)s (?:per|an) hour",
  NTU: "ntu",
  "°C": "° ?c?|deg(?:rees?)?(?: c| celsius)?|c",
  "mg/L": "mg/l|ppm",
  "%": "%|per ?cent",
};

/** A place, a piece of equipment or a group of them. */
export interface Part {
  words: string;
  /** The tags of what is measured there. */
  sensors: string[];
  /** Its names in the alarm log. */
  equipment: string[];
  /** Whether it stands for its sensors when it is named alone, as in "How low did the clearwell get?". */
  isMeasured?: boolean;
}

const pumps = (words: string, ...equipment: string[]): Part => ({ words, sensors: [], equipment });
const filters = (words: string, numbers: number[]): Part => ({
  words: `(?:${words})(?: outlets?| effluent)?`,
  sensors: numbers.map((number) => `AIT-30${number}`),
  equipment: numbers.map((number) => `Filter ${number}`),
  isMeasured: true,
});
const INTAKE = "(?:intake|raw water) pump";

export const PARTS: readonly Part[] = [
  pumps(`(?:${INTAKE} |pump )?p[- ]?101|(?:${INTAKE}|pump) (?:1|101)`, P101),
  pumps(`(?:${INTAKE} |pump )?p[- ]?102|(?:${INTAKE}|pump) (?:2|102)`, P102),
  pumps("(?:coagulant|coag|alum) (?:dosing )?pump(?: p-?201)?|(?:pump )?p[- ]?201", P201),
  pumps("(?:chlorine|hypo|hypochlorite) (?:dosing )?pump(?: p-?401)?|(?:pump )?p[- ]?401", P401),
  pumps(`${INTAKE}s?`, P101, P102),
  pumps("(?:dosing|chemical) pumps?", P201, P401),
  pumps("pumps?", P101, P102, P201, P401),
  ...FILTERS.map((number) => filters(`filter ?${number}|f-?(?:30)?${number}`, [number])),
  filters("(?:3 )?(?:sand )?filters|filter|filtered", FILTERS),
  {
    words: "clear ?well(?: tank)?|reservoir|storage tank",
    sensors: ["LIT-501"],
    equipment: ["Clearwell"],
    isMeasured: true,
  },
  { words: "raw|river|intake|inlet|incoming", sensors: ["FIT-101", "AIT-101", "TIT-101"], equipment: [P101, P102] },
  { words: "treated|final|finished", sensors: ["AIT-401", "AIT-402"], equipment: [] },
  { words: "contact tank(?: outlet)?", sensors: ["AIT-401"], equipment: [P401] },
  { words: "(?:doses?|dosage|dosing|dosed)(?: rates?)?|flash mixer", sensors: ["FIT-201"], equipment: [P201, P401] },
];

/** Nouns that a number picks one of, so that "filter 1 or 2" is read as two filters. */
export const NUMBERED = "filter|pump";

export interface AlarmType {
  name: string;
  /** Matches the equipment that can raise it. */
  on: RegExp;
  /** Its own words, or else the quantity and the side that it watches. */
  words?: string;
  watches?: [QuantityName, "high" | "low"];
  /** Words that ask how long it was active. */
  lasting?: string;
}

export const ALARM_TYPES: readonly AlarmType[] = [
  {
    name: "Trip",
    on: /pump/,
    words: "trip(?:s|ped|ping)?(?: out)?|(?<=(?:pumps?|p[- ]?\\d{3}) )fail(?:s|ed|ures?)?",
    lasting: "down ?time|(?<=how long .*(?:pump|p[- ]?\\d{3}).*)(?:down|stopped)",
  },
  { name: "High turbidity", on: /^Filter/, watches: ["turbidity", "high"] },
  { name: "Low residual", on: /^Chlorine/, watches: ["residual", "low"] },
  { name: "Low level", on: /^Clearwell/, watches: ["level", "low"] },
];

/** Words for the whole site and for what it handles, which narrow nothing. */
export const SITE_WORDS = "water|plant|works|site|alder brook";

/** Nouns for equipment, besides the names above. A procedure is never chosen on these alone. */
export const EQUIPMENT_NOUNS =
  "meter turbidimeter analyser analyzer sensor probe instrument tank drum container hypo hypochlorite dosing floc";

/** Words that the documents and the operators use for one thing. */
export const SYNONYMS = [
  "coagulant coag alum",
  "hypochlorite hypo bleach",
  "calibrate cal",
  "chlorine cl2",
  "meter turbidimeter analyser analyzer sensor probe instrument monitor",
  "container drum ibc carboy",
  "works plant site",
];
