import { addressKey, codeKey, type Figure, type Quantity, textOf } from "@claimgate/text/internal";
import { calendarKey } from "../../evidence/calendar";
import { meaningOf } from "../../evidence/meaning";
import { type Fact, isArgument } from "../../evidence/node";
import type { Store } from "../../evidence/store";

const MAX_NEAREST = 3;
const FARTHEST = 1e9;
const MAX_COMPARED = 2000;

/** A fact as the evidence writes it. */
export function textOfFact({ figure, prose, node, value }: Fact): string | number {
  if (figure && prose) return textOf(prose.line.tokens, figure.from, figure.to);
  return figure || Number.isNaN(value) ? String(node.value).slice(0, 80) : value;
}

/** The values of the evidence that are most like a figure, as they are written there. */
export function nearestTo(figure: Figure, store: Store): (string | number)[] {
  const values = new Map<string, string | number>();
  for (const fact of ranked(figure, store)) {
    if (isArgument(fact.node)) continue;
    const value = textOfFact(fact);
    if (!values.has(`${value}`)) values.set(`${value}`, value);
    if (values.size === MAX_NEAREST) break;
  }
  return [...values.values()];
}

function ranked(figure: Figure, store: Store): readonly Fact[] {
  if (figure.kind === "quantity") return nearestAmounts(figure, store);
  const byScore = <Key>(map: Map<Key, Fact[]>, score: (key: Key) => number) => {
    const scored: [number, Fact][] = [];
    let left = MAX_COMPARED;
    for (const [key, [fact]] of map) {
      if (left-- === 0) break;
      if (fact && Number.isFinite(score(key))) scored.push([score(key), fact]);
    }
    return scored.sort(([one], [other]) => one - other).map(([, fact]) => fact);
  };
  if (figure.kind === "time" || figure.kind === "date") {
    const [wanted, first, last] =
      figure.kind === "time"
        ? [calendarKey.time(figure.minutes), calendarKey.time(0), calendarKey.time(1439)]
        : [calendarKey.day(figure.month ?? 0, figure.day ?? 15), 0, calendarKey.day(12, 31)];
    return byScore(store.calendar, (key) => (key >= first && key <= last ? Math.abs(key - wanted) : Number.NaN));
  }
  const wanted = (figure.kind === "identifier" ? codeKey(figure.text) : addressKey(figure.text)).slice(0, 100);
  return byScore(figure.kind === "identifier" ? store.codes : store.addresses, (key) => {
    const shared = /^\^|\$$/.test(key) ? 0 : sharedEnds(key, wanted);
    return shared * 2 >= wanted.length ? -shared : Number.NaN;
  });
}

function sharedEnds(one: string, other: string): number {
  let [start, end] = [0, 0];
  while (start < other.length && one[start] === other[start]) start++;
  while (start + end < other.length && one.at(-1 - end) === other.at(-1 - end)) end++;
  return start + end;
}

function nearestAmounts({ value, unit }: Quantity, store: Store): Fact[] {
  for (const reach of [1.02, 1.3, 20, FARTHEST]) {
    const facts = store.numbers.between(value / reach, value * reach + 1, 200).filter((fact) => {
      const { units, sort } = meaningOf(fact, store.reader);
      return (
        Math.abs(fact.value) === value ||
        (sort !== "label" && (!unit || (units[0] ? units[0].dimension === unit.dimension : sort !== "count")))
      );
    });
    if (facts.length >= MAX_NEAREST || reach === FARTHEST) {
      return facts.sort(
        (one, other) => Math.abs(Math.abs(one.value) - value) - Math.abs(Math.abs(other.value) - value),
      );
    }
  }
  return [];
}
