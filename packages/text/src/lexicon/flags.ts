/** The bits that the generated table holds for each lemma. */
export const NOUN = 1;
export const VERB = 2;
export const ADJECTIVE = 4;
export const ADVERB = 8;
export const USUALLY_VERB = 16;
export const PERSON = 32;

/** The table writes a small number as one character, counting from "0". None reaches the letters a to z. */
export const FIRST_SYMBOL = 48;
