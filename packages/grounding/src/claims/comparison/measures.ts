import { dayNumber, shares, stemClass } from "@claimgate/text/internal";
import { EARLIEST_EPOCH } from "../../evidence/encodings";
import { labelOf, meaningOf } from "../../evidence/meaning";
import { describeNode, type Fact, fieldOf, type Node } from "../../evidence/node";
import { columnOf, factsUnder, recordOf } from "../../evidence/records";
import type { Store } from "../../evidence/store";
import { isInArticle } from "../../link/prose";
import type { Scale } from "./find";

/** One value of a record, on a scale along which records can be ranked. */
export interface Measure {
  fact: Fact;
  value: number;
  /** The same for the values of any two records that can be compared. */
  column: string;
  stems: readonly string[];
}

export const SCORES = stemClass("score goals points pts runs");
const RATINGS = stemClass("rating stars score");
const DURATIONS = stemClass("duration time latency");

export function momentOf({ figure }: Fact): number | undefined {
  if (figure?.kind === "time") return figure.minutes;
  return figure?.kind === "date" && figure.year
    ? dayNumber(figure.year, figure.month ?? 1, figure.day ?? 1)
    : undefined;
}

/** The values of a record that are on a scale, or whose keys have the words that were said. */
export function measuresOf(
  record: Node,
  scale: Scale | undefined,
  said: ReadonlySet<string>,
  { reader }: Store,
): Measure[] {
  const measures = factsUnder(record).flatMap((fact): Measure[] => {
    const value = scale === "date" ? momentOf(fact) : fact.value;
    if (value === undefined || Number.isNaN(value) || isInArticle(fact) || recordOf(fact.node) !== record) return [];
    const { units, sort, stems: own } = meaningOf(fact, reader);
    const stems = fact.node === record && own.length === 0 ? reader.key(record.source.call?.name ?? "").stems : own;
    const dimension = units[0]?.dimension;
    const fits = {
      price: sort === "money" || dimension === "money",
      rating: shares(stems, RATINGS),
      // One who has an age is not the oldest for having joined first.
      date: !fieldOf(record, "age"),
      // A `created_time` in seconds since 1970 is no length of time.
      duration: dimension === "time" || (shares(stems, DURATIONS) && value < EARLIEST_EPOCH),
      distance: stems.includes("distan"),
      score: shares(stems, SCORES),
    };
    if (!(scale ? fits[scale] : shares(stems, said)) || (sort === "label" && scale !== "date")) return [];
    const kind = scale === "date" ? fact.figure?.kind : units[0]?.currency;
    const column = `${columnOf(fact.node)} ${labelOf(fact)} ${kind}`;
    return [{ fact, value: value * (scale === "date" ? 1 : (units[0]?.factor ?? 1)), column, stems }];
  });
  const named = measures.filter(
    ({ stems, fact }) => shares(stems, said) || said.has(reader.key(`${fact.node.key}`).stems[0] ?? ""),
  );
  return named.length > 0 ? named : measures;
}

/**
 * How one record stands to another: above 0 if all its measures are at least as great and one is greater, below 0 for
 * the reverse, and 0 for a tie. It gives nothing if they disagree, or if either record lacks one.
 */
export function order(own: readonly Measure[], others: readonly Measure[]): number | undefined {
  const signs = new Set<number>();
  for (const { column, value } of own) {
    const peers = others.filter((other) => other.column === column);
    if (peers.length === 0) return undefined;
    for (const peer of peers) signs.add(Math.sign(value - peer.value));
  }
  signs.delete(0);
  return own.length === 0 || signs.size > 1 ? undefined : ([...signs][0] ?? 0);
}

export function describe(fact: Fact): string {
  return `${describeNode(fact.node)} is ${`${fact.node.value}`.slice(0, 40)}`;
}
