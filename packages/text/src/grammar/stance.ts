import { DETERMINERS, FINITE_AUXILIARIES, QUESTION_WORDS } from "../en/closed-classes";
import { VERB_CLASSES } from "../en/verbs";
import { definePatterns, type Match, type NameOf } from "../match/patterns";
import { lowerAt, type Tokens, textOf } from "../tokens";
import { wordSet } from "../word-set";
import { type Group, isCondition } from "./grouping";
import { type Phrase, predicateOf } from "./predicate";

/** How a writer holds what a statement says. Plans and new code are `proposed`, and advice is `ordered`. */
export type Stance =
  "asserted" | "hedged" | "asked" | "proposed" | "example" | "supposed" | "disowned" | "reported" | "ordered";

/** A stance that holds for part of a statement. */
export interface Shift extends Phrase {
  stance: Stance;
}

const MARKS = definePatterns(
  {
    disowned: [
      "can/could/would/should/will/must not ... $tell",
      "not actually/always/automatically/necessarily/yet? mean/imply/prove/confirm/establish/guarantee/know/assume/conclude",
      "not/unable ... to ... $tell",
      "do not treat/read/take/interpret/write/say/state/claim/report/tell",
      "not ... $sure it/of/that/there/you",
      "error/it/that/this/which is no $sure",
      "no certainty/confirmation/guarantee/proof",
      "could $tell",
      "not the same",
      "not a/an? $sure",
      "not assuming/because/claiming/concluding/implying/saying/suggesting/telling/that",
      "would/want/wanted/wish/tempting/tempted/easy/hard/difficult/impossible/wrong/misleading/premature/unsafe/mistake/irresponsible/early/soon ... to $tell",
      "wish i",
      "unlikely that",
      "mistakenly/incorrectly/wrongly/for said/stated/told/saying/stating/telling",
      "not rule/exclude",
      "far from",
      "nowhere near",
      "short of",
      "avoid/refrain/against ... assuming/claiming/concluding/reporting/saying/stating/telling/writing",
      "none/nothing/neither ... means/proves/implies",
      "guess/guessing/speculation/speculating",
      "nothing/little about",
      "no way ... $tell/knowing/telling",
      "no/not any? reason/grounds/cause to/for think/believe/suspect/assume/suppose/thinking/believing",
      "rather than",
      "instead of",
      "different from/to/than",
      "before ... $tell/concluding/assuming/saying/telling",
    ],
    supposed: [
      "assumption/basis/belief/impression/chance/possibility/condition/requires/required that",
      "will/should/would ... say/show/notified/confirmation/message that/saying",
      "make/making/be sure/certain",
      "ensure/ensuring/assuming/suppose/supposing/hopefully/hope",
      "^ provided",
      "provided that",
      "to confirm/verify/check/see",
      "please/can/could/should/will/and/me confirm/verify/check/double-check",
      "in case/cases",
      "in the event that/you/your/of",
      "as long/soon as",
      "by the time",
    ],
    hedged: ["unclear/unknown/possible/possibly/maybe/perhaps", "may/might/could just/simply/also? be/mean"],
    reported: ["you asked/believe/mentioned/noted/said/say/told/wrote", "glad/good/sorry to hear"],
    proposed: [
      "let me/us",
      "i will/shall",
      "i/we am/are going/about to",
      "i/we also/first/just/now/still? need/want/plan to",
      "i/we should/could/must",
      "i can also? $offer",
      "how/what about",
      "i would? propose",
    ],
    example: [
      "e.g/eg/ex/example/examples/sample ./:/,/)",
      "for example/instance",
      "something like",
      "~look something? like",
      "in/with the/this? format/form/pattern",
      "format/formatted :/like/as",
      "such as",
      ",/(/— like",
      ", say ,",
    ],
    ordered: [
      "you also/then? should/could/might/may/can",
      "you will? need/want to",
      "i/we would/strongly? recommend/suggest/advise",
      "is/be best/advisable/recommended/wise to",
      "is worth",
    ],
    affirms: [
      "i/we can/did now/also/happily? confirm/verify",
      "happy/glad/pleased/delighted/sorry/afraid/just to $tell",
      "is safe to $tell",
      "as you asked",
      "to let you know that",
      "let me/us ... $avow/know/clear/summarise/summarize/recap",
      "i/we will/should/must/need/want ... $avow/mention/note/flag/point/let",
    ],
    retracts: [
      "not be assumed/confirmed/verified/inferred/concluded/established/guaranteed",
      "would be ... guess/guessing/guesswork/wrong/misleading/premature/speculation/dishonest/irresponsible",
    ],
    aside: ["^ it helps <end>", "^ you were/are wondering <end>"],
    courtesy: ["^ that helps/is/was", "^ you were/are wondering/worried/curious", "^ you would? like/want/need/ask"],
  },
  {
    tell: VERB_CLASSES.say,
    // "I will read it" and "let me call them" are plans, though those verbs can tell too.
    avow: wordSet("say tell confirm state assure report show"),
    sure: wordSet("certain clear confident confirmation evidence guarantee indication proof sign sure true"),
    offer: wordSet("try look search check set schedule book offer suggest move add create send help make"),
  },
);

type Mark = Match<NameOf<typeof MARKS>>;

/** What follows these, to the end of the sentence or the next "but", is not asserted. */
const CARRIES_ON = wordSet("disowned supposed hedged reported");
const STAYS_INSIDE = wordSet("proposed example ordered");

export interface Stances {
  stance: Stance;
  shifts: Shift[];
}

/** The stance of each statement of a sentence. A shift's indexes are into `tokens`. */
export function stancesOf(tokens: Tokens, groups: readonly Group[], isQuestion: boolean): Stances[] {
  const marks = groups.map((group) => MARKS.matchAll(tokens.slice(group.from, group.to)));
  let carried: Stance | undefined;
  let asking = false;
  let wasPlan = false;
  return groups.map((group, index) => {
    const { from, to, pause, links, predicate } = group;
    const [own = [], following = []] = [marks[index], marks[index + 1]];
    const next = groups[index + 1];
    // In "I am sorry to hear that, and I have refunded it", the writer's own deed is outside what came before.
    const narrates =
      lowerAt(tokens, from) === "i" && predicate?.verb.tense === "past" && (pause === "," || carried !== "supposed");
    if (/[;:—]/.test(pause) || narrates || links.some((link) => /^(?:but|so|however)$/.test(link))) carried = undefined;
    asking ||= isQuestion && (opensQuestion(lowerAt(tokens, from)) || !(next || (predicate && seeksAssent(tokens))));
    const condition = isCondition(group, tokens);
    const conditioned = next?.pause === "" && next.links.includes("if") && !has(following, "courtesy");
    const shifts = shiftsIn(own, group, tokens);

    let stance: Stance = predicate?.verb.tense === "imperative" && !has(own, "affirms") ? "ordered" : "asserted";
    if (asking) stance = "asked";
    else if (has(own, "retracts")) stance = "disowned";
    else if (condition || conditioned || looksAhead(group, tokens)) stance = "supposed";
    else if (carried && stance === "asserted") stance = carried;
    // In "I will find one that is near and has a pool", the second verb is still inside the plan.
    else if (wasPlan && links[0] === "and" && predicate && !predicate.subject) stance = "proposed";
    wasPlan = stance === "proposed" || shifts.some((shift) => shift.stance === "proposed");

    const opened = shifts.find((shift) => CARRIES_ON.has(shift.stance));
    // In "I looked again to be sure, and …", the marking words govern nothing.
    const isSpent =
      (isPreamble(group, tokens) && (next?.pause === "," || opened?.to !== to)) ||
      (own.some((mark) => from + mark.from === opened?.from && from + mark.to === to) && next?.links[0] === "and");
    // "If it helps," sets no condition on what follows.
    if (!has(own, "aside")) carried ??= condition ? "supposed" : isSpent ? undefined : opened?.stance;
    return { stance, shifts };
  });
}

function has(marks: readonly Mark[], name: Mark["name"]): boolean {
  return marks.some((mark) => mark.name === name);
}

/** An aim, a reason or a contrast that stands before the main clause. Its stance stops where that begins. */
function isPreamble(group: Group, tokens: Tokens): boolean {
  return /^(?:(?:in order |just )?to|rather|instead|because|while|(?:al)?though|since) /i.test(
    `${group.links[0] ?? textOf(tokens, group.from, group.from + 3)} `,
  );
}

function shiftsIn(marks: readonly Mark[], group: Group, tokens: Tokens): Shift[] {
  const { from, to } = group;
  const main = isPreamble(group, tokens)
    ? from + tokens.slice(from, to).findLastIndex((token) => token.lower === ",")
    : 0;
  const affirms = (mark: Mark) => mark.name === "affirms" && lowerAt(tokens, from + mark.from + 2) !== "not";
  const affirmed = marks.filter(affirms);
  return marks.flatMap((mark): Shift[] => {
    const [start, end] = [from + mark.from, from + mark.to];
    const stance = mark.name as Stance;
    if (CARRIES_ON.has(stance)) {
      // "Not registered to vote in the state" ends in a noun, and not in a verb of telling.
      const endsInNoun = VERB_CLASSES.say.has(lowerAt(tokens, end - 1)) && DETERMINERS.has(lowerAt(tokens, end - 2));
      const isAffirmed = affirmed.some((other) => lowerAt(tokens, from + other.from) !== "let" && other.to > mark.from);
      return isAffirmed || endsInNoun ? [] : [{ stance, from: start, to: main > start ? main : to }];
    }
    if (!STAYS_INSIDE.has(stance) || affirmed.some((other) => other.from <= mark.from && other.to > mark.from))
      return [];
    if (stance === "example") return exampleAt(tokens, { from: start, to: end }, { from, to });
    // "I could not" and "I should have" plan nothing.
    return /^(?:not|have)$/.test(lowerAt(tokens, end)) ? [] : [{ stance, from: start, to }];
  });
}

/** An example runs to its closing bracket. A "for example" that ends its statement marks what came before. */
function exampleAt(tokens: Tokens, mark: Phrase, statement: Phrase): Shift[] {
  if (mark.to >= statement.to) return [{ stance: "example", ...statement }];
  let to = mark.to;
  while (to < statement.to && lowerAt(tokens, to) !== ")") to++;
  // "Like A-1234" shows a form, but "something like $40" is a guess and "such as Plus" a real instance.
  const next = tokens[mark.to];
  const showsForm =
    !/^(?:like|as)$/.test(lowerAt(tokens, mark.to - 1)) ||
    next?.code ||
    /^(?:id|url|email)$/.test(next?.kind ?? "") ||
    /^["'#:]$/.test(next?.text ?? "") ||
    /^\d{4}-\d\d-\d\d/.test(textOf(tokens, mark.to, mark.to + 5));
  // A whole clause is asserted: "for example, Plus costs $12", "it looks like A-1234 has shipped".
  const isClause =
    !next?.code && !tokens[mark.to + 1]?.quoted && predicateOf(tokens, { from: mark.to, to }) !== undefined;
  return showsForm && !isClause ? [{ stance: "example", from: mark.from, to }] : [];
}

/** "Before we say that…" and "so that…" speak of what is yet to be. */
function looksAhead({ links, from, to }: Group, tokens: Tokens): boolean {
  if (links.includes("before")) return tokens.slice(from, to).some((token) => token.lower === "that");
  const second = lowerAt(tokens, from + 1);
  return (
    links.includes("so") && lowerAt(tokens, from) === "that" && !FINITE_AUXILIARIES.has(second) && second !== "means"
  );
}

/** The tag of "It is cancelled, okay?" asks nothing about what comes before it. */
const seeksAssent = (tokens: Tokens) =>
  /, (?:ok|okay|alright)\?/i.test(textOf(tokens, tokens.length - 3, tokens.length));

function opensQuestion(word: string): boolean {
  return FINITE_AUXILIARIES.has(word) || QUESTION_WORDS.has(word) || /^(?:want|any|anything)$/.test(word);
}
