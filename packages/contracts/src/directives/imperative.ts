import { spanOf } from "@claimgate/text";
import { hasWord } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import { type Action, ADJUSTS, actionAt, OPERATES } from "../reading/actions";
import { type Part, partsAfter } from "../reading/part";
import { followsPreamble } from "../reading/preamble";
import { before, firstContentIndex, has, is, isChoice, lemmaOf, REACH, SEQUENCERS } from "../reading/words";
import type { Directive, Mood } from "./directive";
import { certaintyOfCommand } from "./verb-or-noun";

/** A clause that opens with a base verb. */
export interface Imperative extends Directive {
  /** "Please", "just" or "don't" starts a new command, whatever came before. */
  fresh: boolean;
  /** The same words, read as one more verb of an earlier directive. */
  joinedTo(mood: Mood): Directive;
}

export function imperativeIn(part: Part): Imperative | undefined {
  const { tokens } = part;
  const isAsked = part.line.question && !is(tokens[0], "maybe perhaps");
  if (
    part.subordinate ||
    isAsked ||
    (part.line.runsOn && !part.previous) ||
    (part.disclaimedFrom === 0 && part.pause === "")
  )
    return undefined;
  const at = firstContentIndex(tokens);
  const shape = certaintyOfCommand(part, at);
  if (!shape) return undefined;

  const openers = before(tokens, at);
  const fresh = has(openers, "please just simply never always do kindly");
  if (shape !== "certain" && !fresh && isValueOfLabel(part)) return undefined;
  const ordered = part.links.includes("then") || hasWord(openers, SEQUENCERS);
  const action = actionAt(part, at);
  const certain =
    fresh || isInRunOfVerbs(part) || (ordered && shape === "possible") || (needsVerb(part) && readsAsVerb(action, at));
  const { start, end } = spanOf(tokens.slice(0, at + REACH));
  const directive: Directive = {
    start,
    end,
    mood: is(tokens[at], "consider try think") ? "advise" : "instruct",
    action,
    certainty: certain ? "certain" : shape,
    attributed: part.attributedFrom <= at,
  };
  const onlyVerb = wordOf(tokens[at])?.noun === false && wordOf(tokens[at])?.usuallyVerb && action.rest.length > 0;
  return {
    fresh,
    joinedTo: (mood) => ({ ...directive, mood, ...(onlyVerb && { certainty: "certain" }) }),
    ...directive,
  };
}

const isLoneVerb = (part: Part | undefined) => part?.tokens.length === 1 && wordOf(part.tokens[0])?.base === true;

/** "Isolate, purge, ignite", "press and hold", "add or update the tags". */
function isInRunOfVerbs(part: Part): boolean {
  const run = [part, ...partsAfter(part, 2)];
  const opens = !part.previous || is(part.pause, ": —") || followsPreamble(part);
  const [first = "", second = ""] = run.map(({ tokens }) => tokens[0]?.lower);
  const [one, other] = run.map(({ tokens }) => wordOf(tokens[0]));
  const sharesObject = !part.previous && other?.base && other.usuallyVerb && !isLoneVerb(part.next);
  const isPair =
    isLoneVerb(part) &&
    part.next?.pause === "" &&
    (OPERATES.has(first) || one?.usuallyVerb) &&
    (OPERATES.has(second) || sharesObject);
  if (opens && isPair && !part.line.isLabel && !part.next?.predicate?.subject) return true;
  return opens && run.length === 3 && run.every(isLoneVerb) && run.some(({ tokens }) => !wordOf(tokens[0])?.noun);
}

/** The main clause of a full sentence needs a verb, as a label or a table cell does not. */
function needsVerb(part: Part): boolean {
  const { line, previous, pause, links } = part;
  const { block, tokens, leadIn } = line;
  const standsAlone =
    block.kind === "paragraph" &&
    !leadIn &&
    !line.isLabel &&
    (tokens.length > 2 || OPERATES.has(lemmaOf(tokens[0]))) &&
    tokens.slice(0, 4 * REACH).every(({ gap, text }, at) => text !== ":" && (at === 0 || gap !== "\n"));
  // The full stop may stand inside a label's quotation marks, unless the label is all there is.
  const last = tokens.at(is(tokens.at(-1), '"') && !is(tokens[0], '"') ? -2 : -1);
  const isSentence = standsAlone || (is(last, ". !") && block.kind !== "cell");
  // What follows "include:" is a list of things.
  if (pause === ":" && is(lemmaOf(previous?.tokens.at(-1)), "include cover are following")) return false;
  return (
    isSentence &&
    (!previous || previous.subordinate || followsPreamble(part) || is(pause, ": ; — #") || has(links, "so but"))
  );
}

function readsAsVerb({ part, verb, rest }: Action, at: number): boolean {
  if (rest.length === 0) return false;
  const word = wordOf(part.tokens[at]);
  if ((word?.usuallyVerb && !word.adjective) || ADJUSTS.has(verb) || isChoice(rest[0])) return true;
  // "Prompt repairs, new seals and training have helped" finds its verb further on.
  if (
    partsAfter(part, 5).some(
      ({ predicate, links, pause }) =>
        predicate?.subject && (has(links, "and or") || (word?.adjective && links.length === 0)) && !is(pause, "; —"),
    )
  )
    return false;
  if (word?.usuallyVerb || (OPERATES.has(verb) && part.line.block.kind === "paragraph" && !part.line.isLabel))
    return true;
  const isOnlyClause = part.line.parts.length === 1 && part.line.block.kind === "paragraph";
  if (isOnlyClause && rest.length > 2 && has(rest, "the")) return true;
  // With no full stop, "Provision for income taxes" is a heading.
  return !(word?.adjective || wordOf(rest[0])?.noun) && /[.!"]/.test(part.line.tokens.at(-1)?.text ?? "");
}

/** "Subject: filter SF-1" in a list of details. */
function isValueOfLabel({ pause, previous, line }: Part): boolean {
  if (!is(pause, ": —") || line.block.kind !== "item" || !previous || previous.tokens.length > 3) return false;
  const labelsStep = previous.tokens.some(({ kind, lower }) => kind === "number" || SEQUENCERS.has(lower));
  return !labelsStep && !has(previous.tokens, "step action tip last fix");
}
