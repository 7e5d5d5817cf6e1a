import { definePhrases, wordSet } from "@claimgate/text";
import {
  endsInColon,
  type Line,
  lowerAt,
  NEGATORS,
  type Outline,
  type Statement,
  shares,
  upTo,
} from "@claimgate/text/internal";

/** The text must be what is presented: "Here is a summary of the event, with the email addresses" opens no letter. */
const PRESENTS_A_TEXT = definePhrases(["draft/template", "here/could/can ... $text", "$text :/you"], {
  text: wordSet("email letter message note post reply response text version wording"),
});
const SALUTES = definePhrases(["dear/hi/hello/hey", "subject :"]);
const LOOKS_AHEAD = wordSet("after before");

/** The lines in which the assistant speaks for itself: not code, a quotation, or a letter that it has drafted. */
export function ownLines({ lines }: Outline): Line[] {
  const opensLetter = (line: Line, index: number) => {
    const lead = lines[index - 1]?.tokens;
    if (!lead || line.sentence.block.kind !== "paragraph" || line.tokens[1]?.quoted) return false;
    return SALUTES.endAt(line.tokens, 0) >= 0 || (endsInColon(lead) && PRESENTS_A_TEXT.find(lead));
  };
  return upTo(lines, opensLetter).filter(({ sentence: { block } }) => block.kind !== "code" && !block.blockquote);
}

/** Whether a statement plainly asserts what its words at `at` say. */
export function isAffirmed(statement: Statement, at: number): boolean {
  const { line, from, links } = statement;
  const token = line.tokens[at];
  if (!token || token.code || token.quoted || statement.stanceAt(at) !== "asserted") return false;
  // A negative or a time before a comma or a dash governs only its own clause: "No problem, I have sent it".
  let start = at;
  while (start > from && !/^[,:—–]$/.test(lowerAt(line.tokens, start - 1))) start--;
  // "Tom wrote: I sent it"
  if (
    lowerAt(line.tokens, start - 1) === ":" &&
    /^(?:wrote|writes|said|says|replied|reads)$/.test(lowerAt(line.tokens, start - 2))
  )
    return false;
  if (start === from && shares(links, LOOKS_AHEAD)) return false;
  // The "No." of "order No. 12" denies nothing.
  return !line.tokens
    .slice(start, at + 2)
    .some((token, index, tokens) => NEGATORS.has(token.lower) && lowerAt(tokens, index + 1) !== ".");
}
