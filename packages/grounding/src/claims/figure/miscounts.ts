import { wordSet } from "@claimgate/text";
import { addUp, isPlural, type Quantity, shares, stem, stemClass } from "@claimgate/text/internal";
import { meaningOf, quantityOf } from "../../evidence/meaning";
import { type Fact, fieldsOf, isArgument, type Node, nameOf } from "../../evidence/node";
import { isWithin } from "../../evidence/records";
import type { Store } from "../../evidence/store";
import { isInArticle, wordsBy } from "../../link/prose";
import type { Inquiry } from "../inquiry";
import type { Claim, Objection } from "./claim";
import { countedThing, heldThing, holdsRecords, isMainList, listsIn, MAX_SEARCHED, sizeOf } from "./lists";
import { textOfFact } from "./nearest";

const SMALL = 20;
/** What writers count in their own text. */
const RHETORICAL = wordSet(`caveats details factors ideas interpretations notes observations pieces points
  possibilities questions reasons steps suggestions takeaways things tips ways`);
const TELLS_APART = wordSet("different distinct key main more other separate unrelated");
const GENERAL_WORDS = stemClass("count total num number qty quantity n value size");
const POSITION_KEY = /position|rank|place|attempt|standing|number$|_no$/i;

/** The words, other than the figure itself, that a claim's sentence shares with a fact's sentence or key. */
function sharedWords({ slots }: Claim, fact: Fact, store: Store): string[] {
  const own = fact.prose ? wordsBy(fact, "sentence") : meaningOf(fact, store.reader).stems;
  return own.filter((word) => slots.stems.has(word));
}

function miscount(node: Node, instead: string | number): Objection {
  return { reason: "different_count", node, instead };
}

/** Small numbers are everywhere. One that has nothing to do with the sentence does not outweigh a different count. */
export function rivalCount(claim: Claim<Quantity>, fact: Fact, inquiry: Inquiry): Objection | undefined {
  const { unit, value, partner, form, nouns } = claim.figure;
  if (unit || value > SMALL || partner !== undefined || nouns.length === 0 || !/^(?:words|digits)$/.test(form))
    return undefined;
  const { stems } = meaningOf(fact, inquiry.store.reader);
  const isMeant = fact.prose
    ? quantityOf(fact)?.nouns[0] === nouns[0]
    : stems.length === 0 || shares(stems, GENERAL_WORDS);
  return isMeant || sharedWords(claim, fact, inquiry.store).length > 0
    ? undefined
    : differentCount(claim, inquiry, true);
}

/**
 * A different count of the same things, or a different position, which turns a doubt about a number word into an
 * error. `isHeld` says that the evidence does hold the number, for something else.
 */
export function differentCount(claim: Claim<Quantity>, inquiry: Inquiry, isHeld = false): Objection | undefined {
  const { figure } = claim;
  const { store } = inquiry;
  const cells = store.cells
    .slice(-MAX_SEARCHED)
    .filter((fact) => !isArgument(fact.node) && Number.isInteger(fact.value));
  const written = store.passages
    .slice(-20)
    .flatMap((passage) => passage.slice(0, MAX_SEARCHED))
    .filter((fact) => !isArgument(fact.node));
  // "No 5-star hotels" counts no hotels.
  if (
    shares(figure.nouns, RHETORICAL) ||
    claim.slots.follows("negative") ||
    !inquiry.spend(100 + cells.length + written.length)
  )
    return undefined;
  const thing = countedThing(figure);
  const inProse = (form: RegExp) => {
    const rivals = [...written, ...(figure.form === "multiple" ? cells : [])].filter((fact) => {
      const other = quantityOf(fact);
      if (!other || !form.test(other.form) || other.unit || other.value <= 1 || other.value > SMALL) return false;
      // "Two more" are not all that there are.
      if (
        other.nouns[0] === "more" ||
        other.value === figure.value ||
        (other.form !== "multiple" && (!thing || countedThing(other) !== thing))
      )
        return false;
      // An article counts children or goals more than once, so its sentence must share other words.
      return !isInArticle(fact) || sharedWords(claim, fact, store).length > 2;
    });
    const fact = soleCount(rivals);
    return fact && miscount(fact.node, textOfFact(fact));
  };

  if (figure.form === "multiple") return inProse(/multiple/);
  if (figure.form === "ordinal") {
    const ranks = figure.value > 2 || /est$|^place$|^most$/.test(figure.nouns[0] ?? "");
    const position = cells.find((cell) => isPosition(cell, claim, cells.length === 1, store));
    return position ? miscount(position.node, position.value) : ranks ? inProse(/ordinal/) : undefined;
  }
  if (!thing) return undefined;
  const counts = cells.filter((cell) => cell.value !== figure.value && isCountOf(thing, cell, store));
  const count = counts.findLast((fact) => isWithin(fact.node, claim.slots.link.records)) ?? soleCount(counts);
  const found = count ? miscount(count.node, count.value) : listOfOtherSize(claim, isHeld, store);
  return found ?? (figure.value === 1 || shares(figure.nouns, TELLS_APART) ? undefined : inProse(/words|digits/));
}

/** Where the evidence counts such things in several ways, none of them is the count. */
function soleCount(facts: readonly Fact[]): Fact | undefined {
  return facts.every((fact) => fact.value === facts[0]?.value) ? facts.at(-1) : undefined;
}

function isPosition(cell: Fact, claim: Claim<Quantity>, isAlone: boolean, store: Store): boolean {
  const thing = countedThing(claim.figure);
  const { stems, units } = meaningOf(cell, store.reader);
  if (cell.value > 100 || units.length > 0) return false;
  if (!POSITION_KEY.test(nameOf(cell.node))) return thing !== undefined && thing === stems.at(-1);
  return !thing || thing === "plac" || isAlone || sharedWords(claim, cell, store).length > 0;
}

/** A field such as `failed_builds`, or the `quantity` of a row that names the thing. */
function isCountOf(thing: string, cell: Fact, store: Store): boolean {
  const { stems, units, sort } = meaningOf(cell, store.reader);
  if (units.length === 0 && (sort === "count" || sort === undefined) && stems.includes(thing)) return true;
  const names = ({ value }: Node) =>
    typeof value === "string" && value.length < 60 && value.toLowerCase().includes(thing);
  return /^(?:qty|quantity|count)$/.test(nameOf(cell.node)) && fieldsOf(cell.node.parent).some(names);
}

/** "Two late orders" and "two orders that are late" may be some of a longer list. */
function isNarrowed({ figure, slots }: Claim<Quantity>, list: Node, { reader, roots }: Store): boolean {
  const { name = "", asked = [] } = list.source.call ?? {};
  const sought = [name, nameOf(list), ...asked.slice(0, 10)].flatMap((words) => reader.key(words).stems);
  const kinds = figure.nouns.slice(0, Math.max(0, figure.nouns.findIndex(isPlural))).map(stem);
  const isQualified = slots.precedes("qualifies", 6) || !kinds.every((kind) => sought.includes(kind));
  // A lone list of bare names has nothing to tell its rows apart by.
  const hasDetails = fieldsOf(list.children?.[0]).length > 1 || roots.filter((node) => node.source.call).length > 1;
  return slots.precedes("narrows", 6) || slots.inSentence("between") || (isQualified && hasDetails);
}

/** Whether a count may be of those rows that meet a condition which the gate cannot apply. */
export function countsSomeRows({ figure, slots }: Claim<Quantity>, inquiry: Inquiry): boolean {
  const { store } = inquiry;
  const thing = countedThing(figure);
  if (slots.precedes("of") && slots.line.figures[slots.position + 1]?.from === figure.to + 1) return true;
  const lines = Math.max(...store.fresh.slice(-3).map((root) => linesIn(root)));
  if (thing && lines > Math.max(figure.value, MIN_DOCUMENT_LINES + 1)) return true;
  const lists = listsIn(store);
  if (Math.max(lines, rowsIn(lists), store.fresh.length, ...lists.map(sizeOf)) < figure.value) return false;
  // "3 are open" and "2 of them" leave the rows unnamed, and so does "it now has 2" after one was added.
  if (slots.precedes("of") || slots.statement?.subject?.from === figure.from) return true;
  if (!thing) return slots.follows("has") && store.fresh.some((node) => node.source.call?.isDone);
  const isOfResults = figure.partner === undefined && slots.link.mentions.every((mention) => mention.isMoment);
  const isListed = store.tools.has(thing) || lists.some((list) => heldThing(list, store) === thing);
  return isOfResults || isListed || slots.inSentence("between") || shares(figure.nouns, TELLS_APART);
}

const MIN_DOCUMENT_LINES = 4;

/** The lines of the longest text in a small result, such as the content of a file. */
function linesIn(node: Node, depth = 0): number {
  if (!node.children) return typeof node.value === "string" ? node.value.split("\n", 100).length : 0;
  return depth > 2 ? 0 : Math.max(0, ...node.children.slice(0, SMALL).map((child) => linesIn(child, depth + 1)));
}

const tablesIn = (lists: readonly Node[]) => lists.filter(holdsRecords);
const rowsIn = (lists: readonly Node[]) => addUp(lists.map((list) => (Array.isArray(list.value) ? sizeOf(list) : 0)));

/** A later action may have added a row, or removed one. */
function isChangedSince(list: Node, store: Store): boolean {
  return store.fresh
    .slice(store.fresh.findLastIndex((node) => node.source === list.source) + 1)
    .some((node) => node.source.call?.isDone);
}

function listOfOtherSize(claim: Claim<Quantity>, isHeld: boolean, store: Store): Objection | undefined {
  const { figure, slots } = claim;
  const lists = listsIn(store);
  const namesakes = lists.filter((list) => heldThing(list, store) === countedThing(figure));
  const linked = namesakes.filter((list) => isWithin(list, slots.link.records));
  const tables = tablesIn(lists);
  // "The three items" may be any three that the conversation has picked out.
  if (slots.follows("refersBack") && (namesakes.length > 1 || tables.length > 1)) return undefined;
  const fresh = (some: readonly Node[]) =>
    some.filter(({ source }) => store.fresh.some((root) => root.source === source));
  const mains = slots.follows("opensTotal") ? tables.filter(isMainList) : [];
  // A later turn may have moved on from a list that the count does not name.
  const candidates = [linked, fresh(namesakes), namesakes, fresh(tables.length === 1 ? tables : mains)].find(
    ({ length }) => length > 0,
  );
  const list = candidates?.at(-1);
  if (!list || sizeOf(list) === figure.value || isChangedSince(list, store)) return undefined;
  // Of several lists, the count may be of any, or of some rows of each.
  if (candidates?.some((other) => sizeOf(other) !== sizeOf(list)) && rowsIn(candidates) >= figure.value)
    return undefined;
  // Things of another name may be inside the rows: the lines of a document, or the people on some messages.
  const holdsMore =
    sizeOf(list) === 1
      ? linesIn(list) > MIN_DOCUMENT_LINES
      : fieldsOf(list.children?.[0]).some(
          (field) => sizeOf(field) > 1 && !holdsRecords(field) && Array.isArray(field.value),
        );
  if (!namesakes.includes(list) && holdsMore) return undefined;
  const isNamed = namesakes.includes(list) && list.parent !== undefined;
  // "The 6-digit code" counts no rows.
  const refersBack = slots.follows("refersBack") && figure.nouns.some(isPlural);
  const mayBeOfList = namesakes.includes(list) || slots.follows("opensTotal") || refersBack;
  const isTotal = !isNarrowed(claim, list, store) && (isNamed || slots.follows("opensTotal"));
  const isTooMany = figure.value > sizeOf(list) && (isNamed || (isMainList(list) && !isHeld && mayBeOfList));
  return isTotal || isTooMany ? miscount(list, sizeOf(list)) : undefined;
}
