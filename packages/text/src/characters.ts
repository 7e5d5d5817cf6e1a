const OTHER = 0;
export const LETTER = 1;
export const DIGIT = 2;
export const SPACE = 3;

const ASCII = new Uint8Array(128).map((_, code) => {
  const character = String.fromCharCode(code);
  if (/[a-z]/i.test(character)) return LETTER;
  if (/\d/.test(character)) return DIGIT;
  return code <= 32 || code === 127 ? SPACE : OTHER;
});

const WIDE_LETTER = /[\p{L}\p{M}]/uy;

/** The class of the character at `index` of a folded text. Either end of the text counts as space. */
export function classAt(text: string, index: number): number {
  if (index < 0 || index >= text.length) return SPACE;
  const code = text.charCodeAt(index);
  if (code < 128) return ASCII[code] as number;
  WIDE_LETTER.lastIndex = index;
  return WIDE_LETTER.test(text) ? LETTER : OTHER;
}

export function isAlphanumericAt(text: string, index: number): boolean {
  const found = classAt(text, index);
  return found === LETTER || found === DIGIT;
}

/** Where a sticky pattern's match at `index` ends, or -1. */
export function matchEnd(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** Thai, Lao, Burmese, Khmer, Chinese, Japanese and Korean put no space between a word and a number or a code. */
export function isUnspaced(code: number): boolean {
  return code >= 0xe00 && (code < 0x10a0 || (code >= 0x1780 && code < 0x1800) || (code >= 0x2e80 && code < 0xd7b0));
}
