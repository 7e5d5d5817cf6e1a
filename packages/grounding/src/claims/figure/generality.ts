import { type Figure, isPlural, type Quantity, shares, stem, subjectKindOf } from "@claimgate/text/internal";
import type { Fact } from "../../evidence/node";
import type { Store } from "../../evidence/store";
import { isInArticle } from "../../link/prose";
import type { Slots } from "./slots";

const MAX_COUNTED = 50;
const FORMATS = new Set(["digit", "digits", "character", "characters", "letter", "letters"]);

/** The positive sign, if there is one, that a figure comes from general knowledge or advice and not from a lookup. */
export function generalityOf(slots: Slots, figure: Figure, store: Store): string | undefined {
  if (slots.line.isForeign) return undefined;
  if (slots.inStatement("generic")) return "it is a general statement";
  // A date or a time of day is always somebody's own.
  if (figure.kind === "date" ? figure.day !== undefined || figure.weekday !== undefined : figure.kind !== "quantity")
    return undefined;
  // "I recommend Ash Court for its rating of 4.8" gives a record's value as the reason.
  const isOfRecord = slots.named.length > 0 && slots.follows("possessive", 5);
  if ((slots.stance === "ordered" || slots.isUnderOrder) && !isOfRecord) return "it is advice";
  const isBare =
    figure.kind === "quantity" && !figure.unit && figure.value < 100 && (figure.form === "label" || figure.step < 1);
  if (
    isBare &&
    slots.isInName &&
    !slots.inStatement("personal") &&
    !store.vocabulary.has(stem(slots.numbered)) &&
    !isNumberedIn(store, slots.numbered)
  )
    return "it is part of a name";
  if (figure.kind === "quantity" && isCountOfText(figure, slots, store)) return "it counts things in a long text";
  if (figure.kind === "quantity" && shares(figure.nouns, FORMATS)) return "it describes a format";
  if (
    slots.inStatement("defines") &&
    figure.kind === "quantity" &&
    !figure.unit &&
    figure.nouns.length < 3 &&
    !slots.inStatement("personal")
  )
    return "it is a definition";
  const subject = slots.statement && subjectKindOf(slots.statement);
  if (slots.link.mentions.length > 0 || slots.inStatement("personal") || shares(slots.topic, store.vocabulary))
    return undefined;
  if (subject === "indefinite" && slots.statement?.verb?.tense === "present") return "it is a definition";
  const isUnrelated =
    store.fresh.length === 0 && (subject === "name" || subject === "bare") && !store.isGivenTopic(slots.topic);
  return isUnrelated ? "its subject is not in the conversation's tools or instructions" : undefined;
}

/** A model can count the references or the steps of a document that it has just read, and the gate cannot. */
function isCountOfText({ unit, value, nouns }: Quantity, slots: Slots, { fresh, passages }: Store): boolean {
  if (unit || value > MAX_COUNTED || !nouns.some(isPlural) || !slots.follows("contains", 3)) return false;
  const isDocument = ([fact]: readonly Fact[]) =>
    !!fact && isInArticle(fact) && fresh.some(({ source }) => source === fact.node.source);
  return passages.slice(-50).some(isDocument);
}

/** Whether the evidence has a word with a number after it, as it has "Dock 12" where a text says "Dock 14". */
function isNumberedIn({ corpus }: Store, word: string): boolean {
  let left = 50;
  for (const { words, at } of corpus.occurrences(` ${word} `, () => left-- > 0))
    if (/\d/.test(words.charAt(at + word.length + 2))) return true;
  return false;
}
