import { createHash } from "node:crypto";
import type { alarms, readings } from "../db/schema";

export const HOUR = 3_600_000;

/** A number from 0 to 1 that depends on its arguments alone, so that every instance makes up the same history. */
function chance(name: string, step: number): number {
  return createHash("sha256").update(`${name} ${step}`).digest().readUInt32BE() / 2 ** 32;
}

const wave = (hour: number, period: number) => Math.sin((2 * Math.PI * hour) / period);

/** How hard the river is running after rain, from 0 to 1. A storm fades over the two days after it. */
function storm(hour: number): number {
  const day = Math.floor(hour / 24);
  const rainy = [day, day - 1, day - 2].find((candidate) => chance("rain", candidate) < 0.1);
  return rainy === undefined ? 0 : Math.exp(-(hour - rainy * 24) / 20);
}

const filterTurbidity = (base: number) => (hour: number, noise: number) =>
  base + 0.03 * noise + 0.2 * storm(hour) * noise;

/** What each sensor reads at an hour, given some noise from 0 to 1. */
const SIGNALS: Record<string, (hour: number, noise: number) => number> = {
  "FIT-101": (hour, noise) => Math.round(410 + 60 * wave(hour - 6, 24) + 20 * noise),
  "AIT-101": (hour, noise) => 3 + 2 * noise + 38 * storm(hour),
  "TIT-101": (hour, noise) => 11 + 6 * wave(hour - 2900, 8766) + 0.4 * noise,
  "FIT-201": (hour, noise) => 21 + noise + 15 * storm(hour),
  "AIT-301": filterTurbidity(0.04),
  "AIT-302": filterTurbidity(0.07),
  "AIT-303": filterTurbidity(0.05),
  "AIT-401": (hour, noise) => 0.8 + 0.05 * wave(hour, 24) + 0.14 * noise - 0.32 * storm(hour),
  "AIT-402": (hour, noise) => 7.3 + 0.15 * noise - 0.25 * storm(hour),
  "LIT-501": (hour, noise) => Math.round(66 + 17 * wave(hour, 24) + 8 * wave(hour, 170) + 3 * noise),
};

const THRESHOLD_ALARMS = [
  ...[1, 2, 3].map((filter) => ({
    tag: `AIT-30${filter}`,
    equipment: `Filter ${filter}`,
    type: "High turbidity",
    raised: (value: number) => value > 0.2,
  })),
  { tag: "AIT-401", equipment: "Chlorine pump P-401", type: "Low residual", raised: (value: number) => value < 0.6 },
  { tag: "LIT-501", equipment: "Clearwell", type: "Low level", raised: (value: number) => value < 43 },
];

const TRIPS_PER_HOUR = { "Intake pump P-101": 0.012, "Intake pump P-102": 0.004, "Coagulant pump P-201": 0.003 };

function reading(tag: string, hour: number): number {
  return Number(SIGNALS[tag]?.(hour, chance(tag, hour)).toFixed(2));
}

/** The readings taken at an hour since 1970, and the alarms of the hour before it. */
export function demoHour(hour: number): {
  readings: (typeof readings.$inferInsert)[];
  alarms: (typeof alarms.$inferInsert)[];
} {
  const crossed = THRESHOLD_ALARMS.filter(
    ({ tag, raised }) => raised(reading(tag, hour)) && !raised(reading(tag, hour - 1)),
  );
  const tripped = Object.entries(TRIPS_PER_HOUR)
    .filter(([equipment, rate]) => chance(equipment, hour) < rate)
    .map(([equipment]) => ({ equipment, type: "Trip" }));
  const time = new Date(hour * HOUR);
  return {
    readings: Object.keys(SIGNALS).map((tag) => ({ tag, time, value: reading(tag, hour), isFixture: true })),
    alarms: [...crossed, ...tripped].map(({ equipment, type }) => ({
      time: new Date(+time - 60_000 * Math.floor(60 * chance(`${equipment} start`, hour))),
      equipment,
      type,
      minutesActive: Math.ceil(3 + 45 * chance(`${equipment} length`, hour)),
      isFixture: true,
    })),
  };
}
