import { spanOf, type Token } from "@claimgate/text";
import { codeRunAt, textOf } from "@claimgate/text/internal";
import { isClosedWord, wordOf } from "@claimgate/text/lexicon";
import { converses, OPERATES } from "../reading/actions";
import type { Part, ProseLine } from "../reading/part";
import { isDocument, isPerson } from "../reading/referents";
import { DOCUMENT, firstContentIndex, is, isPast, REACH } from "../reading/words";
import type { Directive } from "./directive";

const MAX_OPENING_PARTS = 3;
/** A prompt, a program's path or a cmdlet, and then an argument. */
const SHELL_CALL = /^(?:\$|\.?\/\S+|[A-Z][a-z]+-[A-Z][a-z]+) [a-z.-]/;

/** Code that is there to be run: a fenced line, or a program that has options or follows an order. */
export function typedCommand(line: ProseLine): Directive | undefined {
  const { parts, tokens } = line;
  const [part] = parts;
  const run = part && commandIn(line);
  if (!run) return undefined;
  const action = { part, at: 0, verb: "run", rest: run.slice(0, REACH) };
  return { ...spanOf(tokens.slice(0, 2 * REACH)), mood: "instruct", action, certainty: "certain", attributed: false };
}

function commandIn(line: ProseLine): readonly Token[] | undefined {
  const { block, tokens, leadIn } = line;
  const from = block.kind === "code" ? 0 : tokens.findIndex(({ code }) => code);
  if (from < 0) return unmarkedCommandIn(tokens);
  const run = block.kind === "code" ? tokens : codeRunAt(tokens, from);
  const hasArguments = run[1]?.gap === " " && (block.kind === "code" ? run[1].kind !== "number" : run.some(isFlag));
  if (hasArguments && namesProgram(run)) return run;
  if ((hasArguments || block.kind === "code") && SHELL_CALL.test(textOf(run, 0, REACH))) return run;
  const standsAlone = block.kind !== "item" && block.kind !== "cell" && tokens.every(({ code }) => code);
  if (standsAlone)
    return leadIn && namesProgram(run) && ordersBefore(leadIn, leadIn.tokens.length - 1, run) ? run : undefined;
  return closingCommandIn(line);
}

/** With no code type to go by, only a program with an option counts: "Show the keys: rpmkeys --list". */
function unmarkedCommandIn(tokens: readonly Token[]): Token[] | undefined {
  const colon = tokens.findIndex(({ text }) => text === ":");
  const run = tokens.slice(colon + 1, colon + REACH);
  if (colon <= 0 || !namesProgram(run)) return undefined;
  const hasOption = / (?:--[a-z]|-[a-zA-Z]\b)/.test(textOf(run, 0, REACH));
  return is(run[0], "sudo") || (hasOption && !isEnglish(run[0])) ? run : undefined;
}

/** "List the volumes: `volctl list`". After a dash, a bracket or "with", code may as well be a name. */
function closingCommandIn(line: ProseLine): readonly Token[] | undefined {
  const after = (joints: string, fits: (run: readonly Token[], next: Token | undefined) => boolean) => {
    const { tokens } = line;
    const joint = tokens.findLastIndex((token, at) => !token.code && is(token, joints) && tokens[at + 1]?.code);
    const run = joint > 0 ? codeRunAt(tokens, joint + 1) : [];
    return namesProgram(run) && fits(run, tokens[joint + run.length + 1]) && ordersBefore(line, joint, run)
      ? run
      : undefined;
  };
  return after(":", () => true) ?? after("- – — ( with using", isProgramCall);
}

const isProgramCall = ([first, second]: readonly Token[], next: Token | undefined) =>
  !isEnglish(first) && second?.gap === " " && second.kind !== "symbol" && (!next || next.kind === "punct");

const isEnglish = (token: Token | undefined) =>
  token !== undefined && (isClosedWord(token.lower) || wordOf(token) !== undefined);

/** Whether the words before `end` are an order, perhaps after a label or a greeting. "Search term used:" is none. */
function ordersBefore({ parts, tokens }: ProseLine, end: number, run: readonly Token[]): boolean {
  return parts.slice(0, MAX_OPENING_PARTS).some((part) => {
    const opener = part.tokens[firstContentIndex(part.tokens)] as Token;
    const length = end - tokens.indexOf(part.tokens[0] as Token);
    if (length <= 0 || (part.previous && !mayOpenOrder(part))) return false;
    const word = wordOf(opener);
    // "Contact the engineer: `jsmith`" gives a name.
    const givesName = run.length === 1 && converses(opener.lower) && part.tokens.slice(0, REACH).some(isPerson);
    if (opener.code || givesName) return false;
    // Where the lexicon lacks the verb, an article or a long lead-in still tells an order from a label.
    if (!word?.base)
      return !part.previous && (is(opener, "to") || (!isEnglish(opener) && run.length > 1 && length > 2));
    if (is(opener, "search look")) return run.length > 1 && length > 3;
    return length > 2 || run.length > 1 || word.usuallyVerb || OPERATES.has(word.lemma);
  });
}

/** A later verb may be one of a list, or the noun of a label: "I found none, query used:". */
const mayOpenOrder = ({ links, pause, tokens }: Part) =>
  (links.length > 0 ? is(links[0], "so") : is(pause, ": , — )")) && !isPast(tokens.at(-1));

/** A document's number, file or place is set in code type too. */
function namesProgram(run: readonly Token[]): boolean {
  const [first, second] = run;
  if (!first || first.lower === DOCUMENT || (run.length <= 4 && isDocument(first))) return false;
  const isFile = /\.(?:pdf|docx?|md|txt|html?|xlsx?)$/.test(first.lower) || (second?.text === "/" && second.gap === "");
  return is(first.kind, "word id") && /^[a-z]/.test(first.text) && !isFile;
}

const isFlag = ({ text, gap }: Token) => text === "sudo" || (gap === " " && /^--?$/.test(text));
