import { ALARM_TYPES, SENSORS, type Sensor } from "../plant";
import { type Term, Terms } from "./terms";

/** Alarms on any of this equipment and of any of these types. An empty list narrows nothing. */
export interface Selection {
  equipment: string[];
  types: string[];
}

const distinct = <Item>(items: Item[]) => [...new Set(items)];
const isSubject = ({ kind }: Term) => ["quantity", "tag", "part", "alarm", "side"].includes(kind);

/** The terms of what is asked for, and of what "excluding" and its like leave out. */
function splitAtExclusion(terms: Terms): [Term[], Term[]] {
  const [except, another] = terms.of("except");
  if (!except || another) return [[...terms.all], []];
  const following = terms.all.slice(terms.all.indexOf(except) + 1);
  // "Non-trip alarms on the pumps" leaves out one word's worth, and a comma or a verb ends a longer exclusion.
  const reach = following.findIndex(
    (term, index) =>
      (except.text === "non" && index > 0) ||
      (term.text === "," && !following.slice(index + 1, index + 2).some(isSubject)) ||
      !(isSubject(term) || term.kind === "filler" || term.kind === "and"),
  );
  const excluded = reach < 0 ? following : following.slice(0, reach);
  if (excluded.some(isSubject)) terms.use(except);
  return [terms.all.filter((term) => !excluded.includes(term)), excluded];
}

/** The sensors that are named. A place at which the quantity is not measured is left unused. */
export function readSensors(terms: Terms): Sensor[] {
  const [asked, excluded] = splitAtExclusion(terms);
  const sensors = sensorsAmong(asked, terms);
  terms.take("instrument");
  const quantities = asked.filter(({ kind }) => kind === "quantity");
  const leftOut = excluded.some(isSubject) ? sensorsAmong([...excluded, ...quantities], terms) : [];
  return sensors.filter((sensor) => !leftOut.includes(sensor));
}

function sensorsAmong(some: Term[], terms: Terms): Sensor[] {
  const own = new Terms(some);
  const [named, parts, tags] = [own.of("quantity"), own.of("part"), own.of("tag")];
  const found = tags.map(({ sensor }) => sensor);
  const areJoined = (term: Term<"quantity">, other?: Term<"quantity">) =>
    other && other.name !== term.name && !terms.areListed(term, other);
  // In "the level of chlorine", the level is not a tank's.
  const amounts = named.filter((term, index) => /^levels?$/.test(term.text) && areJoined(term, named[index + 1]));
  const quantities = named.filter((term) => !amounts.includes(term));
  // "The flow of coagulant" is one thing that is not recorded, and not two that are.
  terms.use(...tags, ...amounts, ...quantities.filter((term, index) => !areJoined(term, quantities[index - 1])));
  // In "which filter, filter 1 or filter 2", the group only says what the choice is among.
  const isWider = (term: Term<"part">) =>
    parts.some(
      ({ part: { sensors } }) =>
        sensors.length > 0 &&
        sensors.length < term.part.sensors.length &&
        sensors.every((tag) => term.part.sensors.includes(tag)),
    );
  for (const term of parts) {
    const there = SENSORS.filter(({ tag }) => term.part.sensors.includes(tag));
    const measured = there.filter(
      (sensor) => quantities.some(({ name }) => name === sensor.quantity) || tags.some((tag) => tag.sensor === sensor),
    );
    const standsAlone = quantities.every((other) => own.areListed(term, other));
    const chosen = measured.length === 0 && term.part.isMeasured && standsAlone ? there : measured;
    // "The filter inlet" is one place, at which nothing is measured.
    const before = terms.all[terms.all.indexOf(term) - 1];
    const isCompound = before?.kind === "part" && !before.part.sensors.some((tag) => term.part.sensors.includes(tag));
    if (chosen.length > 0 && !isCompound) terms.use(term);
    if (!isWider(term)) found.push(...chosen);
  }
  for (const { name } of quantities) {
    if (!found.some(({ quantity }) => quantity === name)) found.push(...SENSORS.filter((s) => s.quantity === name));
  }
  return SENSORS.filter((sensor) => found.includes(sensor));
}

/** The kinds of alarm that are asked for, any of which counts, and those that are left out. */
export function readAlarms(terms: Terms): { selections: Selection[]; excluded: Selection[] } {
  const [asked, excluded] = splitAtExclusion(terms);
  const isAbout = (term: Term) => term.kind !== "quantity" || qualifiesAlarm(term, terms);
  const selections = selectionsAmong(asked.filter(isAbout), terms);
  const isAll = selections.some(({ equipment, types }) => equipment.length + types.length === 0);
  return { selections: isAll ? [] : selections, excluded: selectionsAmong(excluded, terms) };
}

/** "Turbidity alarms" and "alarms for turbidity" name a type. "The turbidity at the last alarm" asks for a reading. */
function qualifiesAlarm(quantity: Term, terms: Terms): boolean {
  return terms.of("alarm").some((alarm) => {
    const gap = terms.between(quantity, alarm);
    if (terms.all.indexOf(alarm) > terms.all.indexOf(quantity)) {
      return gap.every((term) => isSubject(term) || term.kind === "and") && gap.at(-1)?.kind !== "and";
    }
    return (
      gap.some(({ text }) => ["for", "on", "about", "were"].includes(text)) && !gap.some(({ text }) => text === "what")
    );
  });
}

function selectionsAmong(some: Term[], terms: Terms): Selection[] {
  const groups: Term[][] = [[]];
  for (const term of some) {
    if (term.kind === "and" || term.kind === "relation") groups.push([]);
    else if (isSubject(term)) groups.at(-1)?.push(term);
  }
  const read = groups
    .filter((group) => group.length > 0)
    .map((group) => ({ ...selectionOf(new Terms(group), terms), isWhole: group.some(({ kind }) => kind === "alarm") }));
  // What one of several shares with the others is said once: "trips on P-101 and P-102", "P-101 alarms and trips".
  const shared = read.map(({ equipment, types, isWhole }) => {
    const canRaise = (name: string) =>
      types.every((type) => ALARM_TYPES.find((known) => known.name === type)?.on.test(name));
    return {
      equipment: equipment.length > 0 ? equipment : distinct(read.flatMap((other) => other.equipment).filter(canRaise)),
      types: isWhole || types.length > 0 ? types : (read.find((other) => other.isWhole)?.types ?? []),
    };
  });
  // "Which pump tripped more, P-101 or P-102?" is about those two.
  const chosen = shared.filter(
    (wide, index) =>
      !groups
        .flat()
        .some((term) => term.kind === "part" && isChoice(term, terms) && same(term.part.equipment, wide.equipment)) ||
      !shared.some(
        (other, at) => at !== index && other.equipment.length > 0 && other.equipment.length < wide.equipment.length,
      ),
  );
  return merged(chosen);
}

const same = (a: string[], b: string[]) => a.join() === b.join();
const isChoice = (term: Term, terms: Terms) => terms.all[terms.all.indexOf(term) - 1]?.text === "which";

function selectionOf(own: Terms, terms: Terms): Selection {
  const parts = own.of("part").filter(({ part }) => part.equipment.length > 0);
  const [side] = own.of("side");
  const named = own.of("alarm").flatMap(({ type }) => type?.name ?? []);
  const tagged = own.of("tag").map(({ sensor }) => sensor);
  const quantities = [...own.of("quantity").map(({ name }) => name), ...tagged.map(({ quantity }) => quantity)];
  terms.use(...parts, ...own.of("alarm", "quantity", "tag"), ...(side && named.length === 0 ? [side] : []));

  const watching = (quantity?: string) =>
    ALARM_TYPES.filter(
      ({ watches }) => watches && watches[0] === (quantity ?? watches[0]) && watches[1] === (side?.side ?? watches[1]),
    ).map(({ name }) => name);
  const places = [...parts.map(({ part }) => part.equipment), ...tagged.map((one) => [one.equipment ?? one.name])];
  const types: string[] = [];
  for (const quantity of quantities) {
    const raisers = SENSORS.flatMap((sensor) => (sensor.quantity === quantity ? (sensor.equipment ?? []) : []));
    const watched = watching(quantity);
    // "Chlorine trips" and "coagulant alarms" name equipment.
    if (raisers.length > 0 && (named.length > 0 || (watched.length === 0 && !side))) places.push(raisers);
    // A type that the plant does not list is searched for by its words, and so finds no other.
    else types.push(...(watched.length > 0 ? watched : [side ? `${side.side} ${quantity}` : quantity]));
  }
  if (types.length === 0) types.push(...(side && named.length === 0 ? watching() : named));
  const holds = (wide: string[], one: string[]) => one.length < wide.length && one.every((name) => wide.includes(name));
  const narrowest = places.filter((wide) => !places.some((other) => holds(wide, other)));
  return { equipment: distinct(narrowest.flat()), types: distinct(types) };
}

/** One selection where the several differ only in their equipment, or only in their types. */
function merged(selections: Selection[]): Selection[] {
  const [first] = selections;
  if (!first) return [];
  const union = (key: keyof Selection) =>
    selections.some((selection) => selection[key].length === 0)
      ? []
      : distinct(selections.flatMap((each) => each[key]));
  const agree = (key: keyof Selection) => selections.every((selection) => same(selection[key], first[key]));
  return agree("types") || agree("equipment") ? [{ equipment: union("equipment"), types: union("types") }] : selections;
}
