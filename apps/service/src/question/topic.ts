import type { DateTime } from "luxon";
import { SENSORS } from "../plant";
import { byDefault, type Inquiry } from "./inquiry";
import { readTimes } from "./periods";
import { termsIn } from "./read";
import { readSensors } from "./subjects";

/**
 * A plain summary of whatever a question names, however much else it says. It is shown as background to a decision,
 * or offered as another question. It is never given as the answer.
 */
export function readTopic(question: string, now: DateTime): Inquiry | undefined {
  const terms = termsIn(question, now);
  // "Tonight" is when a decision applies, not the period to look back over.
  const [period] = /\b(last|past|since)\b/i.test(question) ? readTimes(terms, now).periods : [];
  const common = { periods: [period ?? byDefault(now)], wants: new Set<never>() };
  const parts = terms.of("part").map(({ part }) => part);
  const named = readSensors(terms);
  const atParts = SENSORS.filter(({ tag }) => parts.some((part) => part.isMeasured && part.sensors.includes(tag)));
  const sensors = named.length > 0 ? named : atParts;
  const equipment = [...new Set(parts.flatMap((part) => (part.sensors.length === 0 ? part.equipment : [])))];
  const isAboutAlarms = terms.of("alarm").length > 0;
  if (sensors.length > 0 && !(isAboutAlarms && equipment.length > 0))
    return { ...common, about: "readings", sensors, bounds: [] };
  // A figure's unit says what it is a setting of: "run the intake at 550 m3/h".
  const byUnit = SENSORS.filter(({ unit }) => question.toLowerCase().includes(unit.toLowerCase()) && /\W/.test(unit));
  if (byUnit.length === 1) return { ...common, about: "readings", sensors: byUnit, bounds: [] };
  if (equipment.length === 0 && !isAboutAlarms) return undefined;
  const selections = equipment.length > 0 ? [{ equipment, types: [] }] : [];
  return { ...common, about: "alarms", selections, excluded: [], groups: [], howMany: 1 };
}

/** A quantity at a place where it is not measured, such as "raw pH". Another place's readings would pass for it. */
export function unrecordedIn(question: string, now: DateTime): string | undefined {
  const terms = termsIn(question, now);
  for (const place of terms.of("part")) {
    const next = terms.after(place);
    const there = SENSORS.filter(({ tag }) => place.part.sensors.includes(tag));
    const isNamed = next?.kind === "quantity" && terms.between(place, next).every(({ text }) => text === "water");
    if (isNamed && there.length > 0 && there.every(({ quantity }) => quantity !== next.name))
      return [place, ...terms.between(place, next), next].map(({ text }) => text).join(" ");
  }
  return undefined;
}
