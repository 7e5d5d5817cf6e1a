import { definePatterns } from "@claimgate/text/internal";

/** The cues that matter only in a conversation. A text that is held to its sources has none of them. */
export const CONVERSATION_CUES = definePatterns({
  open: ["open/opens/operates"],
  openAt: ["is/are/be still? open at"],
  setAside: [", not a/an/the?"],
  recurs: ["monthly/recurring/recurs/repeats", "each/every month", "the/your next"],
  wrote: [
    "i/we/been have? *? written/wrote/created/saved/generated/drafted/prepared/compiled/sent/posted/added",
    "saved as/to",
  ],
  contains: ["~contain/~include/~list/~find/~identify/~cover/~extract"],
  earlierReading: [
    "was/were/had/previous/previously/earlier/before/original/originally/old/from/then/initial/initially/first",
  ],
  aside: ["# ("],
  yours: ["you/your"],
  wanted: ["limit/threshold/requirement/criteria/budget/target/wanted/requested/asked"],
  measuredAgainst: ["fits/meets/within/exceeds/misses/lacks/short/your"],
  noneBeyond: [
    "neither/nobody/none/nothing ... over/under/above/below/than",
    "no * *? more/less/higher/lower? over/under/above/below/than",
  ],
  noneWithin: ["no/not/nothing ... between/after/before/at"],
});
