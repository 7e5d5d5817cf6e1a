import { addressKey, type Code, codeKey, NUMBER_WORDS, type Quantity } from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import { type Fact, factOf, type Node } from "../../evidence/node";
import type { Store } from "../../evidence/store";
import { isInArticle } from "../../link/prose";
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

const ROMAN = "i ii iii iv v vi vii viii ix x".split(" ");

/** The same words in running prose, where the words around them may have led the reader to another figure. */
export function* factsForWording({ figure, slots }: Claim<Quantity>, inquiry: Inquiry): Generator<Fact> {
  const { value, unit, form } = figure;
  if (form === "label" && value <= 10) yield* factsForWords(` ${slots.numbered} ${ROMAN[value - 1]} `, inquiry);
  if (figure.negative || figure.trend || figure.hedge || figure.partner !== undefined || unit?.per || unit?.currency)
    return;
  const words = plainWords(figure.nouns.length > 0 ? slots.counted : slots.text);
  if (!/\S [a-z]{3}/.test(words)) return;
  for (const { node, words: source, at } of inquiry.occurrences(words)) {
    const before =
      source
        .slice(Math.max(0, at - 12), at)
        .split(/\s/)
        .at(-1) ?? "";
    if (!NUMBER_WORDS.has(before) && !/^\d{1,3}$/.test(before) && isInArticle({ node })) yield wordsAt(node);
  }
}

/** A fact that is only some words of a string. */
export function wordsAt(node: Node): Fact {
  return factOf(node, Number.NaN);
}
