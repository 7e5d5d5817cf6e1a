import { wordSet } from "@claimgate/text";
import type { Evidence } from "../evidence/evidence";
import { type Fact, fieldsOf, nameOf, type Place } from "../evidence/place";
import type { Figure } from "../figures/figure";
import { hasWord, lowerAt } from "../figures/tokens";
import { FUNCTION_WORDS, stem, wordsOf } from "../words";
import type { Claim, Inquiry } from "./claim";
import { around, type Scope, type Stretch, segmentsOf, whole } from "./layout";
import { labelsOf, mentionsIn, termsIn } from "./mentions";
import { rivalInProse } from "./prose-attribution";
import { couldHold } from "./rivals";
import { rivalInSubject } from "./subjects";

const MAX_NAMESAKES = 40;
const MAX_TITLE_TOKENS = 14;
/** With these, a figure is about something other than the last thing named. */
const TURNS_AWAY = wordSet(`other others another rest remaining next previous prior last overall total average highest
  lowest most least best worst limit threshold maximum minimum max min versus vs compared than from new instead`);

/**
 * The value that the text's own words point to, if that is not this fact. Words accuse only when they name
 * the rival in full, and any word that fits the fact alone clears it: a paraphrase must never be blocked.
 */
export function rivalOf(claim: Claim, fact: Fact, inquiry: Inquiry): Place | undefined {
  const { kind } = claim.figure;
  const isCode = kind === "identifier" || kind === "url" || kind === "email";
  // A record's own id is what other figures are attributed to.
  if (
    isCode &&
    (!fact.figure ||
      fact.prose ||
      fieldsOf(fact.place.parent)[0] === fact.place ||
      /(?:^|_)id$/i.test(nameOf(fact.place)))
  )
    return undefined;
  inquiry.budget -= 20;
  const listed = isCode ? undefined : rivalInSubject(claim, fact, inquiry);
  if (listed) return listed;
  const scope = segmentsOf(claim.line, claim.position);
  if (isCode) return rivalRecord(claim, fact, scope, inquiry);
  if (fact.prose) return rivalInProse(claim, fact, scope, inquiry);
  if (kind === "quantity" && claim.figure.form !== "digits" && claim.figure.form !== "words") return undefined;
  return rivalRecord(claim, fact, scope, inquiry) ?? rivalField(claim, fact, scope, inquiry);
}

/** The same field of another record, when the text names that record. */
function rivalRecord(
  claim: Claim,
  fact: Fact,
  { tight, wide }: Scope,
  { evidence, layout }: Inquiry,
): Place | undefined {
  if (!fact.place.parent?.parent) return undefined;
  const { line, figure } = claim;
  const parents = layout.parents(line).map(whole);
  const header = layout.header(line);
  const near = header ? [wide, whole(header)] : [wide];
  const sentence = around(line, figure);
  const layers: [accusing: Stretch[], clearing: () => Stretch[]][] = [
    [header ? [tight, whole(header)] : [tight], () => near],
  ];
  if (!hasWord(line.tokens, TURNS_AWAY, wide.from, figure.to + 2)) {
    const titles = parents
      .slice(0, line.sentence.block.cell ? undefined : 1)
      .filter(({ to }) => to <= MAX_TITLE_TOKENS);
    layers.push([[{ ...sentence, to: tight.from }], () => [...near, { ...sentence, to: wide.to }]]);
    layers.push([titles, () => [...near, sentence, ...parents, ...layout.siblings(line).map(whole)]]);
  }
  let own: Set<string> | undefined;
  for (const [accusing, clearing] of layers) {
    for (const { name, records } of accusing.flatMap((stretch) => mentionsIn(stretch, evidence))) {
      if (records.length > MAX_NAMESAKES) continue;
      const terms = name.split(" ").map(stem);
      for (const record of records) {
        const rival = counterpart(fact.place, record);
        if (!rival || rival.value === fact.place.value || !couldHold(claim, rival, evidence)) continue;
        // "OPS-1 follows OPS-2" does not give one ticket the other's number.
        if (figure.kind !== "quantity" && wordsOf(String(rival.value)).join(" ") === name) continue;
        own ??= labelsOf(fact.place, evidence);
        if (terms.every((term) => own?.has(term))) break;
        const others = labelsOf(rival, evidence);
        const context = parents.filter((parent) => !terms.every((term) => termsIn([parent]).has(term)));
        const said = termsIn([...clearing(), ...context]);
        if (figure.kind !== "date")
          for (const term of termsIn([{ line, from: figure.from, to: figure.to }]))
            if (/\d/.test(term) || "text" in figure) said.delete(term);
        if (![...own].some((term) => said.has(term) && !others.has(term) && !isFiller(term))) return rival;
      }
    }
  }
  return undefined;
}

function isFiller(term: string): boolean {
  return term.length > 1 && FUNCTION_WORDS.has(term);
}

/** The value that stands in `record` where `place` stands in its own. */
function counterpart(place: Place, record: Place): Place | undefined {
  const keys: (string | number)[] = [];
  for (let at = place; at.parent && keys.length < 3 && typeof at.key === "string"; at = at.parent) {
    keys.unshift(at.key);
    let found: Place | undefined = record;
    for (const key of keys) found = fieldsOf(found).find((field) => field.key === key);
    if (found && !found.children) return found;
  }
  return undefined;
}

/** Too general to say which field is meant. */
const VAGUE_KEYS = wordSet("cost pric amount valu count number num time date id is has");
const EXCLUDES_NEXT = wordSet(
  "including includes incl excluding excl after before with without plus minus of on for per",
);

/** Another field of the same record, when the text names that field. */
function rivalField(
  claim: Claim,
  fact: Fact,
  { tight, wide }: Scope,
  { evidence, layout }: Inquiry,
): Place | undefined {
  const { line, figure } = claim;
  const header = layout.header(line);
  const headers = header ? [whole(header)] : [];
  const own = evidence.reader.field(nameOf(fact.place)).stems;
  let said: Set<string> | undefined;
  let naming: Set<string> | undefined;
  for (const rival of fieldsOf(fact.place.parent)) {
    if (rival.children || rival.value === fact.place.value) continue;
    const { stems, words } = evidence.reader.field(nameOf(rival));
    const distinct = stems.filter(
      (term, index) =>
        !own.includes(term) &&
        !VAGUE_KEYS.has(term) &&
        !(index > 0 && evidence.reader.settings.units.get(words[index] as string)?.length && words[index] !== "in"),
    );
    // "Economy" names `economy` rather than `basic_economy`.
    const isPlainer =
      distinct.length === 0 &&
      stems.length < own.length &&
      stems.every((term) => own.includes(term) && !VAGUE_KEYS.has(term) && term !== "tot");
    if (isPlainer) distinct.push(...stems);
    const content = distinct.filter((term) => !FUNCTION_WORDS.has(term));
    naming ??= termsIn([...namingStretches(claim, tight), ...headers]);
    if (distinct.length === 0 || !(content.length > 0 ? content : stems.slice(0, 2)).every((term) => naming?.has(term)))
      continue;
    said ??= termsIn([wide, ...headers]);
    if (
      own.some(
        (term) => said?.has(term) && !stems.includes(term) && (content.length === 0 || !FUNCTION_WORDS.has(term)),
      )
    )
      continue;
    if (couldHold(claim, rival, evidence) && !isStated(rival, wide, figure, evidence)) return rival;
  }
  return undefined;
}

/** The words that can say which field a figure is: what it counts, or else those before it and just after. */
function namingStretches({ figure, position }: Claim, tight: Stretch): Stretch[] {
  const { line } = tight;
  const counted = figure.kind === "quantity" && !figure.unit ? figure.nouns.length : 0;
  if (counted > 0) return [{ line, from: figure.to, to: figure.to + counted }];
  if (EXCLUDES_NEXT.has(lowerAt(line.tokens, tight.from - 1))) return [];
  // The words up to an earlier figure, and the one after it, are that figure's.
  const earlier = line.figures[position - 1];
  const from = earlier?.kind === figure.kind && earlier.to > tight.from ? earlier.to + 1 : tight.from;
  let to = from;
  while (to < figure.from && !(EXCLUDES_NEXT.has(lowerAt(line.tokens, to)) && to < figure.from - 1)) to++;
  const after = lowerAt(line.tokens, figure.to) === "in" ? figure.to + 1 : figure.to;
  return [
    { line, from, to },
    { line, from: after, to: Math.min(tight.to, after + 1) },
  ];
}

/** A rival whose own value is given close by has been accounted for. */
function isStated({ value }: Place, { line, from, to }: Stretch, figure: Figure, evidence: Evidence): boolean {
  return line.figures.some((other) => {
    if (other === figure || other.from < from || other.to > to || other.kind !== figure.kind) return false;
    const [written] = typeof value === "string" ? evidence.reader.passage(value).values : [];
    return (
      other.kind !== "quantity" ||
      other.value === Math.abs(written?.kind === "quantity" ? written.value : Number(value))
    );
  });
}
