import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { FINITE_AUXILIARIES, FORMS_OF_BE, PREPOSITIONS } from "@claimgate/text/lexicon";
import type { Part } from "../grammar/statements";
import { is, isChoice, isFunctionWord, lemmaOf, lowerAt, REACH, wordOf } from "../grammar/words";

/** A negative in a clause, taken apart: "I | could not find | any records | for May". */
export interface Denial {
  /** `none` denies a noun ("no records"), and `not` a verb ("did not trip"). */
  form: "none" | "not";
  before: Token[];
  after: Token[];
  /** The nouns that are denied. Empty for a bare "nothing" or "not any". */
  nouns: Token[];
  /** The verb of finding or holding that the negative goes with. */
  verb: Token | undefined;
}

export const FINDS =
  wordSet(`find locate identify retrieve surface return turn come yield match spot discover pull trace
  uncover produce bring dig track detect point cite`);
const HOLDS =
  wordSet(`see show get have record log report register capture contain hold list mention cover document define
  describe address appear exist include say state specify give explain discuss refer index file store write deal speak
  answer apply observe measure note flag available`);

/** Negatives that say nothing of what was found. */
const IDIOMS = definePhrases([
  "no doubt/need/worries/wonder/matter/longer/more/less/fewer/later/earlier/way/reason/further/other/special/additional/extra",
  "no problem/problems/trouble/issue/issues/errors/error/difficulty running/with/retrieving/pulling/querying/accessing/fetching/getting the/your/that/this? query/search/data/report/lookup/records/request",
  "no clear/obvious/single/particular/real/consistent? pattern/trend/cause/explanation/difference/sign/signs of/to/in/for/between",
  "no/nothing/none ... need/needs/needed/required/necessary",
  "nothing unusual/serious/major/alarming/else/more/out/but/wrong/special/surprising",
  "nothing to worry",
  "no harm/damage done",
  "no laughing/small/easy/mean/secret/accident/surprise",
  "not only/surprising/unusual/uncommon/sure/all/every/always/need/require/necessarily/hesitate/many/much/often/too/very",
]);
const PLEASANTRY = definePhrases(["no problem/problems/trouble at? all?"]);

const DENIES_A_NOUN = wordSet("no zero 0 none nothing nobody neither nil nowhere without lack lacks");
const DENIES_A_VERB = wordSet("not never unable failed nor");

export function denialAt(part: Part, index: number): Denial | undefined {
  const { tokens } = part;
  const lower = lowerAt(tokens, index);
  if (!DENIES_A_NOUN.has(lower) && !DENIES_A_VERB.has(lower)) return undefined;
  if (lower === "failed" ? !is(tokens[index + 1], "to") : isChoice(tokens[index + 1]) && is(tokens[index + 2], "than"))
    return undefined;
  if (IDIOMS.endAt(tokens, index) >= 0 || PLEASANTRY.endAt(tokens, 0) === tokens.length) return undefined;

  // A sentence that opens with a quoted negative is about those words: "'No fault found' means…".
  if (tokens[index]?.quoted && index <= 1 && !part.previous) return undefined;

  const before = tokens.slice(Math.max(0, index - REACH), index);
  const after = tokens.slice(index + 1, index + REACH);
  const existential = before.some((token) => token.lower === "there") && !after.slice(0, 2).some(isSearchVerb);
  const notOne = is(after[0], "a an one once any") && (existential || !FORMS_OF_BE.has(lowerAt(tokens, index - 1)));
  if (DENIES_A_NOUN.has(lower) || notOne || existential) {
    const verb = before.slice(-4).findLast(isSearchVerb) ?? after.slice(0, 10).find(isVerbAfterNoun);
    const standsAlone = is(lower, "nothing none nobody nowhere") && !is(after[0], "of");
    return { form: "none", before, after, nouns: standsAlone ? [] : nounsOpening(after, part), verb };
  }
  const verbAt = after.slice(0, 6).findLastIndex((token, at) => isSearchVerb(token) && followsAuxiliary(after, at));
  return { form: "not", before, after, nouns: nounsOpening(after.slice(verbAt + 1), part), verb: after[verbAt] };
}

export const isSearchVerb = (token: Token) =>
  FINDS.has(lemmaOf(token)) || HOLDS.has(lemmaOf(token)) || is(token, "has had");
const isVerbAfterNoun = (token: Token, at: number, after: readonly Token[]) =>
  !is(after[at + 1], "been") &&
  isSearchVerb(token) &&
  !(at === 0 && wordOf(token)?.plural && !wordOf(token)?.usuallyVerb);

/** Only auxiliaries and the like come between the negative and its verb: "not | seem to be able to | find". */
function followsAuxiliary(after: readonly Token[], at: number): boolean {
  return after
    .slice(0, at)
    .every((token) => is(token, "to be been able seem appear manage have yet") || wordOf(token)?.adverb);
}

/** The nouns before the next preposition or verb, and any that a comma or "or" joins to them. */
function nounsOpening(words: readonly Token[], { next }: Part): Token[] {
  const start = is(words[0], "of up to down back with") ? 1 : 0;
  const end = words.findIndex(
    (token, at) => at >= start && (PREPOSITIONS.has(token.lower) || FINITE_AUXILIARIES.has(token.lower)),
  );
  const joins =
    end < 0 && words.length > 0 && next && (next.links.length === 0 ? next.pause === "," : next.links.includes("or"));
  const phrase = [...words.slice(start, end < 0 ? 8 : end), ...(joins ? next.tokens.slice(0, 3) : [])];
  return phrase.filter((token) =>
    token.kind !== "word" ? token.kind === "id" || token.kind === "number" : isNoun(token),
  );
}

function isNoun(token: Token): boolean {
  const word = wordOf(token);
  if (!word) return !isFunctionWord(token);
  return word.noun && !word.past && !is(token, "one single") && !(word.usuallyVerb && isSearchVerb(token));
}
