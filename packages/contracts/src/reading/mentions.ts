import { definePatterns, type NameOf } from "@claimgate/text/internal";
import type { Part } from "./part";
import { REACH } from "./words";

const LEADS = definePatterns({
  queries: [
    "searched/queried ... for/with/using <end>",
    "queries/query/keywords/searches i/we? tried/used/ran/run? <end>",
    "^ search <end>",
    "search terms/term/phrases i/we? tried/used? <end>",
  ],
  question: ["your question/request was/is? <end>", "you asked <end>"],
  heading: ["page/section/chapter/appendix * <end>"],
});

const leadsTo = (part: Part | undefined, what: NameOf<typeof LEADS>) =>
  part !== undefined && LEADS.namesIn(part.tokens.slice(-REACH)).has(what);

const isCited = ({ tokens }: Part) => tokens.every(({ kind, code, quoted }) => code || quoted || kind === "punct");

/** Whether a clause only repeats a query, the reader's question or a heading. Each of those may read as a command. */
export function isMention(part: Part): boolean {
  const { parts, leadIn, tokens } = part.line;
  if (tokens.length > 2 * REACH) return false;
  if (parts.length === 1) return leadsTo(leadIn?.parts.at(-1), "queries");
  if (!isCited(part)) return false;
  // After a colon, what follows a page may be a step from it.
  if (part.pause === "(") return leadsTo(part.previous, "heading");
  const lead = parts.slice(0, parts.indexOf(part)).findLast((earlier) => !isCited(earlier));
  return lead?.next?.pause === ":" && (leadsTo(lead, "queries") || leadsTo(lead, "question"));
}
