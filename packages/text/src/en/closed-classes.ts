import { wordSet } from "../word-set";

export const DETERMINERS = wordSet(`a an the this that these those my your his her its our their each every both all
  any some no another either neither several`);

export const PRONOUNS = wordSet(`i you he she it we they me him her us them myself yourself itself ourselves themselves
  something anything everything nothing someone anyone everyone somebody anybody everybody nobody none`);

export const PREPOSITIONS = wordSet(`about above across after against along alongside among around as at before behind
  below beneath beside between beyond by despite down during except for from in inside into near of off on onto out
  outside over past per since than through throughout till to toward towards under underneath unlike until up upon
  versus via vs with within without`);

export const MODALS = wordSet("can could may might must shall should will would ought");

export const FORMS_OF_BE = wordSet("am is are was were be been being");

/** The forms of be, have and do that carry tense, and the modals. */
export const FINITE_AUXILIARIES: ReadonlySet<string> = new Set([
  ...wordSet("am is are was were has have had do does did"),
  ...MODALS,
]);

export const SUBJECT_PRONOUNS = wordSet("i we you it they he she");

export const CONJUNCTIONS = wordSet(`and or but nor because although though whereas while whilst if unless when whenever
  until once after before since whether which`);

export const QUESTION_WORDS = wordSet("what which who whom whose when where why how");

export const NEGATORS = wordSet("not no never neither nor none nobody nothing nowhere");

/** Adverbs that do not end in -ly. */
export const ADVERBS = wordSet(`also just now then still already always never ever often even first next again soon yet
  maybe perhaps so too very quite well here however therefore instead otherwise sometimes please`);

/** The function words that a claim's terms leave out. Others, such as "before" and "without", narrow it. */
export const GLUE = wordSet(`a an the this that these those of to in on at by for from with as into about between
  during through per and or but nor so if than then when which who where is are was were be been being am has have
  had do does did will would can could not no it its i we you he she they his her their our your my me us him them
  there here each every all both also only just now still across within via`);

/** Words that never name a thing or a field. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set([
  ...GLUE,
  ...wordSet(`'s after against ago because before down fewer less may might more must off out over plus respectively
  should since under until up while whose without`),
]);
