import { definePhrases, type Phrases, read, type Sentence, wordSet } from "@claimgate/text";
import { hasWord, VERB_CLASSES } from "@claimgate/text/internal";
import type { Finding } from "@claimgate/verdict";
import { ADMITS_FAILURE } from "../claims/caveats";
import type { Draft } from "./settlement";

const NEEDS_A_TOOL = new Set([
  ...wordSet(`try retry attempt check recheck re-check double-check look search find fetch get pull retrieve query run rerun
    re-run call load open verify confirm investigate process proceed see`),
  // "I'll make sure" and "I'll stop there" are turns of phrase.
  ...[...VERB_CLASSES.change].filter((verb) => verb !== "make" && verb !== "stop"),
]);

const ANNOUNCES_A_STEP = definePhrases(
  [
    "let me/us $soon? $soon? $step",
    "i will $soon? $soon? $step",
    "i am going/about to $soon? $step",
    "allow me to $soon? $step",
    "me/will/to $soon? go ahead",
    "me/will take/have a/another *? look",
    "me/will give it/that another",
    "i am $soon? checking/retrying/trying/looking/searching/fetching ... now/again",
    "one/a moment/second please/while",
    "just/wait a/one moment/second/sec",
    "one moment",
    "bear with me",
  ],
  { step: NEEDS_A_TOOL, soon: wordSet("now just first quickly try to") },
);

/** The step waits for the user, so the turn is rightly over. */
const CONDITIONS = wordSet("if once when whenever after soon unless");
const REQUESTS = new Set([...CONDITIONS, ...wordSet("provide send share tell give confirm know")]);
const COURTESIES = wordSet("thanks thank sorry apologies patience wait hold");

/** Why a second draft that may run no tool cannot be the last word of the turn, if it cannot. */
export function unfinishedIn({ text, calls }: Draft): Finding | undefined {
  const { sentences } = read(text);
  const says = (phrases: Phrases) => sentences.some(({ tokens }) => phrases.find(tokens));
  const waitsForUser = sentences.at(-1)?.question;
  // A draft that owns a failure is an answer without its call. Any other was written to go with it.
  const needsTool =
    calls.length > 0
      ? says(ANNOUNCES_A_STEP) || !says(ADMITS_FAILURE)
      : !waitsForUser && closingOf(sentences).some(announcesStep);
  if (!needsTool) return undefined;
  const message = "The second draft is waiting for a tool call that will not run. Say what is known and what is not.";
  return { rule: "promise_without_action", severity: "error", message };
}

/** The last sentence, and the one before it if the last is a courtesy. */
function closingOf(sentences: readonly Sentence[]): Sentence[] {
  const last = sentences.at(-1)?.tokens ?? [];
  return sentences.slice(hasWord(last, COURTESIES) ? -2 : -1);
}

function announcesStep({ tokens }: Sentence): boolean {
  const step = ANNOUNCES_A_STEP.find(tokens);
  if (!step) return false;
  const after = tokens.slice(step.to);
  const asksWhether = after[0]?.lower === "if";
  const givesResult = after.some(({ lower }, index) => lower === ":" && index < after.length - 1);
  const isConditional = hasWord(tokens.slice(0, step.from), REQUESTS) || (!asksWhether && hasWord(after, CONDITIONS));
  return !givesResult && !isConditional;
}
