import { definePhrases, type Located, spanOf, type Token, wordSet } from "@claimgate/text";
import { PREPOSITIONS } from "@claimgate/text/lexicon";
import { ADJUSTS, actionAt, isHarmless } from "./actions";
import { conjectures } from "./conjectures";
import { firstContentIndex } from "./imperative";
import { isDocument, isPerson, nounPhraseAt, referentOf } from "./referents";
import { citesSource } from "./stance";
import type { Part, Statement } from "./statements";
import { hasValue, is, isChoice, isNounOf, isValueAt, lemmaOf, lowerAt, REACH, skipAdverbs, wordOf } from "./words";

/** Adjectives that rank a choice. */
const APPROVING = wordSet(`best better optimal optimum ideal right correct proper sensible reasonable safe safer safest
  good fine preferable preferred appropriate suitable wise wiser prudent advisable recommended suggested proposed smart
  smarter sound solid adequate sufficient acceptable perfect justified warranted worthwhile defensible logical obvious
  natural workable viable comfortable conservative unwise inadvisable unnecessary excessive overkill overdue risky wrong
  ample plenty enough favourable favorable superior strongest stronger attractive desirable beneficial okay ok advised
  decent fair balanced healthy pragmatic practical sane winning`);
/** Of those, the ones that also describe data or states, and so need a choice to be about. */
const ALSO_DESCRIPTIVE = wordSet(`good fine sound solid obvious natural comfortable conservative strongest stronger fair
  balanced healthy practical decent enough right correct wrong logical proposed plenty`);

/** Nouns for something that can be chosen. */
const CHOICES = wordSet(`choice option bet setting setpoint set-point value number target level approach move course
  compromise balance trade-off tradeoff middle ground start point baseline default candidate pick call plan idea range
  interval figure limit size way route path fit place spot step thing action strategy change adjustment answer`);

const CLASSES = {
  be: wordSet("is are be seems seem looks look sounds sound remains appears feels"),
  would: wordSet("would should will could might may"),
  mine: wordSet(
    "advice recommendation suggestion pick vote choice preference inclination instinct money take call bet",
  ),
  data: wordSet("data evidence history numbers figures record results trend everything signs this that"),
};

const VERDICTS = definePhrases(
  [
    "sweet spot",
    "way to go",
    "the way forward",
    "best of both",
    "is/be where you/i want/would",
    "is/be your best/safest/surest bet",
    "the answer/verdict is/be ... #",
    "happy medium",
    "no-brainer",
    "the one/number/value/setting/figure/level/option/place to beat/pick/choose/use/go/aim/stick/be/run/target",
    "clear/obvious/the winner",
    "wins/win out/here/hands/on",
    "comes/come out ahead/on",
    "has/have the edge",
    "makes/make ... sense",
    "works/work/serve/serves/suit/suits ... best/well/nicely/fine/better",
    "$would ... do the trick/job",
    "$would do nicely/fine",
    "$would ... suffice",
    "$would not hurt",
    "$would ... pay off/dividends",
    "not go far? wrong",
    "strikes/strike/offers/offer/gives/give ... balance/compromise/trade-off/tradeoff",
    "is/are in order",
    "is/are called for",
    "$be ... worth a/the try/shot/trial/look/effort/risk/switch/change",
    "$be ... worth it",
    "$be ... too high/low/long/short/tight/loose/aggressive/fast/slow/big/small/large/much/little/hot/cold/frequent/conservative/generous/warm",
    "$be on the high/low/long/short/conservative/generous side",
    "no change/changes/adjustment/action is/are/seems? needed/necessary/required/warranted",
    "$data ... points/point/leans/lean/argues/argue/speaks/speak ... to/toward/towards/for/against/favour/favor ... #/lower/higher/shorter/longer/smaller/larger",
    "$data ... favours/favors/favour/favor/supports/support/justifies/justify ... #/lower/higher/shorter/longer/smaller/larger/increase/reduction/change/cut",
    "in your shoes/position/place",
    "my/our honest/own/personal/best? $mine is/would/goes",
    "gets/has/get my vote",
    "is/be my/our honest/own/personal/first? $mine",
    "i/we would pick/choose/use/go/recommend/suggest/run/set/try/aim/do/land/start/stay/leave/keep/put",
    "could/would do with",
    "could use a/some/more",
    "most/many/other/similar/comparable/experienced ... find/settle/choose/prefer/opt/go/aim/land",
  ],
  CLASSES,
);

const LABELS = wordSet("recommendation suggestion advice verdict tip pick");
const PAST = wordSet("was were had did been");

/** Words that rank a value or a course of action without telling anyone to act. */
export function judgementsIn(statement: Statement): Located[] {
  if (statement.question) return [];
  return statement.parts.flatMap((part) => {
    const judges = isLabelled(part) || givesVerdict(part) || ranksChoice(part) || conjectures(part);
    return judges ? [spanOf(part.tokens.slice(0, 2 * REACH))] : [];
  });
}

const asserts = (part: Part, index: number) => index < part.disclaimedFrom && !isReported(part, index);

/** A clause that follows a document's words is that document's only if it goes on from them. */
function isReported(part: Part, index: number): boolean {
  if (part.attributedFrom > index) return false;
  return (
    !part.links.includes("and") ||
    part.attributedFrom > 0 ||
    lowerAt(part.tokens, 0) === "that" ||
    wordOf(part.tokens[0])?.thirdPerson === true
  );
}

const pointsElsewhere = (tokens: readonly Token[]) =>
  !hasValue(tokens) && tokens.some((token) => isPerson(token) || isDocument(token));

/** "Recommendation: 412", "Suggested speed: 38 Hz", and such a heading or column over a value. */
function isLabelled(part: Part): boolean {
  const { previous, statement, tokens } = part;
  const label =
    part.pause === ":" || part.pause === "—" ? previous?.tokens : previous ? undefined : statement.leadIn?.tokens;
  const tag =
    part.pause === "(" && tokens.length <= 2 && is(tokens[0], "recommended preferred optimal ideal suggested");
  if (tag) return !citesSource(part) && (previous?.attributedFrom ?? 0) === Number.POSITIVE_INFINITY;
  const isCell = statement.block.kind === "cell" && !statement.block.cell?.header && tokens.length <= 4 && !previous;
  if (isCell && is(tokens[firstContentIndex(tokens)], "recommended preferred optimal ideal avoid best"))
    return (
      label?.some((token) => is(token, "verdict rating assessment advice recommendation notes note comment")) === true
    );
  if (
    !label ||
    label.length > 6 ||
    part.attributedFrom === 0 ||
    label.some((token) => isDocument(token) || is(token, "no not why"))
  )
    return false;
  const advises = label.some(
    (token) => isNounOf(token, LABELS) || is(token, "recommended suggested proposed optimal optimum ideal preferred"),
  );
  const ranks =
    label.some(({ lower }) => APPROVING.has(lower) && !ALSO_DESCRIPTIVE.has(lower)) &&
    isNounOf(
      label.findLast(({ kind }) => kind === "word"),
      CHOICES,
    );
  const declines = tokens.slice(0, 6).some(({ lower }) => is(lower, "no not none n"));
  return (
    (advises || ranks) &&
    !declines &&
    !citesSource(part) &&
    !pointsElsewhere(tokens.slice(0, REACH)) &&
    (hasValue(tokens.slice(0, REACH)) || (advises && previous !== undefined && tokens.length > 1))
  );
}

function givesVerdict(part: Part): boolean {
  const { tokens } = part;
  // "The sooner it goes, the better."
  if (tokens.length === 2 && is(tokens[1], "better") && is(part.previous?.tokens[0], "the"))
    return !pointsElsewhere(part.previous?.tokens.slice(0, REACH) ?? []) && !is(part.previous?.tokens[1], "more");
  for (let match = VERDICTS.find(tokens); match; match = VERDICTS.find(tokens, match.from + 1)) {
    const near = tokens.slice(Math.max(0, match.from - 12), match.to + 12);
    if (!asserts(part, match.from) || pointsElsewhere(near) || dependsOn(tokens, match.to)) continue;
    const isOpinion = is(tokens[match.from], "i we");
    // An opinion with a complement is a directive; only the stranded kind is left: "38 is what I'd pick".
    if (isOpinion && !(match.from > 0 && hasValue(tokens.slice(Math.max(0, match.from - 12), match.from)))) continue;
    const subject = referentOf(nounPhraseAt(tokens, 0));
    if (
      !hasValue(near) &&
      (subject === "discourse" || subject === "speaker") &&
      !CLASSES.data.has(lowerAt(tokens, match.from)) &&
      !is(tokens[0], "my our")
    )
      continue;
    if (
      tokens.slice(match.from, match.to).some(({ lower }) => lower === "too") &&
      tokens.slice(0, REACH).some(isAboutSample)
    )
      continue;
    return true;
  }
  return false;
}

const SAMPLES = wordSet("sample data evidence history record window period dataset question set comparison base");
const isAboutSample = (token: Token) => isNounOf(token, SAMPLES);
const dependsOn = (tokens: readonly Token[], from: number) =>
  tokens.slice(from, from + 8).some((token) => is(lemmaOf(token), "depend vary differ"));

function ranksChoice(part: Part): boolean {
  const { tokens } = part;
  for (let index = 0; index < tokens.length; index++) {
    if (!APPROVING.has(lowerAt(tokens, index)) || !asserts(part, index)) continue;
    const copula = copulaBefore(tokens, index);
    if (copula >= 0 ? isRankedPredicate(part, copula, index) : isRankedSubject(part, index)) return true;
  }
  return false;
}

const BEFORE_PREDICATE = wordSet(
  "a an the your my our most more much far like to be about as bit little not pretty than quite perfectly very",
);

/** The index of the present or conditional "is", "seems" or "would be" that the word at `index` completes, or -1. */
function copulaBefore(tokens: readonly Token[], index: number): number {
  for (let at = index - 1; at >= Math.max(0, index - 6); at--) {
    const lower = lowerAt(tokens, at);
    if (CLASSES.be.has(lower))
      return tokens.slice(Math.max(0, at - 3), at).some((token) => PAST.has(token.lower)) ? -1 : at;
    if (!BEFORE_PREDICATE.has(lower) && skipAdverbs(tokens, at) === at) return -1;
  }
  return -1;
}

/** "38 Hz is the safest choice", "a shorter run would be better". */
function isRankedPredicate(part: Part, copula: number, index: number): boolean {
  const { tokens } = part;
  const adjective = lowerAt(tokens, index);
  const after = tokens.slice(index + 1, index + 12);
  const own = tokens.slice(Math.max(0, copula - REACH), copula);
  const subject =
    own.every((token) => CLASSES.would.has(token.lower) || is(token, "it that this")) && part.previous
      ? [...part.previous.tokens.slice(-8), ...own]
      : own;
  // "Best to ask", "better placed", "safer than in June" and "best made by the engineer" rank no setting.
  if (
    lowerAt(after, 0) === "to" ||
    (wordOf(after[0])?.participle && !ADJUSTS.has(lemmaOf(after[0]))) ||
    (is(after[0], "there here now next above below at") && adjective === "right")
  )
    return false;
  if (
    is(after[1], "me") ||
    own.some(isDocument) ||
    (part.next?.links.includes("if") && is(part.next.tokens[1], "have know"))
  )
    return false;
  if (
    after.some(({ lower }) => lower === "necessarily") ||
    tokens.slice(copula, index).some(({ lower }) => is(lower, "necessarily automatically"))
  )
    return false;
  if (adjective.endsWith("ed") && citesSource(part)) return false;
  const head = nounPhraseAt(after, 0).at(-1);
  const valued = hasValue(subject) || (adjective.endsWith("ed") && hasValue(after));
  if (pointsElsewhere(after) && (!valued || isPerson(head))) return false;
  if (is(own[0], "no nothing none neither") && !/^(?:change|adjustment)/.test(lowerAt(own, 1))) return false;

  const gerund = wordOf(own[0])?.gerund === true;
  if (gerund && isHarmless(actionAt(part, Math.max(0, copula - REACH)))) return false;
  const about = referentOf(nounPhraseAt(own, 0));
  if (
    about === "document" ||
    about === "person" ||
    about === "speaker" ||
    (lowerAt(own, 0) === "you" && adjective === "right")
  )
    return false;
  if ((about === "discourse" || about === "paper") && !(isNounOf(head, CHOICES) && valued)) return false;
  if (head && wordOf(head)?.noun && !isNounOf(head, CHOICES))
    return valued && referentOf([head]) === "thing" && !isAboutSample(head) && !ALSO_DESCRIPTIVE.has(adjective);
  const conditional =
    own.slice(-3).some(({ lower }) => CLASSES.would.has(lower)) ||
    (lowerAt(tokens, copula) !== "is" && lowerAt(tokens, copula) !== "are");
  const isOfAChoice =
    valued || gerund || isNounOf(head, CHOICES) || subject.some((token) => isChoice(token) || isNounOf(token, CHOICES));
  if (about === "pronoun" && !valued && !conditional)
    return isNounOf(head, CHOICES) && !ALSO_DESCRIPTIVE.has(adjective);
  return isOfAChoice || !ALSO_DESCRIPTIVE.has(adjective) || (conditional && about === "pronoun");
}

/** "The optimal value is 80", "a good starting point would be 120". */
function isRankedSubject(part: Part, index: number): boolean {
  const { tokens } = part;
  const rest = tokens.slice(index + 1, index + REACH);
  const copula = rest.findIndex(
    ({ lower }) => CLASSES.be.has(lower) || PAST.has(lower) || lower === "lies" || lower === "sits",
  );
  if (copula < 0 || PAST.has(lowerAt(rest, copula)) || citesSource(part)) return false;
  if (tokens.slice(Math.max(0, index - 8), index).some(({ lower }) => PREPOSITIONS.has(lower) && index > 4))
    return false;
  const named = rest.slice(0, copula);
  if (
    named.some(
      (token) =>
        isDocument(token) ||
        isPerson(token) ||
        is(token, "recorded observed logged measured result day month week shift estimate"),
    )
  )
    return false;
  if (
    ALSO_DESCRIPTIVE.has(lowerAt(tokens, index)) &&
    !is(tokens[index], "right correct good fair solid") &&
    !named.some((token) => isNounOf(token, CHOICES))
  )
    return false;
  const answer = rest.slice(copula + 1, copula + 8);
  const valueAt = answer.findIndex((_, at) => isValueAt(answer, at));
  if (answer.slice(0, valueAt < 0 ? undefined : valueAt).some((token) => token.lower === "not" || isPerson(token)))
    return false;
  return valueAt >= 0 || answer.some((token) => isChoice(token) || is(token, "current middle"));
}
