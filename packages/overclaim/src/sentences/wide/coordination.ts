import { type Clause, clausesOf, type Token } from "@claimgate/text";
import { FINITE_AUXILIARIES, lowerAt, NEGATORS, SUBJECT_PRONOUNS } from "@claimgate/text/internal";
import { MAY_BE_HIDDEN } from "./cues";
import { holdsValue, VALUE } from "./words";

const OPENS_CLAUSE = new Set([VALUE, ...SUBJECT_PRONOUNS, ...FINITE_AUXILIARIES, "there", "that", "this", "not"]);
const MAX_JOINED = 24;

/** The clauses of a sentence, where "or" does not part a negative from what it governs: "never received or logged A1". */
export function wholeClausesOf(sentence: Token[]): Clause[] {
  const clauses: Clause[] = [];
  for (const clause of clausesOf({ tokens: withPauses(sentence) })) {
    const last = clauses.at(-1);
    if (last && continues(last, clause)) {
      last.tokens = last.tokens.concat(clause.tokens);
      last.end = clause.end;
    } else clauses.push(clause);
  }
  return clauses;
}

/** "So" opens a clause before the value, as it does after a comma. */
function withPauses(sentence: Token[]): Token[] {
  const opensClause = ({ lower }: Token, at: number) => lower === "so" && sentence[at + 1]?.lower === VALUE;
  if (!sentence.some(opensClause)) return sentence;
  return sentence.flatMap((token, at) =>
    opensClause(token, at) ? [{ ...token, kind: "punct", lower: "," }, token] : token,
  );
}

function continues({ tokens: before }: Clause, { tokens, pause, links }: Clause): boolean {
  if (pause !== "" || links.length !== 1 || (links[0] !== "or" && links[0] !== "nor")) return false;
  if (before.length + tokens.length > MAX_JOINED || OPENS_CLAUSE.has(lowerAt(tokens, 0))) return false;
  return before.some(({ lower }) => NEGATORS.has(lower)) && !holdsValue(before) && !MAY_BE_HIDDEN.in(tokens);
}
