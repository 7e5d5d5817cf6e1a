import type { DateTime } from "luxon";
import { allRecords } from "../history/window";
import { type AlarmsInquiry, byDefault, commonOf, isGrouping, says, spansAll, wanted } from "./inquiry";
import { readAlarms } from "./subjects";
import { isComparison, type Term, type Terms, type Want } from "./terms";

/** Builds an inquiry from the terms that it can honour, and leaves the others unused. */
export function alarmsInquiry(terms: Terms, now: DateTime): AlarmsInquiry | undefined {
  const common = commonOf(terms, now);
  const { selections, excluded } = readAlarms(terms);
  terms.take("alarmVerb");
  if (asksForState(terms))
    return terms.decline("The alarm log shows when alarms were raised, and not which are on now.");
  if (asksForCause(terms)) return terms.decline("The alarm log does not record what caused an alarm.");
  // "Days without alarms" leaves none to count.
  if (excluded.some(({ equipment, types }) => equipment.length + types.length === 0) || countsWithout(terms))
    return terms.decline("I can count the days that had alarms, but not those that had none.");
  const groups = terms.take("by", (term) => !isGrouping(term)).map(({ by }) => by as "equipment" | "type");
  const chosenAmong = terms.all.filter((_, index) => {
    const before = terms.all.slice(0, index).findLast(({ text }) => !["of", "the", "our"].includes(text));
    return before?.kind === "each" || before?.text === "how many";
  });
  if (
    chosenAmong.some((term) => term.kind === "part" && term.part.equipment.length > 1 && !isAttributive(term, terms))
  ) {
    groups.push("equipment");
  }

  // "How many alarms, and how many were trips?" is answered by the count of each type.
  const isAskedTwice = terms.of("want").filter(({ want }) => want === "count").length > 1;
  if (isAskedTwice && selections.length === 0 && groups.length === 0 && terms.of("alarm").some(({ type }) => type))
    groups.push("type");
  if (selections.length > 1 ? isComparison(terms) : comparesGroups(terms, chosenAmong))
    return terms.decline("I can compare single pieces of equipment or types of alarm, but not groups of them.");
  // "The least reliable pump" and "rank the filters" choose among equipment.
  if (says(terms, /reliable|^rank$/) && !common.by && groups.length === 0) groups.push("equipment");
  if (common.periods.length > 1 && (groups.length > 0 || namesSeveral(terms)))
    return terms.decline("I can compare either periods or kinds of alarm, but not both in one question.");
  // Periods are counted apart, so "the total for October and November" is not given.
  const isSummed = common.periods.length < 2 || isComparison(terms);
  const wants = new Set(wanted(terms, "count", "duration", "list", "when", ...(isSummed ? (["total"] as const) : [])));
  const isPlain = !common.by && common.periods.length < 2;
  const [end] = isPlain
    ? terms.of("want").filter(({ want }) => ["latest", "first", "longest", "shortest"].includes(want))
    : [];
  const isOfOne =
    end && ["alarm", "part", "quantity", "side"].includes(terms.after(end)?.kind ?? "") && !says(terms, /^down/);
  const isForEach = says(terms, /^(each|every|per|by)\b/);
  if (end && groups.length > 0 && !isOfOne && !isForEach && (end.want === "longest" || end.want === "shortest")) {
    // "Which pump was in alarm the longest?" is about its total, and "which had the longest trip?" is not.
    terms.use(end);
    wants.add("duration").add(end.want === "longest" ? "most" : "fewest");
  } else if (end && !end.howMany && !wants.has("count") && ["latest", "first"].includes(end.want) && isOfEach(terms)) {
    terms.use(end);
    wants.add(end.want);
    return {
      ...common,
      about: "alarms",
      periods: common.periods.length > 0 ? common.periods : [allRecords(now)],
      selections,
      excluded,
      groups: ["equipment"],
      wants,
      howMany: "each",
    };
  } else if (end && !(wants.has("count") && !end.text.includes("since")) && !isForEach) {
    terms.take("want", ({ want }) => want === end.want);
    wants.add(end.want);
  } else {
    const ranks = groups.length > 0 || common.by || wants.has("count") || common.periods.length > 1;
    const more = wanted(terms, "most", "fewest", ...(ranks ? (["highest", "lowest"] as const) : []));
    for (const want of more) wants.add(want === "most" || want === "highest" ? "most" : "fewest");
    const isRanked = more.length > 0;
    if (isRanked && isPlain && groups.length === 0) {
      if (says(terms, /^worst$/) || wants.has("when")) return undefined;
      const isOfType =
        says(terms, /common|frequent|rarest|noisiest/) ||
        chosenAmong.some((term) => term.kind === "alarm" && term.text.startsWith("alarm"));
      groups.push(isOfType && !selections.some(({ types }) => types.length === 1) ? "type" : "equipment");
    }
    // "Is P-101 the pump that trips most?" cannot be told from P-101's own trips.
    if (isRanked && groups.join() === "equipment" && selections.length === 1 && selections[0]?.equipment.length === 1)
      return undefined;
    const hasRivals =
      !isPlain ||
      groups.length > 0 ||
      selections.length > 1 ||
      selections.some(({ equipment, types }) => equipment.length > 1 || types.length > 1);
    const further: Want[] = [
      ...(hasRivals && !says(terms, /^(better|worse)$/) ? (["compare"] as const) : []),
      ...(wants.has("duration") && !isRanked ? (["average"] as const) : []),
      ...(isPlain && !isRanked ? (["trend", "days"] as const) : []),
    ];
    for (const want of wanted(terms, ...further)) wants.add(want);
  }

  // An alarm is logged at its own minute, so "at 3pm" is taken as that hour.
  const periods = common.periods.map(({ start, end }) => ({
    start,
    end: +start === +end ? start.plus({ minute: 59 }) : end,
  }));
  const searchesAll = spansAll(terms, common) || wants.has("latest") || wants.has("first");
  if (periods.length === 0) periods.push(searchesAll ? allRecords(now) : byDefault(now));
  const [lasting] = terms.of("lasting");
  if (lasting) terms.use(lasting);
  const howMany = end?.howMany ?? 1;
  return {
    ...common,
    about: "alarms",
    periods,
    selections,
    excluded,
    groups: [...new Set(groups)],
    wants,
    lasting: lasting?.bound,
    howMany,
  };
}

/** "Is P-101 tripped?" and "Are there any alarms?" ask which alarms are still on, and the log does not say. */
function asksForState(terms: Terms): boolean {
  if (terms.of("past").length > 0 || terms.of("want").some(({ want }) => want === "duration")) return false;
  const isUndated = terms.of("span", "prior", "time", "want", "by").length === 0;
  return says(terms, /^(active|in alarm|still)$/) || (isUndated && says(terms, /^(is|are)$/));
}

/** "What tripped P-101?" and "How did P-101 trip?" ask why, and "What tripped last night?" asks which. */
function asksForCause({ all }: Terms): boolean {
  const [first, second, third] = all.filter(({ text }) => text !== "the");
  if (first?.text === "how") return /^(did|does)$/.test(second?.text ?? "") && all.at(-1)?.kind === "alarm";
  return first?.text === "what" && second?.kind === "alarm" && third?.kind === "part" && all.length <= 4;
}

const countsWithout = (terms: Terms) =>
  says(terms, /^without$/) && terms.of("want").some(({ want }) => want === "days");

/** Each period gets one count, which would mix "P-101 trips in October and P-102 trips in November". */
function namesSeveral(terms: Terms): boolean {
  const kinds = [
    terms.of("alarm").map(({ type }) => type),
    terms.of("part").map(({ part }) => part),
    terms.of("quantity").map(({ name }) => name),
  ];
  return terms.of("except").length === 0 && kinds.some((named) => new Set<unknown>(named).size > 1);
}

/** Alarms are counted for each piece of equipment or type, so "more on the pumps than the filters" gets no two totals. */
function comparesGroups(terms: Terms, chosenAmong: Term[]): boolean {
  const parts = terms.of("part").filter((term) => !chosenAmong.includes(term));
  const hasGroup = parts.some(({ part }) => part.equipment.length > 1) || says(terms, /^combined$/);
  const hasBareSides = terms.of("side").length > Math.max(1, terms.of("quantity").length);
  return isComparison(terms) && ((parts.length > 1 && hasGroup) || hasBareSides);
}

/** "When did each pump last trip?" and "When did P-101 and P-102 last trip?" want one alarm for each. */
function isOfEach(terms: Terms): boolean {
  return says(terms, /^(each|every|per)$/) || (terms.of("part").length > 1 && says(terms, /^and$/));
}

/** "How many pump trips" counts trips, and "how many pumps tripped" asks which. */
function isAttributive(part: Term, terms: Terms): boolean {
  const at = terms.all.indexOf(part);
  return terms.all[at - 1]?.text === "how many" && !part.text.endsWith("s");
}
