import {
  around,
  definePatterns,
  isPlural,
  type Line,
  labelOf,
  lowerAt,
  type Outline,
  PREPOSITIONS,
  preceding,
  type Scope,
  type Stretch,
  shares,
  stemsIn,
  tokensOf,
  unique,
  whole,
} from "@claimgate/text/internal";
import type { Node, SourceCall } from "../evidence/node";
import { areOfOneKind, isNamed } from "../evidence/records";
import { type Mention, type Mentions, namesById } from "./mentions";
import { namedIn, Ring } from "./ring";

/** A name that picks out more records than this is followed only to the latest. */
export const MAX_NAMESAKES = 40;
const MAX_NARROWED = 400;
const MAX_TITLE_TOKENS = 30;
const MAX_PARENTS = 3;

const TURNS = definePatterns({
  away: [
    "other/others/another/rest/remaining/next/previous/prior/overall/average/limit/threshold/versus/vs/compared",
    "than/new/instead/though/although/alternative/alternatively/otherwise/similar",
    "the/your/its/their last",
    "~range/~vary from/between",
    "last month/quarter/time/week/year",
  ],
  ranges: ["~range/~vary between"],
  // These turn to another record only in a subject: "the best region", but not "it has the best rating".
  ranks: ["highest/lowest/most/least/best/worst/maximum/minimum/max/min/cheapest/total", "from $/€/£", "~start from"],
  sumsUp: ["for a total"],
  leans: ["^ it/its/they/their/this/these/that/he/she/his/her/which"],
  lacks: ["there is/was no"],
  reader: ["^ you <end>"],
  definite: ["^ the/your *? *? *? <end>"],
});

/**
 * What a claim is about. It is found in rings of words, nearest first: the claim's own, its sentence, the sentences
 * that a pronoun leans on, the other fields of its list or row, and the items and headings that it stands under.
 */
export class Link {
  readonly #mentions: Mentions;
  readonly #findRings: () => Ring[];
  #rings: readonly Ring[] | undefined;
  #named: readonly Mention[] | undefined;
  #records: readonly Node[] | undefined;

  constructor(outline: Outline, mentions: Mentions, vocabulary: ReadonlySet<string>, own: Stretch, scope: Scope) {
    this.#mentions = mentions;
    this.#findRings = () => {
      const header = [outline.header(own.line) ?? []].flat().map(whole);
      const before = namedIn([{ ...around(own.line, own), to: own.from }], own, mentions);
      const last = before.findLast((mention) => !mention.isMoment);
      const lead = {
        ...own,
        from: Math.max(0, scope.wide.from - 1, last?.to ?? 0),
        to: Math.min(own.to + 2, scope.tight.to),
      };
      const outer = outerStretches(outline, mentions, vocabulary, own, lead, scope);
      return [
        new Ring([scope.tight, ...header], [scope.wide, ...header], own, mentions),
        ...outer.map(([naming, speaking]) => new Ring(naming, speaking, own, mentions)),
      ];
    };
  }

  get rings(): readonly Ring[] {
    this.#rings ??= this.#findRings();
    return this.#rings;
  }

  /** Whether the text has a stem anywhere at all. */
  isSaid(stem: string): boolean {
    return this.#mentions.stems.has(stem);
  }

  /** Every name that is linked, nearest first. */
  get mentions(): readonly Mention[] {
    this.#named ??= this.rings.flatMap((ring) => ring.mentions);
    return this.#named;
  }

  /** The names of the nearest ring that has any. */
  get nearest(): readonly Mention[] {
    return this.rings.find((ring) => ring.mentions.length > 0)?.mentions ?? [];
  }

  /** The records that the nearest name picks out, narrowed by each further name that some of them bear. */
  get records(): readonly Node[] {
    if (this.#records) return this.#records;
    const { nearest } = this;
    const records = narrowed(nearest, this.mentions);
    // The "Houston" of "HAT266 to Houston" may be rarer than the id, and pick out only the user's address.
    const fullest = nearest.reduce(
      (best, each) => (weightOf(each) > weightOf(best) ? each : best),
      nearest[0] as Mention,
    );
    const isApart = fullest && weightOf(fullest) > 1 && !records.some((record) => isNamed(record, fullest.name));
    this.#records = (isApart ? narrowed([fullest], this.mentions) : records).slice(-MAX_NAMESAKES);
    return this.#records;
  }

  /** Whether the nearest ids are those of several rows of one kind, such as the two legs of a journey. */
  get isOfSeveral(): boolean {
    const idsIn = (ring: Ring) => ring.mentions.filter(namesById);
    const [first, ...others] = this.rings.map(idsIn).find(({ length }) => length > 0) ?? [];
    const row = first?.records.at(-1);
    const isFellow = (other: Node) => areOfOneKind(row as Node, other) && !isNamed(other, first?.name ?? "");
    return (
      row !== undefined &&
      others.some((mention) => !isNamed(row, mention.name) && mention.records.slice(-1).some(isFellow))
    );
  }

  get calls(): SourceCall[] {
    return unique(this.records.flatMap((node) => node.source.call ?? []));
  }

  get why(): string {
    const [record] = this.records;
    const names = this.mentions.filter(
      (mention) => record && isNamed(record, mention.name) && !mention.name.startsWith("@"),
    );
    if (!record) return "the text names no record";
    return names.length > 0
      ? `named by ${unique(names.map((mention) => `"${mention.name}"`)).join(", ")}`
      : "named by its date";
  }
}

/** An id is the surest name, and then one of several words. */
function weightOf(mention: Mention): number {
  if (namesById(mention)) return 3;
  return mention.isMoment ? 0 : Math.min(mention.stems.length, 2);
}

/** The records of the rarest of some names, narrowed by each of `further` that some of them bear. */
export function narrowed(names: readonly Mention[], further = names): readonly Node[] {
  const [rarest] = names.toSorted((a, b) => a.records.length - b.records.length);
  let records = rarest?.records.slice(-MAX_NARROWED) ?? [];
  for (const { name } of records.length > 1 ? further : []) {
    const narrower = records.filter((record) => isNamed(record, name));
    if (narrower.length > 0) records = narrower;
  }
  return records;
}

/** For each ring beyond the claim's own words, the stretches that name a record, and those that can speak for one.
 * `lead` runs from the last name before the claim, and may turn away from it: "…, but the other costs". */
function outerStretches(
  outline: Outline,
  mentions: Mentions,
  vocabulary: ReadonlySet<string>,
  own: Stretch,
  lead: Stretch,
  { tight, wide }: Scope,
): [Stretch[], Stretch[]][] {
  const { line } = own;
  const turns = TURNS.namesIn(tokensOf(lead));
  const statement = outline.statementAt(line, own.from);
  const subject = statement?.subject && tokensOf({ line, ...statement.subject });
  const marks = subject && TURNS.namesIn(subject);
  const sentence = around(line, own);
  const parents = outline.parents(line).slice(0, line.sentence.block.cell ? undefined : MAX_PARENTS);
  const fields = outline.fields(line).map(whole);
  // The words that open "varies between 2 and 7" are not in the lead of its second figure.
  const endsRange =
    lowerAt(line.tokens, own.from - 1) === "and" && TURNS.namesIn(preceding(line.tokens, own.from, 9)).has("ranges");
  if (
    turns.has("away") ||
    endsRange ||
    (turns.has("ranks") &&
      !turns.has("sumsUp") &&
      (!marks || (marks.has("ranks") && (statement?.subject?.from ?? 0) >= lead.from)))
  )
    return [[[], [sentence, ...fields, ...parents.map(whole)]]];

  // In "Team Sync ends at 11 and you are free until 3", the second statement has turned to the reader.
  const isOfReader = statement && (statement.verb?.tense === "imperative" || marks?.has("reader"));
  const opening = {
    ...sentence,
    from: isOfReader ? Math.max(sentence.from, statement.from) : sentence.from,
    to: tight.from,
  };
  const rings: [Stretch[], Stretch[]][] = [[[opening], [{ ...sentence, to: wide.to }]]];
  // In "With 68 goals, Kelder lead" the name comes last.
  const isFronted = tight.from === 0 && PREPOSITIONS.has(lowerAt(line.tokens, 0));
  rings.push([isFronted ? [{ line, from: tight.to, to: Math.min(sentence.to, tight.to + 4) }] : [], [sentence]]);
  // "The price" and "the hotel" lean on what came before, as "it" does, if the evidence has such a field or tool.
  const isKnown =
    statement?.subject && marks?.has("definite") && shares(stemsIn({ line, ...statement.subject }), vocabulary);
  const leans = !subject || marks?.has("leans") || turns.has("lacks") || isKnown;
  const earlier = outline.earlier(line);
  for (const each of earlier) rings.push([leans ? [topicOf(each, mentions)] : [], [whole(each)]]);
  // A row that names a record is about that one, whatever stands over its table.
  const isNamedRow = () =>
    [whole(line), ...fields].some((cell) => mentions.in(cell).some((mention) => !mention.isMoment));
  const caption = line.sentence.block.cell && !isNamedRow() ? outline.caption(line).slice(0, MAX_PARENTS) : [];
  const titles = [...parents, ...caption].flatMap((parent) => [parent, ...outline.earlier(parent)]);
  const isShort = ({ tokens }: Line) => tokens.length <= MAX_TITLE_TOKENS;
  // A record that any line above names is never a stranger to the fields below it.
  rings.push([
    fields.filter((field) => isShort(field.line) && !areOfTwoRecords(field.line, line)).map(valueIn),
    [...fields, ...titles.slice(0, 1).map(whole)],
  ]);
  for (const title of titles) rings.push([isShort(title) ? [whole(title)] : [], [whole(title)]]);
  const previous = leans && subject && earlier.length === 0 ? outline.previous(line) : undefined;
  return previous ? [...rings, [[whole(previous)], [whole(previous)]]] : rings;
}

/** The day of "…, with a gust of 8 m/s on Friday" is that gust's, and the next sentence does not lean on it. */
function topicOf(line: Line, mentions: Mentions): Stretch {
  const aside = line.tokens.findLastIndex(
    (token, at) => token.lower === "with" && lowerAt(line.tokens, at - 1) === ",",
  );
  const all = whole(line);
  return aside > 0 && mentions.in({ ...all, from: aside }).some((mention) => mention.isMoment)
    ? { ...all, to: aside }
    : all;
}

/** "Open claims:" and "Closed claims:" are no two fields of one record. */
function areOfTwoRecords(one: Line, other: Line): boolean {
  const [head, otherHead] = [one, other].map((line) => labelOf(line)?.split(" ").at(-1));
  return head !== undefined && head === otherHead && isPlural(head);
}

/** In a list whose labels are names ("Leeds: 40", "York: 31"), each line is a record of its own. */
function valueIn(field: Stretch): Stretch {
  const colon = labelOf(field.line) === undefined ? -1 : field.line.tokens.findIndex((token) => token.text === ":");
  return { ...field, from: colon + 1 };
}
