import { wordSet } from "@claimgate/text";
import { definePatterns, type Phrase } from "@claimgate/text/internal";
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
  very: wordSet("really very also definitely probably so super pretty"),
  mine: wordSet(
    "advice recommendation suggestion pick vote choice preference inclination instinct money take call bet",
  ),
  extreme: wordSet(`high low long short tight loose aggressive fast slow big small large much little hot cold frequent
    conservative generous warm`),
};

/** Set phrases that come down for or against a choice. */
const VERDICTS = definePatterns(
  {
    verdict: [
      "sweet spot",
      "way to go",
      "the way forward",
      "is/be your best/safest/surest bet",
      "your best/safest/surest bet is a/an",
      "the answer/verdict is/be ... #",
      "less is more",
      "front-runner/frontrunner",
      "deserves/deserve/merits/merit a/some? try/trial/go/look/consideration",
      "unlikely to do? any? harm/hurt",
      "makes/leaves/make/leave ... the $approving",
      "no-brainer",
      "$be ... the one/number/value/setting/figure/level/option/place/direction to *",
      "clear/obvious winner",
      "$be ... the winner",
      "the winner here? $be/$would",
      "makes/make ... sense",
      "works/work/suit/suits ... best/well/nicely/fine/better",
      "serve/serves you/us? best/well/better",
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
      "$be ... too $extreme",
    ],
    // Beside a document or a role, these ask for more to go on: "a date would help".
    counsel: [
      "$would/can $very? help <end>",
      "$would/can $very? help you/too/a/immensely",
      "helps <end>",
      "helps/helped/help a lot/ton",
      "works/worked/work/does/did wonders",
      "is/are $very? key <end>",
      "^ the key is",
      "$be $very? good/bad/best for you",
      "$would/can $very? be $very? great/helpful/useful/nice/perfect/good",
      "is/are $very? a/an/another $very? good/great/excellent/helpful/useful idea/resource/tool/way/start/alternative",
    ],
  },
  CLASSES,
);

export function givesVerdict(part: Part): boolean {
  return (
    isCorrelative(part) ||
    VERDICTS.matchAll(part.tokens).some(
      (match) =>
        !(match.name === "counsel" && part.line.hasAntecedent) &&
        asserts(part, match.from) &&
        judgesSetting(part, match),
    )
  );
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

function judgesSetting({ tokens }: Part, { from, to }: Phrase): boolean {
  const near = tokens.slice(Math.max(0, from - 12), to + 12);
  const hedges = has(tokens.slice(to, to + 8).map(lemmaOf), "depend vary differ");
  if (hedges || is(tokens[0], "hope hopefully") || is(tokens[from - 1], "i") || pointsElsewhere(near)) return false;
  if (has(tokens.slice(from, to), "too") && tokens.slice(0, REACH).some(isOfTheInquiry)) return false;
  return (
    hasValue(near) || is(tokens[0], "my our") || !is(referentAt(tokens, firstContentIndex(tokens)), "discourse speaker")
  );
}
