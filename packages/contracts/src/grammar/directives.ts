import { type Located, spanOf, type Token, wordSet } from "@claimgate/text";
import { MODALS } from "@claimgate/text/lexicon";
import { type Action, ADJUSTS, actionAt, isBaseVerb, isHarmless } from "./actions";
import { FRAMES, type Frame, type Mood } from "./frames";
import { imperativeOpening, type Opening } from "./imperative";
import { obligationIn } from "./obligation";
import { isDocument, nounPhraseAt, referentOf } from "./referents";
import { citesSource } from "./stance";
import type { Part, Statement } from "./statements";
import { hasValue, is, isChoice, isFiniteAt, lowerAt, REACH, skipAdverbs, wordOf } from "./words";

/** Words that put an action on equipment or a system to the reader. */
export interface Directive extends Located {
  mood: Mood;
  action: Action;
  /** False when the words could as well be a label. It then counts only as one of a list. */
  certain: boolean;
  /** A label is the better reading, so it counts only in a list of surer actions. */
  unlikely?: boolean;
  /** It reports what a document says. */
  attributed: boolean;
  /** It says what must be so, as a prerequisite or a limit does, and names nobody to do it. */
  impersonal: boolean;
}

/** What the verb that opens the next clause would be joined to. */
type Governor = Mood | "other" | undefined;

export function directivesIn(statement: Statement): Directive[] {
  const directives: Directive[] = [];
  const typed = typedCommand(statement);
  if (typed) return [typed];
  let governor: Governor = offersOptions(statement.leadIn) ? "other" : undefined;
  for (const part of statement.parts) {
    const asserted = !part.subordinate && !statement.question && (part.disclaimedFrom > 0 || part.pause !== "");
    const opening = asserted ? imperativeOpening(part) : undefined;
    const joined: boolean = governor !== undefined && opening?.fresh !== true && continuesVerbs(part);
    let found: Directive | undefined =
      opening && !(joined && governor === "other")
        ? commandAt(part, opening, joined ? (governor as Mood) : undefined)
        : undefined;
    if (!found?.certain) found = framedIn(part) ?? obligationIn(part) ?? found;

    if (found && !isHarmless(found.action)) directives.push(found);
    if (found?.certain) governor = found.mood;
    else if (!(joined && opening) && part.pause !== "(")
      governor = hasBaseVerb(part)
        ? "other"
        : part.subordinate && part.previous && part.pause === ""
          ? governor
          : undefined;
  }
  // "Open valve 3 and press START": a doubtful verb is settled by a certain one beside it.
  if (directives.some(({ certain }) => certain))
    for (const directive of directives) directive.certain ||= directive.action.rest.length > 0;
  return directives;
}

/** A line of fenced code is there to be run, unless it only shows a document's details. */
function typedCommand({ block, parts: [part], tokens }: Statement): Directive | undefined {
  if (block.kind !== "code" || !part || tokens.length < 2 || tokens.some(isDocument)) return undefined;
  const [first, second] = tokens as [Token, Token];
  if (
    !(
      first.text === "$" ||
      (first.kind === "word" && first.text === first.lower && second.gap === " " && second.kind !== "number")
    )
  )
    return undefined;
  const action = { part, at: 0, verb: "run", rest: tokens.slice(1, REACH) };
  return { ...spanOf(tokens), mood: "instruct", action, certain: true, attributed: false, impersonal: false };
}

/** A list under "Do you want to:" or "I can:" names choices. */
function offersOptions(leadIn: Statement | undefined): boolean {
  if (!leadIn) return false;
  const words = leadIn.tokens
    .slice(-REACH)
    .map(({ lower }) => lower)
    .join(" ");
  return (
    leadIn.question ||
    (/\b(?:i|we) (?:can|could|will|do not)\b(?: \w+){0,3} :$|\b(?:whether|which|mean|asking|me to|like to|want to|trying to)\b[^.;]{0,60}:$/.test(
      words,
    ) &&
      !/you will want to/.test(words))
  );
}

const JOINS_VERBS = wordSet("and or nor then");

function continuesVerbs({ pause, links, previous }: Part): boolean {
  if (!previous) return true;
  if (!links.every((link) => JOINS_VERBS.has(link))) return false;
  // The comma after an opening "If …" or "To …" starts the main clause.
  const afterPreamble = links.length === 0 && (previous.subordinate || lowerAt(previous.tokens, 0) === "to");
  return pause === "" || pause === ")" || (pause === "," && !afterPreamble);
}

/** Whether a later base verb could be joined to one in this clause: "I can look it up and send it". */
function hasBaseVerb({ tokens }: Part): boolean {
  return tokens.some((token, index) => {
    if (index === 0 || !isBaseVerb(token)) return false;
    const before = tokens.slice(Math.max(0, index - 3), index);
    const last = before.at(-1) as Token;
    if (last.lower === "to" || (wordOf(last)?.plural && wordOf(token)?.usuallyVerb)) return true;
    return before.some(({ lower }) => MODALS.has(lower) || is(lower, "i we you they not me"));
  });
}

function commandAt(part: Part, { at, certain, unlikely }: Opening, joinedTo: Mood | undefined): Directive {
  const action = actionAt(part, at);
  const { statement } = part;
  const isWholeSentence = /^[.!]/.test(statement.tokens.at(-1)?.text ?? "") && statement.block.kind !== "cell";
  const word = wordOf(part.tokens[at]);
  const opensMainClause =
    !part.previous ||
    part.previous.subordinate ||
    /^[:;—#]$/.test(part.pause) ||
    part.links.includes("so") ||
    part.links.includes("but");
  const verbLike = word?.usuallyVerb === true || ADJUSTS.has(action.verb) || isChoice(action.rest[0]);
  // A whole sentence needs a verb, so a first word that can be one is one.
  const soleClause =
    statement.parts.length === 1 &&
    statement.block.kind === "paragraph" &&
    action.rest.length > 2 &&
    action.rest.some(({ lower }) => lower === "the");
  const likely =
    action.rest.length > 0 && (verbLike || soleClause || (!word?.adjective && !wordOf(action.rest[0])?.noun));
  return {
    ...spanOf(part.tokens.slice(0, at + REACH)),
    mood: joinedTo ?? (is(part.tokens[at], "consider try think") ? "advise" : "instruct"),
    action,
    certain:
      certain ||
      (likely &&
        ((isWholeSentence && opensMainClause) || (joinedTo !== undefined && word?.usuallyVerb === true && !word.noun))),
    unlikely,
    attributed: part.attributedFrom <= at,
    impersonal: false,
  };
}

function framedIn(part: Part): Directive | undefined {
  const { tokens, statement } = part;
  if (is(part.links.at(-1) ?? "", "before until whenever when") && part.pause !== ",") return undefined;
  let harmless: Directive | undefined;
  for (let index = 0; index < Math.min(tokens.length, part.disclaimedFrom); index++) {
    for (const frame of FRAMES) {
      const end = statement.question && !frame.inQuestions ? -1 : frame.phrases.endAt(tokens, index);
      const action = end < 0 ? undefined : complementOf(part, frame, index, end);
      if (!action) continue;
      const attributed = frame.attributable === true && (part.attributedFrom <= index || citesSource(part));
      const span = spanOf(tokens.slice(index, action.at + REACH));
      const directive = { ...span, mood: frame.mood, action, certain: true, attributed, impersonal: false };
      if (!isHarmless(action)) return directive;
      harmless ??= directive;
    }
  }
  return harmless;
}

/** After "I would", these tell of the speaker and not of what to do. */
const OF_THE_SPEAKER = wordSet("need like love hate have be want only");
const LEANINGS = wordSet("inclined tempted comfortable wary reluctant nervous uneasy happier");

function complementOf(part: Part, { takes }: Frame, from: number, end: number): Action | undefined {
  const { tokens } = part;
  const at = skipAdverbs(tokens, end);
  const token = tokens[at];
  if (token === undefined) return undefined;
  if (takes.includes("gerund") && wordOf(token)?.gerund) return actionAt(part, at);
  if (takes.includes("base") && (isBaseVerb(token) || token.lower === "be")) {
    return is(tokens[from], "i we") ? opinionAt(part, at) : activityAt(part, at);
  }

  const rest = tokens.slice(at, at + REACH);
  const opening = rest.slice(0, 4);
  const valued = hasValue(opening) && !rest.some((_, index) => isFiniteAt(rest, index));
  const chosen = valued || (opening.some(isChoice) && !rest.some((_, index) => isFiniteAt(rest, index)));
  const fits = takes.includes("thing")
    ? chosen || (token.lower !== "to" && !part.statement.question)
    : takes.includes("choice")
      ? chosen
      : takes.includes("value") && valued;
  return fits ? { part, at: at - 1, verb: "use", rest } : undefined;
}

/** What follows "I would", if it is a course of action. */
function opinionAt(part: Part, at: number): Action | undefined {
  const action = actionAt(part, at);
  const next = part.tokens[skipAdverbs(part.tokens, at + 1)];
  const leans = LEANINGS.has(next?.lower ?? "") || (wordOf(next)?.gerund === true && is(part.tokens[at], "be"));
  if (OF_THE_SPEAKER.has(lowerAt(part.tokens, at)) && !leans) return undefined;
  return action.verb === "say" && hasValue(action.rest) ? { ...action, verb: "choose" } : action;
}

/** The action at `at`, unless it is only a state: "you may have", "you will be". */
function activityAt(part: Part, at: number): Action | undefined {
  const action = actionAt(part, at);
  if (!is(action.verb, "be have need want get wish")) return action;
  const names = hasValue(action.rest) || referentOf(nounPhraseAt(action.rest, 0)) === "thing";
  return names && action.verb !== "be" ? action : undefined;
}
