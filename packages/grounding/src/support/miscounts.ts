import { wordSet } from "@claimgate/text";
import type { Evidence } from "../evidence/evidence";
import { meaningOf, quantityOf } from "../evidence/meaning";
import { type Fact, fieldsOf, nameOf, type Place } from "../evidence/place";
import type { Quantity } from "../figures/figure";
import { lowerAt, textOf } from "../figures/tokens";
import { FUNCTION_WORDS } from "../words";
import { type Claim, type Inquiry, spend } from "./claim";
import { MIN_ARTICLE_LENGTH } from "./codes";
import { around } from "./layout";
import { countedThing, heldThing, holdsRecords, isMainList, listsIn, MAX_SEARCHED, sizeOf } from "./lists";
import { termsIn } from "./mentions";
import { textOfFact } from "./rivals";

const SMALL = 20;
/** What writers count in their own text. */
const RHETORICAL = wordSet(`things ways points steps reasons questions notes caveats tips suggestions ideas takeaways
  observations possibilities interpretations details pieces factors`);
const TELLS_APART = wordSet("different separate distinct unrelated main key other more");
const OPENS_A_TOTAL = wordSet("are were found see have all returned shows lists");
const NARROWS = /\b(?:(?:over|under|above|below) \W?\d|(?:that|which|who) (?:are|were|ha)|still|without)/;
const GENERAL_WORD = /^(?:count|tot|total|num|number|qty|quantity|n|valu|siz)$/;
const POSITION_KEY = /position|rank|place|attempt|standing|number$|_no$/i;

/** The words, other than the figure itself, that a claim's sentence shares with a fact's sentence or key. */
function sharedWords({ line, figure }: Claim, fact: Fact, evidence: Evidence): string[] {
  const { from, to } = around(line, figure);
  const said = termsIn([
    { line, from, to: figure.from },
    { line, from: figure.to, to },
  ]);
  const own =
    fact.prose && fact.figure ? termsIn([around(fact.prose.line, fact.figure)]) : meaningOf(fact, evidence).stems;
  return [...own].filter((word) => said.has(word) && !FUNCTION_WORDS.has(word));
}

/** Small numbers are everywhere. One that has nothing to do with the sentence does not outweigh a different count. */
export function rivalCount(claim: Claim<Quantity>, fact: Fact, inquiry: Inquiry): Place | undefined {
  const { unit, value, partner, form, nouns } = claim.figure;
  if (unit || value > SMALL || partner !== undefined || nouns.length === 0 || !/^(?:words|digits)$/.test(form))
    return undefined;
  const { stems } = meaningOf(fact, inquiry.evidence);
  const isMeant = fact.prose
    ? quantityOf(fact)?.nouns[0] === nouns[0]
    : stems.length === 0 || stems.some((word) => GENERAL_WORD.test(word));
  return isMeant || sharedWords(claim, fact, inquiry.evidence).length > 0
    ? undefined
    : differentCount(claim, inquiry, true);
}

/**
 * A different count of the same things, or a different position, which turns a doubt about a number word into an
 * error. `isHeld` says that the evidence does hold the number, for something else.
 */
export function differentCount(claim: Claim<Quantity>, inquiry: Inquiry, isHeld = false): Place | undefined {
  const { figure } = claim;
  const { evidence } = inquiry;
  const cells = evidence.cells
    .slice(-MAX_SEARCHED)
    .filter(({ place, value }) => !place.source.argument && Number.isInteger(value));
  const written = evidence.passages.slice(-20).flatMap((passage) => passage.slice(0, MAX_SEARCHED));
  if (figure.nouns.some((noun) => RHETORICAL.has(noun)) || !spend(inquiry, 100 + cells.length + written.length))
    return undefined;
  const thing = countedThing(figure);
  const inProse = (form: RegExp) => {
    const fact = [...written, ...(figure.form === "multiple" ? cells : [])].find((fact) => {
      const other = quantityOf(fact);
      if (!other || !form.test(other.form) || other.unit || other.value <= 1 || other.value > SMALL) return false;
      if (other.value === figure.value || (other.form !== "multiple" && (!thing || countedThing(other) !== thing)))
        return false;
      // An article counts children or goals more than once, so its sentence must share other words.
      return String(fact.place.value).length < MIN_ARTICLE_LENGTH || sharedWords(claim, fact, evidence).length > 2;
    });
    return fact && { ...fact.place, value: textOfFact(fact) };
  };

  if (figure.form === "multiple") return inProse(/multiple/);
  if (figure.form === "ordinal") {
    const ranks = figure.value > 2 || /est$|^place$|^most$/.test(figure.nouns[0] ?? "");
    return (
      cells.find((cell) => isPosition(cell, claim, cells.length === 1, evidence))?.place ??
      (ranks ? inProse(/ordinal/) : undefined)
    );
  }
  if (!thing) return undefined;
  const found =
    cells.find((cell) => isCountOf(thing, cell, evidence))?.place ?? listOfOtherSize(claim, isHeld, evidence);
  return (
    found ??
    (figure.value === 1 || figure.nouns.some((noun) => TELLS_APART.has(noun)) ? undefined : inProse(/words|digits/))
  );
}

function isPosition(cell: Fact, claim: Claim<Quantity>, isAlone: boolean, evidence: Evidence): boolean {
  const thing = countedThing(claim.figure);
  const { stems, units } = meaningOf(cell, evidence);
  if (cell.value > 100 || units.length > 0) return false;
  if (!POSITION_KEY.test(nameOf(cell.place))) return thing !== undefined && thing === stems.at(-1);
  return !thing || thing === "plac" || isAlone || sharedWords(claim, cell, evidence).length > 0;
}

/** A field such as `failed_builds`, or the `quantity` of a row that names the thing. */
function isCountOf(thing: string, cell: Fact, evidence: Evidence): boolean {
  const { stems, units, sort } = meaningOf(cell, evidence);
  if (units.length === 0 && (sort === "count" || sort === undefined) && stems.includes(thing)) return true;
  const names = ({ value }: Place) =>
    typeof value === "string" && value.length < 60 && value.toLowerCase().includes(thing);
  return /^(?:qty|quantity|count)$/.test(nameOf(cell.place)) && fieldsOf(cell.place.parent).some(names);
}

function listOfOtherSize({ figure, line }: Claim<Quantity>, isHeld: boolean, evidence: Evidence): Place | undefined {
  const lists = listsIn(evidence);
  const named = lists.findLast((list) => heldThing(list, evidence) === countedThing(figure));
  const tables = lists.filter(holdsRecords);
  const list = named ?? (tables.length === 1 ? tables[0] : tables.findLast(isMainList));
  if (!list || sizeOf(list) === figure.value) return undefined;
  // "Two orders that are late" may be some of a longer list.
  const isNarrowed = NARROWS.test(textOf(line.tokens, figure.to, figure.to + 6));
  const isTotal = !isNarrowed && (named || OPENS_A_TOTAL.has(lowerAt(line.tokens, figure.from - 1)));
  const isTooMany = figure.value > sizeOf(list) && (named || (isMainList(list) && !isHeld));
  return isTotal || isTooMany ? { ...list, value: sizeOf(list) } : undefined;
}
