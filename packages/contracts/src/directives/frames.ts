import { wordSet } from "@claimgate/text";
import { definePatterns } from "@claimgate/text/internal";
import type { Mood } from "./directive";

/** Words that put the action after them to the reader. */
export interface Frame {
  patterns: readonly string[];
  mood: Mood;
  /** What may follow: a base verb, an -ing form, a number, a number or a comparative ("a cooler firing"), or any noun. */
  takes: readonly ("base" | "gerund" | "value" | "choice" | "thing")[];
  /** It still suggests when it is put as a question. */
  inQuestions?: true;
  /** A document may be the one that says it. */
  attributable?: true;
  /** It advises only if its subject is a mere "it" or "there", or only if that is the evidence. */
  subject?: "impersonal" | "evidence";
  /** It also foretells or recalls, so it counts only in a sequence, or before a verb of working something. */
  handsOn?: true;
  /** Beside a document or a role it states a prerequisite, so it counts only where none has come up. */
  counsel?: true;
}

const CLASSES = {
  soft: wordSet(`just simply then first next also now really probably likely definitely certainly still generally usually
    normally typically basically strongly personally honestly always only highly absolutely actually seriously therefore perhaps maybe well finally`),
  will: wordSet("will would may might could"),
  prudent: wordSet(`wise wiser prudent advisable sensible best better smart safer safest safe reasonable preferable
    worthwhile important essential necessary critical crucial vital fine ok okay acceptable unwise risky good ideal
    helpful useful alright beneficial easiest simplest quickest appropriate recommended advised suggested`),
  course: wordSet(`bet move option approach course plan strategy idea play choice advice recommendation suggestion
    instinct inclination preference gut vote takeaway tip practice compromise`),
  method:
    wordSet(`step thing trick key fix way solution method process routine sequence drill gist job task action remedy
    workaround cure order version answer procedure essence rule`),
  says: wordSet("says say tells tell instructs directs asks requires wants expects calls"),
};

const frame = (mood: Mood, takes: Frame["takes"], patterns: string[], extra: Partial<Frame> = {}): Frame => ({
  mood,
  takes,
  patterns,
  ...extra,
});

export const FRAMES: readonly Frame[] = [
  frame(
    "instruct",
    ["base"],
    [
      "you $soft? $will? $soft? need/have/want/got to",
      "you $soft? must/shall not?",
      "one $soft? must",
      "one $soft? needs/has to",
      "you $soft? can/gotta",
      "you will/would $soft? then/first/next/just/simply",
      "you just/simply/then/first/next/now/basically/normally/typically/usually/finally",
      "you are $soft? supposed/meant/required/expected/going to",
      "do/needed/required is to?",
      "$method ... is/are $soft? to",
      "$says you/for/operators/staff ... to",
      "says/say to",
      "has/have/gets you",
      "i/we $will? $soft? need/want/like you to",
    ],
    { attributable: true },
  ),
  frame("instruct", ["base"], ["you $soft? will/would", "we $soft? need/have to"], {
    attributable: true,
    handsOn: true,
  }),
  frame("instruct", ["gerund"], ["involves/entails/means $soft?"], { handsOn: true }),
  frame("advise", ["base"], ["we $soft? would $soft? rather? not/never?"], { handsOn: true }),
  frame(
    "advise",
    ["base", "gerund", "thing"],
    [
      "you $soft? do? not? need",
      "he/she $soft? needs/deserves",
      "you can not $soft? let/force",
      "nothing/shame wrong? with/in",
      "another/one option/idea/possibility/alternative is/would be? to?",
      "^ maybe/perhaps a/an/some",
      "best/easiest/safest/simplest way to",
      "i second/say",
    ],
    { counsel: true, inQuestions: true },
  ),
  frame(
    "instruct",
    ["gerund"],
    [
      "boil/boils/comes/amounts down? to",
      "matter/case of",
      "it/this/that/which/job/task/procedure/process/work/§document $soft? involves/entails $soft?",
      "it/this/job/task/procedure means $soft?",
      "need/needs/wants/requires/takes $soft?",
      "$method #/one/two/three? is $soft?",
      "thing/things you can/could do ... is",
      "starts/begins/ends/finishes/start/begin/finish with/by",
      "followed by",
    ],
  ),
  frame(
    "advise",
    ["base"],
    [
      "you/we $soft? should/ought not/never? to?",
      "you/we $soft? could/might",
      "you may",
      "you/we would/had better",
      "you $soft? do not $soft? need/have to",
      "you $soft? are/be free/safe/fine/good/ok/okay/clear to",
      "you $will do well/better/best to",
      "good/bad/great/sound/sensible idea/practice/time to",
      "$course ... is/be $soft? not? to not?",
      "$will $soft? be time to",
      "it is $soft? time to",
      "^ might/may $soft? want/need/have to",
      "makes/make ... sense to",
      "it $will/does/can/$soft? not/never/often/sometimes/$soft? pays/pay/helps/help/hurt to",
      "^ pays/helps to",
      "not/never hurt/hurts to",
      "be/is a shame/mistake/pity/waste not? to",
      "you would be mad/silly/foolish/crazy/daft/right/brave not? to",
      "one $soft? should/could/might/would",
      "no/little/every/good ... need/reason/cause/call not? to",
      "can/could afford to",
    ],
    { attributable: true },
  ),
  frame(
    "advise",
    ["base"],
    [
      "$prudent not? to",
      "$prudent that/if you",
      "$prudent for you to",
      "enough/sufficient/room/scope/headroom/margin/leeway/space to",
    ],
    { attributable: true, subject: "impersonal" },
  ),
  frame(
    "advise",
    ["gerund", "choice"],
    ["support/supports/favour/favours/favor/favors/justify/justifies/warrant/warrants/suggest/suggests"],
    { attributable: true, subject: "evidence" },
  ),
  frame("advise", ["base"], ["let us not?", "i $soft? would $soft? rather? not/never?"]),
  frame(
    "advise",
    ["gerund", "value"],
    [
      "i/we do not $soft? recommend/advise/suggest",
      "i $soft? like/back",
      "you are/be $soft? fine/safe/good/ok/okay at/with",
    ],
  ),
  frame(
    "advise",
    ["gerund", "choice"],
    [
      "case/argument/grounds for/against",
      "argues/argue/calls/points/point/leans/lean $soft? for/against/to/toward/towards",
      "$course here/now? would/might/could? is/be/says $soft?",
      "$course for/in/on/at/with ... is/be $soft?",
      "$course goes/go to/for/with",
    ],
    { attributable: true },
  ),
  frame("instruct", ["thing"], ["all it takes/needs is"]),
  frame(
    "advise",
    ["gerund", "thing"],
    [
      "better/best off/served with/at/by?",
      "$will/to $soft? benefit/gain/profit from/by",
      "well served by/with/at",
      "gained/lost by/from",
      "blame/fault you for",
      "i/we ... a fan of",
      "to be said for",
      "to lose by/in/from",
      "not/never/ever regret/regrets/regretted",
      "have no hesitation/qualms/problem in/about/with",
      "think/reckon you $soft? need",
      "money is/'s on",
      "worth a go/try/shot/punt at/with",
      "get away with",
    ],
  ),
  frame("advise", ["gerund"], ["worth $soft?", "no harm/point/sense/benefit/downside in?"], {
    attributable: true,
  }),
  frame(
    "advise",
    ["base", "gerund", "thing"],
    [
      "i/we $soft? would/do/can/must? $soft? $soft? recommend/suggest/advise/propose/urge/encourage/favour/favor/prefer against/that? you? to/should?",
      "i/we am/are $soft? recommending/suggesting/inclined/leaning/tempted to/toward/towards?",
      "you $will $soft? want",
      "^ id/would/$soft $soft? recommend/suggest/advise",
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
      "have you thought/looked about/of/into",
      "stopping/stops you from",
      "may/might/can/could i suggest/recommend/propose",
    ],
    { inQuestions: true },
  ),
  frame(
    "advise",
    ["base"],
    ["would/is not it be? $prudent to", "would/does not it make sense to", "should not you/we", "what if you/we"],
    { inQuestions: true },
  ),
  frame("instruct", ["base"], ["can/could/would/will you please? $soft?"], { inQuestions: true }),
];

/** All the frames in one index. A match is named by its frame's position in `FRAMES`. */
export const FRAME_PATTERNS = definePatterns(
  Object.fromEntries(FRAMES.map(({ patterns }, at) => [at, patterns])),
  CLASSES,
);
