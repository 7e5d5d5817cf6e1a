import type { Database } from "../db/database";
import { QUANTITIES, SENSORS, type Sensor } from "../plant";
import type { LimitWanted } from "../question/inquiry";
import { limitsIn, type Passage, stepFreePassages } from "./passages";
import { documentsInForce } from "./revisions";
import { matchWords, withSections } from "./search";
import { wordsIn } from "./words";

/** A row of a table of limits, tied to the sensor that it is for. */
export interface Limit {
  sensor: Sensor;
  description: string;
  value: number;
  side: "high" | "low";
  isAlarm: boolean;
  passage: Passage;
}

/** The limits in the sections that name each sensor's tag, or that have its name as their heading. */
export async function findLimits(db: Database, sensors: Sensor[], today: string, wanted?: LimitWanted) {
  const searched = await documentsInForce(db, today);
  const words = await wordsIn(db, sensors.map(({ tag, name }) => `${tag} ${name}`).join(" "));
  const matches = await matchWords(db, words, searched);
  const holders = searched.filter((document) => matches.some(({ id }) => id === document.id));
  const passages = (await withSections(db, holders)).flatMap(stepFreePassages);
  const limits = sensors.flatMap((sensor) => passages.flatMap((passage) => limitsOn(sensor, passage)));
  const isWanted = ({ isAlarm, side }: Limit) =>
    !wanted || (isAlarm === (wanted.isAlarm ?? isAlarm) && side === (wanted.side ?? side));
  return { searched, limits: limits.filter(isWanted) };
}

function limitsOn(sensor: Sensor, passage: Passage): Limit[] {
  const named = SENSORS.filter(
    ({ tag, name }) => passage.text.includes(tag) || passage.heading.toLowerCase().endsWith(name.toLowerCase()),
  );
  if (!named.includes(sensor)) return [];
  const isAlone = named.every(({ quantity }) => quantity === sensor.quantity);
  const quantity = new RegExp(`\\b(?:${QUANTITIES[sensor.quantity].words})\\b`, "i");
  return limitsIn(passage).flatMap(({ description, value, unit }) => {
    const [isHigh, isLow] = [/\b(max\w*|high|upper)\b/i, /\b(min\w*|low|lower)\b/i].map((side) =>
      side.test(description),
    );
    const isOwn = (unit ?? sensor.unit) === sensor.unit && (isAlone || quantity.test(description));
    if (!isOwn || isHigh === isLow || typeof value !== "number") return [];
    return [
      { sensor, description, value, side: isHigh ? "high" : "low", isAlarm: /\balarm\b/i.test(description), passage },
    ];
  });
}
