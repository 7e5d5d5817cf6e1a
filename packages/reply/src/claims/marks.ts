import { wordSet } from "@claimgate/text";
import { definePatterns, MONTH_NAMES, type NameOf } from "@claimgate/text/internal";

export const EXCEPTS = wordSet("except besides apart aside beyond other others else more further additional");

/** What the wording of a negative or a claim to be complete can say of its reach. Verifiers know a claim by these. */
export const MARKS = definePatterns(
  {
    allTime: [
      "never/ever/always/all-time/historically/lifetime/permanently/indefinitely/discontinued",
      "any/every/all other/future/given/past/previous? date/dates/day/days/month/months/night/period/point/season/stage/term/time/week/year/years",
      "at no time/point",
      "not once",
      "no *? history",
      "first time/to",
      "first-time",
      "throughout/across/over the/your/our/their/its/his/her? entire/whole/full? *? history/life/lifetime/tenure",
      "in your/our/their/its/his/her? *? history/life/lifetime/tenure",
      "entire/whole/full *? career/history/life/lifetime/tenure/time",
      "since ... $began",
      "in all the/those/these/your/his/her/its/their/our *? years/time",
      "past or/and",
    ],
    orAnyTime: ["or/nor at/on/in? any/before/earlier/ever"],
    future: ["upcoming/future", "coming up"],
    wholeMonth: ["in/throughout/during/of $month"],
    wholeYear: ["in #"],
    thisYear: ["this year", "year to date"],
    thisMonth: ["this quarter/month"],
    everywhere: [
      "anywhere/nowhere/everywhere/elsewhere/nationwide/worldwide/globally/company-wide/chain-wide/system-wide/network-wide/org-wide",
      "in/across/throughout/from/on the/your/our/their/its/this/that entire/whole/full",
      "across/throughout the/our/your",
      "whole/entire country/region/network/company/chain/city/state/organization/organisation",
      "in/from our/the/your network/chain/company/organization/organisation/firm/business/practice/estate/codebase/country/systems/fleet",
    ],
    orElsewhere: ["or/nor in/at? any other"],
    everyKind: ["at/by/for/from/in/of/through/under/via/with any/every $kind"],
    atAll: ["whatsoever", "at all", "or otherwise/not", "regardless of", "no matter"],
    anyOfAll: ["across/by/for/from/in/through/under any/every"],
    // "In Leeds or anywhere else" and "open or closed" name the bound and still go past it.
    widens: [
      "or/nor in/at/of? any",
      "whether ... *? *? *? *? or",
      ", either ... or",
      "not even",
      "or/nor *? anyone/anybody/anything else",
      ", * or small/large/big/low/high/minor/major/old/new/abroad/overseas/international/private/public/unpaid/informal",
      "or/nor *? anywhere/archived/canceled/cancelled/closed/completed/elsewhere/expired/former/historical/inactive/otherwise/past/previous/resolved",
    ],
    spellsOut: [",/: not ... ,/and not"],
    afterthought: [", either? at/in/on/by? * or at/in/on/by? * <end>"],
    notExisting: [
      "not/never/longer ... exist/exists/existed",
      "no ... exist/exists",
      "no such",
      "nonexistent/non-existent/discontinued",
      "not a/an existing/known/real/registered/valid",
      "we do not carry/make/offer/own/sell/stock",
      "not a/an customer/member/patient/client/employee/student",
    ],
    // These stand for a condition or a thing that the user gave.
    pointsBack: [
      "such/matching/luck",
      "match/matches/him/her/them/then/budget <end>",
      "that *? <end>",
      "^ that",
      "find/see/have the/it",
      "find a/an",
      "is/are/was not in/found",
      "was found",
    ],
    personal: ["you/your"],
    thereIsNo: ["there is/was no"],
    onlyThere: ["there <end>"],
    hedged: ["may/might/could/perhaps/possibly/maybe"],
    excepts: ["$except/anymore/longer/twice/again/rest"],
    notInside: ["is/are/was/were not in/on/among/part/a/an"],
    // A row may give the time of these before they happen.
    notYetDue: ["has/have not yet? departed/arrived/started/begun/ended/expired/finished"],
    modal: ["can/could be"],
    setsLimit: ["over/under/above/below/than/exceeding/exceeds *? #"],
    excludes: ["except/excluding/apart/aside"],
    coordinates: ["or/nor/and/either/both"],
    both: ["either/both/neither"],
    universal: ["all/every/everything/everyone/everybody/both"],
    // "Nothing to pay" is about what is still to be done, and rows tell what has been.
    stillToDo: ["nothing to"],
    // These name no thing, and yet deny something of the one that was looked up.
    nothingDue: ["nothing/nobody is due/outstanding/owed/pending/waiting"],
    foundNothing: ["nothing came/comes/turned"],
    isNeeded: ["is needed/required/necessary <end>"],
    // The "no" of "nobody voted no" is no term, so a row that says "yes" would match.
    endsInAnswer: ["yes/no <end>"],
    // Which row is "the latest" is for the comparison to work out, and any other row denies nothing.
    picksOneRow: [
      "the/your first/second/last/latest/newest/oldest/earliest/next/recent * *? is/was/has/does/did not",
      "most recent * *? is/was/has/does/did not",
      "^ one",
      "the first/second/third *? has/one",
    ],
    deniesField: [
      "details/information/data/response/listing do/does/did not",
      "not specify/state/mention/say/give/provide",
    ],
    // This is true however narrow the search was, and whether or not it failed.
    notKnown: ["i do not have the/your/his/her/their", "i do not have * *? 's"],
    notOnHand: ["unavailable", "not available"],
    finds: ["~find/~see"],
    retrieved: ["fetched/loaded/retrieved/returned"],
    cameBack: ["back empty/blank", "empty/blank only"],
    unavailable: ["unavailable"],
    successfully: ["successfully"],
    clear: ["clear"],
    holdsNothing: ["empty"],
    keepsToPart: [
      "so far",
      "at least",
      "page/sample",
      "the/this/these/those/your/their/its *? first/latest/newest/top",
      "first/latest/newest/top #",
      "most recent",
      "this batch",
      "all/only the? detail/details",
      "i can/could/am/was ... access/fetch/get/load/retrieve/see/show",
      "part/portion/some/subset of",
      // These say how to read a column.
      "all amounts/fares/figures/prices/rates/times shown/listed? are? in/per/include/exclude/local",
    ],
  },
  {
    except: EXCEPTS,
    month: new Set(MONTH_NAMES),
    kind: wordSet("kind sort type form format status level category price size method means way"),
    began: wordSet(`acquired activated arrived became began beginning bought built commissioned created enrolled
      enrolling entered founded hired inception installed joined joining launch launched moved moving opened opening
      purchased registered registering signed signing started starting subscribed subscribing`),
  },
);

export type Mark = NameOf<typeof MARKS>;
