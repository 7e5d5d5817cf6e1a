import { wordSet } from "@claimgate/text";
import type { Evidence } from "../evidence/evidence";
import { type Fact, fieldsOf, nameOf, type Place } from "../evidence/place";
import type { Figure } from "../figures/figure";
import { lowerAt } from "../figures/tokens";
import { FUNCTION_WORDS } from "../words";
import type { Claim, Inquiry } from "./claim";
import { type Scope, type Stretch, segmentsOf, whole } from "./layout";
import { labelsOf, termsIn } from "./mentions";
import { rivalInProse } from "./prose-attribution";
import { rivalRecord } from "./record-attribution";
import { couldHold } from "./rivals";
import { rivalInSubject } from "./subjects";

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
  claim.scope ??= segmentsOf(claim.line, claim.position);
  const { scope } = claim;
  if (isCode || (kind === "quantity" && claim.figure.form === "year" && !fact.prose))
    return rivalRecord(claim, fact, scope, inquiry);
  if (fact.prose) return rivalInProse(claim, fact, scope, inquiry);
  if (kind === "quantity" && claim.figure.form !== "digits" && claim.figure.form !== "words") return undefined;
  return rivalRecord(claim, fact, scope, inquiry) ?? rivalField(claim, fact, scope, inquiry);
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
  const naming = termsIn([...namingStretches(claim, tight), ...headers]);
  if (naming.size === 0) return undefined;
  // A figure with a unit may also be taken for a field of the record above, such as an order's shipping.
  const above =
    figure.kind === "quantity" && figure.unit && !own.every((term) => VAGUE_KEYS.has(term))
      ? fact.place.parent?.parent
      : undefined;
  const outer = fieldsOf(Array.isArray(above?.value) ? above.parent : above).filter(
    ({ key }) => !/total/i.test(String(key)),
  );
  for (const rival of outer.length > 0 ? fieldsOf(fact.place.parent).concat(outer) : fieldsOf(fact.place.parent)) {
    if (rival.children || rival.value === fact.place.value) continue;
    const { stems, words } = evidence.reader.field(nameOf(rival));
    if (!stems.some((term) => naming.has(term))) continue;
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

    if (distinct.length === 0 || !(content.length > 0 ? content : stems.slice(0, 2)).every((term) => naming.has(term)))
      continue;
    said ??= termsIn([wide, ...headers]);
    if (
      own.some(
        (term) => said?.has(term) && !stems.includes(term) && (content.length === 0 || !FUNCTION_WORDS.has(term)),
      )
    )
      continue;
    if (
      rival.parent !== fact.place.parent &&
      [...labelsOf(fact.place.parent as Place, evidence, 1)].some((term) => said?.has(term))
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
