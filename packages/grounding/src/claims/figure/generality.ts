import { wordSet } from "@claimgate/text";
import { type Figure, LABELS, type Quantity, shares, stem, stemClass, subjectKindOf } from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import type { Store } from "../../evidence/store";
import { recordsNear } from "../records";
import { BOUNDS_A_NEGATIVE } from "./claim";
import type { Slots } from "./slots";

const FORMATS = wordSet("digit digits character characters letter letters word words");

/** The positive sign, if there is one, that a figure comes from general knowledge or advice and not from a lookup. */
export function generalityOf(slots: Slots, figure: Figure, store: Store): string | undefined {
  if (slots.line.isForeign) return undefined;
  if (isGeneral(slots)) return "it is a general statement";
  if (isSuggested(slots, store)) return "the user asked for suggestions";
  const isYear = figure.kind === "quantity" && figure.form === "year";
  const isPeriod = figure.kind === "date" ? !figure.day || slots.inStatement("tellsOfCall") : isYear;
  if (isPeriod && slots.statement?.negation && !slots.follows("until", 2)) return BOUNDS_A_NEGATIVE;
  if (figure.kind === "time" && isLooseTime(slots)) return "it is a suggestion";
  // Any other date or time of day is somebody's own.
  if (figure.kind === "date" ? figure.day !== undefined || figure.weekday !== undefined : figure.kind !== "quantity")
    return undefined;
  // "I recommend Ash Court for its rating of 4.8" gives a record's value as the reason.
  const isOfRecord = slots.named.length > 0 && slots.follows("possessive", 5);
  const isStep = slots.isUnderOrder || (slots.inLeadIns("steps") && slots.link.mentions.length === 0);
  if ((slots.stance === "ordered" || isStep || slots.follows("suggests", 2)) && !isOfRecord) return "it is advice";
  if (figure.kind === "quantity" && slots.link.mentions.length === 0 && !shares(slots.topic, store.vocabulary)) {
    if (slots.stance === "supposed" && figure.hedge) return "it is part of a condition";
    const mayBe =
      slots.statement?.verb?.tense === "modal" && slots.inStatement("possible") && !slots.inStatement("personal");
    if (mayBe || slots.subjectOpensWith("mostOf")) return "it is a general statement";
  }
  if (figure.kind === "quantity" && isPartOfName(figure, slots, store)) return "it is part of a name";
  if (figure.kind === "quantity" && shares(figure.nouns, FORMATS)) return "it describes a format";
  if (slots.inStatement("defines") && figure.kind === "quantity" && !figure.unit && !slots.inStatement("personal"))
    return "it is a definition";
  const subject = slots.statement && subjectKindOf(slots.statement);
  if (slots.link.mentions.length > 0 || slots.inStatement("personal") || shares(slots.topic, store.vocabulary))
    return undefined;
  // "A layover lasts an hour" defines, and "there is a layover of an hour" reports.
  const { verb, subject: phrase } = slots.statement ?? {};
  if (subject === "indefinite" && verb?.tense === "present" && verb.at > (phrase?.from ?? 0))
    return "it is a definition";
  const isUnrelated =
    (store.fresh.length === 0 || isYear) &&
    (subject === "name" || subject === "bare") &&
    !store.isGivenTopic(slots.topic);
  return isUnrelated ? "its subject is not in the conversation's tools or instructions" : undefined;
}

/** "You could go at 3", "leave by 3" and "it usually opens at 9 and closes at 5" give nobody's appointment. */
function isLooseTime(slots: Slots): boolean {
  const isDeadline = slots.stance === "ordered" && slots.follows("until");
  return isDeadline || slots.inStatement("would") || slots.inSentence("suggests") || slots.inSentence("generic");
}

/** "Python 3.9" and "the S&P 500". A larger number after a name that the evidence has may be what its bearer was paid. */
function isPartOfName({ unit, value, form, step }: Quantity, slots: Slots, store: Store): boolean {
  if (unit || !slots.isInName || slots.follows("personal", 4) || store.vocabulary.has(stem(slots.numbered)))
    return false;
  if (value < 100 && (form === "label" || step < 1)) return !isNumberedIn(store, slots.numbered);
  return (
    step === 1 &&
    slots.own.from > 1 &&
    store.corpus.occurrences(plainWords(slots.numbered), () => true).next().done === true
  );
}

/** A statement that says so, or an item that names no record under a lead-in that does. */
function isGeneral(slots: Slots): boolean {
  return slots.inStatement("generic") || (slots.inLeadIns("generic") && slots.link.mentions.length === 0);
}

const IDEAS = stemClass("suggest propose brainstorm recommend idea invent itinerary");

/** An item that names nothing of the evidence, in answer to a request for ideas. */
function isSuggested(slots: Slots, store: Store): boolean {
  const isItem = slots.line.sentence.block.kind === "item" || slots.label !== undefined;
  return isItem && store.asksFor(IDEAS) && recordsNear(slots.link).length === 0;
}

/** Whether a code is the "S24" of a product's name or the "4K" of its kind, and so picks out no record. */
export function isModelName(slots: Slots, store: Store): boolean {
  // No record is told from its fellows by one digit: "GPT-4", "A4".
  const [, series] = /^([a-z]{1,5})-?\d[a-z]?$/i.exec(slots.text) ?? [];
  if (
    series &&
    !slots.inStatement("personal") &&
    !LABELS.has(slots.numbered) &&
    !isNumberedIn(store, series.toLowerCase())
  )
    return true;
  const isNamelike = slots.isInName || /^\d+[a-z]+$/i.test(slots.text);
  const isShort = slots.isInName && !/\d{3}/.test(slots.text) && !slots.inStatement("personal");
  return (
    isNamelike &&
    (isGeneral(slots) ||
      isSuggested(slots, store) ||
      (isShort && !isNumberedIn(store, slots.numbered) && slots.link.mentions.length === 0))
  );
}

/** Whether the evidence has a word with a number after it, as it has "Dock 12" where a text says "Dock 14". */
function isNumberedIn(store: Store, word: string): boolean {
  let left = 50;
  for (const { words, at } of store.corpus.occurrences(` ${word} `, () => left-- > 0))
    if (/\d/.test(words.charAt(at + word.length + 2))) return true;
  return false;
}
