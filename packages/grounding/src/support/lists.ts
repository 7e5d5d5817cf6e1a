import type { Evidence } from "../evidence/evidence";
import type { Place } from "../evidence/place";
import type { Quantity } from "../figures/figure";
import { isPlural, stem } from "../words";

/** Only the latest lists and numbers are searched for something to count. */
export const MAX_SEARCHED = 500;
const GENERAL_KEY = /^(?:|rows|results?|data|items|records|hits|entries|matches|values|list|content)$/;

/** The root of the word that names what a number counts. */
export function countedThing({ nouns }: Quantity): string | undefined {
  const noun = nouns.find(isPlural) ?? nouns[0];
  return noun && stem(noun);
}

export function listsIn({ collections }: Evidence): Place[] {
  return collections.slice(-MAX_SEARCHED).filter(({ source }) => !source.argument);
}

export function sizeOf(list: Place): number {
  return list.children?.length ?? 0;
}

/** The root of the word that names what a list holds. An object is a list if its key is a plural. */
export function heldThing({ key, value }: Place, { reader }: Evidence): string {
  const { words, stems } = reader.field(typeof key === "string" ? key : "");
  return Array.isArray(value) || isPlural(words.at(-1) ?? "") ? (stems.at(-1) ?? "") : "";
}

export function holdsRecords({ value, children }: Place): boolean {
  return Array.isArray(value) && children?.[0]?.children !== undefined;
}

/** A result itself, or its `rows`: it holds whatever was asked for. */
export function isMainList({ value, parent, key }: Place): boolean {
  return Array.isArray(value) && (!parent || (typeof key === "string" && GENERAL_KEY.test(key)));
}
