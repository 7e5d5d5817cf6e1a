import { read } from "@claimgate/text";
import { denialOf, remembered, shares, statementsOf, type Tokens, termsIn, without } from "@claimgate/text/internal";
import { OUTAGE } from "../../link/bind";
import type { Outcome } from "../../results/outcome";
import type { Search } from "../../session/searches";
import { DATA_TERMS } from "../caveats";
import type { Claim } from "../claim";
import { isNegative } from "../cue";
import type { Docket } from "../docket";
import { type ClaimPhrases, cueOf } from "../find";
import { askedOf, EXISTENCE } from "./failure-talk";

const MAX_READ = 2000;

const contentOf = (tokens: Tokens) => without(termsIn(tokens), EXISTENCE);

/** An error as it stands, and in the words that a reply would use for a program's. */
const bothWays = (error: string) =>
  `${error}\n\n${error.replace(/invalid\b/gi, "not a valid").replace('relation "', 'table "')}`;

/** The negatives that an error asserts. They are found as a reply's are, so "this does not mean that…" gives none. */
const negativesOf = remembered(({ reason }: Outcome, phrases: ClaimPhrases) =>
  read(bothWays(reason.slice(0, MAX_READ)))
    .sentences.flatMap((sentence) => statementsOf({ sentence, tokens: sentence.tokens, figures: [], stems: undefined }))
    .flatMap((statement) => {
      const [cue, tokens = []] = cueOf(statement, phrases) ?? [];
      if (!cue || !isNegative(cue) || statement.stanceAt(statement.from + cue.from) !== "asserted") return [];
      return { kind: cue.kind, terms: contentOf(tokens), denied: contentOf(denialOf(tokens, cue).denied.flat()) };
    }),
);

/** Whether a claim passes on why a call failed: "the table does not exist", "that is not a valid date". */
export function relaysError(claim: Claim, failed: Search, scene: Docket): boolean {
  const { outcome, valueTerms } = failed;
  if (outcome.class !== "unread" || (OUTAGE.test(outcome.reason.slice(0, MAX_READ)) && shares(claim.terms, valueTerms)))
    return false;
  const asked = askedOf(failed, scene);
  return negativesOf(outcome, scene.phrases).some(({ kind, terms, denied }) => {
    const own = without(denied, asked);
    if (denied.length > 0 && !shares(own.length > 0 ? own : denied, claim.terms)) return false;
    if (claim.kind === "mistaken") return kind === "mistaken" && shares(terms, claim.terms);
    // "No such table: clients" shows that there is no such table, and not that there are no clients.
    return shares(without(terms, asked, DATA_TERMS), claim.terms) && !shares(without(claim.topic, terms), asked);
  });
}
