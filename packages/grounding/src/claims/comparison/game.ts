import {
  addUp,
  definePatterns,
  type Figure,
  type Quantity,
  remembered,
  type Statement,
  type Stretch,
  shares,
  textOf,
  whole,
  wordsOfValue,
} from "@claimgate/text/internal";
import type { Fact, Node } from "../../evidence/node";
import { factsUnder, nodesUnder } from "../../evidence/records";
import type { Store } from "../../evidence/store";
import type { Mention } from "../../link/mentions";
import { wordsFor } from "../../link/ownership";
import type { Inquiry } from "../inquiry";
import type { Ruling } from "../support";
import type { Comparison } from "./find";
import { describe, SCORES } from "./measures";

/** One side's scores. */
interface Side {
  final: Fact;
  /** Those of each period, quarter or set, in order. */
  parts: Fact[];
  all: Fact[];
}

const MAX_FIELDS = 40;
const CUES = definePatterns({
  final: ["~win/victory/~defeat/~beat/~lose/loss", "final score/scoreline", "game/match ~end"],
  ends: ["~end/~finish"],
  part: ["frame/half/halftime/inning/innings/lead/overtime/period/periods/quarter/quarters/run/set/sets"],
  elsewhere: ["aggregate/earlier/last/meeting/next/previous/record/season/series/shootout", "first two/three"],
  breaks: [",/and/but/while/before/after/;"],
});
const cuesIn = remembered(CUES.matchAll);
const OTHERS = /\b(?:[A-Z]|(?:s?he|his|her|each|both|allow\w*|conced\w*|by|up)\b)/;

const isOrdinal = (figure: Figure): figure is Quantity => figure.kind === "quantity" && figure.form === "ordinal";

/** The side that a name picks out, and its opponent: two rows, or keys that pair up as `home` and `home_goals` do. */
export function sidesOf({ name, records }: Mention, store: Store): [Side, Side] | undefined {
  const [record, another] = records;
  const is = (node: Node) => typeof node.value === "string" && wordsOfValue(node.value).join(" ") === name;
  const label = record && !another ? (nodesUnder(record).find(is) ?? record) : undefined;
  const side = /^(?:home|away|visit)/i.test(`${label?.key}`) ? label : label?.parent;
  const fellows = side?.parent?.children ?? [];
  if (!side || (typeof side.key === "number" && fellows.length !== 2)) return undefined;
  const sideOf = (node: Node) => store.reader.key(`${node.key}`).words[0];
  const scoresIn = (field: Node) =>
    factsUnder(field).filter((fact) => !fact.prose && fact.value >= 0 && shares(wordsFor(fact.node, store), SCORES));
  const scored = fellows.slice(0, MAX_FIELDS).filter((field) => scoresIn(field).length > 0);
  if (new Set(scored.map(sideOf)).size !== 2) return undefined;
  const [own, other] = [true, false].map((isOwn) => {
    const all = scored.filter((field) => (sideOf(field) === sideOf(side)) === isOwn).flatMap(scoresIn);
    const parts = all.filter((fact) => /\d$/.test(`${fact.node.key}`));
    // The final score is at least that of any period.
    const [final] = all.toSorted((a, b) => b.value - a.value);
    return (
      final && { final, all, parts: parts.every((fact) => fact.node.parent === parts[0]?.node.parent) ? parts : [] }
    );
  });
  return own && other && [own, other];
}

/** Holds a score ("won 3-1", "the second period ended 1-0"), or a side's tally in a period, against the game. */
export function verifyScore({ own }: Comparison, { line }: Statement, inquiry: Inquiry): Ruling | undefined {
  const cues = cuesIn(line.tokens);
  const from = cues.findLast((match) => match.name === "breaks" && match.to <= own.from)?.to ?? 0;
  const to = cues.find((match) => match.name === "breaks" && match.from >= own.to)?.from ?? line.tokens.length;
  const isInside = (each: { from: number }) => each.from >= from && each.from < to;
  const said = new Set(cues.filter(isInside).map((match) => match.name));
  const ordinals = line.figures.filter(isOrdinal);
  const [period] = ordinals.filter(isInside);
  // "In the first, second and third" speaks of several.
  const isSeveral =
    period && ordinals.some((quantity) => quantity.from > period.from && quantity.from < Math.max(to, period.to + 4));
  if (isSeveral || said.has("elsewhere")) return undefined;
  // "Scoreless" is no figure, and says 0-0.
  const figure = line.figures.find(({ from }) => from === own.from) as Quantity | undefined;
  const { value, partner } = figure ?? { value: 0, partner: 0 };
  if (partner === undefined) return verifyPeriodScore(value, { ...own, to }, period, inquiry);

  const [one, other] = gameOf(inquiry) ?? [];
  if (!one || !other) return undefined;
  const is = (a?: number, b?: number) => (a === value && b === partner) || (b === value && a === partner);
  // The score after regular time is a final score too.
  const isFinal =
    is(one.final.value, other.final.value) ||
    one.all.some((fact, at) => !one.parts.includes(fact) && is(fact.value, other.all[at]?.value));
  if (!period)
    return figure && said.has("final") && !said.has("part") ? ruling(isFinal, one.final, other.final) : undefined;
  const [mine, theirs] = [one, other].map((side) => side.parts[period.value - 1]);
  if (!mine || !theirs || (figure ? !said.has("ends") : period.from > own.to)) return undefined;
  const soFar = (side: Side) => addUp(side.parts.slice(0, period.value).map((each) => each.value));
  const isSo = is(mine.value, theirs.value) || is(soFar(one), soFar(other)) || (isFinal && said.has("final"));
  return ruling(isSo, mine, theirs);
}

/** "Two goals in the first period", or "in each period", of the side that was last named. */
function verifyPeriodScore(value: number, { line, from, to }: Stretch, period: Quantity | undefined, inquiry: Inquiry) {
  const scorer = inquiry.mentions.in({ line, from: 0, to: from }).at(-1);
  // A name or a pronoun in between may be a player's.
  if (!scorer || OTHERS.test(textOf(line.tokens, scorer.to, from))) return undefined;
  const parts = sidesOf(scorer, inquiry.store)?.[0].parts ?? [];
  const words = textOf(line.tokens, from + 2, period?.from ?? to);
  const isOne = period && /^(?:\w+ )?(?:in|during) the$/.test(words);
  const isEach =
    !line.figures.some((each) => each.from > from && isOrdinal(each)) && /^(?:\w+ )?in each \w+\.?$/.test(words);
  const meant = isOne ? parts.slice(period.value - 1, period.value) : isEach ? parts : [];
  const fact = meant.find((each) => each.value !== value) ?? meant[0];
  return fact && ruling(fact.value === value, fact);
}

/** The one game whose sides the text names. */
function gameOf(inquiry: Inquiry): [Side, Side] | undefined {
  const { outline, mentions, store } = inquiry;
  const named = outline.lines.slice(0, MAX_FIELDS).flatMap((line) => mentions.in(whole(line)));
  const games = inquiry.spend(named.length * 50) ? named.map((mention) => sidesOf(mention, store)) : [];
  const game = games.find(Boolean);
  return games.every((each) => !each || game?.some((side) => side.final === each[0].final)) ? game : undefined;
}

function ruling(isSo: boolean, ...facts: Fact[]): Ruling {
  const why = facts.map(describe).join(", and ");
  return { state: isSo ? "supported" : "contradicted", by: facts.map((fact) => fact.node), why };
}
