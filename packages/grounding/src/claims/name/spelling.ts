import { type Stretch, stem, tokensOf } from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import { isArgument, type Node } from "../../evidence/node";
import type { Inquiry } from "../inquiry";
import { opensSentence } from "./find";

const ENDING = /^(?:[aeiouy]?|i?an?s?|ns?|e?s|ese|ish|ic|ern?|land|ey)$/;

export const COMMON_NOUN = /(?:ator|ity|ary|tion|ment|ism|dent)$/;

/** Places whose other names are not theirs with another ending. */
const PLACES = `states america american usa,britain kingdom british uk,england english,scotland scottish,wales welsh,\
ireland irish,france french,spain spanish,netherlands dutch,switzerland swiss,greece greek,poland polish,denmark danish`
  .split(",")
  .map((forms) => forms.split(" "));

const otherNamesOf = (place: string) => PLACES.find((forms) => forms.includes(place));

const unaccented = (word: string) => (/^[a-z]*$/.test(word) ? word : word.normalize("NFD").replace(/\p{M}/gu, ""));

/** Where the evidence has some words, other than in what the model itself asked for. */
export function placeOf(words: string, inquiry: Inquiry): Node | undefined {
  for (const { node } of inquiry.occurrences(plainWords(words)))
    if (!isArgument(node) || node.source.call?.isDone) return node;
  return undefined;
}

/** "Syria" beside "Syrian", "Cafe" beside "Café", and "Street" beside "St". */
function hasFormOf(word: string, inquiry: Inquiry): boolean {
  const own = unaccented(plainWords(word).replaceAll(" ", ""));
  if (inquiry.store.vocabulary.has(stem(own)) || otherNamesOf(own)?.some((form) => placeOf(form, inquiry))) return true;
  for (const each of inquiry.store.corpus.words) {
    if (!inquiry.spend(0.05)) break;
    if (each[0] !== own[0] && each < "{") continue;
    const other = unaccented(each);
    let shared = 0;
    while (shared < own.length && own[shared] === other[shared]) shared++;
    if (other === own || (shared >= 4 && ENDING.test(own.slice(shared)) && ENDING.test(other.slice(shared))))
      return true;
  }
  return false;
}

let countries: Intl.DisplayNames | undefined;

/** Whether a code is of the country that a word names, as "DE" is of "Germany" and "German". */
function isCountryOf(code: string, word: string): boolean {
  countries ??= new Intl.DisplayNames("en", { type: "region" });
  const forms = otherNamesOf(word) ?? [word];
  const country = /^[A-Z]{2}$/.test(code) ? countries.of(code)?.toLowerCase() : undefined;
  return forms.some((form) => country?.includes(form.slice(0, 5)));
}

/** Whether a short code of the evidence, such as "CA" or "Blvd", is made of a word's letters or names its country. */
function isAbbreviated(word: string, inquiry: Inquiry): boolean {
  const labels = inquiry.store.labels.slice(-2000);
  const abbreviates = (code: string) => new RegExp(`^${[...code].join(".*")}`, "i").test(word);
  return (
    inquiry.spend(labels.length / 2) &&
    labels.some(({ value }) => {
      const codes = typeof value === "string" ? value.match(/\b[A-Z]{2,3}\b|\b[A-Z][a-z]{1,3}\.?$/g) : null;
      return (
        (codes && codes[0] === value && isCountryOf(`${value}`, word.toLowerCase())) ||
        codes?.some((code) => abbreviates(code.replace(".", "")))
      );
    })
  );
}

/** The words of a name that must be in the evidence. Initials and acronyms stand for too much to be checked. */
export function wordsOfName(name: Stretch): string[] {
  return tokensOf(name).flatMap((token) =>
    /^(?!\p{Lu}{2,}s$)\p{Lu}.*\p{Ll}/u.test(token.text) ? (token.text.split("-")[0] ?? []) : [],
  );
}

/** Whether the evidence has a name in some form: in short, in part, by its initials, or with another ending. */
export function isKnown(name: Stretch, inquiry: Inquiry): boolean {
  const words = wordsOfName(name);
  const has = (word: string) => placeOf(word, inquiry) !== undefined || hasFormOf(word, inquiry);
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || has(last)) return true;
  if (
    isAbbreviated(last, inquiry) &&
    (first === last || first.length < 4 || isAbbreviated(first, inquiry) || has(first))
  )
    return true;
  if (words.length === 1) return opensSentence(name) && name.to - name.from === 1;
  const initials = words.map((word) => word[0]);
  if (placeOf(initials.join(""), inquiry) || placeOf(initials.join(" "), inquiry) || placeOf(words.join(""), inquiry))
    return true;
  // "Petra Lindgren" is not the "Petra Lindqvist" of the evidence, but "Larch Hotel" may be its "Larch".
  const before = words.at(-2) as string;
  const node = placeOf(before, inquiry);
  if (!node) return words.filter(has).length * 2 >= words.length;
  const sequels = new Set(
    `${node.value}`
      .split(before)
      .slice(1)
      .map((rest) => /^ \p{Lu}\p{Ll}+/u.exec(rest)?.[0]),
  );
  return sequels.size !== 1 || sequels.has(undefined) || COMMON_NOUN.test(last);
}
