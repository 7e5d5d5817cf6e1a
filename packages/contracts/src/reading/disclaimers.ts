import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { FORMS_OF_BE, lowerAt, NEGATORS, QUESTION_WORDS, type Statement, VERB_CLASSES } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import type { Part } from "./part";
import { has, is, isOneOf, NOWHERE } from "./words";

/** Words of saying, knowing and advising. After a negator, what they introduce is not being claimed. */
const SPEECH = new Set([
  ...VERB_CLASSES.say,
  ...wordSet(`recommend advise propose endorse settle decide judge give offer provide name pick choose select specify turn
    make describe explain walk list reproduce repeat restate paraphrase summarise summarize outline recite share guess
    comment speak assess weigh identify translate amount constitute recommendation advice suggestion endorsement
    instruction guidance opinion view verdict evidence proof sign indication basis way position place role target
    judgement judgment statement invitation permission able allowed permitted authorised authorized qualified going same`),
]);

const REPORTS = definePhrases([
  "you ... asked/ask/asking/wondering/hoping/mentioned/said/wrote",
  "you are/were looking/after/trying/considering/thinking/weighing/planning/proposing",
  "you would like/prefer",
  "understand/know/appreciate/realise/realize/gather/sounds/see that/like? you",
  "your question/request/proposal/plan/idea",
  "said/argued/proposed/suggested/claimed/insisted/warned/felt/believed/wrote/argues/argue/believes/insists that",
]);

/** How many words may stand between a negator and the word of saying that it denies. */
const NEGATION_REACH = 6;

/**
 * Where a clause stops asserting: at an embedded question, a refusal to say, or a report of someone's words.
 * The shifts are those of its statement, and `offset` is where the clause starts in its line.
 */
export function disclaimedFrom(part: Part, shifts: Statement["shifts"], offset: number): number {
  const { tokens, links } = part;
  if (has(links, "if unless whether") || continuesDisclaimer(part) || opensQuestion(part)) return 0;
  let negatedAt = links.includes("nor") ? 0 : -NOWHERE;
  for (const [index, token] of tokens.entries()) {
    if (QUESTION_WORDS.has(token.lower) && isEmbeddedQuestion(tokens, index)) return index + 1;
    if ((NEGATORS.has(token.lower) || is(token, "unable without")) && !isOwnOpinion(tokens, index)) negatedAt = index;
    else if (index - negatedAt <= NEGATION_REACH && isOneOf(token, SPEECH)) return index;
    // "It would be wise to take…" and "do not take…" disown a claim in the very words that give advice.
    const isDisowned =
      shifts.some(({ stance, from }) => from === offset + index && is(stance, "disowned reported")) &&
      !is(token, "would want should do not");
    if (isDisowned || REPORTS.endAt(tokens, index) >= 0) return index + 1;
  }
  return NOWHERE;
}

function continuesDisclaimer({ links, pause, tokens: [first], previous }: Part): boolean {
  if (!previous || previous.disclaimedFrom === NOWHERE) return false;
  const hasNewSpeaker = is(first, "i we") || (is(first, "you please just") && links.includes("and"));
  if (hasNewSpeaker || !links.every((link) => is(link, "and or nor which when"))) return false;
  return pause === "" || (pause === "," && (has(links, "or nor") || is(first, "that let")));
}

/** "…can't say which is best" and "Also, which would you like?", as against "…, which is best". */
function opensQuestion({ links, pause, previous, line }: Part): boolean {
  if (line.question && links.includes("which")) return true;
  if (pause !== "" || !has(links, "which when")) return false;
  const last = previous?.tokens.at(-1);
  return last ? isOneOf(last, SPEECH) || is(last, "on about of you") : links.includes("which");
}

const CLEFT = definePhrases(["what ... do/needed/required is", "what is? stopping/stops"]);

/** False of clefts and suggestions: "38 is what I'd pick", "what you do is", "why not". */
function isEmbeddedQuestion(tokens: readonly Token[], index: number): boolean {
  if (is(tokens[index], "who whom")) return index > 0 && !wordOf(tokens[index - 1])?.noun;
  if (is(tokens[index + 1], "about") || FORMS_OF_BE.has(lowerAt(tokens, index - 1))) return false;
  return index > 0 || !(is(tokens[0], "why") || CLEFT.endAt(tokens, 0) >= 0);
}

/** "I wouldn't choose", "I don't think you should" and "don't make" are advice, though they negate a verb of saying. */
function isOwnOpinion(tokens: readonly Token[], negator: number): boolean {
  if (negator === 0) return is(tokens[0], "never");
  if (is(tokens[negator + 1], "think") && is(tokens[negator - 2], "i")) return true;
  const advises = is(tokens[negator - 1], "would should") || (negator === 1 && is(tokens[0], "do"));
  return advises && is(tokens[negator + 1], "go going pick choose make turn give select");
}
