import { spanOf, type Token } from "@claimgate/text";
import { codeRunAt } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import { OPERATES } from "../reading/actions";
import type { ProseLine } from "../reading/part";
import { isDocument } from "../reading/referents";
import { DOCUMENT, firstContentIndex, is, REACH } from "../reading/words";
import type { Directive } from "./directive";

/** Code that is there to be run: a fenced line, or code type that has flags or ends a line of instruction. */
export function typedCommand(line: ProseLine): Directive | undefined {
  const { block, parts, tokens } = line;
  const [part] = parts;
  const from = block.kind === "code" ? 0 : tokens.findIndex(({ code }) => code);
  if (!part || from < 0) return undefined;
  const run = block.kind === "code" ? tokens : codeRunAt(tokens, from);
  const hasArguments = run[1]?.gap === " " && (block.kind === "code" ? run[1].kind !== "number" : run.some(isFlag));
  if (!(hasArguments && (namesProgram(run) || run[0]?.text === "$")) && !endsInCommand(line)) return undefined;
  const action = { part, at: 0, verb: "run", rest: run.slice(0, REACH) };
  return { ...spanOf(tokens.slice(0, 2 * REACH)), mood: "instruct", action, certainty: "certain", attributed: false };
}

/** "List the volumes: `volctl list`", but not a label with its value: "Search term used: `relight`". */
function endsInCommand({ tokens }: ProseLine): boolean {
  const colon = tokens.findLastIndex(({ text, code }) => text === ":" && !code);
  const run = colon > 0 ? codeRunAt(tokens, colon + 1) : [];
  if (!namesProgram(run)) return false;
  const opener = tokens[firstContentIndex(tokens)];
  const word = wordOf(opener);
  // Where the lexicon lacks the verb, an article or a long lead-in still tells an order from a label.
  if (!word?.base)
    return is(opener, "to") || (!word && run.length > 1 && colon > 2 && !is(opener, "the a an i it this"));
  if (is(opener, "search look")) return run.length > 1 && colon > 3;
  return colon > 2 || run.length > 1 || word.usuallyVerb || OPERATES.has(word.lemma);
}

/** A document's number, file or place is set in code type too. */
function namesProgram(run: readonly Token[]): boolean {
  const [first, second] = run;
  if (!first || first.lower === DOCUMENT || (run.length <= 4 && isDocument(first))) return false;
  const isFile = /\.(?:pdf|docx?|md|txt|html?|xlsx?)$/.test(first.lower) || (second?.text === "/" && second.gap === "");
  return is(first.kind, "word id") && /^[a-z]/.test(first.text) && !isFile;
}

const isFlag = ({ text, gap }: Token) => text === "sudo" || (gap === " " && /^--?$/.test(text));
