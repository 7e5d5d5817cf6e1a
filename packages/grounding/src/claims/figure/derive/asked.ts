import { FUNCTION_WORDS, type Quantity, shares, stemClass, stemOfWord, wordsOfValue } from "@claimgate/text/internal";
import type { Fact, Node } from "../../../evidence/node";
import type { Store } from "../../../evidence/store";
import { addendsOf, pairsOf } from "../../../lists";
import { type Case, type Claim, isPercentage } from "../claim";
import { firstTrusted, meanOf, type Result, sumOf, when } from "./chance";

const MAX_ROWS = 200;
const MAX_MEANT = 4;
const MAX_CELLS = 8;

const OPERATIONS = {
  change: stemClass("change difference increase decrease growth grow decline rise fall drop gain more less compare"),
  mean: stemClass("average mean"),
  sum: stemClass("total sum combined altogether together"),
  share: stemClass("percent proportion share ratio fraction portion margin"),
};

/** The answer to the last question, worked out as it asks from the rows of a table that it names. */
export function deriveAsked(claim: Claim<Quantity>, { inquiry }: Case): string | undefined {
  const { store } = inquiry;
  const question = store.question;
  if (claim.objection || question === undefined || claim.slots.link.mentions.length > 0 || !inquiry.spend(2000))
    return undefined;
  const asked = new Set(stemsOf(question));
  const asks = (operation: keyof typeof OPERATIONS) => shares(asked, OPERATIONS[operation]);
  const isShare = isPercentage(claim.figure);
  const rows = rowsNamed(asked, store);
  const along = rows.flatMap((cells) => pairsOf(cells));
  const across = pairsOf(rows).flatMap(([one, other]) =>
    one.flatMap((a) => other.filter((b) => a.node.key === b.node.key).map((b): [Fact, Fact] => [a, b])),
  );
  const families = [along, across].flatMap((pairs) => [
    ...when(asks("change") && isShare, () => pairs.flatMap(eitherWay).map(growth)),
    ...when(asks("change"), () => pairs.map(gap)),
    ...when(asks("mean"), () => (pairs === along ? rows.flatMap(addendsOf) : pairs).map(sized(meanOf))),
    ...when(asks("sum"), () => (pairs === along ? rows.flatMap(addendsOf) : pairs).map(sized(sumOf))),
    ...when(asks("share"), () => pairs.flatMap(eitherWay).map(([a, b]) => quotient(a, b, isShare))),
  ]);
  return firstTrusted(claim.figure, families, true);
}

function stemsOf(text: string): string[] {
  return wordsOfValue(text).flatMap((word) => (FUNCTION_WORDS.has(word) ? [] : stemOfWord(word)));
}

/** The amounts of the rows whose labels the question comes closest to repeating, and of a row of totals. */
function rowsNamed(asked: ReadonlySet<string>, store: Store): Fact[][] {
  const rows = store.columns.records.size > MAX_ROWS ? [] : [...store.columns.records];
  const fitOf = (row: Node) => {
    const label = row.children?.find(
      (node) => typeof node.value === "string" && !node.facts?.some((fact) => !fact.prose),
    );
    const stems = stemsOf(String(label?.value ?? row.key)).filter((stem) => !/^\d/.test(stem));
    const shared = stems.filter((stem) => asked.has(stem)).length;
    return stems.length === 0 || OPERATIONS.sum.has(stems[0] ?? "") ? 0.3 + shared : (shared * shared) / stems.length;
  };
  return rows
    .map(([row, cells]) => ({ fit: fitOf(row), cells: cells.slice(0, MAX_CELLS) }))
    .filter(({ fit }) => fit > 0.2)
    .sort((a, b) => b.fit - a.fit)
    .slice(0, MAX_MEANT)
    .map(({ cells }) => cells);
}

type Pair = readonly [Fact, Fact];

const eitherWay = ([a, b]: Pair): Pair[] => [
  [a, b],
  [b, a],
];

const gap = ([a, b]: Pair): Result => [Math.abs(a.value - b.value), `${a.value} − ${b.value}`];

const growth = (pair: Pair): Result => [
  Math.abs((100 * gap(pair)[0]) / pair[1].value),
  `(${gap(pair)[1]}) ÷ ${pair[1].value}`,
];

const quotient = (a: Fact, b: Fact, isShare: boolean): Result => [
  Math.abs(((isShare ? 100 : 1) * a.value) / b.value),
  `${a.value} ÷ ${b.value}`,
];

const sized =
  (combine: typeof sumOf) =>
  (cells: readonly Fact[]): Result => {
    const [value, text] = combine(cells.map((fact) => fact.value));
    return [Math.abs(value), text];
  };
