import { type ClockTime, convert, DAY, type Quantity, stemClass, unique } from "@claimgate/text/internal";
import type { Fact, Node } from "../../../evidence/node";
import { factsUnder } from "../../../evidence/records";
import { inWindow } from "../amounts";
import type { Case, Claim } from "../claim";
import { type Moment, momentsIn, momentsOf, presentIn, SECONDS, shownFigures, YEAR } from "./moment";
import { fewRecords, joinedTo, linkedRecords } from "./operands";

const MAX_MOMENTS = 6;
const MAX_ROWS = 12;
const FEW_MOMENTS = 40;
const AGE = stemClass("old age");
const FROM_NOW = stemClass("until till left ago since old");

/** The time between two dates or times that the text shows, or that one record or two neighbouring rows hold. */
export function deriveDuration(claim: Claim<Quantity>, subject: Case): string | undefined {
  const { figure, slots } = claim;
  const isAge = slots.announces("age") || subject.inquiry.store.asksFor(AGE);
  const unit = figure.unit ?? (isAge ? { ...SECONDS, factor: YEAR } : undefined);
  if (unit?.dimension !== "time") return undefined;
  for (const moments of groupsFor(claim, unit.factor, subject)) {
    for (const { scale, at } of moments) {
      for (const other of moments) {
        const gap = scale === "clock" ? (at - other.at + DAY) % DAY : at - other.at;
        if (other.scale !== scale || gap <= 0 || (scale === "year" && unit.factor < YEAR)) continue;
        const length = convert(gap, SECONDS, unit);
        // Days may be counted inclusively, and an age is rounded down.
        const isDays = unit.factor === DAY && !slots.unitWord.startsWith("night");
        const readings = isDays
          ? [length, length + 1]
          : unit.factor === YEAR
            ? [length, Math.ceil(length) - 1]
            : [length];
        const isFair = (value: number) =>
          inWindow(figure, value) && (!!figure.hedge || Math.abs(value - figure.value) <= figure.value * 0.1);
        if (readings.some(isFair)) return `time between two ${scale === "clock" ? "times" : "dates"}`;
      }
    }
  }
  return undefined;
}

function groupsFor(claim: Claim<Quantity>, factor: number, subject: Case): Moment[][] {
  const { store } = subject.inquiry;
  const [shown, year] = shownFigures(claim, subject);
  const linked = linkedRecords(claim, store);
  const dated =
    store.calendar.size < FEW_MOMENTS ? [...store.calendar.values()].flatMap(([fact]) => fact?.node.parent ?? []) : [];
  const groups = unique([...linked, ...linked.slice(0, 3).flatMap((record) => joinedTo(record, store)), ...dated]).map(
    momentsIn,
  );
  // The rows that a text names may each give one end.
  groups.push(claim.slots.named.flatMap(fewRecords).slice(0, 2).flatMap(momentsIn));
  groups.push(shown.flatMap((other) => momentsOf(other, year)).slice(0, MAX_MOMENTS));
  // A stay lasts from the first to the last day that the user gave, or that a confirmation repeats.
  for (const root of factor >= DAY ? [...store.spoken.slice(-2), ...store.fresh.slice(-2)] : []) {
    const dates = factsUnder(root).flatMap(({ figure, prose }) =>
      prose && figure?.kind === "date" && figure.day ? figure : [],
    );
    const stated = dates.find((date) => date.year)?.year ?? year;
    if (dates.length <= MAX_MOMENTS) groups.push(dates.flatMap((date) => momentsOf(date, stated)));
  }
  // "3 days ago" and "in 3 days" are counted from today. So is an age, and an answer to "how long until".
  const isFromNow =
    claim.slots.precedes("fromNow") || claim.slots.follows("within") || !claim.figure.unit || store.asksFor(FROM_NOW);
  const given = isFromNow ? [...presentIn(store), ...(store.roots[0]?.facts ?? [])] : undefined;
  const today = given?.find(({ figure }) => figure?.kind === "date" && figure.day && figure.year)?.figure;
  if (today?.kind === "date") {
    const inThisYear = shown.flatMap((other) => momentsOf(other, today.year ?? year)).slice(0, MAX_MOMENTS);
    const time = given?.find((fact) => fact.figure?.kind === "time" && factor < DAY)?.figure as ClockTime | undefined;
    const now = momentsOf(today, year).map(({ scale, at }) => ({ scale, at: at + (time?.minutes ?? 0) * 60 }));
    groups.push(...[...groups, inThisYear].map((group) => [...now, ...group]));
  }
  for (const list of new Set(linked.map((record) => (Array.isArray(record.value) ? record : record.parent))))
    groups.push(...gapsIn(list));
  for (const passage of store.passages.slice(-2)) {
    const moments = passage.slice(0, 200).flatMap((fact) => (fact.figure ? momentsOf(fact.figure, year) : []));
    const [years = [], times] = ["year", "clock"].map((kind) => moments.filter(({ scale }) => scale === kind));
    // A loose span of years ("over two decades") may rest on the first and last years of a passage.
    if (claim.figure.hedge && factor >= YEAR) groups.push(years.slice(0, 12));
    if (times?.length === 2) groups.push(times);
  }
  return groups;
}

/** The end of each row of a short list with the start of the next in time, and the first start with the last end. */
function gapsIn(list: Node | undefined): Moment[][] {
  const rows = Array.isArray(list?.value) && list.value.length <= MAX_ROWS ? (list.children ?? []) : [];
  const byTime = (a: Moment, b: Moment) => a.at - b.at;
  const spans = rows
    .map(momentsIn)
    .map((moments) => {
      const times = moments.filter(({ scale }) => scale === "clock");
      return (times.length > 1 ? times : moments).sort(byTime);
    })
    .filter((moments) => moments.length > 0)
    .sort((a, b) => byTime(a[0] as Moment, b[0] as Moment));
  const between = (one: Moment[] | undefined, at: number, other: Moment[] | undefined, otherAt: number) =>
    [one?.at(at) ?? [], other?.at(otherAt) ?? []].flat();
  return [
    ...spans.slice(1).map((next, index) => between(spans[index], -1, next, 0)),
    between(spans[0], 0, spans.at(-1), -1),
  ];
}

/** The lengths in seconds of the events that a claim could speak of, and of the waits between them. */
export function spansIn(claim: Claim<Quantity>, subject: Case): number[] {
  const { store } = subject.inquiry;
  const isTimed = (fact: Fact) => fact.figure?.kind === "time" && !fact.prose;
  const records = [...linkedRecords(claim, store), ...store.roots.slice(-MAX_ROWS).reverse()];
  const events = new Set(records.flatMap(factsUnder).flatMap((fact) => (isTimed(fact) && fact.node.parent) || []));
  const times = [...events]
    .slice(0, FEW_MOMENTS)
    .map(momentsIn)
    .map((moments) => moments.map(({ at }) => at));
  const gap = (from = Number.NaN, to = Number.NaN) => (((to - from) % DAY) + DAY) % DAY;
  const lengths = times.map((own) => gap(own.at(-2), own.at(-1)));
  const waits = times.slice(0, MAX_MOMENTS).flatMap((own) => times.map((next) => gap(own.at(-1), next.at(-2))));
  return [...lengths, ...waits].filter((seconds) => seconds > 0);
}
