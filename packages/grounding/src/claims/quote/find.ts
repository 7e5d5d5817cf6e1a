import {
  type Block,
  definePhrases,
  isCapitalised,
  type Located,
  type Phrases,
  spanOf,
  type Token,
  wordSet,
} from "@claimgate/text";
import {
  endsInColon,
  FUNCTION_WORDS,
  hasWord,
  type Line,
  lowerAt,
  NEGATORS,
  type Outline,
  preceding,
  type Stance,
  type Stretch,
  stanceBefore,
  textOf,
  whole,
} from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";

/** Words that a text presents as someone else's. */
export interface Quote extends Located {
  /** Its plain words, divided where an ellipsis or a bracket stands for others. */
  parts: string[][];
  /** The text has a negation of its own just before the quotation. */
  negated: boolean;
  own: Stretch;
  stance: Stance;
  /** The text says whose words they are. */
  isReported: boolean;
}

const REPORTS = wordSet(`says said saying states stated stating reads wrote writes written told tells according notes
  noted noting adds added quote quoted quotes quoting verbatim explains explained warns warned warning claims claimed
  replied responded commented insisted admitted declared announced specifies described describes called confirms confirmed reports reported promises promised words wording requires mentions mentioned concluded
  concludes remarked argued recalled complained puts per`);
/** These introduce a name, or words that the writer offers. */
const OFFERS =
  wordSet(`ask button choose click could draft e.g enter entitled example known labeled labelled like mean meant
  named option press query question reply say search searched searching select send so-called sometimes such suggest
  tab tap titled try type write`);
const GIVES_WORDS_TO_SAY = definePhrases([
  "please ... confirm",
  "we are saying/asking",
  "to saying/asking",
  "seems/appears to be :",
  "sometimes/also called",
]);
const PROPOSES = definePhrases(["how/what about", "perhaps/maybe :/,"]);
export const NEGATIONS = new Set([...NEGATORS, "without", "non"]);
const MIN_WORDS = 3;
const MIN_UNATTRIBUTED_WORDS = 7;

export function quotesIn(outline: Outline, quotationCues: Phrases): Quote[] {
  const { quotations, blocks } = outline.reading;
  const { lines } = outline;
  const quotes: Quote[] = [];
  const reports = (tokens: readonly Token[]) => hasWord(tokens, REPORTS) || !!quotationCues.find(tokens);
  let next = 0;
  let at = 0;
  let isProposal = false;
  let previous: { line: Line; to: number; stance: Stance | undefined } | undefined;
  for (const { tokens, start, end } of quotations) {
    while ((lines[next] as Line).sentence.end <= start) [next, at] = [next + 1, 0];
    const line = lines[next] as Line;
    const own = line.tokens;
    while (at < own.length && (own[at] as Token).start < start) at++;
    const lead = at <= 1 && endsInColon(lines[next - 1]?.tokens) ? lines[next - 1]?.tokens.slice(-20) : undefined;
    const before = (lead ?? preceding(own, at, 20)).filter((token) => !token.quoted);
    const after = own.slice(at + tokens.length, at + tokens.length + 8).filter((token) => !token.quoted);
    const words = tokens.filter((token) => token.kind !== "punct");
    // Quotations joined by "or" are brought in alike.
    const joins = previous?.line === line && /^(?:or|, or|,)$/.test(textOf(own, previous.to + 1, at - 1));
    const leader = joins ? previous : undefined;
    previous = { line, to: at + tokens.length, stance: undefined };
    if (leader && !leader.stance) continue;
    if (words.length < 2 || isTitle(words) || words[0]?.code || hasWord(before, OFFERS, before.length - 4)) continue;
    if (
      GIVES_WORDS_TO_SAY.find(before.slice(-8)) ||
      (/^(?:yes|no) ,/i.test(`${words[0]?.text} ${tokens[1]?.text}`) && !reports(before))
    )
      continue;
    // A proposal is often followed by alternatives.
    isProposal = !!PROPOSES.find(before.slice(-5)) || (isProposal && lowerAt(before, 0) === "or");
    if (isProposal && !reports(before)) continue;
    const opener = before.at(-2)?.lower ?? "";
    // After an article the words are used as a noun: a "nice to have".
    if (/^(?:an?|the|your|its)$/.test(opener) && words.length < 5) continue;
    const isAttributed =
      reports(words.length < 5 ? before.slice(-7) : before) ||
      before.some((token) => token.lower === "according") ||
      reports(after);
    const isReported = isAttributed || (opener === ":" && !hasWord(before, OFFERS) && words.length > 3);
    // Two words after "says" are a quotation; after "called" they are a label.
    if (!isReported && hasWord(before, OFFERS)) continue;
    const least = hasWord(before, SAYS, before.length - 4) ? 2 : isReported ? MIN_WORDS : MIN_UNATTRIBUTED_WORDS;
    if (words.length < least) continue;
    // "If you pay late, the policy says…" still quotes the policy.
    const brought = stanceBefore(outline, line, at);
    const stance =
      leader?.stance ??
      (brought === "supposed" &&
      isReported &&
      !hasWord(before, SUPPOSES, before.findLastIndex((token) => token.text === ",") + 1)
        ? "asserted"
        : brought);
    previous.stance = stance;
    const negated = hasWord(before, NEGATIONS, before.length - 6);
    const stretch = { line, from: at, to: Math.min(own.length, at + tokens.length) };
    quotes.push({ start, end, parts: partsOf(tokens), negated, own: stretch, stance, isReported: isAttributed });
  }
  for (const [index, { blockquote, tokens }] of blocks.entries()) {
    const lead = blocks[index - 1];
    if (
      !blockquote ||
      !lead ||
      lead.blockquote ||
      tokens.some((token) => token.quoted) ||
      tokens.every((token) => token.code) ||
      !reports(lead.tokens.slice(-20))
    )
      continue;
    // Wording that the writer offers is a draft, and has no source.
    if (hasWord(lead.tokens.slice(-12), DRAFTS)) continue;
    const own = whole(outline.linesOf(blocks[index] as Block)[0] as Line);
    quotes.push({
      ...spanOf(tokens),
      parts: partsOf(tokens),
      negated: false,
      own,
      stance: "asserted",
      isReported: true,
    });
  }
  return quotes;
}

const SUPPOSES = wordSet("if whether when once until unless sure");
const DRAFTS = wordSet("can could might draft suggested template example");
const SAYS = wordSet("says said states stated reads wrote");

function isTitle(words: readonly Token[]): boolean {
  const isShouted = words.every((token) => token.text === token.text.toUpperCase());
  return (
    !isShouted &&
    words.every((word) => word.kind !== "word" || isCapitalised(word) || FUNCTION_WORDS.has(word.lower)) &&
    words.slice(1).some((word) => word.text !== "I" && (isCapitalised(word) || word.kind === "number"))
  );
}

function partsOf(tokens: readonly Token[]): string[][] {
  return textOf(
    tokens.filter((token) => token.kind !== "link"),
    0,
    tokens.length,
  )
    .split(/\.{3,}|\. \. \.|\[[^[\]]{0,80}\]\p{L}*/u)
    .map((part) => plainWords(part).split(" ").filter(Boolean))
    .filter((words) => words.length > 0);
}
