import { wordSet } from "@claimgate/text";
import {
  DETERMINERS,
  FINITE_AUXILIARIES,
  FORMS_OF_BE,
  PREPOSITIONS,
  PRONOUNS,
  QUESTION_WORDS,
  ADVERBS as SHARED_ADVERBS,
} from "@claimgate/text/internal";

export const SUBORDINATORS = wordSet(`if unless when whenever where wherever whether because although though while
  whilst whereas until once since as than`);

export const COORDINATORS = wordSet("and or but nor so yet");

/** Determiners that cannot stand without a noun, as "this" and "her" can. */
export const NEEDS_A_NOUN = wordSet("a an the my your its our their every");

/** Words that are adverbs between an auxiliary and its verb, whatever else they can be. */
export const ADVERBS: ReadonlySet<string> = new Set([
  ...[...SHARED_ADVERBS].filter((word) => !/^(?:next|so|well|here)$/.test(word)),
  ...wordSet(`not only really actually usually rarely seldom thus almost rather once later likely indeed nevertheless
    nonetheless thereby hereby thereafter twice kindly`),
]);

export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  [
    DETERMINERS,
    FINITE_AUXILIARIES,
    FORMS_OF_BE,
    PREPOSITIONS,
    PRONOUNS,
    QUESTION_WORDS,
    SUBORDINATORS,
    COORDINATORS,
    wordSet("not 's there here"),
  ].flatMap((words) => [...words]),
);

/** Verbs that are seldom active without an object, so that "the fees charged to you" has only a participle. */
export const NEEDS_AN_OBJECT =
  wordSet(`accept add address allocate approve assign attach authorise authorize base book bring
  build buy cancel charge collect complete confirm contain cover create credit damage delay delete deliver deposit
  describe design discuss dispatch display enclose exclude find generate identify include inspect install intend
  issue keep list locate mail make mark mention need obtain offer owe place prescribe print
  process produce provide publish purchase put raise receive record refund reject remove renew repair replace request
  require reserve resolve schedule select send situate spend station store submit supply suspend update upload use`);
