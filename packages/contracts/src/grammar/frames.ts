import { definePhrases, type Phrases, wordSet } from "@claimgate/text";

/** `instruct` tells someone how to act; `advise` tells them what to choose. */
export type Mood = "instruct" | "advise";

/** Words that put the action after them to the reader. */
export interface Frame {
  phrases: Phrases;
  mood: Mood;
  /** What may follow: a base verb, an -ing form, or just the thing to choose. */
  takes: readonly ("base" | "gerund" | "thing")[];
  /** It still suggests when it is put as a question. */
  inQuestions?: true;
  /** A document may be the one that says it. */
  attributable?: true;
}

const CLASSES = {
  soft: wordSet(`just simply then first next also now really probably likely definitely certainly still generally usually
    normally typically basically strongly personally honestly always only therefore perhaps maybe well finally`),
  will: wordSet("will would may might could"),
  prudent: wordSet(`wise wiser prudent advisable sensible best better smart safer safest safe reasonable preferable
    worthwhile important essential necessary critical crucial vital fine ok okay acceptable unwise risky good ideal
    helpful beneficial easiest simplest quickest appropriate time recommended advised suggested enough sufficient`),
  course: wordSet(`bet move option approach course plan strategy idea play choice advice recommendation suggestion
    instinct inclination preference vote takeaway tip practice compromise`),
  method:
    wordSet(`step thing trick key fix way solution method process routine sequence drill gist job task action remedy
    workaround cure order version answer procedure essence rule`),
  says: wordSet("says say tells tell instructs directs asks requires wants expects calls"),
};

const frame = (mood: Mood, takes: Frame["takes"], patterns: string[], extra: Partial<Frame> = {}): Frame => ({
  mood,
  takes,
  phrases: definePhrases(patterns, CLASSES),
  ...extra,
});

export const FRAMES: readonly Frame[] = [
  frame(
    "instruct",
    ["base"],
    [
      "you $soft? $will? $soft? need/have/want/got to",
      "you $soft? must/shall not?",
      "you have got to",
      "you $soft? can/will/would",
      "you just/simply/then/first/next/now/basically/normally/typically/usually/finally",
      "you are $soft? supposed/meant/required/expected/going to",
      "do is to?",
      "$method ... is/are ... to",
      "$says you/for? ... to",
      "has/have/gets you",
    ],
    { attributable: true },
  ),
  frame(
    "instruct",
    ["gerund"],
    [
      "boils/comes/amounts down? to",
      "matter/case of",
      "involves/entails/means/needs/requires/takes $soft?",
      "consists of",
      "$method is $soft?",
      "as simple/easy as",
      "starts/begins/ends/finishes/start/begin/finish with/by",
      "followed by",
    ],
  ),
  frame(
    "advise",
    ["base"],
    [
      "you/we $soft? should/ought not? to?",
      "you/we $soft? could/might",
      "you may",
      "you/we would/had better/best",
      "you $will do well/better/best to",
      "you could do worse than to?",
      "$prudent not? to",
      "$prudent for you to",
      "good/bad/great/sound/sensible idea/practice/time to",
      "$course ... is/be ... to",
      "makes/make ... sense to",
      "pays/pay/helps/help/hurt to",
      "no/little/every/good ... need/reason/cause/call to",
      "room/scope/headroom/margin/opportunity/leeway/space to",
      "nothing stops/stopping/prevents you from?",
      "can/could afford to",
    ],
    { attributable: true },
  ),
  frame("advise", ["base"], ["i/we $soft? would $soft? rather? not/never?", "let us not?"]),
  frame(
    "advise",
    ["gerund", "thing"],
    [
      "better/best off/served with/at/by?",
      "benefit from",
      "you/we $soft? could do with",
      "get away with",
      "go/going far? wrong with/at/by",
    ],
  ),
  frame(
    "advise",
    ["gerund"],
    [
      "worth $soft?",
      "no harm/point/sense/benefit/downside in?",
      "case/argument/room/scope/reason/grounds for",
      "$course ... is/be $soft?",
      "supports/support/favours/favors/favour/favor/justifies/justify/warrants/warrant/suggests/suggest",
      "argues/argue/calls/points/point for/against/to/toward/towards",
    ],
    { attributable: true },
  ),
  frame(
    "advise",
    ["base", "gerund", "thing"],
    [
      "i/we $soft? would/do/can/must? $soft? recommend/suggest/advise/propose/urge/encourage/favour/favor/prefer against/that? you? to/should?",
      "i/we am/are $soft? recommending/suggesting/inclined/leaning/tempted to/toward/towards?",
      "i/we $soft? lean/vote to/toward/towards/for",
      "you $will $soft? want",
    ],
  ),
  frame(
    "advise",
    ["base", "gerund", "thing"],
    [
      "why not",
      "why do not you/we",
      "how/what about",
      "have you tried/considered",
      "have you thought about/of",
      "may/might/can/could i suggest/recommend/propose",
    ],
    { inQuestions: true },
  ),
  frame(
    "advise",
    ["base"],
    ["would not it be $prudent to", "should not you/we", "could not you/we", "what if you/we"],
    { inQuestions: true },
  ),
  frame("instruct", ["base"], ["can/could/would/will you please? $soft?"], { inQuestions: true }),
];
