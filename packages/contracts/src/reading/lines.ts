import { clausesOf, isCapitalised, type Reading, type Token } from "@claimgate/text";
import { type Line, Outline, predicateOf, spokenSentences, statementAt, type Tagged } from "@claimgate/text/internal";
import { tagged } from "@claimgate/text/lexicon";
import { attributedFrom } from "./attribution";
import { disclaimedFrom } from "./disclaimers";
import type { Part, ProseLine } from "./part";
import { isDocument, isRole } from "./referents";
import { ACTS_AS_CONJUNCTION, partedAtRunOns, withoutAsideCommas } from "./run-ons";
import { is, isControlLabel } from "./words";

export interface LineOptions {
  mask?: (tokens: Token[]) => Token[];
  /** A `label` names an observation, and a `limit` is a label that speaks for its citation. */
  role?: "prose" | "option" | "label" | "limit";
  /** The text is about a document from its first word. */
  hasAntecedent?: boolean;
}

/** The sentences of a text, read by the shared grammar. */
export function linesOf(
  reading: Reading,
  { mask = (tokens) => tokens, role, hasAntecedent = false }: LineOptions = {},
): ProseLine[] {
  const isLabel = role === "label" || role === "limit";
  const lines = spokenSentences(reading).map((sentence) => ({
    sentence,
    tokens: tagged(mask(sentence.tokens)).map(asLabel),
    figures: [],
    stems: undefined,
  }));
  const outline = new Outline(reading, lines);
  const read = new Map<Line | undefined, ProseLine>();
  for (const line of lines) {
    const { block, question } = line.sentence;
    const isPlain = block.kind === "paragraph" && !block.blockquote;
    const leadIn = read.get(isPlain ? outline.leadIn(line) : outline.titles(line)[0]);
    const { tokens } = line;
    hasAntecedent ||= tokens.some(isAntecedent);
    const statements = outline.statements(line);
    const runsOn =
      /^[a-z]/.test(tokens[0]?.text ?? "") &&
      isCutShort(outline.previous(line)) &&
      block.tokens[0]?.start === tokens[0]?.start;
    const prose = { tokens, statements, parts: [], block, question, leadIn, isLabel, hasAntecedent, runsOn };
    addParts(prose, role === "limit" && read.size === 0);
    read.set(line, prose);
  }
  return [...read.values()];
}

/** Capitals inside a sentence name things: the "A" of "pump A" is no article, nor is "RESET" a past tense. */
function asLabel(token: Tagged, at: number, tokens: readonly Token[]): Tagged {
  const [previous, next] = [tokens[at - 1], tokens[at + 1]];
  if (previous?.kind !== "word" || isControlLabel(previous)) return token;
  if (token.text === "A" && !(next && isCapitalised(next))) return { ...token, kind: "id", lower: "A" };
  return isControlLabel(token) && token.word?.base ? { ...token, word: { ...token.word, past: false } } : token;
}

const MIN_WRAPPED = 8;

/** Text from a printed page breaks in the middle of its sentences. */
const isCutShort = (line: Line | undefined) =>
  line !== undefined && line.tokens.length > MIN_WRAPPED && line.tokens.at(-1)?.kind === "word";

/** After "be", a word such as "patient" names nobody. */
const isAntecedent = (token: Token, at: number, tokens: readonly Token[]) =>
  isDocument(token) || (isRole(token) && !is(tokens[at - 1], "be")) || is(token, "figures numbers data records");

function addParts(line: ProseLine, attributed: boolean): void {
  let previous: Part | undefined;
  let offset = 0;
  const clauses = partedAtRunOns(clausesOf({ tokens: withoutAsideCommas(line.tokens) }));
  for (const { tokens, start, end, pause, links } of clauses) {
    offset = line.tokens.indexOf(tokens[0] as Token, offset);
    const part: Part = {
      tokens,
      start,
      end,
      pause,
      links,
      line,
      predicate: predicateOf(tokens, { from: 0, to: Math.min(tokens.length, MAX_CLAUSE) }),
      previous,
      next: undefined,
      subordinate:
        links.some((link) => !is(link, "and or but nor so then yet otherwise however")) ||
        ACTS_AS_CONJUNCTION.endAt(tokens, 0) >= 0,
      disclaimedFrom: 0,
      attributedFrom: 0,
    };
    part.disclaimedFrom = disclaimedFrom(part, statementAt(line.statements, offset)?.shifts ?? [], offset);
    part.attributedFrom = attributed && !previous ? 0 : attributedFrom(part);
    if (previous) previous.next = part;
    line.parts.push(part);
    previous = part;
  }
}

const MAX_CLAUSE = 60;
