export { DETERMINERS, FINITE_AUXILIARIES, FORMS_OF_BE, MODALS, PREPOSITIONS, PRONOUNS } from "../en/closed-classes";
export { blankWord, lookUp, type Word } from "./look-up";
export { isClosedWord, tagged, wordOf } from "./tagging";
