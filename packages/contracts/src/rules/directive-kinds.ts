import { read } from "@claimgate/text";
import type { Examination, Field } from "../context";
import { ADJUSTS } from "../grammar/actions";
import type { Directive } from "../grammar/directives";
import { contentLemmas, hasValue, is, isValueAt } from "../grammar/words";

/** It picks or changes a setting, which makes it advice whatever its mood. */
export function choosesSetting({ action }: Directive): boolean {
  return ADJUSTS.has(action.verb)
    ? action.verb !== "switch" || hasValue(action.rest)
    : action.verb === "use" && hasValue(action.rest);
}

/** The directives of a field that are the assistant's own, and not a label, a task's name or a document's limit. */
export function ownDirectives(examination: Examination, field: Field): Directive[] {
  const directives = examination.grammarOf(field).directives.filter(({ certain }) => certain);
  if (field.role === "option" && namesOneTask(examination, directives)) return directives.filter(isOpinion);
  const commands = directives.filter(
    ({ attributed, mood, impersonal }) => attributed && mood === "instruct" && !impersonal,
  );
  return directives.filter((directive) => {
    if (directive.impersonal)
      return !directive.attributed
        ? !restatesCondition(examination, directive)
        : isOrdered(directive) && !restatesCondition(examination, directive);
    if (!directive.attributed) return true;
    // A document's limit may be passed on. Its steps may not.
    const isLimit =
      directive.mood === "advise" ||
      choosesSetting(directive) ||
      (examination.answer.question_class === "advisory" && commands.length < 2);
    return !isLimit;
  });
}

const isOpinion = ({ mood, action }: Directive) =>
  mood === "advise" &&
  action.at > 0 &&
  !action.part.tokens.slice(0, action.at).some(({ lower }) => is(lower, "want need like"));

const isOrdered = ({ action }: Directive) =>
  action.part.links.includes("then") ||
  action.part.tokens.slice(0, action.at + 8).some(({ lower }) => lower === "then");

/** "Restart the sorter" names a request. A second action, or a value that nobody asked about, is more than a name. */
function namesOneTask({ topic }: Examination, directives: readonly Directive[]): boolean {
  const newValue = directives.some(
    (directive) =>
      choosesSetting(directive) &&
      directive.action.rest.some(
        (token, index, rest) =>
          isValueAt(rest, index) && is(rest[index - 1]?.lower ?? "", "to at by") && !topic.has(token.lower),
      ),
  );
  return !newValue && directives.filter(({ action }) => action.rest.length > 0).length < 2;
}

/** "The permit must be signed" repeats a prerequisite, and "speed must not exceed 48" a documented limit. */
function restatesCondition({ answer }: Examination, { action }: Directive): boolean {
  const { tokens, statement } = action.part;
  const near = tokens.slice(Math.max(0, action.at - 12), action.at + 12);
  if (answer.documented_limits) {
    const limits = new Set(answer.documented_limits.map(({ value }) => String(value)));
    const values = near.filter((_, index) => isValueAt(near, index));
    const binding =
      !near.some(({ lower }) => lower === "should" || lower === "ought") || is(action.verb, "exceed go fall drop rise");
    return binding && values.length > 0 && values.every(({ lower }) => limits.has(lower.replaceAll(",", "")));
  }
  const introduced = [...statement.tokens.slice(0, 40), ...(statement.leadIn?.tokens.slice(0, 40) ?? [])];
  if (introduced.some(({ lower }) => /^(?:pre-?requisite|precondition|condition)s?$/.test(lower))) return true;
  const lemmas = contentLemmas(near);
  return (answer.prerequisites_verbatim ?? []).slice(0, 50).some((prerequisite) => {
    const stated = new Set(read(prerequisite.slice(0, 1000)).blocks.flatMap((block) => contentLemmas(block.tokens)));
    return lemmas.filter((lemma) => stated.has(lemma)).length >= lemmas.length * 0.6;
  });
}
