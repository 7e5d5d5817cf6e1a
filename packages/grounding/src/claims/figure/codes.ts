import { wordSet } from "@claimgate/text";
import { addressKey, type Code, codeKey, type Quantity, ROMAN_NUMERALS } from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import { type Fact, factOf, type Node } from "../../evidence/node";
import type { Store } from "../../evidence/store";
import { latestFirst } from "../../lists";
import type { Inquiry } from "../inquiry";
import type { Claim } from "./claim";

const keyIn = ({ figure }: Fact) => (figure && "text" in figure ? codeKey(figure.text) : "");

export function* factsForCode({ kind, text }: Code, inquiry: Inquiry): Generator<Fact> {
  const { addresses, codes, numbers } = inquiry.store;
  if (kind !== "identifier")
    return yield* latestFirst(addresses.get(addressKey(kind === "email" ? text.toLowerCase() : text)));
  // Dots or crosses may hide the start or the middle of a number.
  const [head = "", tail] = text.split(/\.{3}|x{3,20}-?(?=\d{3,6}$)/i);
  if (tail) return yield* factsForEnding(tail, inquiry.store).filter((fact) => keyIn(fact).startsWith(codeKey(head)));
  const key = codeKey(text.replace(/^tel:/, ""));
  yield* latestFirst(codes.get(key));
  // A long id that was given as a number has lost its last digits before it came here.
  const isExact = (fact: Fact) => key.length < 16 || typeof fact.node.value === "number";
  if (/^[\d.]+$/.test(key)) yield* latestFirst(numbers.exactly(Number(key)).filter(isExact));
  // The evidence may hold it inside a longer code or an address, or with other spacing.
  yield* factsForWords(plainWords(text), inquiry);
  if (/^u\d\ds?$/.test(key)) yield* factsForWords(` under ${key.slice(1, 3)} `, inquiry);
  if (/^[\da-f]{7,}$/.test(key) && /[a-f]/.test(key))
    yield* (codes.get(`^${key.slice(0, 7)}`) ?? []).filter((fact) => keyIn(fact).startsWith(key));
  // A phone number may gain or lose its country code.
  const isSamePhone = (known: string) =>
    /^\d{9,15}$/.test(known) && (known.endsWith(key.replace(/^0/, "")) || key.endsWith(known.replace(/^0/, "")));
  if (/^\d{7,}$/.test(key)) yield* (codes.get(`${key.slice(-3)}$`) ?? []).filter((fact) => isSamePhone(keyIn(fact)));
}

/** The last digits of a longer number, as in "the card ending in 4242". */
export function factsForEnding(digits: string, store: Store): Fact[] {
  return (store.codes.get(`${digits.slice(-3)}$`) ?? []).filter((fact) => keyIn(fact).endsWith(digits));
}

export function* factsForWords(words: string, inquiry: Inquiry): Generator<Fact> {
  for (const { node } of inquiry.occurrences(words)) yield wordsAt(node);
}

const PARTS_OF_A_TEXT = wordSet("section chapter step item paragraph clause article rule §");

/** "Phase 2" may stand as "Phase II", and "clause 9" as the "9." of a list, which is no figure. */
export function* factsForLabel({ figure, slots }: Claim<Quantity>, inquiry: Inquiry): Generator<Fact> {
  if (PARTS_OF_A_TEXT.has(slots.numbered)) yield* factsForWords(plainWords(slots.text), inquiry);
  if (figure.form === "label" && figure.value <= 10)
    yield* factsForWords(` ${slots.numbered} ${ROMAN_NUMERALS[figure.value - 1]} `, inquiry);
}

/** A fact that is only some words of a string. */
export function wordsAt(node: Node): Fact {
  return factOf(node, Number.NaN);
}
