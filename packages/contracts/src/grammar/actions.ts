import { definePhrases, type Token, wordSet } from "@claimgate/text";
import type { Part } from "./statements";
import { is, lemmaOf, lowerAt, REACH, skipAdverbs, wordOf } from "./words";

/** A verb and what follows it in its clause. */
export interface Action {
  part: Part;
  /** The verb's index in the clause. */
  at: number;
  verb: string;
  rest: Token[];
}

/** Verbs that only lead to the real one: "try lowering", "don't forget to reload", "start by scanning". */
const LEADS_ON = definePhrases([
  "try/trying/remember/forget/need/want/wish/have/ought/aim/plan/hesitate/continue/proceed/prefer/look/opt/choose to",
  "start/starting/begin/beginning/finish/end/continue/follow off/up/out? by/with",
  "make/be/making sure/certain to/you/not",
  "be careful/ready/prepared/inclined/tempted/advised/able/welcome/free not? to",
  "take care not? to",
  "feel free to",
  "go ahead and",
  "recommend/suggest/advise/propose/encourage/urge that? you/we to?",
  "think/thinking about/of",
  "look/looking at/into",
  "lean/leaning toward/towards",
  "try/consider/considering/avoid/keep/stop/start/begin/continue/recommend/suggest/advise/be",
]);

/** The action whose verb is at `at`, or the one that it leads on to. */
export function actionAt(part: Part, at: number): Action {
  const { tokens } = part;
  let index = at;
  for (let hops = 0; hops < 3; hops++) {
    const end = LEADS_ON.endAt(tokens, index);
    if (end < 0) break;
    const next = skipAdverbs(tokens, lowerAt(tokens, end) === "not" ? end + 1 : end);
    const wantsBase = is(tokens[end - 1], "to you we and");
    if (!(wantsBase ? isBaseVerb(tokens[next]) : wordOf(tokens[next])?.gerund)) break;
    index = next;
  }
  return { part, at: index, verb: lemmaOf(tokens[index]), rest: tokens.slice(index + 1, index + 1 + REACH) };
}

export function isBaseVerb(token: Token | undefined): boolean {
  return wordOf(token)?.base === true || token?.lower === "have" || token?.lower === "do";
}

/** Verbs of saying, thinking and being, which act on nothing. */
const INERT = wordSet(`ask tell contact consult speak talk discuss notify inform escalate refer liaise defer phone email
  note remember recall see read review study clarify specify describe rephrase reword reply respond answer say mention
  explain elaborate forgive thank excuse pardon hesitate worry understand assume presume rely interpret regard quote cite
  mean know think wonder hope guess improvise invent speculate notice recognise recognize appreciate learn hear trust
  believe expect imagine suppose decide judge weigh assess evaluate determine authorise authorize approve own govern
  cover apply concern depend belong seem appear sound exist include contain involve require differ vary matter like love
  hate reflect indicate imply represent relate help assist advise paraphrase summarise summarize restate reproduce recite
  supersede mistake misread confuse infer conclude compare name identify oversee happen remain welcome apologise
  apologize caution warn stress emphasise emphasize define list outline address account lack prove investigate search
  familiarise familiarize comply adhere await`);

export const isInert = (verb: string): boolean => INERT.has(verb);

/** Verbs for choosing, keeping or changing a setting. */
export const ADJUSTS = wordSet(`set raise lower increase decrease reduce cut drop bump boost double halve trim shorten
  lengthen extend stretch widen tighten loosen relax nudge dial tweak tune adjust scale ramp ease speed slow keep stay
  stick leave hold maintain aim target go choose pick opt settle cap limit run bring move switch change push shave
  shrink expand grow add lift revert avoid prefer favour favor exceed err back step`);
