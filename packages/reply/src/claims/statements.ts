import { type Clause, clausesOf, definePhrases, type Sentence, type Token, wordSet } from "@claimgate/text";

/** A clause with the verbless phrases around it, which is as much as one claim can speak of. */
export interface Statement {
  tokens: Token[];
  /** It is stated as a fact, and not asked, supposed or disowned. */
  asserted: boolean;
}

export const AUXILIARIES = wordSet("is are was were am be been has have had do does did");
export const MODALS = wordSet("can could will would shall should may might must");
const SUBJECTS = wordSet("i we you it they he she there that");
const FINITE = wordSet(`shows show says means looks look seems appears remains exists exist went came found got took
  matches contains includes lists returns holds let please`);
const ASKS = wordSet("what which who when where why how want shall anything any");
const CONDITIONS = wordSet("if unless whether once until when whenever");
/** These open a new statement even with no verb after them. */
const BREAKS = wordSet("but so because although though whereas while however which since if unless whether until when");
const DETERMINERS = wordSet("the any your our their its his her");
const NEGATORS = wordSet("no not none nothing nobody never zero only all");

const CLASSES = {
  tell: wordSet(`say tell confirm verify conclude guarantee promise assume claim know determine establish prove
    mean imply show indicate suggest state call rule vouch think reassure assure infer declare certify write announce treat read take interpret report`),
  sure: wordSet("sure certain confident clear proof evidence confirmation guarantee sign indication"),
};

/** What follows these in a sentence is not asserted. */
const DISOWNS = definePhrases(
  [
    "can/could/would/should/will/must not ... $tell",
    "not necessarily/yet/actually/always/automatically? mean/imply/prove/confirm/establish/guarantee/know/assume/conclude",
    "not/unable ... to ... $tell",
    "do not treat/read/take/interpret",
    "not ... $sure that/of/there/you/it",
    "that/this/it/which/error is no $sure",
    "no guarantee/proof/confirmation/certainty",
    "could $tell",
    "not the same",
    "not a/an? $sure",
    "not saying/suggesting/claiming/implying/telling/assuming/concluding/because/that",
    "would/want/wanted/wish/tempting/tempted/easy/hard/difficult/impossible/wrong/misleading/premature/unsafe/mistake/irresponsible/early/soon ... to $tell",
    "wish i",
    "not rule/exclude",
    "far from",
    "nowhere near",
    "short of",
    "avoid/refrain/against ... stating/saying/claiming/assuming/telling/reporting/writing/concluding",
    "do not write/say/state/claim/report/tell",
    "assumption/basis/belief/impression/chance/possibility that",
    "glad/good/sorry to hear",
    "none/nothing/neither ... means/proves/implies",
    "guess/guessing/speculation/speculating",
    "nothing/little about",
    "no way ... $tell/knowing/telling",
    "no/not any? reason/grounds/cause to/for think/believe/suspect/assume/suppose/thinking/believing",
    "rather than",
    "instead of",
    "different from/to/than",
    "before ... $tell/concluding/assuming/saying/telling",
    "make/making/be sure/certain",
    "ensure/ensuring/assuming/suppose/supposing/provided/hopefully/hope/unclear/unknown/possible/possibly/maybe/perhaps",
    "to confirm/verify/check/see",
    "please/can/could/should/will/and/me confirm/verify/check/double-check",
    "in case",
    "as long as",
    "you said/mentioned/say/noted/wrote/told/asked",
    "may/might/could just/simply/also? be/mean",
  ],
  CLASSES,
);

/** These take back what came before them in the statement. */
const RETRACTS = definePhrases([
  "not be assumed/confirmed/verified/inferred/concluded/established/guaranteed",
  "would be ... guess/guessing/guesswork/wrong/misleading/premature/speculation/dishonest/irresponsible",
]);
const AFFIRMS = definePhrases(
  [
    "i/we can/did now/also/happily? confirm/verify",
    "happy/glad/pleased/delighted/sorry/afraid/just to $tell",
    "is safe to $tell",
  ],
  CLASSES,
);
/** After "if", these are no condition on what came before. */
const COURTESY = definePhrases([
  "that helps/is/was",
  "you were/are wondering/worried/curious",
  "you would? like/want/need/ask",
]);

export function* statementsOf(sentence: Sentence): Generator<Statement> {
  const groups = grouped(clausesOf(sentence));
  let open = false;
  let asking = false;
  for (const [index, clauses] of groups.entries()) {
    const { links, pause } = clauses[0] as Clause;
    const tokens = tokensBetween(sentence, clauses);
    if (
      pause === ";" ||
      pause === ":" ||
      pause === "—" ||
      links.some((link) => link === "but" || link === "so" || link === "however")
    )
      open = false;
    asking ||= sentence.question && (opensQuestion(tokens) || index === groups.length - 1);
    const condition = isCondition(links, tokens);
    const next = groups[index + 1]?.[0];
    const conditioned = next?.pause === "" && next.links.includes("if") && COURTESY.endAt(next.tokens, 0) < 0;
    const disowned = AFFIRMS.find(tokens) ? undefined : disowningIn(tokens);
    const isAhead =
      (links.includes("before") && tokens.some(({ lower }) => lower === "that")) ||
      (links.includes("so") &&
        tokens[0]?.lower === "that" &&
        !AUXILIARIES.has(tokens[1]?.lower ?? "") &&
        tokens[1]?.lower !== "means");
    const asserted = !(isAhead || RETRACTS.find(tokens) || open || asking || condition || conditioned);
    if (disowned && asserted) {
      yield { tokens: tokens.slice(0, disowned.from), asserted: opensWithNegator(tokens, disowned.from) };
      yield { tokens: tokens.slice(disowned.from), asserted: false };
    } else yield { tokens, asserted };
    // In "I looked again to be sure, and …", the disowning words govern nothing.
    open ||= condition || (disowned !== undefined && !(disowned.to === tokens.length && next?.links[0] === "and"));
  }
}

/** Passes over a verb of telling that is used as a noun, as in "not registered to vote in the state". */
function disowningIn(tokens: readonly Token[]): ReturnType<typeof DISOWNS.find> {
  const endsInNoun = (to: number) =>
    CLASSES.tell.has(tokens[to - 1]?.lower ?? "") && DETERMINERS.has(tokens[to - 2]?.lower ?? "");
  let found = DISOWNS.find(tokens);
  while (found && endsInNoun(found.to)) found = DISOWNS.find(tokens, found.from + 1);
  return found;
}

/** In "there is nothing to confirm", the claim is whole before the disowning words begin. */
function opensWithNegator(tokens: readonly Token[], before: number): boolean {
  return tokens.slice(0, Math.max(0, before - 1)).some(({ lower }) => NEGATORS.has(lower));
}

function isCondition(links: readonly string[], tokens: readonly Token[]): boolean {
  const narrates = links.includes("when") && tokens[0]?.lower === "i";
  return !narrates && (links.some((link) => CONDITIONS.has(link)) || tokens[0]?.lower === "should");
}

function opensQuestion([first]: readonly Token[]): boolean {
  const word = first?.lower ?? "";
  return AUXILIARIES.has(word) || MODALS.has(word) || ASKS.has(word);
}

function hasVerb(tokens: readonly Token[]): boolean {
  return tokens.some(({ lower }, index) => {
    if (AUXILIARIES.has(lower) || MODALS.has(lower) || FINITE.has(lower)) return true;
    return index === 0
      ? SUBJECTS.has(lower)
      : lower.endsWith("ed") && !PREPOSITIONS.has(tokens[0]?.lower ?? "") && isPast(tokens, index);
  });
}

export const PREPOSITIONS = wordSet(`in on at for from to of with within by about under over between during across since
  before after against near among including except besides than via through into regarding as`);

/** "The job failed" has a verb, and "any failed jobs" has none. */
function isPast(tokens: readonly Token[], index: number): boolean {
  return !/^(?:any|no|a|an|the|of|or)$/.test(tokens[index - 1]?.lower ?? "");
}

/** Joins a clause that has no verb, such as an item of a list or "In May,", to its neighbour. */
function grouped(clauses: readonly Clause[]): Clause[][] {
  const groups: Clause[][] = [];
  let waiting = false;
  let length = 0;
  for (const [index, clause] of clauses.entries()) {
    const { tokens, links, pause } = clause;
    const last = groups.at(-1);
    const negates = tokens.some(({ lower }) => NEGATORS.has(lower));
    // A few words before a colon are a label, even if one of them could be a verb.
    const isLabel =
      index === 0 && tokens.length <= 4 && clauses[1]?.pause === ":" && !SUBJECTS.has(tokens[0]?.lower ?? "");
    const verb = !isLabel && hasVerb(tokens);
    const breaks =
      pause === ";" ||
      pause === "\n" ||
      links.some(
        (link) => BREAKS.has(link) && (link === "since" ? verb && (pause !== "" || !last) : verb || link !== "whether"),
      );
    // "I checked the log, and nobody called" has two subjects, though the second clause shows no verb.
    const isNew = last !== undefined && links.includes("and") && negates;
    const alternative = links.includes("or") || links.includes("nor");
    const continues = links.includes("since")
      ? true
      : alternative
        ? !SUBJECTS.has(tokens[0]?.lower ?? "")
        : !verb && !negates && pause !== "—";
    // In "nobody called, not Ana and not Bo", the list says how far the negative reaches.
    const spellsOut =
      !verb &&
      tokens[0]?.lower === "not" &&
      (tokens[1]?.lower === "even" || /^no./.test(last?.[0]?.tokens[0]?.lower ?? ""));
    const isNotOnce = links.includes("once") && /^(?:not|never)$/.test(clauses[index - 1]?.tokens.at(-1)?.lower ?? "");
    if (last && !breaks && !isNew && length < MAX_TOKENS && (waiting || continues || isNotOnce || spellsOut)) {
      last.push(clause);
      length += tokens.length;
      waiting &&= !verb && !negates;
    } else {
      groups.push([clause]);
      length = tokens.length;
      waiting = !verb && !negates && !isCondition(links, tokens);
    }
  }
  return groups;
}

/** A longer statement is cut here, so that one endless sentence still takes linear time. */
const MAX_TOKENS = 120;

function tokensBetween({ tokens }: Sentence, clauses: readonly Clause[]): Token[] {
  const indexAt = (offset: number) => {
    let [low, high] = [0, tokens.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tokens[middle] as Token).start < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return tokens.slice(indexAt((clauses[0] as Clause).start), indexAt((clauses.at(-1) as Clause).end));
}
