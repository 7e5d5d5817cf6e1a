import { read } from "@claimgate/text";
import { denialOf, remembered, shares, statementsOf, termsIn, without } from "@claimgate/text/internal";
import { complaintOf, isOutage } from "../../results/cause";
import type { Outcome } from "../../results/outcome";
import type { Search } from "../../session/searches";
import { DATA_TERMS } from "../caveats";
import type { Claim } from "../claim";
import type { ClaimKind } from "../cue";
import type { Docket } from "../docket";
import { type ClaimPhrases, cueOf } from "../find";
import { askedOf, EXISTENCE } from "./failure-talk";

/** An error as it stands, and in the words that a reply would use for a program's. */
const bothWays = (error: string) =>
  `${error}\n\n${error.replace(/invalid\b/gi, "not a valid").replace('relation "', 'table "')}`;

/** A negative with its wording taken away, so that "there is no such table" meets "the table does not exist". */
function essenceOf(kind: ClaimKind, denied: readonly string[], terms: readonly string[]) {
  const gist = without(denied, EXISTENCE);
  return {
    kind: kind === "none" ? "not" : kind,
    /** What it denies or, in "it does not exist", all that it names. */
    gist: gist.length > 0 || kind === "none" ? gist : without(terms, EXISTENCE),
    terms,
  };
}

/** The claims that an error asserts. They are found as a reply's are, so "this does not mean that…" gives none. */
const claimsOf = remembered((outcome: Outcome, phrases: ClaimPhrases) =>
  read(bothWays(complaintOf(outcome)))
    .sentences.flatMap((sentence) => statementsOf({ sentence, tokens: sentence.tokens, figures: [], stems: undefined }))
    .flatMap((statement) => {
      const [cue, tokens = []] = cueOf(statement, phrases) ?? [];
      if (!cue || statement.stanceAt(statement.from + cue.from) !== "asserted") return [];
      return essenceOf(cue.kind, termsIn(denialOf(tokens, cue).denied.flat()), termsIn(tokens));
    }),
);

/** Whether a claim passes on why a call failed: "the table does not exist", "that is not a valid date". */
export function relaysError(claim: Claim, failed: Search, scene: Docket): boolean {
  if (failed.outcome.class !== "unread" || isOutage(failed)) return false;
  const asked = askedOf(failed, scene);
  const said = essenceOf(claim.kind, claim.denied.flat(), claim.terms);
  return claimsOf(failed.outcome, scene.phrases).some(({ kind, terms, gist }) => {
    // "No such table: clients" shows that there is no such table, and not that there are no clients or that it is empty.
    const own = without(gist, asked);
    if (kind !== said.kind || !shares(own.length > 0 ? own : gist, said.gist)) return false;
    const addsToRequest = shares(without(terms, asked, DATA_TERMS, EXISTENCE), claim.terms);
    return kind === "mistaken" || (addsToRequest && !shares(without(said.gist, terms), asked));
  });
}
