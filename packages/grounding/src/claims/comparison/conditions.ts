import { read } from "@claimgate/text";
import {
  contentIn,
  definePatterns,
  type Figure,
  FUNCTION_WORDS,
  type Quantity,
  type Statement,
  shares,
  stemClass,
  stemOfWord,
  stemsIn,
  textOf,
  whole,
  wordsOf,
} from "@claimgate/text/internal";
import { meaningOf } from "../../evidence/meaning";
import { fieldsOf, type Node, nameOf } from "../../evidence/node";
import { factsUnder, isNamed, nodesUnder } from "../../evidence/records";
import type { Store } from "../../evidence/store";
import { wordsFor } from "../../link/ownership";
import { truthOf } from "../field/catalog";
import type { Inquiry } from "../inquiry";
import { recordsNamed } from "../records";
import type { Comparison } from "./find";

/** Words around a superlative that narrow nothing. */
const PLAIN = stemClass(`option choice one overall available currently right now price cost month night day
  year today rating record list found result offer sell company place item product plan comes`);
const RESTRICTS = definePatterns({
  restricts: [
    "#/without/under/over/above/below/after/before/between/only/must/budget/except/excluding/than/same/other/else/not",
    "that/which allows/are/has/have/includes/is/offers/serves",
    "one/option with",
  ],
});

const MAX_RIVALS = 5000;

type Ranking = Pick<Comparison, "kind" | "own">;

/**
 * The other records that meet the conditions of a sentence: they have each name and flag that it gives, and are within
 * each bound. It gives nothing if the sentence, or the user's request, has a condition that cannot be read.
 */
export function rivalsOf(
  record: Node,
  ranking: Ranking,
  statement: Statement,
  measured: readonly string[],
  inquiry: Inquiry,
): Node[] | undefined {
  const { store, mentions, outline } = inquiry;
  const sentence = whole(statement.line);
  const names = [sentence, ...outline.titles(statement.line).map(whole)].flatMap((each) => mentions.in(each));
  const traits = names.filter((mention) => recordsNamed([mention]).length === 0).map((mention) => mention.name);
  // Another call may tell more of the same thing, under the same key.
  const namesakes = (node: Node) =>
    (typeof node.key === "string" && store.names.get(node.names?.[0] ?? "")?.slice(-10)) || [];
  const bears = (node: Node, name: string) => [node, ...namesakes(node)].some((each) => isNamed(each, name));
  // "The only one that…" states its own conditions.
  const asked = (ranking.kind === "only" ? [] : store.spoken.slice(-3)).map((node) => `${node.raw}`.slice(0, 2000));
  const left = contentIn(statement, { ...sentence, to: statement.from });
  const bounds = statement.figures.filter(
    (figure): figure is Quantity => figure.kind === "quantity" && /over|under/.test(`${figure.hedge}`),
  );
  const said = new Set(left);
  const figures = statement.figures.map((figure) => ({ line: statement.line, ...figure }));
  for (const stem of [...measured, ...stemsIn(ranking.own, ...names, ...figures)]) left.delete(stem);
  const own = wordsFor(record, store);
  const known = new Set([...own, ...wordsOfList(record, ranking, statement, bounds.length > 0, store)]);
  if (
    !traits.every((name) => bears(record, name)) ||
    asked.some(setsCondition) ||
    isNarrowed(ranking, statement, bounds, inquiry) ||
    [...left].some((stem) => !known.has(stem) && !PLAIN.has(stem))
  )
    return undefined;

  // What the user or the rest of the text says the record is like may be what was sought.
  const spoken = new Set([...mentions.stems, ...asked.flatMap(wordsOf).map(stemOfWord)]);
  const implied = (record.names ?? []).filter(
    (name) =>
      recordsNamed([{ name, records: [record] }]).length === 0 &&
      name.split(" ").every((word) => spoken.has(stemOfWord(word))),
  );
  // "Of the two, Ash is the cheapest" ranks some records that were picked out earlier.
  const isAmong =
    traits.length === 0 && /\b(?:among|between)\b|^(?:of|from)\b/i.test(textOf(statement.line.tokens, 0, sentence.to));
  const fellows = record.parent?.children ?? [];
  if (isAmong || fellows.length > MAX_RIVALS || !inquiry.spend(fellows.length * 10 + spoken.size / 10))
    return undefined;
  return fellows.filter(
    (other) =>
      other !== record &&
      [...traits, ...implied].every((name) => bears(other, name)) &&
      [...left].every((stem) => !own.has(stem) || wordsFor(other, store).has(stem)) &&
      !isOutOfReach(other, record) &&
      bounds.every((bound) => isWithinBound(other, bound, said, store)),
  );
}

function setsCondition(request: string): boolean {
  return read(request).sentences.some((sentence) =>
    RESTRICTS.matchAll(sentence.tokens).some((match) => match.from > 0),
  );
}

/** The words that name the whole list, and so narrow nothing: those of its call or, with no call, the ranked noun. */
function wordsOfList(
  record: Node,
  { own }: Ranking,
  { line, verb }: Statement,
  hasBounds: boolean,
  { reader }: Store,
): string[] {
  const { call } = record.source;
  const keys = hasBounds ? ["least most", ...fieldsOf(record).map((node) => `${node.key}`)] : [];
  const next = line.tokens[own.to + 1];
  const isNoun = !call && (next?.kind !== "word" || FUNCTION_WORDS.has(next.lower) || own.to + 1 === verb?.at);
  return [
    ...[...keys, call?.name ?? "", ...(call?.asked ?? [])].flatMap((text) => reader.key(text).stems),
    ...(isNoun ? stemsIn({ line, from: own.to, to: own.to + 1 }) : []),
  ];
}

/** Whether a clause, a "without" or a figure that is no bound ("with 200 GB") limits the ranking. */
function isNarrowed({ own }: Ranking, statement: Statement, bounds: readonly Quantity[], inquiry: Inquiry): boolean {
  const { line, to, figures } = statement;
  const next = inquiry.outline.statementAt(line, to + 2);
  const isCondition = (figure: Figure) =>
    !bounds.includes(figure as Quantity) &&
    (figure.kind === "time" || /\b(?:with|for|that)\b/.test(textOf(line.tokens, own.to, figure.from)));
  return (
    /\b(?:if|when|which|unless|after|before)\b/.test(`${next?.links}`) ||
    stemsIn(statement).has("without") ||
    figures.some(isCondition)
  );
}

/** Nobody means the cheapest of what is sold out or cancelled. */
function isOutOfReach(other: Node, record: Node): boolean {
  return nodesUnder(other).some((field) => {
    const own = fieldsOf(record).find((node) => node.key === field.key);
    const isOffered = /avail|stock|active|status|seats/i.test(nameOf(field));
    return (
      isOffered &&
      own?.value !== field.value &&
      (typeof field.value === "number" ? field.value === 0 : truthOf(field) !== true)
    );
  });
}

function isWithinBound(record: Node, bound: Quantity, said: ReadonlySet<string>, store: Store): boolean {
  const values = factsUnder(record).flatMap((fact) => {
    const { units, stems, sort } = meaningOf(fact, store.reader);
    const dimension = units[0]?.dimension ?? sort;
    const fits = bound.unit ? dimension === bound.unit.dimension : shares(stems, said) && dimension !== "money";
    return fits ? (fact.value * (units[0]?.factor ?? 1)) / (bound.unit?.factor ?? 1) : [];
  });
  return (
    values.length > 0 && values.every((value) => (bound.hedge === "over" ? value > bound.value : value < bound.value))
  );
}
