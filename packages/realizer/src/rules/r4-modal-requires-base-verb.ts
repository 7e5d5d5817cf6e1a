import { wordSet } from "@claimgate/text";
import { MODALS, PREPOSITIONS } from "@claimgate/text/internal";
import type { RealizerRule } from "../context";
import { isLexicalModal, takesBaseVerb } from "../grammar/base-verb";
import type { Line } from "../grammar/line";
import { reportOn, slotsIn } from "../grammar/slots";
import { NEEDS_A_NOUN } from "../grammar/word-classes";

export const modalRequiresBaseVerb: RealizerRule = {
  id: "R4_modal_requires_base_verb",
  gate: "realizer",
  severity: "error",
  summary: 'After "can", "will", "must" and the other modals comes a verb in its base form.',
  fix: 'Use the base form with no "to", or add the missing "be".',
  examples: {
    valid: [
      { text: "The script can safely be run twice." },
      { text: "The will names two heirs, and it was signed in May." },
      { text: "Can the tenant leave early?" },
    ],
    invalid: [
      { input: { text: "The customer can requests a refund." }, flags: ["can requests"] },
      { input: { text: "You must to confirm it, and it will available soon." }, flags: ["must to", "will available"] },
    ],
  },
  *check(context) {
    for (const slot of slotsIn(context, isModal)) {
      if (!takesBaseVerb(slot)) yield reportOn(slot, context.text, "a base verb");
    }
  },
};

/** The modals that are also nouns, and the words that make them so. */
const AS_NOUN = new Map([
  [
    "can",
    wordSet(
      "each one per trash garbage tin watering soda beer paint spray aerosol oil gas jerry metal aluminium aluminum steel ml oz ounce litre liter coffee soup food fuel petrol milk empty dented unopened sealed",
    ),
  ],
  [
    "will",
    wordSet("living free last good ill own political old new joint valid signed written earlier previous strong"),
  ],
  ["must", wordSet("grape absolute")],
  ["might", wordSet("military economic")],
  ["may", wordSet("early late mid last next")],
]);
const POSSESSIVES = wordSet("his her 's no whose");

function isModal(line: Line, index: number): boolean {
  const token = line.tokens[index];
  // "Ought" takes "to", and "'d" may stand for "had".
  if (!token || !MODALS.has(token.lower) || token.lower === "ought" || token.text === "'d") return false;
  // A doubled word has a rule of its own.
  if (line.lower(index + 1) === token.lower) return false;
  if (line.lower(index + 1) === "not" || token.text.startsWith("'")) return true;
  const modifiers = AS_NOUN.get(token.lower);
  if (modifiers === undefined) return true;
  if (token.text !== token.lower && token.text !== "MUST" && !(index === 0 && line.sentence.question)) return false;
  return !modifiers.has(line.lower(index - 1)) && !isInNounPhrase(line, index) && !isLexicalModal(line, index);
}

/** "A can", "at will", "a valid will", "a can of". */
function isInNounPhrase(line: Line, index: number): boolean {
  const previous = line.lower(index - 1);

  if (NEEDS_A_NOUN.has(previous) || POSSESSIVES.has(previous) || line.lower(index + 1) === "of") return true;
  if (PREPOSITIONS.has(previous)) return true;
  const word = line.word(index - 1);
  const isModifier = word !== undefined && (word.adjective || word.participle) && !word.plural;
  const opensPhrase = NEEDS_A_NOUN.has(line.lower(index - 2)) || POSSESSIVES.has(line.lower(index - 2));
  // After "this" or a noun, only a verb that agrees with it shows the word to be a noun.
  const isSubject = line.is(index + 1, "is was") && line.is(index, "can will") && line.is(index - 1, "this that");
  return isSubject || (isModifier && opensPhrase && (!word.noun || line.isBoundary(index + 1)));
}
