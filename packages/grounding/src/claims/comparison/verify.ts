import { spanOf } from "@claimgate/text";
import { contentIn, lowerAt, type Statement, type Stretch, tokensOf } from "@claimgate/text/internal";
import { describeNode, type Fact, type Node } from "../../evidence/node";
import type { Inquiry } from "../inquiry";
import { recordsNamed } from "../records";
import { stanceOf } from "../stance";
import { type CheckedClaim, contradicted, type Ruling, supported, tiesTo, unchecked } from "../support";
import { rivalsOf } from "./conditions";
import { verifyExtreme } from "./extreme";
import { type Comparison, comparisonsIn } from "./find";
import { sidesOf, verifyScore } from "./game";
import { describe, measuresOf, order } from "./measures";
import { verifyTally } from "./tally";
import { verifyTrend } from "./trend";

const VERIFIERS = {
  superlative: verifyRank,
  only: verifyRank,
  pair: verifyPair,
  trend: verifyTrend,
  extreme: verifyExtreme,
  range: verifyExtreme,
  score: verifyScore,
};

/** Each ranking, comparison of two records and trend of a text, worked out again. */
export function* comparisonClaimsIn(inquiry: Inquiry): Generator<CheckedClaim> {
  const { outline } = inquiry;
  for (const statement of outline.everyStatement) {
    for (const comparison of comparisonsIn(statement)) {
      const { own, kind } = comparison;
      const found = inquiry.spend(50) ? VERIFIERS[kind](comparison, statement, inquiry) : undefined;
      if (!found) continue;
      const stance = stanceOf(own, statement);
      const isDenied = statement.negation && (kind !== "score" || statement.from + statement.negation.from < own.from);
      const ruling = stance === "asserted" && !isDenied ? found : unchecked("it is not asserted");
      const link = tiesTo(found.by, "the values that were compared");
      yield { type: "comparison", kind, span: spanOf(tokensOf(own)), stance, link, ...ruling };
    }
  }
}

/** The words that can say which field is compared: "more storage", "the price is lower". */
function fieldWords({ line, to }: Stretch, statement: Statement): Set<string> {
  const isLast = line.tokens[to]?.kind !== "word" || lowerAt(line.tokens, to) === "than";
  return contentIn(isLast && statement.subject ? { line, ...statement.subject } : { line, from: to, to: to + 2 });
}

function verifyRank(comparison: Comparison, statement: Statement, inquiry: Inquiry): Ruling | undefined {
  const { kind, own, sign, scale } = comparison;
  const { store, mentions } = inquiry;
  const names = mentions.in(statement).filter((mention) => recordsNamed([mention]).some((node) => node.parent));
  const said = fieldWords(own, statement);
  const measure = (record: Node) => measuresOf(record, scale, said, store);
  const records = recordsNamed(names).filter(
    (record) => record.parent && (kind === "only" || measure(record).length > 0),
  );
  if (records.length === 0) return kind === "only" ? undefined : verifyTally(comparison, statement, inquiry);
  const isPlural = /^(?:are|were)$/.test(lowerAt(own.line.tokens, statement.verb?.at ?? -1));
  if (new Set(names.map((mention) => mention.name)).size > 1 || isPlural) return unchecked("it names several records");
  const rulings = records.map((record): Ruling => {
    const measures = kind === "only" ? [] : measure(record);
    const rivals = rivalsOf(
      record,
      { kind, own },
      statement,
      measures.flatMap(({ stems }) => stems),
      inquiry,
    );
    if (!rivals) return unchecked("its condition could not be read");
    if (kind === "only") {
      const hasTrait = mentions
        .in({ ...statement, line: statement.line, from: own.to, to: statement.to })
        .some((each) => !names.includes(each));
      if (!hasTrait) return unchecked("it does not tell the records apart");
      return rivals[0]
        ? contradicted(`the same is true of ${describeNode(rivals[0])}`, rivals)
        : supported("no other record is like that", [record]);
    }
    const orders = rivals.map((rival) => order(measures, measure(rival)));
    const [winner] = rivals
      .filter((_, at) => orders[at] === -sign)
      .map(measure)
      .sort((a, b) => (order(b, a) ?? 0) * sign);
    const [mine, theirs] = [measures[0]?.fact, winner?.[0]?.fact] as [Fact, Fact | undefined];
    if (theirs) return contradicted(`${describe(theirs)}, and ${describe(mine)}`, [theirs.node, mine.node]);
    if (orders.includes(undefined)) return unchecked("some records cannot be compared");
    return supported(`none of the ${rivals.length} other records goes further`, [mine.node]);
  });
  return rulings.find((ruling) => ruling.state !== "contradicted") ?? rulings.at(-1);
}

function verifyPair({ own, sign, scale }: Comparison, statement: Statement, inquiry: Inquiry): Ruling | undefined {
  const { store, mentions } = inquiry;
  const { line } = own;
  const than =
    scale === "score"
      ? own.to
      : own.to + line.tokens.slice(own.to, own.to + 4).findIndex((token) => token.lower === "than") + 1;
  const first = mentions.in({ line, from: statement.from, to: own.from }).findLast((mention) => !mention.isMoment);
  const [second] = mentions.in({ line, from: than, to: Math.min(statement.to, than + 4) });
  if (!first || own.from - first.to > (scale === "score" ? 2 : 6)) return undefined;
  const said = fieldWords(own, statement);
  const pairs = recordsNamed([first]).flatMap((one) =>
    recordsNamed(second ? [second] : [])
      .filter((other) => other.parent === one.parent && other !== one)
      .map((other) => [one, other].map((each) => measuresOf(each, scale, said, store))),
  );
  const game = scale === "score" ? sidesOf(first, store)?.map((side) => side.final) : undefined;
  const [one, other] = game ?? (scale === "score" ? [] : (pairs.at(-1)?.map(([measure]) => measure?.fact) ?? []));
  if (!one || !other) return undefined;
  const orders = game
    ? [Math.sign(one.value - other.value)]
    : pairs.map(([mine = [], theirs = []]) => order(mine, theirs));
  // A level score may have been settled in a way that the record does not show.
  if (orders.includes(undefined) || (game && orders.includes(0))) return unchecked("the values do not settle it");
  const state = orders.includes(sign) ? "supported" : "contradicted";
  return { state, by: [one.node, other.node], why: `${describe(one)}, and ${describe(other)}` };
}
