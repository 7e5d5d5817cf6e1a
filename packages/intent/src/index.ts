export {
  checkIntent,
  createIntentGate,
  INTENT_RULES,
  type IntentContext,
  type IntentGate,
  type IntentOptions,
  type IntentVerdict,
  type PromptIntent,
} from "./check-intent";
export { classifyIntent } from "./dialogue/classify-intent";
export { type CompoundIntent, classifyCompound } from "./dialogue/compound";
export { type DialogueIntent, INTENT_TAGS, type IntentTag } from "./dialogue/intent";
export { classifyResponseMode, type ResponseMode } from "./dialogue/response-mode";
export { normalizeSubject } from "./dialogue/subject";
export { classifyQuestion, type QuestionClassification, type QuestionCue } from "./question/classify-question";
export { QUESTION_CLASSES, type QuestionClass, stricterClass } from "./question-classes";
