/** The five kinds of question, from the laxest answer contract to the strictest. */
export const QUESTION_CLASSES = ["unclear", "historical", "reference", "advisory", "procedural"] as const;

/** What a question asks for, which decides what its answer may say. */
export type QuestionClass = (typeof QUESTION_CLASSES)[number];

/**
 * The most restrictive of several classes, or `unclear` if none is given.
 * Throws on any other value, because ignoring a model's misspelt class could loosen the contract.
 *
 * @example stricterClass("historical", "advisory") // "advisory"
 */
export function stricterClass(...classes: readonly QuestionClass[]): QuestionClass {
  let strictest: QuestionClass = "unclear";
  for (const candidate of classes) {
    if (rankOf(candidate) > rankOf(strictest)) strictest = candidate;
  }
  return strictest;
}

function rankOf(questionClass: QuestionClass): number {
  const rank = QUESTION_CLASSES.indexOf(questionClass);
  if (rank >= 0) return rank;
  const given = typeof questionClass === "string" ? `"${questionClass}"` : `A value of type ${typeof questionClass}`;
  throw new TypeError(`${given} is not a question class. Use one of: ${QUESTION_CLASSES.join(", ")}.`);
}
