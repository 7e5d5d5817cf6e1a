import { wordSet } from "@claimgate/text";
import { anywhere, atStart, type Cue, type Finder, outsideNames } from "./cue";
import { isFragment } from "./topic";

/** These also name kinds of thing, as in "smart meter" and "reckless driving". */
const RASH = "smart crazy mad risky reckless premature";
const WISE = wordSet(`wise unwise sensible advisable prudent reasonable silly daft stupid worthwhile justified realistic
  overkill preferable`);

const CLASSES = {
  we: wordSet("i we"),
  end: wordSet(". ? ! ,"),
  judging: WISE,
  wise: new Set([...WISE, ...wordSet(RASH)]),
  fine: wordSet("ok fine safe alright acceptable appropriate suitable adequate sufficient necessary"),
  best: wordSet(`best ideal optimal optimum better preferable preferred smartest smarter wisest wiser safest safer
    sensible reasonable suitable appropriate decent`),
  choose: wordSet("choose pick go use set run aim keep stick prefer buy order take try"),
  adjust:
    wordSet(`raise lower drop increase decrease reduce cut bump push stretch extend shorten double halve switch move
    skip cancel delay postpone hire keep stick`),
  fetch: wordSet("see get have find view ask check know look"),
};

const or = anywhere(["or *"]);

/** "Two nurses or three?" */
const alternatives: Finder = (tokens) =>
  isFragment(tokens.filter(({ lower }) => lower !== "it" && lower !== "them")) ? or(tokens) : undefined;

const CUES: readonly Omit<Cue, "questionClass">[] = [
  {
    name: "should",
    standsAlone: true,
    find: anywhere(["should/shall/ought not? $we/one/you"], CLASSES, ["should i/we know/expect"]),
  },
  {
    name: "should",
    unless: ["past", "documented"],
    find: anywhere(["should/ought/shall", "$we had/would better"], CLASSES, [
      "that/which/who should have/be",
      "should i/we? know/expect",
      "should ... be expected",
    ]),
  },
  {
    name: "your_view",
    find: anywhere(
      [
        "would/do/can/could you ... recommend/suggest/advise/reckon/think/prefer/favour/favor/feel/agree",
        "would you *",
        "you would $choose/do/recommend/suggest",
        "your ... advice/opinion/view/take/call/pick/recommendation/thoughts/gut/preference/vote/suggestion/instinct/bet/read",
        "if you were/had",
        "does/do that/this/it sound/seem",
        "in my/our shoes/position/place",
        "if it/this were/was you/your/yours/up",
        "thoughts/opinions/agree/views $end/on",
        "any thoughts/ideas/tips/views/objection/objections/concerns",
        "second opinion",
        "yes/yay/yea/y or no/nay/n",
        "yes/yay/yea/y / no/nay/n",
      ],
      CLASSES,
      [
        "would you mind/please/be/happen/know/tell/show/list/give/pull/explain/define/send/find/get/check/remind/walk/talk",
      ],
    ),
  },
  {
    name: "recommendation",
    unless: ["past", "documented", "catalogued"],
    find: anywhere(["recommend/recommended/recommendations/suggest/suggested/suggestions/advise/thoughts"]),
  },
  {
    name: "recommendation",
    unless: ["past", "documented", "catalogued"],
    find: outsideNames("recommendation suggestion advice"),
  },
  {
    name: "judgement",
    find: anywhere(
      [
        "good/bad/terrible/great/smart/right/wrong/better/best/silly/sensible idea/call/move/choice/decision/bet/plan",
        "how low/high/far/hard/fast/slow/close/thin/tight/late/early/hot/cold/big/small can/could $we",
        "can/could $we safely/afford",
        "is/be/was/seem/seems/sound/sounds/feel/feels it/that/this/like? $wise",
        "is/be it a? good/bad/wrong/dangerous/unsafe/harmful/mistake to/if",
        "would/am/are $we be? $wise/wrong/right/better/safe/ok/fine/overthinking/overdoing",
        "make/makes the? more/most/any/much/good/better? sense",
        "better off",
        "worth *",
        "get away with",
        "any/good reason not? to/$we/why",
        "any harm/downside/point/benefit/risk in/to",
        "pros and cons",
        "sweet spot",
        "about right",
        "high/is/it time to/we",
      ],
      CLASSES,
      ["net worth", "worth of/more/less", "worth $end/in/at/last/on"],
    ),
  },
  {
    name: "deliberation",
    find: anywhere(
      [
        "tempted/tempting/inclined/leaning/torn/debating/contemplating/undecided/dithering",
        "am/are/is/was/been/$we considering/weighing/toying",
        "thinking of/about/we/i",
        "not/to/me/us decide/choose",
        "deciding/choosing between/whether/on/if",
        "whether or? not? to",
        "which one? to *",
        "what/which/many/much ... do $we accept/choose/pick/set/charge/offer/buy/put/book/hire/keep/order/go",
        "do $we $adjust",
        "what ... to aim/choose/pick",
        "how much/many ... to $choose/add/put/make/book/hold/stock/schedule/charge/allow",
        "planning/plan/intend/want/wants/proposing/going to $adjust",
      ],
      CLASSES,
    ),
  },
  {
    name: "best",
    unless: ["past", "documented", "catalogued"],
    find: anywhere(
      [
        "$best/$judging",
        "a good/safe/fair/healthy/sane/sound/realistic *",
        "the/is/be right *",
        "what/which ... right/good for",
        "enough/excessive",
        "too *",
        "most/more/least suitable/sensible/appropriate/economical/cost-effective/worthwhile/practical/effective/efficient",
        "is/be it/that/this/still? $fine to/if/for/at/$end",
        "suit/suits/overstaffed/understaffed/overstocked/overpaying/overcharging/undercharging/oversized/undersized",
        "does/do ... need replacing/changing/upgrading/adjusting/increasing/raising/lowering",
        "do/will/would we really/still/even? need",
        "whether/if $we really/still? need",
      ],
      CLASSES,
      ["best before/by", "too $end", "the right to/hand/side", "right now", "safe working/operating"],
    ),
  },
  { name: "best", unless: ["past", "documented", "catalogued"], find: outsideNames(RASH) },
  {
    name: "permission",
    unless: ["past", "documented"],
    find: atStart(
      [
        "can/could $we *",
        "is/would/will ... $fine",
        "$fine to",
        "do $we ... or",
        "good/right *",
        "why not",
        "what if $we",
        "time to",
      ],
      CLASSES,
      ["can/could $we $fetch", "good/right $end/now/then/to"],
    ),
  },
  { name: "choice", strength: "hint", unless: ["past", "documented"], find: alternatives },
  {
    name: "looks_ahead",
    strength: "hint",
    unless: ["past", "documented"],
    find: anywhere(["for tomorrow/tonight", "for next/the week/weekend/month/quarter/season"]),
  },
  {
    name: "choice",
    strength: "hint",
    unless: ["dated", "documented"],
    find: anywhere(
      ["do i really/still/even? need to/more/another", "would/might *", "or leave/wait/keep/stay/stick/hold/not"],
      CLASSES,
      [
        "who/when/where ... would",
        "would like/love/you/be/appreciate/someone/anyone/somebody/anybody",
        "would help ... see/know/have",
      ],
    ),
  },
];

export const ADVISORY_CUES: readonly Cue[] = CUES.map((cue) => ({ ...cue, questionClass: "advisory" }));
