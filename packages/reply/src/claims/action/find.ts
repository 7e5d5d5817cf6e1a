import { type Located, spanOf, type Token, wordSet } from "@claimgate/text";
import {
  definePatterns,
  hasWord,
  type Line,
  lowerAt,
  type NameOf,
  type Outline,
  preceding,
  type Statement,
  termClass,
  verbFormOf,
} from "@claimgate/text/internal";
import { isAffirmed } from "./said";
import { type Slots, slotsOf } from "./slots";
import { type DeedVerb, deedVerbOf, lemmasOf } from "./verbs";
import { type Voice, type Voiced, voiceAt } from "./voice";

/** A reply's word that something was done. */
export interface ActionClaim extends Slots {
  span: Located;
  verb: DeedVerb;
  /** The verb as it is written, in lower case. */
  word: string;
  /** `done` names no deed of its own: "Done!", "It went through". */
  voice: Voice | "done";
  /** It stresses the outcome, with "successfully" or "now". */
  isStressed: boolean;
  /** It was done to something of the user's: "to your plan". */
  isForUser: boolean;
  /** "But" follows it. */
  isQualified: boolean;
}

const CUES = definePatterns({
  done: [
    "^ done ./!/,/—/–/-",
    "^ done <end>",
    "^ all done/set",
    "it/that/everything is all/now? done/set/sorted ./!/,/—",
    "you are all set",
    "is/was/been taken care of",
  ],
  succeeded: ["was/were/is successful", "went/gone through", "is/are now? complete ./!/,/and"],
  switched: ["is/are now on/off ./!/,/and"],
  changed: ["now contains/has/includes/reflects", "is/are now"],
  told: ["i have? also/just/already? let ... know"],
});

const MARKS = definePatterns({
  /** What is done to the reply's own text, or in the assistant's head. */
  inReply: [
    "below/above/here",
    "this/my reply/response/answer/message",
    "in mind",
    "~make sure/a/an note/mistake/error/assumption",
  ],
  /** Someone else's word, or a guess. */
  hearsay: [
    "says/said/states/shows/showed/~indicate/mentions/suggests/according/seems/appears/apparently",
    "~say/~state/~show/~mention/~report/~inform/notes/noted you? that",
    "~look like",
    "~see/~find/~notice that",
  ],
  by: ["by"],
  yours: ["to/on/from your"],
  past: ["ago/already/originally/previously/yesterday", "last week/month/year/time/night"],
});

/** The cues that tell of a deed without its verb, each with the verb and the voice that it stands for. */
const IDIOMS: Record<NameOf<typeof CUES>, [string, ActionClaim["voice"]]> = {
  done: ["complete", "done"],
  succeeded: ["complete", "state"],
  switched: ["turn", "state"],
  changed: ["complete", "history"],
  told: ["notify", "own"],
};

const TAKES_INFINITIVE = wordSet("to did");
const FINDS = wordSet("found see will would can");
const RELATIVES = wordSet("that which who");
const OPENS_CLAUSE = wordSet("that this it there you with");
const STRESS = wordSet("successfully now");
const LEADS_TO_DEEDS = wordSet("i done completed actions");
const ERRANDS = termClass("task request step instruction ask both");
const MAX_WORDS = 60;

/** The claims of a reply that something was done, up to just past `limit`. `toolVerbs` count as verbs of doing. */
export function actionsIn(
  lines: readonly Line[],
  outline: Outline,
  toolVerbs: ReadonlySet<string>,
  limit: number,
): ActionClaim[] {
  const found = lines
    .flatMap((line) => (line.sentence.block.cell ? [] : verbsIn(line, outline, toolVerbs)))
    .slice(0, limit + 1);
  return found.flatMap((each, index) => claimOf(each, found[index + 1], outline) ?? []);
}

interface Found {
  at: number;
  verb: DeedVerb;
  voice: ActionClaim["voice"];
  from: number;
  statement: Statement;
}

function verbsIn(line: Line, outline: Outline, toolVerbs: ReadonlySet<string>): Found[] {
  const { tokens } = line;
  const found: Found[] = [];
  const statementOf = (at: number) => outline.statementAt(line, at) as Statement;
  let earlier: Voiced | undefined;
  for (let at = 0; at < tokens.length; at++) {
    const { kind, lower } = tokens[at] as Token;
    const form = kind === "word" ? verbFormOf(lower) : undefined;
    if (!form?.past && !form?.participle && !TAKES_INFINITIVE.has(lowerAt(tokens, at - 1))) continue;
    const lemma = lemmasOf(lower).find((each) => toolVerbs.has(each));
    const verb = deedVerbOf(lower) ?? (lemma ? { lemma, classes: [] } : undefined);
    const voiced = verb && voiceAt(tokens, at, earlier);
    // "I confirmed that it flew" tells of a look.
    if (!verb || !voiced || (verb.lemma === "confirm" && OPENS_CLAUSE.has(lowerAt(tokens, at + 1)))) continue;
    earlier = isAffirmed(statementOf(at), at) ? voiced : undefined;
    if (earlier) found.push({ at, verb, ...voiced, statement: statementOf(at) });
  }
  const idioms = CUES.matchAll(tokens);
  if (idioms.length === 0) return found;
  const heads = new Set(found.map(({ at }) => at));
  for (const { name, from, to } of idioms) {
    const [lemma, voice] = IDIOMS[name];
    if (!isAffirmed(statementOf(from), from)) continue;
    // In "is now booked", the verb has been found.
    if (name === "changed" && ([0, 1, 2].some((step) => heads.has(to + step)) || heads.has(from + 1))) continue;
    const at = name === "told" || name === "switched" ? from + 1 : to - 1;
    heads.add(at);
    found.push({ at, verb: deedVerbOf(lemma) as DeedVerb, voice, from, statement: statementOf(from) });
  }
  return found.sort((a, b) => a.at - b.at);
}

function claimOf({ at, verb, voice, from, statement }: Found, next: Found | undefined, outline: Outline) {
  const { line } = statement;
  const { tokens } = line;
  const isActive = voice === "own" || voice === "listed" || voice === "done" || lowerAt(tokens, from) === "we";
  // "The items that were returned" picks some things out, and tells no news of them.
  if (!isActive && RELATIVES.has(lowerAt(tokens, from - 1)) && from > 1) return undefined;
  const start = Math.max(isActive ? from : subjectStart(statement, from, outline), at - MAX_WORDS);
  const limit = next && next.from > at && next.statement === statement ? next.from : statement.to;
  let end = voice === "done" ? at + 1 : Math.max(at + 1, Math.min(limit, at + MAX_WORDS));
  while (end > start + 1 && (tokens[end - 1]?.kind === "punct" || lowerAt(tokens, end - 1) === "and")) {
    if (/^["')\]]$/.test(lowerAt(tokens, end - 1))) break;
    end--;
  }
  const cues = MARKS.namesIn(tokens.slice(start, end));
  const isHearsay = voice !== "own" && MARKS.namesIn(preceding(tokens, at, MAX_WORDS)).has("hearsay");
  const isStressed = hasWord(tokens, STRESS, Math.max(from, start), at + 2);
  let held = voice;
  // With no date and no doer, "The file was renamed" may be news.
  const isDated = cues.has("by") || line.figures.some((figure) => figure.kind === "date" && figure.from > at);
  if (voice === "history" && verb.lemma !== "complete") held = isStressed ? "news" : isDated ? voice : "state";
  if (isHearsay || (cues.has("past") && voice !== "own") || (voice === "listed" && !isOwnList(line, outline)))
    held = "history";
  const slots = slotsOf(line, { from: start, to: end }, at, isActive);
  // "I have completed the task you requested" says no more than "Done!".
  if (held === "own" && /^(?:complete|perform)$/.test(verb.lemma) && slots.thing.every((term) => ERRANDS.has(term))) {
    held = "done";
    slots.thing = [];
  }
  return {
    ...slots,
    span: spanOf(tokens.slice(start, end)),
    verb,
    word: lowerAt(tokens, at),
    voice: held,
    isStressed,
    isQualified:
      next?.statement.line !== line &&
      lowerAt(tokens, statement.to + (lowerAt(tokens, statement.to) === "," ? 1 : 0)) === "but",
    isForUser: cues.has("yours"),
    isInReply: cues.has("inReply"),
  };
}

/** A passive's subject may hold clauses of its own, and then begins in an earlier statement. */
function subjectStart(statement: Statement, auxiliary: number, outline: Outline): number {
  const { tokens } = statement.line;
  // What stands before the subject, as in "Good news: your", is no part of it.
  for (let at = auxiliary - 1; at > statement.from; at--)
    if (/^[,:—–] (?:your|you|it)$/.test(`${lowerAt(tokens, at - 1)} ${lowerAt(tokens, at)}`)) return at;
  if (statement.from < auxiliary) return statement.from;
  return outline.statementAt(statement.line, Math.max(0, auxiliary - 1))?.from ?? 0;
}

/** A changelog or a CV lists deeds too. Those of the assistant open the reply, or follow its word that it did them. */
function isOwnList(line: Line, outline: Outline): boolean {
  const lead = outline.leadIn(line);
  if (lead) return hasWord(lead.tokens, LEADS_TO_DEEDS) && !hasWord(lead.tokens, FINDS);
  return line.sentence.block === outline.reading.blocks[0] || line.sentence.block.tokens[0]?.kind === "symbol";
}
