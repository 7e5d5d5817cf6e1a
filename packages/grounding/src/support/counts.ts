import { describePlace, fieldOf, fieldsOf, nameOf, type Place } from "../evidence/place";
import type { Quantity } from "../figures/figure";
import { lowerAt } from "../figures/tokens";
import { inWindow } from "./amounts";
import { type Claim, type Inquiry, spend } from "./claim";
import { isDifference } from "./cues";
import { around } from "./layout";
import { countedThing, heldThing, holdsRecords, isMainList, listsIn, sizeOf } from "./lists";
import { mentionsIn, termsIn } from "./mentions";

/** A count of rows: all of a list, a page of it, those that share a value, or the distinct values of a field. */
export function deriveCount(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  const { figure, line, rival } = claim;
  const { evidence, layout } = inquiry;
  // Rows may be days, but they are never kilograms.
  if (figure.unit && !/^(?:day|week|month|year|night|hour)s?$/.test(lowerAt(line.tokens, figure.to - 1)))
    return undefined;
  if (figure.form === "year" || figure.negative) return undefined;
  const lists = listsIn(evidence);
  if (!spend(inquiry, 50 + lists.length)) return undefined;
  const thing = countedThing(figure);
  const named = lists.filter((list) => heldThing(list, evidence) === thing);
  if (figure.form === "ordinal" || figure.form === "label") return positionIn(named, claim);
  // "3 baths" is a field of a row, and not a count of the rows.
  const isField = rival && !rival.children && typeof rival.parent?.key === "number";
  if (isField && evidence.reader.field(nameOf(rival)).stems.at(-1) === thing) return undefined;

  const terms = termsIn([around(line, figure)]);
  const isMeant = (list: Place) => isMainList(list) || holdsRecords(list) || terms.has(heldThing(list, evidence));
  const counted = (named.length > 0 ? named : lists.filter(isMeant)).find((list) => inWindow(figure, sizeOf(list)));
  if (counted) return `count of ${counted.parent ? describePlace(counted) : "rows"}`;
  if (figure.unit) return undefined;
  if (named.length > 1 && named.reduce((sum, list) => sum + sizeOf(list), 0) === figure.value)
    return `count of all ${nameOf(named[0])}`;
  const isListed = figure.value > 1 && thing && layout.itemsAfter(line) === figure.value;
  return (
    countOfPage(claim, lists, inquiry) ??
    countOfNamed(claim, terms.has("not") || terms.has("other"), inquiry) ??
    countOfDistinct(figure, lists, inquiry) ??
    (isListed ? "count of the items listed" : undefined)
  );
}

/** "The third payment" of a list that has three, or "option 2" of the text's own. */
function positionIn(named: readonly Place[], { figure, line }: Claim<Quantity>): string | undefined {
  const list = named.find((list) => sizeOf(list) >= figure.value);
  if (list) return `position in ${describePlace(list)}`;
  const noun = figure.form === "label" ? lowerAt(line.tokens, figure.from - 1) : (figure.nouns[0] ?? "");
  return figure.value <= 20 && /^(?:option|step|choice|leg|part|item|row|line|#)$/.test(noun)
    ? "position in a list"
    : undefined;
}

/** "The top 3", "showing 2 of 57" and "55 more". */
function countOfPage(claim: Claim<Quantity>, lists: readonly Place[], inquiry: Inquiry): string | undefined {
  const { figure, line } = claim;
  const before = lowerAt(line.tokens, figure.from - 1);
  const picks = /^(?:first|top|last|latest)$/.test(before) && figure.value <= 10;
  const isShown = /^(?:these|those|showing|first|only)$/.test(before) || lowerAt(line.tokens, figure.to) === "of";
  for (const list of lists) {
    if (!Array.isArray(list.value)) continue;
    const size = sizeOf(list);
    if ((picks && size >= figure.value) || (isShown && size === figure.value))
      return `count within ${describePlace(list)}`;
    const total = fieldsOf(list.parent).find(
      ({ key, value }) => value === size + figure.value && /total|count/i.test(String(key)),
    );
    if (total && isDifference(claim, inquiry)) return `${total.value} − ${size}`;
  }
  return undefined;
}

/** The rows that hold a value that the sentence names, or, if it is `denied`, the rest. */
function countOfNamed({ figure, line }: Claim<Quantity>, denied: boolean, inquiry: Inquiry): string | undefined {
  for (const { name, records } of mentionsIn(around(line, figure), inquiry)) {
    if (!spend(inquiry, records.length / 4)) return undefined;
    const counts = new Map<Place, number>();
    for (const { parent } of new Set(records)) if (parent) counts.set(parent, (counts.get(parent) ?? 0) + 1);
    for (const [list, count] of counts) {
      if (count === figure.value) return `count of rows with "${name}"`;
      if (denied && sizeOf(list) - count === figure.value) return `count of rows without "${name}"`;
    }
  }
  return undefined;
}

function countOfDistinct(figure: Quantity, lists: readonly Place[], inquiry: Inquiry): string | undefined {
  const thing = countedThing(figure);
  for (const list of thing ? lists : []) {
    const rows = list.children ?? [];
    const field = fieldsOf(rows[0]).find(({ key }) => inquiry.evidence.reader.field(String(key)).stems[0] === thing);
    if (typeof field?.value !== "string" || !spend(inquiry, rows.length)) continue;
    if (new Set(rows.map((row) => fieldOf(row, field.key)?.value)).size === figure.value)
      return `count of distinct ${field.key}`;
  }
  return undefined;
}
