/** The data that a string holds, and the words around it, which are still evidence as prose. */
export interface Decoded {
  data: unknown;
  words: string;
  /** The string ended in the middle of its data. */
  isCut?: boolean;
  /** Comments and the targets of links. They are evidence, but no notice of how the call went. */
  asides?: readonly string[] | null;
}

const LITERALS = new Map<string, unknown>(Object.entries({ true: true, false: false, null: null, none: null }));

/** The value of a scalar in a form that has no types. A number is one only if that loses none of its digits. */
export function scalarOf(text: string): unknown {
  if (text.length <= 5 && LITERALS.has(text.toLowerCase())) return LITERALS.get(text.toLowerCase());
  return /^-?(?:0|[1-9]\d{0,7})(?:\.\d{1,7})?$/.test(text) ? Number(text) : text;
}
