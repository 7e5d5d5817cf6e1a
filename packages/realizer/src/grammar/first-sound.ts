import { wordSet } from "@claimgate/text";

/** Undefined where speakers differ ("a SQL", "an SQL") or the spelling does not say. */
type Sound = "vowel" | "consonant" | undefined;

const LETTER_NAMES_WITH_VOWEL = "aefhilmnorsx";
const SILENT_H = /^(?:hour|honest|hono|heir|hors$)/;
const EITHER = /^(?:herb(?:s|al)?$|histori|homage|humble|hotel|ukiyo|uber|oaxa|ytt|xm)/;
const SPOKEN_WITH_Y_OR_W =
  /^(?:eu(?!ler)|ew|ouija|once$|one(?:s|time|way|off|liner|drive|note|plus)?$|u[bkrstv][aeiou]|ukr|ufo|ugand|uig|unanim|unary|uni(?![mnr]|d[ei](?!r)|ss|gn))/;
const SAID_BOTH_WAYS = wordSet("sql faq faqs");
/** Letters that can open an English syllable, and a vowel. */
const SYLLABLE = /^(?:[^aeiou]|[bcfgps]l|[bcdfgpt]r|s[chkmnptw]|[ctw]h|s[ct]r)?[aeiouy]/;

/** The first sound of a word, an abbreviation or a number, as far as its spelling shows. */
export function firstSoundOf(text: string): Sound {
  if (/^\d/.test(text)) return soundOfNumber(text);
  const letters = /^[A-Za-z]+/.exec(text)?.[0];
  if (letters === undefined || (/^[^\0-\x7f]/.test(text.slice(letters.length)) && letters.length < 3)) return undefined;
  const lower = letters.toLowerCase();
  if (SAID_BOTH_WAYS.has(lower)) return undefined;

  const spelt = LETTER_NAMES_WITH_VOWEL.includes(lower.charAt(0)) ? "vowel" : "consonant";
  if (lower.length === 1 || /^[a-z][A-Z]/.test(letters)) return spelt;
  const spoken = soundOfWord(lower);
  if (!/^[A-Z]{2}/.test(letters)) {
    // "An html file" is spelt out, but "a msg" and "a Mr Jones" are not.
    return SYLLABLE.test(lower) || spelt === spoken || (lower.length > 4 && /[aeiouy]/.test(lower))
      ? spoken
      : undefined;
  }
  const capitals = /^[A-Z]+/.exec(letters)?.[0].length ?? 0;
  const mayBeWord = SYLLABLE.test(lower) && capitals > (lower.startsWith("u") ? 4 : 2);
  return !mayBeWord || spoken === spelt ? spelt : undefined;
}

function soundOfWord(lower: string): Sound {
  if (EITHER.test(lower)) return undefined;
  if (SILENT_H.test(lower)) return "vowel";
  return /^[aeiou]/.test(lower) && !SPOKEN_WITH_Y_OR_W.test(lower) ? "vowel" : "consonant";
}

function soundOfNumber(text: string): Sound {
  if (text.startsWith("8")) return "vowel";
  if (text.startsWith("0")) return undefined;
  if (!/^1[18]/.test(text)) return "consonant";
  const digits = /^\d+/.exec(text)?.[0].length ?? 0;
  // 1800 is "eighteen hundred" or "one thousand eight hundred".
  if (digits === 4) return undefined;
  return digits % 3 === 2 ? "vowel" : "consonant";
}
