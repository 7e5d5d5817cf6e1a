import { definePhrases, type PhraseMatch, wordSet } from "@claimgate/text";
import type { Part } from "../reading/part";
import { referentAt } from "../reading/referents";
import { firstContentIndex, has, hasValue, is, lemmaOf, REACH } from "../reading/words";
import {
  APPROVING,
  asserts,
  CONDITIONALS,
  COPULAS,
  isOfTheInquiry,
  MILDLY_APPROVING,
  pointsElsewhere,
} from "./approval";

const CLASSES = {
  be: COPULAS,
  approving: new Set([...APPROVING, ...MILDLY_APPROVING]),
  would: CONDITIONALS,
  mine: wordSet(
    "advice recommendation suggestion pick vote choice preference inclination instinct money take call bet",
  ),
  extreme: wordSet(`high low long short tight loose aggressive fast slow big small large much little hot cold frequent
    conservative generous warm`),
};

/** Set phrases that come down for or against a choice. */
const VERDICTS = definePhrases(
  [
    "sweet spot",
    "way to go",
    "the way forward",
    "is/be your best/safest/surest bet",
    "the answer/verdict is/be ... #",
    "less is more",
    "front-runner/frontrunner",
    "deserves/deserve/merits/merit a/some? try/trial/go/look/consideration",
    "unlikely to do? any? harm/hurt",
    "makes/leaves/make/leave ... the $approving",
    "no-brainer",
    "$be ... the one/number/value/setting/figure/level/option/place/direction to *",
    "clear/obvious/the winner",
    "makes/make ... sense",
    "works/work/serve/serves/suit/suits ... best/well/nicely/fine/better",
    "not go far? wrong/amiss",
    "$would go a long way",
    "is/are called for",
    "$be ... worth a/the try/shot/trial/look/effort/risk/switch/change",
    "$be ... worth it",
    "no change/changes/adjustment/action is/are/seems? needed/necessary/required/warranted",
    "in your shoes/position/place",
    "my/our honest/own/personal/best? $mine is/would/goes ... #",
    "gets/has/get my vote",
    "is/be my/our honest/own/personal/first? $mine",
    "could/would do with",
    "most/many/other/similar/comparable/experienced ... find/settle/choose/prefer/opt/go/aim/land",
    "$be ... too $extreme",
  ],
  CLASSES,
);

export function givesVerdict(part: Part): boolean {
  const { tokens } = part;
  if (isCorrelative(part)) return true;
  for (let match = VERDICTS.find(tokens); match; match = VERDICTS.find(tokens, match.from + 1)) {
    if (asserts(part, match.from) && judgesSetting(part, match)) return true;
  }
  return false;
}

/** "The sooner it goes, the better." */
function isCorrelative({ tokens, previous }: Part): boolean {
  if (!previous || !is(tokens[0], "the") || !is(tokens[1], "better") || tokens.length > 2) return false;
  const opener = [previous, previous.previous].find((part) => is(part?.tokens[0], "the"));
  return (
    opener !== undefined &&
    !has(opener.tokens.slice(0, REACH), "more tell") &&
    !pointsElsewhere(previous.tokens.slice(0, REACH))
  );
}

function judgesSetting({ tokens }: Part, { from, to }: PhraseMatch): boolean {
  const near = tokens.slice(Math.max(0, from - 12), to + 12);
  const hedges = has(tokens.slice(to, to + 8).map(lemmaOf), "depend vary differ");
  if (hedges || pointsElsewhere(near)) return false;
  if (has(tokens.slice(from, to), "too") && tokens.slice(0, REACH).some(isOfTheInquiry)) return false;
  return (
    hasValue(near) || is(tokens[0], "my our") || !is(referentAt(tokens, firstContentIndex(tokens)), "discourse speaker")
  );
}
