import { foldText } from "./lookup";

// These lists are part of the format that agentfootprint defines, down to what a word boundary is, so they are
// matched as it prescribes and not through the shared reader.

/** Rises whenever the non-existence or wrongness pack changes. */
export const OVERCLAIM_PHRASES_VERSION = 1;

function anyOf(phrases: readonly string[]): RegExp {
  return new RegExp(`\\b(?:${phrases.join("|").replaceAll(" ", "\\s+")})\\b`);
}

/** Latin, Greek and Cyrillic letters are spelt as a range: a Unicode property takes milliseconds to compile. */
const WORD = "[\\w\\u00c0-\\u1fff-]+";

export const NON_EXISTENCE = anyOf([
  "(?:does|do|did)(?: not|n't) exist",
  "no longer exists?",
  "non-?existent",
  "no such",
  "not found",
  "none of",
  "there (?:is|are|was|were) no",
  "(?:has|have|had) no(?! (?:permissions?|access)\\b)",
  "nothing (?:is|was|matches|matched)",
  "(?:is|are|was|were)(?: not|n't) (?:in|among|listed)",
  `no ${WORD} (?:matches|matched|exists|(?:was|were) found)`,
  `0 ${WORD}s`,
]);

export const WRONGNESS = anyOf([
  "(?:wrong|invalid) (?:identifier|id|name|value|key|input)",
  "not an? valid",
  "no such",
  "not missing data",
  "typos?",
  "mistyped",
  "misspel(?:led|t|ling)",
]);

export const EXEMPTION = anyOf([
  "format|pattern|regex|schema|json|type|date|timestamp|timezone|time zone|iso(?:-| )?8601",
  "expected|must match|must be an?|invalid value for",
  "range|between|minimum|maximum|at (?:least|most)|exceeds?|too (?:long|short|large|small|many|few)",
  "out of bounds|one of|allowed values?",
  "permissions?|access|denied|forbidden|not allowed|(?:un)?authori[sz]ed|authori[sz]ation",
  "api key|tokens?|credentials?|40[13]",
  "http|upstream|unavailable|status code|timeout|timed? out|404|5\\d\\d",
]);

/** The first non-existence phrase in a text, folded. No subject or exemption is applied. */
export function nonExistencePhrase(text: string): string | undefined {
  return NON_EXISTENCE.exec(foldText(text))?.[0];
}

/** The first wrongness phrase in a text, folded. No subject or exemption is applied. */
export function wrongnessPhrase(text: string): string | undefined {
  return WRONGNESS.exec(foldText(text))?.[0];
}

/** Whether a sentence is about format, range, permission or transport, which excuses a wrongness phrase. */
export function isExemptMessage(sentence: string): boolean {
  return EXEMPTION.test(foldText(sentence));
}
