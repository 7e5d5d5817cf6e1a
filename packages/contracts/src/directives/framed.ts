import { spanOf, wordSet } from "@claimgate/text";
import { type Action, actionAt, isBaseVerb } from "../grammar/actions";
import { citesSource } from "../grammar/attribution";
import { isHarmless } from "../grammar/harmless";
import { referentAt } from "../grammar/referents";
import type { Part } from "../grammar/statements";
import {
  finiteVerbFrom,
  hasValue,
  is,
  isChoice,
  isFunctionWord,
  lowerAt,
  PARTICLES,
  REACH,
  skipAdverbs,
  wordOf,
} from "../grammar/words";
import type { Directive } from "./directive";
import { FRAMES, type Frame, OPENS_A_FRAME } from "./frames";

/** The directive that a frame such as "you'll want to" or "it's worth" makes of a clause. */
export function framedIn(part: Part): Directive | undefined {
  const { tokens, statement } = part;
  if (is(part.links.at(-1), "before until whenever when") && part.pause !== ",") return undefined;
  let harmless: Directive | undefined;
  for (let index = 0; index < Math.min(tokens.length, part.disclaimedFrom); index++) {
    if (OPENS_A_FRAME.endAt(tokens, index) < 0) continue;
    for (const frame of FRAMES) {
      const end = statement.question && !frame.inQuestions ? -1 : frame.phrases.endAt(tokens, index);
      const action = end < 0 ? undefined : complementOf(part, frame, index, skipAdverbs(tokens, end));
      if (!action) continue;
      const attributed = frame.attributable === true && (part.attributedFrom <= index || citesSource(part));
      const span = spanOf(tokens.slice(index, action.at + REACH));
      const directive: Directive = { mood: frame.mood, action, certainty: "certain", attributed, ...span };
      if (!isHarmless(action)) return directive;
      harmless ??= directive;
    }
  }
  return harmless;
}

function complementOf(part: Part, frame: Frame, frameAt: number, at: number): Action | undefined {
  const { tokens } = part;
  const token = tokens[at];
  if (token === undefined) return undefined;
  if (frame.takes.includes("gerund") && wordOf(token)?.gerund) return actionAt(part, at);
  // Where only a verb can stand, a noun is being used as one: "why not rod out the line".
  const isConverted =
    !isFunctionWord(token) && (PARTICLES.has(lowerAt(tokens, at + 1)) || is(tokens[at + 1], "the it"));
  if (
    frame.takes.includes("base") &&
    (isBaseVerb(token) || token.lower === "be" || (isConverted && !wordOf(token)?.verb && !wordOf(token)?.adjective))
  ) {
    return is(tokens[frameAt], "i we") ? opinionAt(part, at) : activityAt(part, at);
  }
  return thingAt(part, frame, at);
}

/** After "I would", these tell of the speaker and not of what to do. */
const OF_THE_SPEAKER = wordSet("need like love hate have be want only");
const LEANINGS = wordSet("inclined tempted comfortable wary reluctant nervous uneasy happier");

/** What follows "I would", if it is a course of action. */
function opinionAt(part: Part, at: number): Action | undefined {
  const { tokens } = part;
  const next = skipAdverbs(tokens, at + 1);
  const leans = LEANINGS.has(lowerAt(tokens, next)) || (is(tokens[at], "be") && wordOf(tokens[next])?.gerund);
  if (OF_THE_SPEAKER.has(lowerAt(tokens, at)) && !leans) return undefined;
  const action = actionAt(part, at);
  // "I'd be overstepping" and "I'd point you to…" are about the conversation.
  if (leans ? action.rest.length === 0 && action.at > at : is(action.rest[0], "you")) return undefined;
  return action.verb === "say" && hasValue(action.rest) ? { ...action, verb: "choose" } : action;
}

/** The action at `at`, unless it is only a state: "you may have", "you will be". */
function activityAt(part: Part, at: number): Action | undefined {
  const action = actionAt(part, at);
  if (is(action.verb, "be find") || (action.verb === "do" && is(action.rest[0], "well better best"))) return undefined;
  if (!is(action.verb, "have need want get wish")) return action;
  const wantsThing = is(action.verb, "need want") && referentAt(action.rest) === "thing";
  const causes = is(action.verb, "have get") && action.rest.slice(1, 4).some((token) => wordOf(token)?.participle);
  return hasValue(action.rest) || wantsThing || (causes && !is(action.rest[0], "no everything")) ? action : undefined;
}

/** "I recommend 120" is read as "use 120". */
function thingAt(part: Part, { takes }: Frame, at: number): Action | undefined {
  const rest = part.tokens.slice(at, at + REACH);
  const isPhrase = finiteVerbFrom(rest, 0) < 0;
  const isValue = isPhrase && hasValue(rest.slice(0, 4));
  const isChosen = isValue || (isPhrase && rest.slice(0, 4).some(isChoice));
  const isThing = isChosen || !(is(rest[0], "to on about") || part.statement.question);
  const fits = takes.some(
    (kind) => (kind === "value" && isValue) || (kind === "choice" && isChosen) || (kind === "thing" && isThing),
  );
  return fits ? { part, at: at - 1, verb: "use", rest } : undefined;
}
