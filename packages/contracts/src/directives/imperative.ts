import { spanOf } from "@claimgate/text";
import { type Action, ADJUSTS, actionAt } from "../grammar/actions";
import { firstContentIndex } from "../grammar/openers";
import { type Part, partsAfter } from "../grammar/statements";
import { has, is, isChoice, REACH, SEQUENCERS, wordOf } from "../grammar/words";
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
  const isAsked = part.statement.question && !is(tokens[0], "maybe perhaps");
  if (part.subordinate || isAsked || (part.disclaimedFrom === 0 && part.pause === "")) return undefined;
  const at = firstContentIndex(tokens);
  const shape = certaintyOfCommand(part, at);
  if (!shape) return undefined;

  const openers = tokens.slice(0, at);
  const fresh = has(openers, "please just simply never always do kindly");
  if (shape !== "certain" && !fresh && isValueOfLabel(part)) return undefined;
  const ordered = part.links.includes("then") || openers.some(({ lower }) => SEQUENCERS.has(lower));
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

/** "Isolate, purge, ignite." */
function isInRunOfVerbs(part: Part): boolean {
  const run = [part, ...partsAfter(part, 2)];
  const opens = !part.previous || is(part.pause, ": —");
  return opens && run.length === 3 && run.every(isLoneVerb) && run.some(({ tokens }) => !wordOf(tokens[0])?.noun);
}

/** The main clause of a full sentence needs a verb, as a label or a table cell does not. */
function needsVerb({ statement, previous, pause, links }: Part): boolean {
  const isSentence = is(statement.tokens.at(-1), ". !") && statement.block.kind !== "cell";
  return isSentence && (!previous || previous.subordinate || is(pause, ": ; — #") || has(links, "so but"));
}

function readsAsVerb({ part, verb, rest }: Action, at: number): boolean {
  if (rest.length === 0) return false;
  const word = wordOf(part.tokens[at]);
  if (word?.usuallyVerb || ADJUSTS.has(verb) || isChoice(rest[0])) return true;
  const isOnlyClause = part.statement.parts.length === 1 && part.statement.block.kind === "paragraph";
  return (isOnlyClause && rest.length > 2 && has(rest, "the")) || !(word?.adjective || wordOf(rest[0])?.noun);
}

/** "Subject: filter SF-1" in a list of details. */
function isValueOfLabel({ pause, previous, statement }: Part): boolean {
  if (!is(pause, ": —") || statement.block.kind !== "item" || !previous || previous.tokens.length > 3) return false;
  const labelsStep = previous.tokens.some(({ kind, lower }) => kind === "number" || SEQUENCERS.has(lower));
  return !labelsStep && !has(previous.tokens, "step action tip last fix");
}
