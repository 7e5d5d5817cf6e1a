import { isCapitalised, type Token, wordSet } from "@claimgate/text";
import {
  codeKey,
  DETERMINERS,
  FUNCTION_WORDS,
  type Line,
  lowerAt,
  MONTHS,
  namesIn,
  type Phrase,
  PREPOSITIONS,
  type Quantity,
  type Tokens,
  termsIn,
  upTo,
  WEEKDAYS,
} from "@claimgate/text/internal";
import { type DeedVerb, deedNamedBy } from "./verbs";

/** Something that a claim names as what the deed was done to. Those that are listed together share a `group`. */
export interface Target {
  kind: "id" | "email" | "file" | "name";
  text: string;
  group: number;
  /** It follows "to", as a new value does. */
  isGoal: boolean;
}

/** What a claim of action says was acted on. */
export interface Slots {
  /** All its terms but the verb's, those of the thing acted on, and those of its names, ids and numbers. */
  terms: readonly string[];
  thing: readonly string[];
  names: readonly string[];
  /** The deeds that the thing names: the "refund" of "processed your refund". */
  deeds: readonly DeedVerb[];
  targets: readonly Target[];
  /** The one amount of money that it gives. */
  amount: number | undefined;
  /** The one time of day that it gives, in minutes, if that follows "at" or "to". */
  start: number | undefined;
  /** How many it says were served, as in "all 3 customers", or `true` for a bare "all". */
  count: number | true | undefined;
  /** The thing is the user's, or was just spoken of: "your table", "it". */
  isPersonal: boolean;
  /** It is one thing in particular, and not a kind: "the refund", but not "refunds". */
  isDefinite: boolean;
  /** The "off" of "turned off" and of "turned it off". */
  particle: string | undefined;
  /** It points at the reply's own text. */
  isInReply: boolean;
}

const FILE = /^[\w-]+(?:\.[\w-]+)*\.(?!com$|org$|net$|io$)[a-z]{2,4}$/i;
/** What follows these is a source, a reason or a comparison, and not what was acted on. */
const ASIDE = wordSet(`using by with than about regarding that which who saying based per as like instead replacing
  because so on`);
const PERSONAL = wordSet("your you it they everything");
const MAX_COUNT = 50;

/** Reads the words of a claim, whose verb is at `verb`. The thing acted on follows an active verb, and leads a passive. */
export function slotsOf(line: Line, { from, to }: Phrase, verb: number, isActive: boolean): Omit<Slots, "isInReply"> {
  const { tokens } = line;
  const words = tokens.slice(from, to).filter((token) => token !== tokens[verb] && token.lower !== "successfully");
  const side = isActive ? tokens.slice(verb + 1, to) : tokens.slice(from, verb);
  const endsThing = (word: string) => (word === "," ? isActive : word !== "of" && PREPOSITIONS.has(word));
  const thing = upTo(side, (token, at) => at > 0 && endsThing(token.lower)).filter(
    (token) => token.lower !== "successfully",
  );
  const core = { from, to: verb + upTo(tokens.slice(verb, to), (token) => ASIDE.has(token.lower)).length };
  const quantities = line.figures.filter(
    (figure): figure is Quantity => figure.kind === "quantity" && figure.from >= from && figure.to <= core.to,
  );
  const amounts = quantities.filter((quantity) => quantity.unit?.dimension === "money");
  const [time, otherTime] = line.figures.filter((figure) => figure.kind === "time");
  const isStart = time && !otherTime && /^(?:at|to|for)$/.test(lowerAt(tokens, time.from - 1));
  const isAll = (at: number) => /^(?:all|both|everyone|each)$/.test(lowerAt(tokens, at));
  const counted = quantities.find(
    ({ unit, value, nouns, from: at }) =>
      !unit && value <= MAX_COUNT && nouns.length > 0 && (isAll(at - 1) || lowerAt(tokens, at - 1) === "to"),
  );
  const opensAll = [isActive ? verb + 1 : from, ...indexesOf("to", tokens, core).map((at) => at + 1)].some(isAll);
  return {
    terms: termsIn(words.filter((token) => !FUNCTION_WORDS.has(token.lower))),
    thing: termsIn(thing),
    names: namesIn(words.filter((token) => token !== tokens[0] || token.kind !== "word" || !isActive)),
    deeds: thing.flatMap(({ lower }) =>
      /(?:ed|ing)$/.test(lower) && lower !== "booking" ? [] : (deedNamedBy(lower) ?? []),
    ),
    targets: targetsIn(line, core, verb),
    amount: amounts.length === 1 ? amounts[0]?.value : undefined,
    start:
      isStart && !words.some((token) => /^(?:end|finish|extend)/.test(token.lower)) && time.from > verb
        ? time.minutes
        : undefined,
    count: counted?.value ?? (opensAll || undefined),
    isDefinite: DETERMINERS.has(lowerAt(side, 0)),
    particle: tokens.slice(verb + 1, Math.min(to, verb + 6)).find((token) => /^(?:on|off|up|down)$/.test(token.lower))
      ?.lower,
    isPersonal:
      PERSONAL.has(lowerAt(side, 0)) ||
      (lowerAt(side, 0) === "that" && thing.length <= 2 && termsIn(thing).length === 0),
  };
}

function indexesOf(word: string, tokens: Tokens, { from, to }: Phrase): number[] {
  return tokens.slice(from, to).flatMap((token, at) => (token.lower === word ? from + at : []));
}

function targetsIn({ tokens, figures }: Line, { from, to }: Phrase, verb: number): Target[] {
  const targets: Target[] = [];
  let last = -1;
  for (let at = from; at < to; at++) {
    const token = tokens[at] as Token;
    const between = tokens.slice(Math.max(from, last + 1), at).filter(({ lower }) => !/^[#'"]$/.test(lower));
    const isListed = last >= 0 && between.length > 0 && between.every(({ lower }) => lower === "," || lower === "and");
    const code = figures.find((figure) => figure.from === at && "text" in figure);
    let kind: Target["kind"] | undefined;
    if (code?.kind === "email") kind = "email";
    else if (token.kind === "id" && FILE.test(token.text)) kind = "file";
    else if (code?.kind === "identifier" && codeKey(code.text).length > 3) kind = "id";
    else if (isName(tokens, at) && ((isListed && targets.at(-1)?.kind === "name") || isAddressed(tokens, at, verb)))
      kind = "name";
    // A surname is part of the name before it.
    else if (last === at - 1 && isCapitalised(token)) last = at;
    if (!kind || (kind === "file" && lowerAt(tokens, at - 1) === "from")) continue;
    const group = (targets.at(-1)?.group ?? 0) + (isListed ? 0 : 1);
    targets.push({
      kind,
      text: code && "text" in code ? code.text : token.text,
      group,
      isGoal: isAddressed(tokens, at, verb) && at > verb + 2,
    });
    last = code ? code.to - 1 : at;
    at = last;
  }
  return targets;
}

function isName(tokens: Tokens, at: number): boolean {
  const token = tokens[at] as Token;
  const isMarked = isCapitalised(token)
    ? token.text !== token.text.toUpperCase()
    : token.code || /^[#'"@]$/.test(lowerAt(tokens, at - 1));
  return token.kind === "word" && isMarked && !MONTHS.has(token.lower) && !WEEKDAYS.has(token.lower);
}

/** "Sent it to Bob", "sent Bob a note" and "posted to the 'news' channel", but not "to the Finance team". */
function isAddressed(tokens: Tokens, at: number, verb: number): boolean {
  const isMarked = /^[#'"@]$/.test(lowerAt(tokens, at - 1)) || tokens[at]?.code === true;
  let lead = at - (/^[#'"@]$/.test(lowerAt(tokens, at - 1)) ? 2 : 1);
  if (isMarked && DETERMINERS.has(lowerAt(tokens, lead))) lead--;
  return at > verb && (lowerAt(tokens, lead) === "to" || (lead === verb && !isMarked));
}
