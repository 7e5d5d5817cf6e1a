export { QUESTION_CLASSES, type QuestionClass, stricterClass } from "./question-classes";
