import { type Located, spanOf, type Token } from "@claimgate/text";
import { wordOf } from "@claimgate/text/lexicon";
import { OPERATES } from "../reading/actions";
import type { Part, ProseLine } from "../reading/part";
import { isName, isPerson } from "../reading/referents";
import { has, is, isControlLabel, isValueAt, REACH } from "../reading/words";
import { ORDERING, sequencersIn, type Told, toldIn } from "./voices";

// A method and a description share a voice. What sets a method apart is that it is timeless, that nobody in particular
// does it, and that it works on things. Whether the actions add up to one is for the rule to say.

/** An action told in the timeless present: "the inlet is closed", "the operator opens it". */
export interface Narrated extends Located {
  verb: string;
  part: Part;
  /** The verb is one of working equipment or a system. */
  operates: boolean;
  /** Its sentence counts off an order: "first", "then", "after which". */
  sequenced: boolean;
  /** Its own clause is placed in time, if only by "once" or "before". */
  ordered: boolean;
  /** It gives a value, a control's label, a means, a purpose or an effect, so it is of use by itself. */
  specific: boolean;
}

export function narrationIn(line: ProseLine): Narrated[] {
  if (line.question || tellsOfEvents(line)) return [];
  const found: Narrated[] = [];
  const marks = sequencersIn(line.tokens);
  let voice: Told["voice"] | undefined;
  for (const part of line.parts) {
    // "If you hold RESET, the fault clears" supposes nothing: it gives the method.
    const isTrial = part.links.includes("if") && is(part.tokens[0], "you");
    let told = toldIn(part, voice);
    if (told && !isTrial && told.action.at >= part.disclaimedFrom) told = undefined;
    if (part.pause !== "(" && (told || part.tokens.length > 1)) voice = told?.voice;
    if (!told) continue;
    const { at, verb, rest } = told.action;
    found.push({
      verb,
      part,
      operates:
        OPERATES.has(verb) ||
        told.gives === "effect" ||
        marks > 1 ||
        !wordOf(part.tokens[at])?.verb ||
        (is(rest[0], "up down off out back") && !is(rest[1], "to")),
      sequenced: marks > 0,
      ordered:
        (has(part.links, ORDERING) && !contrasts(part)) || sequencersIn([...loneWordBefore(part), ...part.tokens]) > 0,
      specific: told.gives !== undefined || followsPurpose(part) || (verb !== "set" && givesSetting(rest)),
      ...spanOf(part.tokens.slice(0, at + REACH)),
    });
  }
  return found;
}

/** "…to 40 Nm", "…for ten seconds", "…RESET". A figure further off describes something else. */
function givesSetting(rest: readonly Token[]): boolean {
  const sets = (token: Token, at: number) => isValueAt(rest, at) || isControlLabel(token);
  return rest.slice(0, 6).some((token, at) => sets(token, at) && (at === 0 || is(rest[at - 1], "to at for the")));
}

/** The first main clause is in the past, or is about someone in particular. */
function tellsOfEvents({ parts, tokens }: ProseLine): boolean {
  const main = parts.find(({ predicate, subordinate }) => predicate && !subordinate);
  if (!main?.predicate) return false;
  const { subject, verb } = main.predicate;
  const words = subject ? main.tokens.slice(subject.from, subject.to) : [];
  const isNamed = words.some((token, index) => isName(token, index === 0)) && !words.some(isPerson) && !verb.passive;
  // "Power switched off, the cover is lifted" opens with a participle, and no past tense.
  const isAbsolute = !verb.passive && main.tokens.length < 6 && main.next?.predicate?.verb.tense === "present";
  const isOver =
    (verb.tense === "past" && !isAbsolute) || (verb.tense === "modal" && is(main.tokens[verb.at - 1], "have"));
  return (
    isOver ||
    isNamed ||
    (has(main.tokens.slice(0, REACH), "he she his her him") &&
      sequencersIn(is(words[0], "he she") ? main.tokens : tokens) === 0)
  );
}

/** "To clear it, you open the valve." */
const followsPurpose = ({ previous, tokens }: Part) => is(previous?.tokens[0], "to") && is(tokens[0], "you");

/** After a comma, "while" sets one fact beside another. */
const contrasts = ({ pause, links }: Part) => pause === "," && links.includes("while");

const loneWordBefore = ({ previous }: Part) => (previous?.tokens.length === 1 ? previous.tokens : []);
