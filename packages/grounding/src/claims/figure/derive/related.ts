import { append, type Quantity, shares, unique } from "@claimgate/text/internal";
import { meaningOf, quantityOf } from "../../../evidence/meaning";
import { type Fact, isArgument, type Node } from "../../../evidence/node";
import { isInArticle } from "../../../link/prose";
import type { Inquiry } from "../../inquiry";
import type { Claim } from "../claim";
import { MANY_ROWS } from "../expected";
import { cellsIn, MAX_COLUMNS, sumOf } from "./aggregates";

/** Pairs are tried only among this many related numbers. Among more, some pair would give any figure. */
export const MAX_RELATED = 8;

/** Numbers that belong together. In a column, `total` is what a share is a share of. */
interface Group {
  facts: readonly Fact[];
  total?: number;
}

export function* relatedGroups(claim: Claim<Quantity>, inquiry: Inquiry): Generator<Group> {
  const { unit, trend } = claim.figure;
  const { store } = inquiry;
  const { all, records } = store.columns;
  const mentions = claim.slots.namedOrTitled.filter((mention) => mention.records.length <= MAX_RELATED);
  const named = unique(mentions.flatMap((mention) => mention.records));
  const columns = all.slice(-MAX_COLUMNS);
  const isNamed = (table: Node | undefined) => named.some((node) => node.parent === table);

  for (const record of named) yield { facts: records.get(record) ?? [] };
  const isSmall = records.size <= MAX_RELATED * 2;
  for (const [record, facts] of isSmall ? records : []) {
    if (!isNamed(record.parent)) yield { facts };
  }
  const sums = new Map<Node, Fact[]>();
  for (const column of columns) {
    const picked = cellsIn(column, named, inquiry);
    if (column.cells.size < 2 || (picked.length === 0 && !isSmall && columns.length > MAX_RELATED)) continue;
    const { first, last, least, greatest, sum, table } = column;
    // Some two ends of some long column differ by any percentage.
    const isMeant = () => shares(meaningOf(first, store.reader).stems, claim.slots.stems) || all.length === 1;
    if (column.cells.size > MANY_ROWS && !isMeant()) continue;
    append(sums, table, { ...first, value: sum });
    const ends = column.cells.size <= 4 ? [...column.cells.values()] : [first, last, least, greatest];
    yield { facts: picked.length > 0 ? picked : ends, total: sum };
    // "Q3 fell, and Q4 rose" sets each against a row that it does not name.
    for (const one of picked.length <= (trend ? 2 : 1) ? picked : [])
      for (const other of column.cells.size <= MAX_RELATED ? column.cells.values() : ends)
        yield { facts: [one, other] };
    if (picked.length > 1) yield { facts: [{ ...first, value: sumOf(picked) }], total: sum };
  }
  for (const facts of sums.values()) yield { facts };
  // Two results of one tool, or two records such as `current` and `previous`, hold the same field.
  const byKey = new Map<unknown, Fact[]>();
  for (const fact of isSmall ? [...records.values()].flatMap((facts) => facts.slice(0, 20)) : []) {
    if (typeof fact.node.parent?.key === "string") append(byKey, fact.node.key, fact);
  }
  for (const facts of byKey.values()) yield { facts };
  // So do an observation and its limit, when both have one unit.
  const inUnit = (fact: Fact) => {
    const [own] = meaningOf(fact, store.reader).units;
    return own && (unit?.dimension === "percent" || own.dimension === unit?.dimension);
  };
  if (isSmall && store.cells.length < 100)
    yield {
      facts: store.cells.filter(
        (fact) => !isArgument(fact.node) && typeof fact.node.parent?.key !== "number" && inUnit(fact),
      ),
    };
  for (const passage of store.passages.slice(-4)) {
    const facts =
      passage.length > 200 ? [] : passage.filter((fact) => /^(?:digits|words)$/.test(quantityOf(fact)?.form ?? ""));
    const alike = facts.filter((fact) => unit && quantityOf(fact)?.unit?.dimension === unit.dimension);
    if (alike.length <= 4 && !alike.some(isInArticle)) yield { facts: alike };
    if (facts.length <= 4) yield { facts };
    else
      for (const line of new Set(facts.map((fact) => fact.prose?.line)))
        yield { facts: facts.filter((fact) => fact.prose?.line === line) };
  }
}
