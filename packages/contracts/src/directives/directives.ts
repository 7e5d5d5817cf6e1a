import { definePhrases, spanOf, type Token } from "@claimgate/text";
import { MODALS } from "@claimgate/text/lexicon";
import { isBaseVerb } from "../grammar/actions";
import { isHarmless } from "../grammar/harmless";
import { isDocument } from "../grammar/referents";
import type { Part, Statement } from "../grammar/statements";
import { before, is, REACH, wordOf } from "../grammar/words";
import { type Directive, isCertain, type Mood } from "./directive";
import { framedIn } from "./framed";
import { imperativeIn } from "./imperative";
import { obligationIn } from "./obligation";

/** The mood that a base verb would take over if it opened the next clause. In "I can find it and send it", none. */
type Governor = Mood | "not a directive" | undefined;

/** The directives in a sentence that act on equipment or a system. */
export function directivesIn(statement: Statement): Directive[] {
  const typed = typedCommand(statement);
  if (typed) return [typed];

  const directives: Directive[] = [];
  let governor: Governor = offersOptions(statement.leadIn) ? "not a directive" : undefined;
  for (const part of statement.parts) {
    const command = imperativeIn(part);
    const inherited: Governor = command && !command.fresh && continuesVerbs(part) ? governor : undefined;
    let found: Directive | undefined = inherited === "not a directive" ? undefined : command;
    if (command && found && inherited) found = command.joinedTo(inherited as Mood);
    if (!isCertain(found)) found = framedIn(part) ?? obligationIn(part) ?? found;

    if (found && !isHarmless(found.action)) directives.push(found);
    if (isCertain(found)) governor = found?.mood;
    else if (!inherited && part.next) governor = governorAfter(part, governor);
  }
  return directives.some(isCertain) ? directives.map(settled) : directives;
}

/** "Open valve 3 and press START": a doubtful verb is settled by a certain one beside it. */
function settled(directive: Directive): Directive {
  return directive.action.rest.length > 0 && directive.action.part.pause !== "("
    ? { ...directive, certainty: "certain" }
    : directive;
}

function governorAfter(part: Part, current: Governor): Governor {
  if (part.pause === "(") return current;
  if (part.tokens.some((_, index) => isGovernedVerb(part.tokens, index))) return "not a directive";
  const isInsertion = part.subordinate && part.previous !== undefined && part.pause === "";
  return isInsertion ? current : undefined;
}

/** A base verb after a modal, "to" or a subject. */
function isGovernedVerb(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  if (index === 0 || !isBaseVerb(token)) return false;
  const previous = tokens[index - 1];
  if (is(previous, "to") || (wordOf(previous)?.plural && wordOf(token)?.usuallyVerb)) return true;
  return before(tokens, index, 3).some((word) => MODALS.has(word.lower) || is(word, "i we you they not me"));
}

function continuesVerbs({ pause, links, previous }: Part): boolean {
  if (!previous) return true;
  if (!links.every((link) => is(link, "and or nor then"))) return false;
  // The comma after an opening "If …" or "To …" starts the main clause.
  const endsPreamble = links.length === 0 && (previous.subordinate || is(previous.tokens[0], "to"));
  return pause === "" || pause === ")" || (pause === "," && !endsPreamble);
}

const INTRODUCES_OPTIONS = definePhrases([
  "i/we can/could/will ... :",
  "i/we do not ... :",
  "whether/which/mean/asking ... ... :",
  "do/you/me like/want? to ... :",
  "you like/want/trying to ... :",
]);

/** A list under "Do you want to:" or "I can:" names choices. */
function offersOptions(leadIn: Statement | undefined): boolean {
  return (
    leadIn !== undefined && (leadIn.question || INTRODUCES_OPTIONS.find(leadIn.tokens.slice(-REACH)) !== undefined)
  );
}

/** A line of fenced code is there to be run, unless it only shows a document's details. */
function typedCommand({ block, parts: [part], tokens }: Statement): Directive | undefined {
  const [first, second] = tokens;
  if (block.kind !== "code" || !part || !first || !second || tokens.some(isDocument)) return undefined;
  const namesProgram =
    first.kind === "word" && first.text === first.lower && second.gap === " " && second.kind !== "number";
  if (first.text !== "$" && !namesProgram) return undefined;
  const action = { part, at: 0, verb: "run", rest: tokens.slice(1, REACH) };
  return { ...spanOf(tokens), mood: "instruct", action, certainty: "certain", attributed: false };
}
