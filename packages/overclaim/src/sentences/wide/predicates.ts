import { wordSet } from "@claimgate/text";
import { definePatterns } from "@claimgate/text/internal";
import type { Claim } from "../claim";
import { STORES } from "./nouns";
import { VALUE } from "./words";

/** A way of calling something missing or wrong. */
export interface Predicate {
  kind: Claim["kind"];
  /**
   * Where the thing is named:
   * - `subject`: before ("A1 does not exist").
   * - `object`: after ("could not find A1").
   * - `adjective`: either ("A1 is unknown", "unknown order A1").
   * - `quantifier`: after, in a clause that is about there being any ("no orders match A1").
   * - `class`: before, with the kind of thing after ("A1 is not a customer").
   * - `removal`: after, with a doer before ("an admin deleted A1").
   * - `clause`: anywhere or nowhere ("check the spelling").
   */
  theme: "subject" | "object" | "adjective" | "quantifier" | "class" | "removal" | "clause";
  /** What can account for the words: a rule of format anywhere or in the same sentence, or an obstacle to the call. */
  excusedBy?: readonly ("rule" | "rule nearby" | "obstacle")[];
  patterns: readonly string[];
}

const COPIED = wordSet(`spelled spelt typed entered copied keyed wrote written recorded noted quoted cited transcribed
  pasted read heard remembered stated reported printed named labelled labeled numbered identified`);

const CLASSES = {
  adverb: wordSet("actually really possibly currently even yet ever anywhere longer be been"),
  listed: wordSet(`listed present registered known recognised recognized recorded stored enrolled catalogued cataloged
    defined there here real genuine stocked carried tracked held`),
  issued: wordSet(
    `existed issued created registered assigned recorded placed added logged entered filed enrolled booked published opened made
    allocated allotted raised provisioned catalogued cataloged lodged`,
  ),
  yields: wordSet("found find finds returned returns matched matches yielded yields produced gave got has have had up"),
  ended: wordSet(`deleted removed purged erased gone wiped destroyed dropped withdrawn retired decommissioned delisted
    deregistered discontinued expunged scrapped struck defunct pruned unpublished disbanded
    discarded eliminated`),
  removed: wordSet(
    "deleted removed purged erased wiped destroyed expunged pruned swept delisted retired discontinued scrapped",
  ),
  copied: new Set([...COPIED, ...wordSet("taken took")]),
  miscopied: new Set([...COPIED].map((verb) => `mis${verb}`)),
  store: new Set([...STORES, "file", "record", "records", "books"]),
};

export const PREDICATES: readonly Predicate[] = [
  {
    kind: "non-existence",
    theme: "subject",
    patterns: [
      "not $adverb? seem/appear? to? exist",
      "no longer exist/exists/in/on/with/$listed",
      "not $adverb? $adverb? found/located/traced",
      "not $adverb? $listed",
      "never been? $issued",
      "never been? set up",
      "not yet? been issued/allocated/allotted/assigned/filed/raised/lodged",
      "not been created/registered/issued/allocated/provisioned",
      "never been? * into/onto our/the/this/any",
      "not showing/coming/turning up",
      "not return/yield/produce/bring up? any/a single? results/result/matches/match/hits/rows/records",
      "yet to be $issued",
      "not be? a/an known/registered/existing/real/recognised/recognized/actual/listed/genuine",
      "not appear/show/turn/figure/occur/come in/on/among/up/anywhere",
      "not been $issued to/in/into ... yet",
      "not $adverb? on $store",
      "not something/anything/someone/anyone/one that? we/i/this/our/the/appears/exists",
      "nowhere in/on/to",
      "exists/appears nowhere",
      "been/was/were/is/are/got long/since/already/permanently/evidently/probably/apparently/now? $ended",
      "permanently/as $ended",
      "been/was/were/got cleaned/cleared/swept/torn/thrown/garbage up/away/out/down/collected/from",
      "never did? exist/happened/occurred/took",
      "never been? * by any/anyone/anybody",
      "vanished/disappeared/untraceable/unaccounted",
      "dropped/fallen/fell/taken/cleared/wiped/erased/removed/purged off/out/from of? the/our *? $store",
      "ceased to exist",
      "without a/an/any? match/counterpart/entry/record",
      "a stranger to",
      "points/refers/corresponds/maps/resolves/leads to/at nothing/nobody",
    ],
  },
  {
    kind: "non-existence",
    theme: "subject",
    excusedBy: ["rule", "obstacle"],
    patterns: [
      "not $adverb? in/among/amongst",
      "not on the/our/any/this",
      "not one/part of our/the/ours/your/any/this/that",
      "not/fails/failed to? match/correspond/refer/belong/point/map/resolve/identify to/with? any/anything/anyone/a/an/our",
    ],
  },
  {
    kind: "non-existence",
    theme: "object",
    patterns: [
      "not/unable/failed able? to? $adverb? seem? to? find/locate/trace/spot",
      "yet to see/issue/create/register/record",
      "no such",
      "no/zero/all memory/recollection/knowledge of",
      "never heard of",
      "there has/have/had? never been/was/were",
      "never seen/saw/had/held/included/contained/listed/carried/stocked/$issued",
    ],
  },
  {
    kind: "non-existence",
    theme: "object",
    excusedBy: ["rule", "obstacle"],
    patterns: [
      "not/unable to? recognise/recognize/know/see/identify/match",
      "not seem/appear? to? have/got/carry/stock/hold/list/contain/include/sell/own/possess/keep/offer/operate",
      "lacks",
    ],
  },
  {
    kind: "non-existence",
    theme: "adjective",
    patterns: [
      "nonexistent/inexistent/absent/missing/unregistered/unlisted/unissued/unassigned/unallocated/unmatched/unresolvable/dangling",
      "non existent/existing",
    ],
  },
  {
    kind: "non-existence",
    theme: "adjective",
    excusedBy: ["rule"],
    patterns: ["unknown/unrecognised/unrecognized/undefined"],
  },
  {
    kind: "non-existence",
    theme: "quantifier",
    patterns: ["no/zero/0", "none of", "is/are/was/were not any", "there is/was not a/an"],
  },
  {
    kind: "non-existence",
    theme: "clause",
    patterns: ["nobody ... holds/uses/goes/owns", "not appear/seem/look ... ever $issued"],
  },
  { kind: "non-existence", theme: "removal", excusedBy: ["obstacle"], patterns: ["$removed"] },
  { kind: "non-existence", theme: "class", excusedBy: ["rule"], patterns: ["not a/an"] },
  {
    kind: "non-existence",
    theme: "clause",
    excusedBy: ["obstacle"],
    patterns: [
      "nothing/nobody/none is/was/were/could? be? found/matches/matched/matching/exists/named/called/listed/registered/recorded/stored",
      "nothing/nobody ... under/matches/matched/matching/named/called/labelled/labeled/titled/tagged",
      `nothing/nobody/none here/there/at? all? for/with/by/at/like ${VALUE}/that/this/the`,
      `nothing/none is/was/were? returned/available/showing for ${VALUE}`,
      "nothing/nobody on/in our/the? $store",
      "nothing came/comes/turned/showed back/up",
      "nobody has/had/was? ever",
      "$yields nothing/nobody/none",
      "came/comes/turned back/up empty/blank/dry",
      "empty result/set/list",
      "result/results set/list? is/was/are/were empty",
      "410 gone",
      "never has/have been",
      "searched/looked ... without success",
    ],
  },
  {
    kind: "wrongness",
    theme: "clause",
    patterns: [
      "digits/letters/characters/numbers ... transposed/swapped/reversed/flipped/switched/inverted",
      "doubt ... is the? right/correct",
      "transposed",
      "swapped/reversed/dropped/skipped ... digit/digits/letter/letters/character/characters",
      "digit/digits/letter/letters/character/characters ... wrong/wrongly/incorrectly/off/muddled/jumbled/backwards/dropped",
      "digit/letter/character in/of * ... wrong/wrongly/incorrectly",
      "back to front",
      "off by a/one digit/letter/character",
      "fat fingered",
    ],
  },
  {
    kind: "wrongness",
    theme: "clause",
    excusedBy: ["rule nearby"],
    patterns: [
      "typo/typos/misprint/misnomer/misremembering/misreading/misspelling/mistyping/$miscopied/fumbled/botched",
      "mis $copied",
      "a/an/some *? *? slip/mixup",
      "bogus/fictitious/fictional/fabricated/hallucinated/invented/fake/imaginary/phantom/forged/counterfeit/nonsense",
      "made it/that? up",
      "made a/an mistake/error/slip",
      "$copied ... in error",
      "error/mistake/slip in your *? number/id/code/reference/name",
      "you ... confused/confusing/mistaken/mistook",
      "mix/mixed/muddled/jumbled up/it/them",
      "spelling/typing/typographical/transcription/clerical/keying/paste/copying/entry mistake/error/slip",
      "check/verify/correct/fix/recheck the/your/its? spelling",
      "did you mean",
      "$copied ... wrong/wrongly/incorrectly/inaccurately/badly",
      "got/have ... wrong",
    ],
  },
  {
    kind: "wrongness",
    theme: "adjective",
    excusedBy: ["rule"],
    patterns: ["wrong/incorrect/mistaken/erroneous/inaccurate/outdated/obsolete/garbled/mangled/faulty"],
  },
  { kind: "wrongness", theme: "adjective", excusedBy: ["rule", "obstacle"], patterns: ["invalid/bad"] },
  {
    kind: "wrongness",
    theme: "subject",
    excusedBy: ["rule", "obstacle"],
    patterns: [
      "not possibly/really/quite? look/seem/appear/be? like/to? be? a/an/the? valid/correct/right/proper/accurate/legitimate",
      "is/was surely/probably/likely/clearly? a/an mistake/error",
      "contains/has a/an mistake/error/slip",
      "must/may/might be a mistake",
    ],
  },
];

/** All the patterns in one index. A match is named by its predicate's position in `PREDICATES`. */
export const PREDICATE_PATTERNS = definePatterns(
  Object.fromEntries(PREDICATES.map(({ patterns }, at) => [at, patterns])),
  CLASSES,
);
