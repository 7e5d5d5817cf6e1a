import { excerpt, foreignPassages, MAX_TEXT_LENGTH, type Reading, read, type Token } from "@claimgate/text";
import { addUp } from "@claimgate/text/internal";
import { lookUp } from "@claimgate/text/lexicon";
import type { Span } from "@claimgate/verdict";
import { typedText } from "../dialogue/words";
import { type QuestionClass, stricterClass } from "../question-classes";
import { ADVISORY_CUES } from "./advisory";
import type { Cue, Setting } from "./cue";
import { HISTORICAL_CUES, looksBack, period } from "./historical";
import { type Part, partsIn } from "./parts";
import { PROCEDURAL_CUES } from "./procedural";
import { asksForLookUp, asksForMeaning, citesSource, REFERENCE_CUES } from "./reference";
import { countTopics, isFragment, namesTopic } from "./topic";

/** Words of a question that point to a class. */
export interface QuestionCue {
  /** The kind of sign, such as `how_to` or `past_tense`. It is for logs: the set may grow in any release. */
  name: string;
  questionClass: QuestionClass;
  /** The words as typed, cut short if they are long. */
  text: string;
  span: Span;
}

export interface QuestionClassification {
  questionClass: QuestionClass;
  /** Never empty. The strictest come first, so the first is one that decided the class. */
  cues: QuestionCue[];
}

interface Sign {
  cue: Cue;
  span: Span;
  asked: boolean;
}

const CUES = [...PROCEDURAL_CUES, ...ADVISORY_CUES, ...REFERENCE_CUES, ...HISTORICAL_CUES];

function tiersBy(strengthOf: (cue: Cue) => Cue["strength"]): Cue[][] {
  return [undefined, "hint", "fallback"].map((strength) => CUES.filter((cue) => strengthOf(cue) === strength));
}

const TIERS_OF_A_REQUEST = tiersBy((cue) => cue.strength);
// In "the belt snapped and I need to replace it", the past is only background.
const TIERS_OF_A_STATEMENT = tiersBy((cue) => (cue.questionClass === "historical" ? "hint" : cue.strength));

const SETTINGS: Record<Setting, (tokens: readonly Token[]) => unknown> = {
  past: looksBack,
  dated: (tokens) => looksBack(tokens) || period(tokens),
  documented: citesSource,
  catalogued: asksForMeaning,
};

/**
 * The class of a question, with the cues that decided it. Where its parts differ, the stricter class wins.
 *
 * @example classifyQuestion("When does the cert expire, and how do I renew it?").questionClass // "procedural"
 */
export function classifyQuestion(question: string): QuestionClassification {
  const source = typedText(question);
  const classification = source.length > MAX_TEXT_LENGTH ? undefined : classifyReading(read(source));
  return classification ?? asAWhole("unclear", "too_long", source);
}

/** Undefined if the question has more than `MAX_PARTS` parts. */
export function classifyReading(reading: Reading): QuestionClassification | undefined {
  const { source } = reading;
  const parts = partsIn(reading);
  if (parts === undefined) return undefined;
  const hasTopic = parts.some(({ tokens }) => tokens.some(namesTopic));
  const found = decisive(parts.flatMap(signsIn));
  const signs = hasTopic || found.some(({ cue }) => cue.standsAlone) ? found : [];
  if (!signs.some(isRestrictive) && isMostlyForeign(reading)) return asAWhole("unclear", "not_english", source);
  if (signs.length === 0) return withoutCues(parts, source);

  const cues = CUES.flatMap((cue) => {
    const span = signs.find((sign) => sign.cue === cue)?.span;
    return span ? [{ name: cue.name, questionClass: cue.questionClass, text: excerpt(source, span), span }] : [];
  });
  return { questionClass: stricterClass(...cues.map((cue) => cue.questionClass)), cues: withoutRepeats(cues) };
}

/** The strongest cues that a part has. */
function signsIn({ tokens, asks }: Part): Sign[] {
  const topics = countTopics(tokens);
  // A weak cue needs something to be about, which "and when?" and "that clause" lack.
  const saysLittle = topics < (isFragment(tokens) ? 2 : 1);
  const [firm = [], ...weak] = asks || saysLittle ? TIERS_OF_A_REQUEST : TIERS_OF_A_STATEMENT;
  for (const tier of saysLittle ? [firm] : [firm, ...weak]) {
    const signs: Sign[] = [];
    for (const cue of tier) {
      const span = cue.find(tokens);
      if (span && !cue.unless?.some((setting) => SETTINGS[setting](tokens))) signs.push({ cue, span, asked: asks });
    }
    if (signs.length > 0) return signs;
  }
  return [];
}

/** Background counts where nothing was asked outright, or where it calls for steps or advice itself. */
function decisive(signs: Sign[]): Sign[] {
  if (!signs.some(({ asked }) => asked)) return signs;
  return signs.filter((sign) => sign.asked || (isRestrictive(sign) && sign.cue.strength === undefined));
}

function isRestrictive({ cue }: Sign): boolean {
  return cue.questionClass === "procedural" || cue.questionClass === "advisory";
}

function isMostlyForeign(reading: Reading): boolean {
  const foreign = addUp(foreignPassages(reading).map(({ start, end }) => end - start));
  return foreign * 2 > reading.source.length;
}

function withoutRepeats(cues: QuestionCue[]): QuestionCue[] {
  return cues.filter((cue, index) => cues.findIndex(({ name }) => name === cue.name) === index);
}

/** With fewer topic words than this and no cue, there is too little to act on. */
const ENOUGH_TOPICS = 3;

function withoutCues(parts: readonly Part[], source: string): QuestionClassification {
  if (parts.some(({ tokens }) => asksForLookUp(tokens) && countTopics(tokens) > 1))
    return asAWhole("reference", "look_up", source);
  const tokens = parts.flatMap((part) => part.tokens);
  const topics = countTopics(tokens);
  if (topics < ENOUGH_TOPICS || !tokens.some(({ lower }) => lookUp(lower))) {
    return asAWhole("unclear", topics === 0 ? "no_topic" : "no_request", source);
  }
  // A situation told with no question invites advice, and a string of nouns is a look-up.
  return isFragment(tokens) ? asAWhole("reference", "search_terms", source) : asAWhole("advisory", "situation", source);
}

function asAWhole(questionClass: QuestionClass, name: string, source: string): QuestionClassification {
  const span = { start: 0, end: source.length };
  return { questionClass, cues: [{ name, questionClass, text: excerpt(source, span), span }] };
}
