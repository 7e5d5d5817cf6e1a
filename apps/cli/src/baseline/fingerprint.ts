import { createHash, type Hash } from "node:crypto";
import { type CheckedRecord, type Mark, wordsOf } from "../check/results";

/** Rules that tell one fault apart by its cause, so that an upgrade may move a finding from one to another. */
const SIBLING_RULES = [
  ["ungrounded_figure", "unverified_figure"],
  ["negative_from_unread", "negative_exceeds_search", "negative_contradicted"],
];
/** How far, in characters, an end of a span may have moved. */
const REACH = 200;
const TOKEN = /\p{L}+|\p{N}+|\S/gu;

/** It leaves out the file, the position and the message, so that moving a log or upgrading keeps it. */
export function fingerprintOf(record: CheckedRecord, mark: Mark): string {
  return withWords(hashOf(record, mark, mark.finding.rule), wordsOf(mark));
}

/**
 * The fingerprints that another version may have given the same finding, under those rules that `isListed`. A baseline
 * holds no text, so the only way to know a span that has moved is to try each span that overlaps it.
 */
export function* formerFingerprints(
  record: CheckedRecord,
  mark: Mark,
  isListed: (rule: string) => boolean,
): Generator<string> {
  const { rule } = mark.finding;
  const rules = new Set([rule, ...(SIBLING_RULES.find((group) => group.includes(rule)) ?? [])]);
  const hashes = [...rules].filter(isListed).map((former) => hashOf(record, mark, former));
  if (hashes.length === 0) return;
  for (const words of wordsAround(mark)) for (const hash of hashes) yield withWords(hash.copy(), words);
}

/** The nearest spans come first. */
function* wordsAround(mark: Mark): Generator<string | undefined> {
  yield wordsOf(mark);
  const { text = "", finding } = mark;
  const { start, end } = finding.span ?? { start: 0, end: text.length };
  const from = Math.max(0, start - REACH);
  const tokens = [...text.slice(from, end + REACH).matchAll(TOKEN)];
  const near = (edge: number, offsets: number[]) =>
    [...new Set([edge, ...offsets])]
      .filter((offset) => Math.abs(offset - edge) <= REACH)
      .sort((a, b) => Math.abs(a - edge) - Math.abs(b - edge));
  const starts = tokens.map(({ index }) => from + index).filter((offset) => offset < end);
  const ends = tokens.map(({ index, 0: token }) => from + index + token.length).filter((offset) => offset > start);
  const nearEnds = near(end, ends);
  for (const first of near(start, starts)) for (const last of nearEnds) if (first < last) yield text.slice(first, last);
  yield undefined;
}

/** What is hashed is the JSON of `[id, rule, subject, words]`. This takes in all but the words. */
function hashOf({ id, hasOwnId }: CheckedRecord, { finding: { data }, text, field }: Mark, rule: string): Hash {
  // A tool's place in its catalog may change, and its name does not.
  const subject = data?.tool === undefined ? (text ?? field) : [data.tool, data.field, text];
  return createHash("sha256").update(JSON.stringify([hasOwnId ? id : null, rule, subject]).slice(0, -1));
}

function withWords(hash: Hash, words: string | undefined): string {
  return hash
    .update(`,${JSON.stringify(words ?? null)}]`)
    .digest("hex")
    .slice(0, 20);
}
