import { FINITE_AUXILIARIES } from "../en/closed-classes";
import type { Figure, Line } from "../figures/figure";
import { lowerAt } from "../tokens";
import { statementAt, statementsOf } from "./statements";

const MAX_QUESTION = 60;

/**
 * Whether a figure is the very thing that a yes-or-no question asks about, as in "Is the fee $5?". One that only says
 * which thing is meant is not: "Is the 9:30 train late?", "Can I book for 3 people?", "Is it open on 4 May?".
 */
export function asksAbout(line: Line, figure: Figure): boolean {
  const { tokens, sentence } = line;
  if (!sentence.question || tokens.length > MAX_QUESTION || "text" in figure) return false;
  const statement = statementAt(statementsOf(line), figure.from);
  const { subject, verb } = statement ?? {};
  if (!statement || !subject || !verb || statement.stance !== "asked") return false;
  const isPolar = FINITE_AUXILIARIES.has(lowerAt(tokens, statement.from));
  if (!isPolar || /^(?:i|we|you|there|any\w*)$/.test(lowerAt(tokens, statement.from + 1))) return false;
  const endsQuestion = figure.to >= statement.to;
  if (figure.kind === "quantity")
    return (
      endsQuestion &&
      figure.form !== "label" &&
      figure.form !== "year" &&
      !/^(?:for|on|in|of|with|from)$/.test(lowerAt(tokens, figure.from - 1))
    );
  return endsQuestion && verb.lemma !== "be" && figure.from - verb.at <= 2;
}
