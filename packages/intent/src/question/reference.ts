import { wordSet } from "@claimgate/text";
import { anywhere, atStart, type Cue, type Finder } from "./cue";

const CLASSES = {
  source: wordSet(`manual policy standard spec specs specification specifications datasheet sheet handbook guide
    guideline guidelines guidance document documents documentation doc docs contract agreement regulation regulations
    rules rulebook sop procedure protocol label manufacturer vendor supplier maker oem permit licence license lease
    sla law act code glossary nameplate drawing charter formulary terms warranty section clause`),
  says: wordSet(`say says state states specify specifies list lists recommend recommends require requires allow allows
    give gives define defines set sets call calls permit permits mention mentions cover covers suggest suggests advise
    advises quote quotes stipulate stipulates prescribe prescribes mandate mandates`),
};

/** Asks what a source says. */
export const citesSource = anywhere(
  [
    "does/do the/our/my/this? ... $source *? *? $says",
    "does/do * say/state/specify/stipulate",
    "what/whether/if the/our ... $source $says",
    "according to",
    "per/under/in the/our *? *? *? $source",
    "manufacturer/vendor/supplier/maker/oem 's? recommended/specified/stated",
    "manufacturer-recommended/documented/specified/stipulated/published/nameplate",
    "stated/listed/written/given/defined/printed/quoted in/on",
  ],
  CLASSES,
);

/** Asks about a term or a document, and not for what the document holds. */
export const asksForMeaning = anywhere(
  [
    "does/do/what ... mean/means",
    "stand/stands/short for",
    "meant by",
    "as a term/concept/phrase",
    "what is a/an * $end/in",
    "refer/refers to",
    "owner/author/approver/custodian of",
    "meaning/definition/define/defined/defines/acronym/abbreviation",
    "difference/differences between",
    "who owns/wrote/approves/approved/signs/signed/maintains/authorises/authorizes",
    "which/what/current/latest revision/version/edition",
    "effective/review date",
    "document number",
  ],
  { end: wordSet(". ?") },
  ["mean time/value/temperature", "the mean", "i mean", "to/i define"],
);

const SEEKS = { seek: wordSet("confirm check double-check find look pull list") };
const asksToBeTold = anywhere(
  ["tell/give/show me/us *", "let me/us know *", "can/could you please? also/then/now? $seek"],
  SEEKS,
  ["not *? tell/give/show/let", "let me/us know if you", "give me/us some/any? ideas/tips/pointers/options"],
);
const asksToSeek = atStart(["also/then/now $seek", "$seek *"], SEEKS);

/** Asks for something to be looked up, with no question word: "could you give me the tracking number?" */
export const asksForLookUp: Finder = (tokens) => asksToBeTold(tokens) ?? asksToSeek(tokens);

const CUES: readonly Omit<Cue, "questionClass">[] = [
  { name: "source", unless: ["past"], find: citesSource },
  { name: "meaning", unless: ["dated"], find: asksForMeaning },
  { name: "meaning", unless: ["dated"], find: anywhere(["what exactly? is a/an"]) },
  {
    name: "meaning",
    find: anywhere([
      "does/did ... mean/stand",
      "it/that/this means",
      "what it/that/this/they even/actually? is/are",
      "nodded/jargon/terminology",
      "the term/word/phrase/abbreviation/acronym",
    ]),
  },
  {
    name: "stated_fact",
    unless: ["dated"],
    find: anywhere(
      [
        "rated/rating/limit/limits/allowed/allowable/permitted/permissible/required/requirement/requirements/tolerance",
        "designed/capacity/responsible/purpose/mandatory/entitled/eligible/criteria",
        "policy/spec/specs/specification/datasheet/regulation/regulations/rule/rules",
        "counts/count/qualifies/qualify as",
        "used for",
      ],
      CLASSES,
    ),
  },
  { name: "present_tense", strength: "hint", unless: ["dated"], find: atStart(["what does"]) },
  {
    name: "stated_fact",
    strength: "hint",
    unless: ["dated"],
    find: anywhere(
      ["$source/max/maximum/min/minimum/threshold/range/dimensions/deadline/interval/owner/explain/describe/mean"],
      CLASSES,
    ),
  },
  {
    name: "present_tense",
    strength: "fallback",
    unless: ["dated"],
    find: anywhere(
      [
        "what/which/who/whose/where/when/why/how *",
        "tell me/us about",
        "is/are/does it/there a/an/the/any",
        "whether/wondering/curious/vs/versus",
      ],
      {},
      ["what/how about"],
    ),
  },
  {
    name: "present_tense",
    strength: "fallback",
    unless: ["dated"],
    find: atStart(["is/are/does/do/can/must/am/may/will/has/have *"]),
  },
];

export const REFERENCE_CUES: readonly Cue[] = CUES.map((cue) => ({ ...cue, questionClass: "reference" }));
