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
