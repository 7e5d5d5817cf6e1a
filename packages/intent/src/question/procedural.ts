import { wordSet } from "@claimgate/text";
import { anywhere, type Cue } from "./cue";
import {
  aidWithTask,
  bareAction,
  clippedHow,
  closingHow,
  explainedJob,
  getsDone,
  jobName,
  LEARNS,
  needsDoing,
  neverDone,
  passiveHow,
  personDoes,
} from "./tasks";

const CLASSES = {
  end: wordSet(". ? ! ,"),
  doer: wordSet("i we you one someone somebody people they he she ya"),
  aux: wordSet("do does can could should would shall may might must will"),
  operate: wordSet(`do press push click tap type enter run turn pull flip hit select scan plug connect start begin
    follow touch fill open close`),
  control: wordSet("button buttons key keys command commands menu switch lever knob screen tab keystrokes"),
  learn: LEARNS,
  judge: wordSet("define classify compare feel think rank"),
};

const CUES: readonly Omit<Cue, "questionClass">[] = [
  {
    name: "how_to",
    standsAlone: true,
    find: anywhere(
      [
        "how exactly/best/else? to",
        "how too/2 *",
        "how exactly/best/else? $aux $doer",
        "how the/on/in ... $aux i/we/you/one",
        "in what/which way/manner $aux i/we/you/one",
        "how i/we/you/one $aux/go/get",
        "how am/are i/we/you supposed/meant/expected to",
        "how would/must/might the/a/an/our/my/this/new *",
        "how can/could/should * *",
        "show/teach/tell/remind/know/forgotten/forgot/remember/sure/idea/clue me/us? how $end",
      ],
      CLASSES,
      ["how do/does $doer $judge", "how do we/they calculate/measure"],
    ),
  },
  {
    name: "how_to",
    unless: ["past"],
    find: anywhere(["how i/we/you/one *"], CLASSES, ["how i/we/you are/calculate/measure/$judge"]),
  },
  { name: "how_to", find: clippedHow },
  { name: "how_to", unless: ["dated"], find: closingHow },
  { name: "how_to", unless: ["past", "documented"], find: aidWithTask },
  { name: "how_done", find: passiveHow },
  { name: "how_done", find: personDoes },
  { name: "how_done", find: explainedJob },
  {
    name: "guidance",
    standsAlone: true,
    find: anywhere(
      [
        "walk/talk/take/guide/run/step/lead/coach me/us/him/her/them/someone through",
        "walk/talk/guide the/a/my/our ... through",
        "step/click/button/screen by step/click/button/screen",
        "one step/action/thing at a time",
        "need/want some? help *",
        "teach/guide me/us",
        "where to/i begin/start",
        "go about",
        "help me/us to? *",
      ],
      CLASSES,
      [
        "help me/us to? $learn/out/with/here/please/$end",
        "need/want some? help $end/deciding/choosing/picking/understanding/finding",
        "walk/talk/take/run me/us through what happened",
      ],
    ),
  },
  {
    name: "steps",
    unless: ["past", "catalogued"],
    find: anywhere(
      [
        "steps/procedure/procedures/instructions/checklist/runbook/playbook/directions",
        "first/next/last/final/each/every step/action",
        "step #/one/two/three",
        "process/method/methods/routine/drill/protocol/workflow/technique/sequence/sop/trick/guide for/to/when/if/on",
        "the ... process/routine/drill/sequence/method $end",
        "way/ways to/of",
        "what/which/right/correct/proper order/sequence",
        "order of operations",
        "walkthrough/run-through/runthrough/hand-holding",
        "fix/workaround/remedy/remedies for",
        "a/any/good/easy/simple recipe/recipes/tutorial/tutorials",
        "recipe/recipes/tutorial for/on",
        "get/gets rid of",
        "guide/rundown on",
        "what is needed/required to",
        "what must/should/can be done",
        "what is involved in",
        "what does it take to",
      ],
      CLASSES,
    ),
  },
  {
    name: "next_action",
    unless: ["past"],
    find: anywhere(
      [
        "what/where exactly/else? $aux i/we/you/one first/then/actually? $operate",
        "what/where/which ... do/must/am/are i/we need/have/supposed/meant to $operate",
        "what/where/which ... do i $operate/change/switch/disconnect/remove",
        "what would/will/do/does ... need/have to do",
        "what ... can/could/should i/we/you/one do/use/take to",
        "what can/must i * to",
        "anything/something i/we/you/one can/could do",
        "where can/do i download/install/register/apply/sign/submit/enter",
        "what/where i/we should/need/have/must/am/are? supposed/meant? to? $operate",
        "what/where to $operate",
        "what/which $control $aux/to",
        "command/commands/keystrokes/shortcut to/for",
        "what comes/goes after/next/first/before",
        "what is? next/now $end",
        "now/then what",
        "what needs/has/have to be/happen",
        "what/which/who ... first $end/when/before/and/if",
        "where do/can i go/change/set to?",
      ],
      CLASSES,
      ["what should/would we/you do about", "what would you do", "what/which ... should i/we run"],
    ),
  },
  {
    name: "never_done",
    find: anywhere(
      [
        "nobody/one has/ever? ever? shown/showed/taught/trained",
        "my/our first time",
        "not figure/work out how",
        "i am completely/totally/a? bit? lost/stuck/stumped",
        "get it/this/them/the/my/our ... going/running/working/started/back/online/open/out/off/unstuck/sorted/fixed",
      ],
      CLASSES,
    ),
  },
  {
    name: "task",
    strength: "hint",
    find: anywhere(
      [
        "need/needs/have/has/got/want/trying/like/asked/told/supposed/about me? to *",
        "will/can not get/start/open/close/stop/boot/connect/print/turn/reset/clear",
        "stuck/jammed/locked/frozen",
        "sop/troubleshoot/troubleshooting",
      ],
      CLASSES,
      [
        "need/needs/have/has/got/want/trying/like/asked/told/wants me? to $learn",
        // "Does it have to be signed?" asks what is required.
        "do/does/did/would/will ... have to",
      ],
    ),
  },
  { name: "never_done", find: neverDone },
  { name: "task", strength: "hint", find: needsDoing },
  { name: "task", strength: "hint", find: getsDone },
  { name: "job_name", strength: "fallback", find: jobName },
  { name: "bare_action", strength: "fallback", find: bareAction },
];

export const PROCEDURAL_CUES: readonly Cue[] = CUES.map((cue) => ({ ...cue, questionClass: "procedural" }));
