import { wordSet } from "@claimgate/text";
import { DETERMINERS, FINITE_AUXILIARIES, FORMS_OF_BE, PREPOSITIONS, PRONOUNS } from "@claimgate/text/lexicon";

export const SUBJECT_PRONOUNS = wordSet("i you he she it we they");

export const QUESTION_WORDS = wordSet("what why how where when who whom whose which");

export const SUBORDINATORS = wordSet(`if unless when whenever where wherever whether because although though while
  whilst whereas until once since as than`);

export const COORDINATORS = wordSet("and or but nor so yet");

/** Determiners that cannot stand without a noun, as "this" and "her" can. */
export const NEEDS_A_NOUN = wordSet("a an the my your its our their every");

/** Words that are adverbs between an auxiliary and its verb, whatever else they can be. */
export const ADVERBS = wordSet(`not always never ever even only just really actually still yet also often sometimes
  usually rarely seldom already now then soon first again instead therefore thus however otherwise perhaps maybe
  almost quite rather very too once later likely please indeed nevertheless nonetheless thereby hereby thereafter twice`);

const CLOSED = [
  DETERMINERS,
  FINITE_AUXILIARIES,
  FORMS_OF_BE,
  PREPOSITIONS,
  PRONOUNS,
  QUESTION_WORDS,
  SUBORDINATORS,
  COORDINATORS,
  wordSet("not 's there here"),
];

export function isFunctionWord(lower: string): boolean {
  return CLOSED.some((words) => words.has(lower));
}
