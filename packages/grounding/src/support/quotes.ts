import {
  definePhrases,
  isCapitalised,
  type Located,
  type Reading,
  type Sentence,
  spanOf,
  type Token,
  wordSet,
} from "@claimgate/text";
import { plainWords } from "../evidence/corpus";
import { hasWord, textOf } from "../figures/tokens";
import type { Settings } from "../options";
import { FUNCTION_WORDS } from "../words";
import { type Inquiry, spend } from "./claim";
import { CHARACTERS_PER_STEP } from "./codes";

/** Words that a text presents as someone else's. */
export interface Quote extends Located {
  /** Its plain words, divided where an ellipsis or a bracket stands for others. */
  parts: string[][];
  /** The text has a negation of its own just before the quotation. */
  negated: boolean;
}

const REPORTS = wordSet(`says said saying states stated stating reads wrote writes written told tells according notes
  noted noting adds added quote quoted quotes quoting verbatim explains explained warns warned warning claims claimed
  replied responded commented insisted admitted declared announced specifies described describes called confirms confirmed reports reported promises promised words wording requires mentions mentioned concluded
  concludes remarked argued recalled complained puts per`);
/** These introduce a name, or words that the writer offers. */
const OFFERS = wordSet(`titled entitled named known labelled labeled so-called try type enter click select choose tap
  press reply ask say send write draft could suggest search searched searching like example e.g such mean meant query button option tab`);
const PROPOSES = definePhrases(["how/what about", "perhaps/maybe :/,"]);
const NEGATIONS = wordSet("not no never neither nor none without cannot non nobody nothing");
const MIN_WORDS = 3;
const MIN_UNATTRIBUTED_WORDS = 7;

export function quotesIn({ quotations, sentences, blocks }: Reading, { quotationCues }: Settings): Quote[] {
  const quotes: Quote[] = [];
  const reports = (tokens: readonly Token[]) => hasWord(tokens, REPORTS) || quotationCues.find(tokens) !== undefined;
  let next = 0;
  let at = 0;
  let isProposal = false;
  for (const { tokens, start, end } of quotations) {
    while ((sentences[next] as Sentence).end <= start) [next, at] = [next + 1, 0];
    const own = (sentences[next] as Sentence).tokens;
    while (at < own.length && (own[at] as Token).start < start) at++;
    const lead =
      at <= 1 && sentences[next - 1]?.tokens.at(-1)?.text === ":" ? sentences[next - 1]?.tokens.slice(-20) : undefined;
    const before = (lead ?? own.slice(Math.max(0, at - 20), at)).filter(({ quoted }) => !quoted);
    const after = own.slice(at + tokens.length, at + tokens.length + 8).filter(({ quoted }) => !quoted);
    const words = tokens.filter(({ kind }) => kind !== "punct");
    if (words.length < 2 || isTitle(words) || words[0]?.code || hasWord(before, OFFERS, before.length - 4)) continue;
    // A proposal is often followed by alternatives.
    isProposal = PROPOSES.find(before.slice(-5)) !== undefined || (isProposal && before[0]?.lower === "or");
    if (isProposal && !reports(before)) continue;
    const opener = before.at(-2)?.lower ?? "";
    // After an article the words are used as a noun: a "nice to have".
    if (/^(?:an?|the|your|its)$/.test(opener) && words.length < 5) continue;
    const isReported =
      reports(words.length < 5 ? before.slice(-7) : before) ||
      before.some(({ lower }) => lower === "according") ||
      reports(after) ||
      (opener === ":" && !hasWord(before, OFFERS) && words.length > 3);
    // Two words after "says" are a quotation; after "called" they are a label.
    if (!isReported && hasWord(before, OFFERS)) continue;
    const least = hasWord(before, SAYS, before.length - 4) ? 2 : isReported ? MIN_WORDS : MIN_UNATTRIBUTED_WORDS;
    if (words.length >= least)
      quotes.push({ start, end, parts: partsOf(tokens), negated: hasWord(before, NEGATIONS, before.length - 6) });
  }
  for (const [index, { blockquote, tokens }] of blocks.entries()) {
    const lead = blocks[index - 1];
    if (
      !blockquote ||
      !lead ||
      lead.blockquote ||
      tokens.some(({ quoted }) => quoted) ||
      !reports(lead.tokens.slice(-20))
    )
      continue;
    // Wording that the writer offers is a draft, and has no source.
    if (hasWord(lead.tokens.slice(-12), DRAFTS)) continue;
    quotes.push({ ...spanOf(tokens), parts: partsOf(tokens), negated: false });
  }
  return quotes;
}

const DRAFTS = wordSet("can could might draft suggested template example");
const SAYS = wordSet("says said states stated reads wrote");

function isTitle(words: readonly Token[]): boolean {
  const isShouted = words.every(({ text }) => text === text.toUpperCase());
  return (
    !isShouted &&
    words.every((word) => word.kind !== "word" || isCapitalised(word) || FUNCTION_WORDS.has(word.lower)) &&
    words.slice(1).some((word) => word.text !== "I" && (isCapitalised(word) || word.kind === "number"))
  );
}

function partsOf(tokens: readonly Token[]): string[][] {
  return textOf(
    tokens.filter(({ kind }) => kind !== "link"),
    0,
    tokens.length,
  )
    .split(/\.{3,}|\. \. \.|\[[^[\]]{0,80}\]\p{L}*/u)
    .map((part) => plainWords(part).split(" ").filter(Boolean))
    .filter((words) => words.length > 0);
}

export type QuoteFault = "not_in_evidence" | "negation_dropped";

/** Words of the source that may be left out with no ellipsis, as when "he said" interrupts a sentence. */
const MAX_SKIPPED = 5;
const MAX_ELIDED = 80;
const MAX_PASSAGE = 20_000;

export function faultOf({ parts, negated }: Quote, inquiry: Inquiry): QuoteFault | undefined {
  const { corpus } = inquiry.evidence;
  const first = parts[0]?.[0];
  if (first === undefined) return undefined;
  let fault: QuoteFault = "not_in_evidence";
  const length = Math.min(MAX_PASSAGE, parts.flat().length * 30 + parts.length * MAX_ELIDED * 8);
  // Most quotations are exact, and their opening words find them far sooner than the first word alone.
  for (const opening of new Set([parts[0]?.slice(0, 4).join(" "), first])) {
    if (!spend(inquiry, corpus.size / CHARACTERS_PER_STEP)) break;
    for (const { words, at, place } of corpus.occurrences(` ${opening} `)) {
      if (place.source.argument || !spend(inquiry, length / 100)) continue;
      const skipped = follow(parts, (words.slice(at + 1, at + length).split("\n")[0] as string).split(" "));
      if (!skipped) continue;
      const before = words.slice(Math.max(0, at - 30), at).split(" ");
      const cutOff =
        !negated &&
        (NEGATIONS.has(before.at(-1) ?? "") ||
          (/^(?:be|been|ever|longer|yet|always)$/.test(before.at(-1) ?? "") && NEGATIONS.has(before.at(-2) ?? "")));
      if (!cutOff && !skipped.some((word) => NEGATIONS.has(word))) return undefined;
      fault = "negation_dropped";
    }
  }
  return fault;
}

/** Finds the quotation's words in order, and returns the words of the source that it leaves out close by. */
function follow(parts: readonly string[][], source: readonly string[]): string[] | undefined {
  const skipped: string[] = [];
  let at = 0;
  let allowance = MAX_SKIPPED;
  for (const [index, words] of parts.entries()) {
    if (index > 0) {
      const resumes = source.findIndex(
        (word, place) => place >= at && word === words[0] && (words.length < 2 || source[place + 1] === words[1]),
      );
      if (resumes < 0 || resumes - at > MAX_ELIDED) return undefined;
      // A negation in the middle of a long elision belongs to some other statement.
      skipped.push(...source.slice(at, resumes).filter((_, offset, gap) => offset < 2 || offset >= gap.length - 4));
      at = resumes;
    }
    for (const word of words) {
      while (source[at] !== word) {
        if (allowance-- === 0 || at >= source.length) return undefined;
        skipped.push(source[at++] as string);
      }
      at++;
    }
  }
  return skipped;
}
