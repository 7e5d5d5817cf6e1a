import { shares, TROUBLE, termsIn } from "@claimgate/text/internal";
import { holds, type Row } from "../../results/rows";
import type { Scene } from "../../scene";
import { type Comparison, MAX_TRIED } from "./comparison";
import { NARROWS } from "./row-words";

/** "No hazardous goods" is denied by any row so flagged, if the reply nowhere else owns the flag. */
export function flaggedRow(pair: Comparison, scene: Scene): Row | undefined {
  const { kind, terms, denied, subject, line, names } = pair.claim;
  const { keys, byTerm } = pair.rows;
  const first = (denied[0] ?? (pair.claim.form.isLabelled ? subject : []))[0] ?? "";
  const isFlag =
    byTerm.has(first) && !pair.isGiven(first) && (TROUBLE.has(first) || pair.tried.some((row) => row.lacks.has(first)));
  if (kind !== "none" || !isFlag || pair.claim.form.isRestricted || (pair.claim.leans && pair.claim.form.negatesVerb))
    return undefined;
  const { lines } = scene.inquiry.outline;
  if (lines.length > MAX_TRIED || lines.some((other) => other !== line && termsIn(other.tokens).includes(first)))
    return undefined;
  const needed = terms.filter(
    (term) =>
      !pair.isGiven(term) &&
      (byTerm.has(term) || keys.has(term) || (names.includes(term) && term !== terms[0]) || NARROWS.has(term)),
  );
  return byTerm
    .get(first)
    ?.slice(0, MAX_TRIED)
    .find((row) => row.isItem && pair.isLive(row) && needed.every((term) => holds(row, term)));
}

/** "Nobody is without a badge" is denied by a row whose badge is blank. */
export function lackingRow(pair: Comparison): Row | undefined {
  const { kind, form, subject } = pair.claim;
  if (kind !== "none" || !form.lack) return undefined;
  const lacked = form.lack.thing.filter((term) => !pair.isGiven(term) || pair.rows.keys.has(term));
  const naming = [...subject, ...form.lack.owner].filter((term) => pair.isValue(term));
  return pair.tried.find(
    (row) => row.isItem && shares(lacked, row.lacks) && pair.isLive(row) && naming.every((term) => holds(row, term)),
  );
}
