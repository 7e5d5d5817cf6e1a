import type { Token } from "@claimgate/text";
import type { Examination, Field } from "../context";
import { ADJUSTS } from "../reading/actions";
import { before, contentLemmas, has, hasValue, is, isValueAt } from "../reading/words";
import type { DocumentedLimit } from "../schemas";
import { type Directive, isCertain } from "./directive";

/** It picks or changes a setting, which makes it advice whatever its mood. */
export function choosesSetting({ action: { verb, rest } }: Directive): boolean {
  return is(verb, "use switch") ? hasValue(rest) : ADJUSTS.has(verb);
}

/** The directives of a field that are the assistant's own, and not a label, a task's name or a document's limit. */
export function ownDirectives(examination: Examination, field: Field): Directive[] {
  const directives = examination.grammarOf(field).directives.filter(isCertain);
  if (field.role === "option" && namesOneTask(directives, examination.topic)) return directives.filter(isOpinion);

  return directives.filter((directive) => {
    if (directive.impersonal) return !directive.attributed && !restatesCondition(examination, directive);
    // A document's limit may be passed on. Its steps may not.
    return !directive.attributed || !(directive.mood === "advise" || choosesSetting(directive));
  });
}

/** "I'd lower it", as against "You want to lower it", which is a reading of the question. */
function isOpinion({ mood, action: { part, at } }: Directive): boolean {
  return mood === "advise" && at > 0 && !has(before(part.tokens, at), "want need like");
}

/** "Restart the sorter" names a request. A second action, or a value that nobody asked about, is more than a name. */
function namesOneTask(directives: readonly Directive[], topic: ReadonlySet<string>): boolean {
  const givesValue = ({ action: { rest } }: Directive) =>
    rest.some(({ lower }, index) => isValueAt(rest, index) && is(rest[index - 1], "to at by") && !topic.has(lower));
  return (
    !directives.filter(choosesSetting).some(givesValue) &&
    directives.filter(({ action }) => action.rest.length > 0).length < 2
  );
}

function restatesCondition(examination: Examination, directive: Directive): boolean {
  const limits = examination.answer.documented_limits;
  return limits ? restatesLimit(directive, limits) : restatesPrerequisite(directive, examination.prerequisites);
}

const wordsAround = ({ action: { part, at } }: Directive) => before(part.tokens, at + 12);

/** "Speed must not exceed 48" repeats a documented limit. "Speed should be 48" and "…must be raised to 48" pick it. */
function restatesLimit(directive: Directive, limits: readonly DocumentedLimit[]): boolean {
  const words = wordsAround(directive);
  const values = words.filter((_, index) => isValueAt(words, index)).map(({ lower }) => lower.replaceAll(",", ""));
  const { verb, rest } = directive.action;
  const picks = has(words, "should ought") || (is(rest[0], "to") && !is(verb, "limit restrict keep hold"));
  const binds = !picks || has(words, "not never");
  return binds && values.length > 0 && values.every((stated) => limits.some(({ value }) => String(value) === stated));
}

const MOST_WORDS = 0.6;

/** "The permit must be signed" repeats a prerequisite. */
function restatesPrerequisite(directive: Directive, stated: readonly ReadonlySet<string>[]): boolean {
  const { tokens, leadIn } = directive.action.part.line;
  const introduction = [...tokens.slice(0, 40), ...(leadIn?.tokens.slice(0, 40) ?? [])];
  // "In cold conditions" and "once the prerequisites are met" lead to a step.
  const namesOne = ({ lower }: Token, at: number) =>
    /^(?:pre-?requisite|precondition|condition)s?$/.test(lower) &&
    !has(before(introduction, at, 3), lower[0] === "c" ? "in under once after when if" : "once after when if");
  if (introduction.some(namesOne)) return true;

  const lemmas = contentLemmas(wordsAround(directive));
  return stated.some(
    (words) =>
      words.has(directive.action.verb) &&
      lemmas.filter((lemma) => words.has(lemma)).length >= lemmas.length * MOST_WORDS,
  );
}
