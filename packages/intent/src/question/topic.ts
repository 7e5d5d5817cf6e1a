import { type Token, wordSet } from "@claimgate/text";
import {
  DETERMINERS,
  FINITE_AUXILIARIES,
  FORMS_OF_BE,
  PREPOSITIONS,
  PRONOUNS,
  QUESTION_WORDS,
} from "@claimgate/text/internal";

const LINKS = wordSet(`and or but so if because whether not nor then there here 's else also too very just only again
  still now yet ever even mine ours yours theirs whatever`);

/** Words that point at something, or speak of the asking, without saying what it is about. */
const VAGUE = wordSet(`one ones thing things stuff other others same rest bit part way kind sort lot more less much many
  first second third last next previous earlier later usual former latter new old big small little
  today tomorrow yesterday time times week month year day morning night ago while
  doing done go goes going gone went get got getting come came make made take took put give tell told show say said
  mean means meant know think see look looks looking seem seems sound sounds want need needs like check try tried use
  happen happens happened happening work works working fix sort send sent ask asked talk talked talking mentioned
  discussed explain help change changed keep keeps supposed stop stopped start started back remember wondering
  normal ok fine good bad right wrong better best worse enough high low long weird odd strange funny sure true correct
  safe really actually exactly maybe probably anyway instead though always never already usually different broken broke acting left side test testing details
  issue problem question idea ideas thoughts matter deal number numbers figure figures value status update
  hi hey hello thanks thank please pls sorry yes yeah yep nope oh hmm um uh huh well quick cheers lol wait`);

const CLOSED_CLASSES = [DETERMINERS, FINITE_AUXILIARIES, FORMS_OF_BE, PREPOSITIONS, PRONOUNS, QUESTION_WORDS, LINKS];
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(CLOSED_CLASSES.flatMap((words) => [...words]));

/** Whether a token says what a question is about, as no word of "is that normal" does. */
export function namesTopic({ kind, lower, text, quoted }: Token): boolean {
  if (kind !== "word") return kind !== "punct" && kind !== "symbol";
  const isAcronym = text.length > 1 && text.length < 5 && text === text.toUpperCase() && !FUNCTION_WORDS.has(lower);
  return quoted || (isAcronym && lower !== "ok") || !(FUNCTION_WORDS.has(lower) || VAGUE.has(lower));
}

/** How many different words say what a question is about. */
export function countTopics(tokens: readonly Token[]): number {
  return new Set(tokens.filter(namesTopic).map(({ lower }) => lower)).size;
}

/** Whether the words are typed like a search, with no auxiliary, pronoun or question word. */
export function isFragment(tokens: readonly Token[]): boolean {
  return !tokens.some(({ lower }) => FINITE_AUXILIARIES.has(lower) || PRONOUNS.has(lower) || QUESTION_WORDS.has(lower));
}
