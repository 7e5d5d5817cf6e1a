import { wordSet } from "@claimgate/text";
import { type Fact, fieldsOf, nameOf, type Place } from "../evidence/place";
import type { Line } from "../figures/figure";
import { hasWord, lowerAt } from "../figures/tokens";
import { FUNCTION_WORDS, stem, wordingOf } from "../words";
import type { Claim, Inquiry } from "./claim";
import { around } from "./layout";
import { labelsOf, mentionsIn, termsIn } from "./mentions";
import { couldHold, isWithin, MAX_NAMESAKES } from "./rivals";

const MAX_LABEL_WORDS = 4;

/** The records that the identifiers of a line pick out, as far as those have been looked up. */
function recordsNamedIn(line: Line, { evidence, identifiers, subjects }: Inquiry): Place[] {
  const records =
    subjects.get(line) ??
    (identifiers.get(line) ?? []).slice(0, 4).flatMap(({ fact }) => {
      if (!fact?.figure || (fact.figure.kind === "quantity" && fact.figure.form !== "label")) return [];
      const name = fact.figure.kind === "identifier" ? fact.figure.text : String(fact.place.value);
      const named = evidence.names.get(wordingOf(name.slice(0, 60)).name) ?? [];
      return named.length > MAX_NAMESAKES ? [] : named.filter(({ source }) => !source.argument);
    });
  subjects.set(line, records);
  return records;
}

/** The records that a line of a list is about: those named in it, or beside it, or else above it. */
export function subjectsOf(line: Line, inquiry: Inquiry): Place[] {
  const { layout, identifiers } = inquiry;
  if (identifiers.has(line)) return recordsNamedIn(line, inquiry);
  if (line.sentence.block.kind === "paragraph") return [];
  if (identifiers.size === 0) return [];
  const nearestIn = (lines: Line[]) => lines.find((other) => identifiers.has(other));
  const recordsIn = (other: Line | undefined) => (other ? recordsNamedIn(other, inquiry) : []);
  const [before, after] = [nearestIn(layout.run(line, -1)), nearestIn(layout.run(line, 1))];
  return before || after ? recordsIn(before).concat(recordsIn(after)) : recordsIn(nearestIn(layout.parents(line)));
}

/** The words that label a figure, as in "Economy price: $121" or "Economy ($121)". */
function labelOf({ line: { tokens }, figure }: Claim): string[] | undefined {
  if (!/^[:(]$/.test(lowerAt(tokens, figure.from - 1))) return undefined;
  const words: string[] = [];
  for (let at = figure.from - 2; tokens[at]?.kind === "word" && words.length <= MAX_LABEL_WORDS; at--) {
    if (!FUNCTION_WORDS.has(lowerAt(tokens, at))) words.push(stem(lowerAt(tokens, at)));
  }
  return words;
}

/** The field that a labelled figure names in the record that it is listed under, when the fact is from elsewhere. */
export function rivalInSubject(claim: Claim, fact: Fact, inquiry: Inquiry): Place | undefined {
  const { evidence } = inquiry;
  // A bare value is a calculator's answer, and a record's date may be the very thing that is changing.
  if (claim.figure.kind === "date" || (!fact.place.parent && !fact.prose)) return undefined;
  const label = labelOf(claim);
  const subjects = label ? subjectsOf(claim.line, inquiry) : [];
  if (!label || isWithin(fact.place, subjects)) return undefined;
  if (subjects.length === 0) return rivalOfKind(claim, fact, inquiry);
  const stemsOf = (place: Place) => evidence.reader.field(nameOf(place)).stems;
  const fieldsIn = (record: Place) => fieldsOf(record).flatMap((field) => (field.children ? fieldsOf(field) : field));

  for (const record of subjects) {
    // A flight's price may stand in the booking that holds the flight.
    if (isWithin(record, fact.place.parent ? [fact.place.parent] : [])) return undefined;
    const fields = fieldsIn(record).filter((field) => couldHold(claim, field, evidence));
    if (label.length === 0) {
      const amounts = fields.filter(({ value }) => typeof value === "number");
      if (amounts.length === 1 && !fact.prose && inquiry.identifiers.has(claim.line)) return amounts[0];
      continue;
    }
    const rival = fields.find((field) => {
      const stems = field.parent === record ? stemsOf(field) : [...stemsOf(field), ...stemsOf(field.parent as Place)];
      return label.every((word) => stems.includes(word));
    });
    if (rival) return rival;
  }
  return undefined;
}

/** In "Voucher: $40", the one amount of a voucher, when the fact is the field of something else altogether. */
function rivalOfKind(claim: Claim, fact: Fact, inquiry: Inquiry): Place | undefined {
  const { evidence } = inquiry;
  const { line, figure } = claim;
  if (fact.prose || figure.kind !== "quantity" || !figure.unit || figure.from > MAX_LABEL_WORDS) return undefined;
  const [kind] = mentionsIn({ line, from: 0, to: figure.from }, inquiry);
  const [amount, other] = fieldsOf(kind?.records[0]).filter(({ value }) => typeof value === "number");
  if (!kind || !amount || other || amount.key === fact.place.key) return undefined;
  const own = labelsOf(fact.place, evidence);
  const isCleared = [...termsIn([around(line, figure)])].some(
    (term) => own.has(term) && !/\d/.test(term) && !FUNCTION_WORDS.has(term),
  );
  return !isCleared && !/total|sum/i.test(nameOf(fact.place)) && couldHold(claim, amount, evidence)
    ? amount
    : undefined;
}

/** Whether a figure called a total merely equals the price of some row that the text, naming others, leaves out. */
export function isStrayPart(claim: Claim, { place, prose }: Fact, inquiry: Inquiry): boolean {
  const { line, figure } = claim;
  if (prose || figure.kind !== "quantity" || !hasWord(line.tokens, TOTAL, figure.from - 8, figure.from)) return false;
  const row = [place.parent, place.parent?.parent].find((record) => typeof record?.key === "number");
  const [id] = fieldsOf(row);
  if (!id || /total|amount|sum/i.test(nameOf(place))) return false;
  const named = recordsNamed(inquiry);
  return !isWithin(place, named) && named.some((record) => fieldsOf(record)[0]?.key === id.key);
}

const TOTAL = wordSet("total");

/** The records that the text's first identifiers pick out. */
export function recordsNamed(inquiry: Inquiry): Place[] {
  const records: Place[] = [];
  let left = 20;
  for (const line of inquiry.identifiers.keys()) {
    if (left-- === 0) break;
    records.push(...recordsNamedIn(line, inquiry));
  }
  return records;
}
