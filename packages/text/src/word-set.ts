/** A set of the words in a string, so that a long list stays readable. */
/* @__NO_SIDE_EFFECTS__ */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
