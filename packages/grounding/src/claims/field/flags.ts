import { type Phrases, wordSet } from "@claimgate/text";
import {
  FUNCTION_WORDS,
  hasWord,
  type Line,
  lowerAt,
  type Statement,
  type Stretch,
  shares,
  stemOfWord,
  stemsIn,
  verbFormOf,
  whole,
} from "@claimgate/text/internal";
import type { Inquiry } from "../inquiry";
import { type Catalog, type Flag, singular } from "./catalog";
import { answerAt, polarityOf, predicationOf } from "./polarity";

/** Words that affirm or deny a flag. */
export interface FlagClaim {
  own: Stretch;
  flag: Flag;
  isAffirmed: boolean;
}

/** How many other words may stand among those of a key: "outdoor patio seating". */
const SLACK = 2;
const MAX_NAMESAKES = 50;
const ON_OFFER = wordSet("offer offers offered support supports supported available");
const QUALITY = /(?:ly|ed|ive|ous|ble|ent|free)$/;

export function flagClaimsIn(
  statement: Statement,
  inquiry: Inquiry,
  catalog: Catalog,
  synonyms: ReadonlyMap<Flag, Phrases>,
): FlagClaim[] {
  const { line } = statement;
  const header = inquiry.outline.header(line);
  const answer = header && answerAt(line.tokens, 0);
  if (header && answer !== undefined) {
    // A table names the flag in the column's heading, or else in the row's first cell.
    const own = { line, from: 0, to: line.tokens.length };
    const named = [header, inquiry.outline.parents(line).at(-1) ?? []].flat().flatMap((title) => {
      return flagsIn({ line: title, from: 0, to: title.tokens.length }, catalog, synonyms);
    });
    return named.slice(0, 1).map(({ flag }) => ({ own, flag, isAffirmed: answer }));
  }
  const claims = flagsIn(statement, catalog, synonyms).flatMap(({ own, flag }) => {
    // What is offered may still be switched off.
    if (flag.name.endsWith("abled") && isOffered(own, statement)) return [];
    const mayFollowBe = flag.group !== undefined || FUNCTION_WORDS.has(flag.words[0] as string);
    const isAffirmed = isOnlyQuality(flag)
      ? (predicationOf(own)?.isAffirmed ?? labelled(own))
      : polarityOf(own, statement, mayFollowBe || QUALITY.test(flag.words.at(-1) as string));
    return isAffirmed === undefined ? [] : { own, flag, isAffirmed };
  });
  // "From one with a lid to one without a lid" speaks of two records.
  return claims.filter(
    (one) => !claims.some(({ flag, isAffirmed }) => flag === one.flag && isAffirmed !== one.isAffirmed),
  );
}

function isOffered({ line: { tokens }, from, to }: Stretch, statement: Statement): boolean {
  return hasWord(tokens, ON_OFFER, statement.from, to + 3) || (from === 1 && lowerAt(tokens, 0) === "with");
}

/** `available` and `verified` are said of a record, which does not have them as it has a sauna. */
const isOnlyQuality = (flag: Flag) =>
  !flag.group && flag.words.length === 1 && /(?:ed|ble|ive|read|paid)$/.test(`${flag.words}`);

function labelled({ line: { tokens }, to }: Stretch): boolean | undefined {
  return lowerAt(tokens, to) === ":" ? answerAt(tokens, to + 1) : undefined;
}

function flagsIn({ line, from, to }: Stretch, catalog: Catalog, synonyms: ReadonlyMap<Flag, Phrases>) {
  if (catalog.flags.size === 0) return [];
  const found: { own: Stretch; flag: Flag }[] = [];
  for (let at = from; at < to; at++) {
    const word = squashed(line, at);
    const terms = [singular(word), singular(word + squashed(line, at + 1)), ...stemsIn({ line, from: at, to: at + 1 })];
    const flags = new Set(terms.flatMap((term) => catalog.flags.get(term)?.slice(-MAX_NAMESAKES) ?? []));
    for (const flag of [...flags, ...synonyms.keys()]) {
      const end = Math.max(endOf(flag, line, at, to), synonyms.get(flag)?.endAt(line.tokens, at) ?? -1);
      if (end > at) found.push({ own: { line, from: at, to: end }, flag });
    }
  }
  const said = stemsIn(whole(line));
  const named = found.filter(({ own, flag }) => isMeant(own, flag, said));
  return named.filter(({ own }) => {
    const isWithin = ({ from, to }: Stretch) => from <= own.from && own.to <= to && to - from > own.to - own.from;
    return !named.some((other) => isWithin(other.own));
  });
}

/** Whether a flag's words speak of that flag, and not of something else of the same name. */
function isMeant({ line: { tokens }, from }: Stretch, flag: Flag, said: ReadonlySet<string>): boolean {
  // "Street" and "lot" speak of parking only beside that word, while "casual" needs no "ambience".
  if (flag.group) return said.has(stemOfWord(flag.group)) || /(?:y|al|ic|ate|ive|ous)$/.test(`${flag.words}`);
  const before = tokens[from - 1];
  const members = flag.nodes[0]?.children;
  if (members?.some((node) => said.has(stemOfWord(`${node.key}`)))) return false;
  const form = verbFormOf(before?.lower ?? "");
  if (before?.kind !== "word" || FUNCTION_WORDS.has(before.lower) || (form && !form.gerund)) return true;
  // "A SIM card slot", "private parking" and "a welcoming ambience" are kinds that the record may not tell of.
  const isCompound = from > 1 && before.text !== before.lower;
  return !isCompound && !members && !(flag.nodes[0]?.value === null && /^an?$/.test(lowerAt(tokens, from - 2)));
}

function squashed(line: Line, at: number): string {
  const token = line.tokens[at];
  // A capital in the middle of a sentence marks a name, such as "State Street", unless the word is "WiFi" or "NFC".
  const isName = at > 1 && /^[A-Z][a-z]+$/.test(token?.text ?? "") && /^[A-Z\d]/.test(line.tokens[at - 1]?.text ?? "");
  return token?.kind === "punct" || isName ? "|" : (token?.lower.replace(/[-_.]/g, "") ?? "|");
}

/** Where a flag's words end if they start at `at`: run together, or in any order with a few others among them. */
function endOf({ words }: Flag, line: Line, at: number, limit: number): number {
  const joined = words.join("");
  let run = "";
  for (let to = at; to < at + words.length + 1 && to < limit; to++) {
    run += squashed(line, to);
    if (run === joined || (singular(run) === singular(joined) && !FUNCTION_WORDS.has(words[0] as string)))
      return to + 1;
  }
  const stems = words.map(stemOfWord);
  if (stems.length < 2 || shares(stems, FUNCTION_WORDS)) return -1;
  if (!stems.some((stem) => stemsIn({ line, from: at, to: at + 1 }).has(stem))) return -1;
  for (let to = at + 1; to <= Math.min(limit, at + stems.length + SLACK); to++) {
    const said = stemsIn({ line, from: at, to });
    if (stems.every((stem) => said.has(stem))) return to;
  }
  return -1;
}
