import { type Clause, clausesOf, type Token, wordSet } from "@claimgate/text";
import { MAY_BE_HIDDEN } from "./cues";
import { holdsValue, VALUE } from "./words";

const NEGATIVES = wordSet("no not never neither nothing nobody none");
const OPENS_CLAUSE =
  wordSet(`${VALUE} i we you it they there that this is are was were do does did has have can could may
  might will would not`);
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
  if (before.length + tokens.length > MAX_JOINED || OPENS_CLAUSE.has(tokens[0]?.lower ?? "")) return false;
  return before.some(({ lower }) => NEGATIVES.has(lower)) && !holdsValue(before) && !MAY_BE_HIDDEN.in(tokens);
}
