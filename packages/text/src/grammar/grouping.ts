import { clausesOf } from "../clauses";
import { NEGATORS, PREPOSITIONS, SUBJECT_PRONOUNS } from "../en/closed-classes";
import type { Token } from "../reading";
import { lowerAt, type Tokens } from "../tokens";
import { wordSet } from "../word-set";
import { mainClauseOf } from "./complement";
import { type Phrase, type Predicate, resumedPredicateOf } from "./predicate";

/** A clause with the verbless phrases around it, which is as much as one claim can speak of. */
export interface Group extends Phrase {
  /** The mark and the conjunctions that open it. */
  pause: string;
  links: readonly string[];
  predicate: Predicate | undefined;
}

const CONDITIONS = wordSet("if unless whether once until when whenever");
/** These open a new statement even with no verb after them. */
const BREAKS = wordSet("but so because although though whereas while however which since if unless whether until when");
/** A phrase with one of these says something, though it has no verb. */
const QUANTIFIERS = wordSet("zero only all");
/** A longer statement is cut here, so that one endless sentence still takes linear time. */
const MAX_TOKENS = 120;

const isSubject = (word: string) => SUBJECT_PRONOUNS.has(word) || word === "there" || word === "that";
const quantifies = ({ lower }: Token) =>
  QUANTIFIERS.has(lower) || (NEGATORS.has(lower) && !/^n(?:or|either)$/.test(lower));

export function isCondition({ links, from, predicate }: Group, tokens: Tokens): boolean {
  const narrates = links.includes("when") && lowerAt(tokens, from) === "i";
  // "Let me know which looks good" leaves that open, as "whether" would.
  if (links.includes("which") && /^(?:know|me)$/.test(lowerAt(tokens, from - 2))) return true;
  // "After it has shipped" looks ahead, but not "after the check, there are none".
  if (links.includes("after") && predicate?.subject?.from === from && lowerAt(tokens, from) !== "i") return true;
  return !narrates && (links.some((link) => CONDITIONS.has(link)) || lowerAt(tokens, from) === "should");
}

/** Joins a clause that has no verb, such as an item of a list or "In May,", to its neighbour. */
export function groupsOf(tokens: Tokens): Group[] {
  const groups: Group[] = [];
  const clauses = clausesIn(tokens);
  let waiting = false;
  let opening = { from: 0, to: 0 };
  for (const [index, clause] of clauses.entries()) {
    const { from, to, links, pause } = clause;
    const last = groups.at(-1);
    const first = lowerAt(tokens, from);
    const negates = tokens.slice(from, to).some(quantifies);
    // A few words before a colon are a label, even if one of them could be a verb.
    const isLabel = index === 0 && to - from <= 4 && clauses[1]?.pause === ":" && !isSubject(first);
    if (isLabel) clause.predicate = undefined;
    if (
      waiting &&
      last &&
      /^[,)]$/.test(pause) &&
      links.length === 0 &&
      !PREPOSITIONS.has(lowerAt(tokens, last.from))
    ) {
      clause.predicate = resumedPredicateOf(tokens, opening, clause) ?? clause.predicate;
    }
    const verb = clause.predicate !== undefined;
    // "Until 14:30" says how long, and sets no condition.
    const isDeadline = links.includes("until") && !verb && tokens[from]?.kind === "number";
    const breaksAt = (link: string) =>
      BREAKS.has(link) &&
      !isDeadline &&
      (link === "since" ? verb && (pause !== "" || !last) : verb || link !== "whether");
    // "I checked the log, and nobody called" has two subjects, though the second clause may show no verb.
    const breaks = pause === ";" || pause === "\n" || links.some(breaksAt) || (links.includes("and") && negates);
    const isAlternative = links.includes("or") || links.includes("nor");
    const continues =
      links.includes("since") || (isAlternative ? !isSubject(first) : !verb && !negates && pause !== "—");
    if (
      last &&
      !breaks &&
      to - last.from < MAX_TOKENS &&
      (waiting || continues || extendsNegative(clause, last, tokens))
    ) {
      last.to = to;
      last.predicate ??= clause.predicate;
      waiting &&= !verb && !negates;
    } else {
      groups.push(clause);
      opening = { from, to };
      waiting = !verb && !negates && !isCondition(clause, tokens);
    }
  }
  return groups;
}

/** "Not once", and the list of "nobody called, not Ana and not Bo", say how far a negative reaches. */
function extendsNegative(group: Group, last: Group, tokens: Tokens): boolean {
  if (group.links.includes("once")) return /^(?:not|never)$/.test(lowerAt(tokens, last.to - 1));
  const spellsOut = lowerAt(tokens, group.from + 1) === "even" || /^no./.test(lowerAt(tokens, last.from));
  return !group.predicate && lowerAt(tokens, group.from) === "not" && spellsOut;
}

function clausesIn(tokens: Tokens): Group[] {
  const clauses: Group[] = [];
  let at = 0;
  for (const { tokens: words, pause, links } of clausesOf({ tokens: tokens as Token[] })) {
    const start = tokens.indexOf(words[0] as Token, at);
    at = tokens.indexOf(words.at(-1) as Token, start) + 1;
    for (let from = start; from < at; from += MAX_TOKENS) {
      const to = Math.min(at, from + MAX_TOKENS);
      // The new keys come first: added after a spread, they would give each clause a shape of its own in V8.
      clauses.push({ pause, links, ...mainClauseOf(tokens, { from, to }) });
    }
  }
  return clauses;
}
