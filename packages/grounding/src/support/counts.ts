import { wordSet } from "@claimgate/text";
import type { Evidence } from "../evidence/evidence";
import { meaningOf, quantityOf } from "../evidence/meaning";
import { describePlace, type Fact, fieldsOf, nameOf, type Place } from "../evidence/place";
import type { Quantity } from "../figures/figure";
import { hasWord, lowerAt } from "../figures/tokens";
import { FUNCTION_WORDS, isPlural, stem } from "../words";
import { inWindow } from "./amounts";
import { type Claim, type Inquiry, spend } from "./claim";
import { MIN_ARTICLE_LENGTH } from "./codes";
import { isDifference } from "./cues";
import { around } from "./layout";
import { mentionsIn, termsIn } from "./mentions";
import { textOfFact } from "./rivals";

/** Only the latest lists and numbers are searched for something to count. */
const MAX_SEARCHED = 500;
const GENERAL_KEY = /^(?:|rows|results?|data|items|records|hits|entries|matches|values|list|content)$/;
/** What writers count in their own text. */
const RHETORICAL = wordSet(`things ways points steps reasons questions notes caveats tips suggestions ideas takeaways
  observations possibilities interpretations details pieces factors`);
const TELLS_APART = wordSet("different separate distinct unrelated main key other more");
const OPENS_A_TOTAL = wordSet("are were found see have all returned shows lists");
const NARROWS = wordSet("that which who with without over under above below still");
const POSITION_KEY = /position|rank|place|attempt|standing|number$|_no$/i;

/** The roots of the words that may name what a number counts. */
function countedThings({ nouns }: Quantity): string[] {
  const head = nouns.findIndex(isPlural);
  return (head < 0 ? nouns.slice(0, 1) : nouns.slice(head, head + 1)).map(stem);
}

function lists({ collections }: Evidence): Place[] {
  return collections.slice(-MAX_SEARCHED).filter(({ source }) => !source.argument);
}

function isListOf(things: readonly string[], list: Place, { reader }: Evidence): boolean {
  return (
    typeof list.key === "string" &&
    things.includes(reader.field(list.key).stems.at(-1) ?? "") &&
    (Array.isArray(list.value) || isPlural(reader.field(list.key).words.at(-1) ?? ""))
  );
}

function isMainList(list: Place): boolean {
  const key = list.parent ? list.key : (list.source.path.findLast((step) => typeof step === "string") ?? "");
  return Array.isArray(list.value) && typeof key === "string" && (!list.parent || GENERAL_KEY.test(key));
}

/** A count of rows: all of a list, those that share a value that the text names, or the distinct values of a field. */
export function deriveCount(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  const { figure, line } = claim;
  const { evidence, layout } = inquiry;
  if (figure.unit && figure.unit.dimension !== "time") return undefined;
  if (figure.form === "year" || figure.negative || !spend(inquiry, 50)) return undefined;
  const things = countedThings(figure);
  const all = lists(evidence);
  const size = (list: Place) => list.children?.length ?? 0;
  if (figure.form === "ordinal" || figure.form === "label") {
    const isOwnNumbering = /^(?:option|step|choice|leg|part|item|row|line|#)$/.test(
      figure.form === "label" ? lowerAt(line.tokens, figure.from - 1) : (figure.nouns[0] ?? ""),
    );
    const list = all.find((list) => isListOf(things, list, evidence) && size(list) >= figure.value);
    return list
      ? `position in ${describePlace(list)}`
      : isOwnNumbering && figure.value <= 20
        ? "position in a list"
        : undefined;
  }

  // "3 baths" is a field of a row, and not a count of the rows.
  if (
    typeof claim.rival?.key === "string" &&
    typeof claim.rival.parent?.key === "number" &&
    !claim.rival.children &&
    things.includes(evidence.reader.field(claim.rival.key).stems.at(-1) ?? "")
  )
    return undefined;
  const named = all.filter((list) => isListOf(things, list, evidence));
  const terms = termsIn([around(line, figure)]);
  const isMeant = (list: Place) =>
    isMainList(list) ||
    (Array.isArray(list.value) && (!!list.children?.[0]?.children || isListOf([...terms], list, evidence)));
  const counted = (named.length > 0 ? named : all.filter(isMeant)).find((list) => inWindow(figure, size(list)));
  if (counted && (!figure.unit || /^(?:day|week|month|year|night|hour)s?$/.test(lowerAt(line.tokens, figure.to - 1))))
    return `count of ${counted.parent ? describePlace(counted) : "rows"}`;
  if (figure.unit) return undefined;
  const before = lowerAt(line.tokens, figure.from - 1);
  const picks = /^(?:first|top|last|latest)$/.test(before) && figure.value <= 10;
  for (const list of all.filter(({ value }) => Array.isArray(value))) {
    const isShown = /^(?:these|those|showing|first|only)$/.test(before) || lowerAt(line.tokens, figure.to) === "of";
    if ((picks && size(list) >= figure.value) || (isShown && size(list) === figure.value))
      return `count within ${describePlace(list)}`;
    const total = fieldsOf(list.parent).find(
      ({ key, value }) => /total|count/i.test(String(key)) && Number(value) - size(list) === figure.value,
    );
    if (total && isDifference(claim, inquiry)) return `${total.value} − ${size(list)}`;
  }
  if (named.length > 1 && named.reduce((sum, list) => sum + size(list), 0) === figure.value)
    return `count of all ${nameOf(named[0])}`;

  for (const { name, records } of mentionsIn(around(line, figure), inquiry)) {
    if (!spend(inquiry, records.length / 10)) return undefined;
    const perList = new Map<Place | undefined, number>();
    for (const { parent } of new Set(records)) if (parent) perList.set(parent, (perList.get(parent) ?? 0) + 1);
    const denied = terms.has("not") || terms.has("other");
    for (const [list, count] of perList) {
      if (list && (count === figure.value || (denied && size(list) - count === figure.value)))
        return `count of rows with "${name}"`;
    }
  }
  for (const list of all) {
    const field = fieldsOf(list.children?.[0]).find(({ key }) =>
      things.includes(evidence.reader.field(String(key)).stems[0] ?? ""),
    );
    if (!field || typeof field.value !== "string" || !spend(inquiry, size(list))) continue;
    const values = new Set(list.children?.map((row) => fieldsOf(row).find(({ key }) => key === field.key)?.value));
    if (values.size === figure.value) return `count of distinct ${field.key}`;
  }
  return figure.value > 1 && things.length > 0 && layout.itemsAfter(line) === figure.value
    ? "count of the items listed"
    : undefined;
}

/** Small numbers are everywhere. One that has nothing to do with the sentence does not outweigh a different count. */
export function rivalCount(claim: Claim<Quantity>, fact: Fact, inquiry: Inquiry): Place | undefined {
  const { figure, line } = claim;
  if (figure.unit || figure.value > 20 || figure.partner !== undefined || !/^(?:words|digits)$/.test(figure.form))
    return undefined;
  if (countedThings(figure).length === 0 || (fact.prose && quantityOf(fact)?.nouns[0] === figure.nouns[0]))
    return undefined;
  const { from, to } = around(line, figure);
  const said = termsIn([
    { line, from, to: figure.from },
    { line, from: figure.to, to },
  ]);
  const own =
    fact.prose && fact.figure
      ? [...termsIn([around(fact.prose.line, fact.figure)])]
      : meaningOf(fact, inquiry.evidence).stems;
  const isGeneral =
    !fact.prose &&
    (own.length === 0 || own.some((word) => /^(?:count|tot|total|num|number|qty|quantity|n|valu|siz)$/.test(word)));
  return isGeneral || own.some((word) => said.has(word) && !FUNCTION_WORDS.has(word))
    ? undefined
    : differentCount(claim, inquiry, true);
}

/** A different count of the same things, or a different position, which turns a doubt about a number word into an error. */
export function differentCount({ figure, line }: Claim<Quantity>, inquiry: Inquiry, isHeld = false): Place | undefined {
  const { evidence } = inquiry;
  const things = countedThings(figure);
  if (figure.nouns.some((noun) => RHETORICAL.has(noun)) || !spend(inquiry, 100)) return undefined;
  const cells = evidence.cells
    .slice(-MAX_SEARCHED)
    .filter(({ place, value }) => !place.source.argument && Number.isInteger(value));
  const written = evidence.passages.slice(-20).flatMap((passage) => passage.slice(0, MAX_SEARCHED));
  const terms = termsIn([around(line, figure)]);
  // An article counts children or goals more than once, so its sentence must share another word.
  const isOnTopic = ({ prose, figure: other, place }: Fact) =>
    !prose ||
    !other ||
    String(place.value).length < MIN_ARTICLE_LENGTH ||
    [...termsIn([around(prose.line, other)])].some(
      (term) => terms.has(term) && !things.includes(term) && !FUNCTION_WORDS.has(term),
    );
  const inProse = (form: RegExp) => {
    const fact = written.find((fact) => {
      const other = quantityOf(fact);
      return (
        other &&
        form.test(other.form) &&
        other.value > 1 &&
        other.value !== figure.value &&
        other.value <= 20 &&
        !other.unit &&
        countedThings(other).some((thing) => things.includes(thing)) &&
        isOnTopic(fact)
      );
    });
    return fact && { ...fact.place, value: textOfFact(fact) };
  };
  if (figure.form === "ordinal") {
    const ranks = things.length === 0 || things.includes("plac");
    const cell = cells.find((fact) => {
      const { stems } = meaningOf(fact, evidence);
      if (fact.value > 100) return false;
      if (POSITION_KEY.test(nameOf(fact.place)))
        return ranks || cells.length === 1 || stems.some((word) => terms.has(word));
      return things[0] === stems.at(-1) && meaningOf(fact, evidence).units.length === 0;
    });
    return (
      cell?.place ??
      (figure.value > 2 || /est$|^place$|^most$/.test(figure.nouns[0] ?? "") ? inProse(/ordinal/) : undefined)
    );
  }
  if (things.length === 0) return undefined;

  const cell = cells.find((fact) => {
    const { stems, units, sort } = meaningOf(fact, evidence);
    const isQuantity =
      /^(?:qty|quantity|count)$/.test(nameOf(fact.place)) &&
      fieldsOf(fact.place.parent).some(
        ({ value }) =>
          typeof value === "string" && value.length < 60 && value.toLowerCase().includes(things[0] as string),
      );
    return isQuantity || (units.length === 0 && sort === "count" && stems.some((word) => things.includes(word)));
  });
  if (cell) return cell.place;
  const all = lists(evidence);
  const named = all.findLast((list) => isListOf(things, list, evidence));
  const ofRecords = all.filter((list) => Array.isArray(list.value) && list.children?.[0]?.children);
  const list = named ?? (ofRecords.length === 1 ? ofRecords[0] : ofRecords.findLast(isMainList));
  const length = list?.children?.length ?? 0;
  const isNarrowed = hasWord(line.tokens, NARROWS, figure.to, figure.to + 4);
  const isTotal = !isNarrowed && (named || OPENS_A_TOTAL.has(lowerAt(line.tokens, figure.from - 1)));
  const isTooMany = figure.value > length && list && (named || (isMainList(list) && !isHeld));
  if (list && length !== figure.value && (isTotal || isTooMany)) return { ...list, value: length };
  return figure.value === 1 || figure.nouns.some((noun) => TELLS_APART.has(noun)) ? undefined : inProse(/words|digits/);
}
