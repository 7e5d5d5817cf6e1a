import { plainWords } from "../evidence/corpus";
import type { Fact } from "../evidence/place";
import { addressKey, codeKey } from "../figures/codes";
import type { Code } from "../figures/figure";
import type { Inquiry } from "./claim";

/** A search of the corpus reads this many characters in the time of one other step. */
export const CHARACTERS_PER_STEP = 500;

export function* factsForCode({ kind, text }: Code, inquiry: Inquiry): Generator<Fact> {
  const { evidence } = inquiry;
  if (kind !== "identifier") {
    return yield* evidence.addresses.get(addressKey(kind === "email" ? text.toLowerCase() : text)) ?? [];
  }
  const key = codeKey(text.replace(/^tel:/, ""));
  yield* evidence.codes.get(key) ?? [];
  if (/^[\d.]+$/.test(key)) yield* evidence.numbers.exactly(Number(key));
  // The evidence may hold it inside a longer code or an address, or with other spacing.
  yield* factsForWords(plainWords(text), inquiry);

  const isHash = /^[\da-f]{7,}$/.test(key) && /[a-f]/.test(key);
  const isPhone = /^\d{7,}$/.test(key);
  if ((!isHash && !isPhone) || !spend(inquiry, evidence.codes.size / 10)) return;
  for (const [known, facts] of evidence.codes) {
    // A phone number may gain or lose its country code.
    const samePhone =
      /^\d{9,}$/.test(known) && (known.endsWith(key.replace(/^0/, "")) || key.endsWith(known.replace(/^0/, "")));
    if (isHash ? known.startsWith(key) : samePhone) yield* facts;
  }
}

/** The last digits of a longer number, as in "the card ending in 4242". */
export function* factsForEnding(digits: string, inquiry: Inquiry): Generator<Fact> {
  if (!spend(inquiry, inquiry.evidence.codes.size / 10)) return;
  for (const [known, facts] of inquiry.evidence.codes) if (known.endsWith(digits)) yield* facts;
}

export function* factsForWords(words: string, inquiry: Inquiry): Generator<Fact> {
  const { corpus } = inquiry.evidence;
  if (!spend(inquiry, corpus.size / CHARACTERS_PER_STEP)) return;
  for (const { place } of corpus.occurrences(words))
    yield { place, value: Number.NaN, figure: undefined, prose: undefined };
}

export function spend(inquiry: Pick<Inquiry, "budget">, steps: number): boolean {
  inquiry.budget -= steps;
  return inquiry.budget > 0;
}
