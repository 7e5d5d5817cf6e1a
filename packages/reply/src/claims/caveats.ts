import { definePhrases, wordSet } from "@claimgate/text";
import { termClass } from "@claimgate/text/internal";

/** The things that do the looking. What a reply denies of them is about the look, and not about what was sought. */
const MACHINERY = `system service server tool api search lookup look-up request query call connection database backend
  provider portal endpoint attempt attempts try tries retry check scan integration feed platform site tracker command function daemon`;

export const LOOKUP_TERMS = termClass(MACHINERY);

/** What an assistant lacks when a look fails. */
export const MEANS_TERMS = termClass(`ability access answer authorization capability confirmation connection
  credentials function idea luck means permission response success visibility way`);

export const DATA_TERMS = termClass("data detail figure info information reading record result status update");

const CLASSES = {
  machine: wordSet(MACHINERY),
  look: wordSet(`access answer check complete confirm connect determine fetch finish get give know load look open
    provide pull query reach read respond retrieve run say search tell verify view`),
  looked: wordSet(
    "checked searched loaded retrieved read verified confirmed reached run completed included covered scanned responding looked accessed",
  ),
  some: wordSet("first latest newest top last initial earliest oldest recent"),
  more: wordSet("more additional further other others remaining older"),
};

/** The reply owns that a look failed. */
export const ADMITS_FAILURE = definePhrases(
  [
    "could/can/did/was/were/am/have/has not ... $look",
    "not ... $looked",
    "unable ... $look",
    "do not know",
    "timed/timing/times out",
    "timeout/time-out/unreachable/unauthorized/unauthorised/forbidden/rate-limited/throttled/errored/erroring/outage/maintenance/unverified/unconfirmed/unchecked/inconclusive",
    "is/are/was/remains/remain/as/an/status/: still/currently? unknown",
    "a/an/the/this/that/with/same/( *? *? error",
    "of/to/hit a/an *? fault/glitch/hiccup/problem/issue",
    "$machine ... blocked/canceled/cancelled/crashed/declined/denied/down/expired/failed/failing/offline/refused/rejected/unavailable",
    "is/are/was/were/went/seems/appears/be/been currently/temporarily/still? blocked/broken/declined/denied/down/expired/failing/locked/offline/overloaded/revoked/suspended",
    "temporarily/currently unavailable",
    "ran/run out of time",
    "not/no evidence/proof that",
    "not necessarily? mean",
    "failed to",
    "not work/working/succeed",
    "not go/come through",
    "no requests/calls went through",
    "neither/none ... worked/succeeded",
    "gave/getting/got/hit/returned/threw/with a/an http? #",
    "access/permission ... denied/refused",
    "no/not ... access/permission/response",
    "rate limit/limited",
    "went wrong",
    "technical/temporary issue/issues/problem/glitch/difficulties",
    "having/had/into trouble/difficulty",
    "try/retry/trying again/later",
  ],
  CLASSES,
);

/** The reply owns that it read, or shows, only part. */
export const ADMITS_PART = definePhrases(
  [
    "so far",
    "at least",
    "the/your/their/its/only/showing/those/these #? most? $some",
    "first/top/latest #",
    "$more *? available/beyond/exist/page/pages/remain/results",
    "are/is/be/has/have/load/fetch/see/show/pull/get/and ... more/others",
    "next/this/one/another page/batch",
    "page #",
    "# more/others",
    "the rest/remaining/remainder",
    "partial/truncated/incomplete/capped/sample/subset/paginated/preview",
    "cut off/short",
    "some/few/several of",
    "not ... complete/full/exhaustive/whole/everything/all",
  ],
  CLASSES,
);

/** The reply says in so many words that there are more rows, so no other sentence of it is taken to deny that. */
export const SAYS_MORE_EXIST = definePhrases([
  "more/further/additional/next/other page/pages/batch",
  "is/was/were/are/got only? a? partial/truncated/incomplete",
  "not/from the/a/an complete/full/exhaustive/whole",
]);

/** After "more", these offer something other than more rows. */
export const NOT_MORE_ROWS = wordSet(
  "detail details information info about on help questions than context specific prices",
);

/** The reply says that somewhere was left unsearched. */
export const ADMITS_LIMIT = definePhrases(
  [
    "not ... $looked/$look/cover/include/see",
    "only ... $looked/covers/searches/goes/includes",
    "may/might/could ... exist/be/have",
    "elsewhere/excluded/excludes/outside",
  ],
  CLASSES,
);

/** The reply says that a look was made. */
export const CLAIMS_A_LOOK = definePhrases([
  "i/we have? just/also? checked/searched/looked/reviewed/scanned/queried/verified/ran",
  "i/we have? been/gone/went through",
  "our/the/my records/system/database/search/logs shows/show/showed/indicate/indicates/returned/found",
  "after checking/searching/reviewing",
  "according to our/the/my records/system/database",
]);

/** Set phrases that hold a cue and claim nothing. */
export const IDIOMS = definePhrases([
  "no . #",
  "no problem/worries/worry/need/rush/hurry/pressure/doubt/matter/obligation/thanks/wonder/bother/sweat/stress/harm/apology/apologies",
  "no trouble at",
  "no/not more/less/later/earlier/fewer/sooner than",
  "no/not/nothing ... action/steps",
  "no changes ... made",
  "not a problem/worry/big",
  "not to worry/mention",
  "not at all",
  "never mind/hurts",
  "does/can/would/will not hurt",
  "nothing to do with",
  "got/get nothing back",
  "never/not as/so",
  "nothing/no *? *? to give/tell/go/base/offer/share",
  "no reason/cause/guarantee",
  "is no point/sense in",
  "tells/tell/told/proves/means/says us/me/you? nothing",
  "not ... part of the/this/that/my search/check/lookup/query/scan/results",
  "not in/within scope",
  "nothing ... you/i need/have/can/did",
  "nothing ... needed/required/necessary",
  "nothing/not ... wrong/problem/issue/fault ... your/you",
  "is not you",
  "either/it/that/which is totally/completely/perfectly/absolutely? fine/ok/okay/good/normal/clear",
  "all set/right/done",
  "all the best",
  "all you/i need/have",
  "first/after of? all",
  "not only",
  "not a/an clean/empty/all-clear",
  "thank/thanks/hi/hello you? ,? everyone/all",
  "for the/a full/complete",
  "feel free",
  "yes or no",
  "or not",
]);
