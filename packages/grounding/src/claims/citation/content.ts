import { excerpt, type Located, spanOf, type Token } from "@claimgate/text";
import { isVerbOf, type Line, tokensOf } from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import type { Node } from "../../evidence/node";
import type { Claim } from "../figure/claim";
import type { Inquiry } from "../inquiry";
import { namesIn } from "../name/find";
import { isKnown, wordsOfName } from "../name/spelling";
import { isPlainlyName } from "../name/verify";
import { type Marker, SOURCE_WORD } from "./markers";

export interface Found {
  markers: readonly Marker[];
  claims: readonly { claim: Claim }[];
  quotes: readonly { quote: Located }[];
}

/** The user's own words need no source. A document in a user's message lies deeper than `[0, "content", 0, "text"]`. */
const isAsked = (node: Node) => node.source.origin === "user" && node.source.path.length <= 4;

/** A denial with one of these is about what a source leaves out. */
const OF_A_SOURCE = new RegExp(String.raw`\b(?:mention|specif[yi]|information|${SOURCE_WORD}s?\b)`, "i");

/** A figure, name or quotation of a sentence that its sources lack. One that no source has is left to its own rule. */
export function lackOf(
  line: Line,
  cited: Located,
  text: string,
  isInAny: (words: string) => boolean,
  { claims, quotes, markers }: Found,
  inquiry: Inquiry,
): string | undefined {
  const { source } = inquiry.outline.reading;
  // "Passage 2 says nothing of Lisbon" names what its source lacks.
  if (
    !inquiry.spend((claims.length + quotes.length + text.length) / 20) ||
    inquiry.outline
      .statements(line)
      .some(
        ({ negation, verb }) =>
          negation &&
          (negation.reported ||
            isVerbOf("say", verb?.lemma ?? "") ||
            OF_A_SOURCE.test(source.slice(line.sentence.start, line.sentence.end))),
      )
  )
    return undefined;
  const words = plainWords(text);
  const asked = plainWords(inquiry.store.spoken.flatMap((node) => (isAsked(node) ? `${node.raw}` : [])).join(" "));
  const isElsewhere = (needle: string) => !words.includes(needle) && isInAny(needle);
  const isCited = ({ start }: Located) =>
    [line.sentence, cited].every((span) => start >= span.start && start < span.end);
  const lacks = (span: Located) => `the source that it cites does not have "${excerpt(source, span)}"`;

  const { values, lines } = inquiry.store.reader.passage(text);
  const held = [...values, ...lines.flatMap(({ figures }) => figures)];
  for (const { claim } of claims) {
    const { figure, fact, slots } = claim;
    if (!isCited(slots.span) || !fact || (figure.kind === "quantity" && figure.spelt)) continue;
    // The cited source may spell the figure another way.
    const isSame = held.some((other) =>
      other.kind === "quantity"
        ? figure.kind === "quantity" && Math.abs(other.value - figure.value) <= figure.value / 20
        : other.kind === figure.kind && /date|time/.test(other.kind),
    );
    const digits = plainWords(/\d[\d.,]*\d|\d/.exec(figure.kind === "quantity" ? slots.text : "")?.[0] ?? slots.text);
    if (!isSame && !asked.includes(digits) && isElsewhere(digits)) return lacks(slots.span);
  }
  const quoted = quotes.find(
    ({ quote }) => isCited(quote) && isElsewhere(plainWords(source.slice(quote.start, quote.end))),
  );
  if (quoted) return lacks(quoted.quote);
  const marks = new Set(markers.flatMap((marker) => marker.tokens));
  for (const name of namesIn(line, inquiry.outline)) {
    const parts = wordsOfName(name).map(plainWords);
    const isMarker = marks.has(line.tokens[name.to - 1] as Token);
    if (
      isMarker ||
      !isCited(spanOf(tokensOf(name))) ||
      !isPlainlyName(name, inquiry) ||
      parts.some((part) => `${words}${asked}`.includes(part.slice(0, 5)))
    )
      continue;
    if (parts.every(isElsewhere) || !isKnown(name, inquiry)) return lacks(spanOf(tokensOf(name)));
  }
  return undefined;
}
