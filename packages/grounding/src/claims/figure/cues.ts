import { wordSet } from "@claimgate/text";
import { COMPARATIVES, definePatterns, FALLS, type NameOf, RISES } from "@claimgate/text/internal";

const CLASSES = {
  sum: wordSet(`total totals totalled totaled totalling totaling subtotal sum together combined altogether overall plus + =
    all both comes come came adds add brings bringing across due grand makes making including`),
  remainder: wordSet("remaining remain remains remainder left leave leaves leaving rest net balance"),
  trend: new Set([...RISES, ...FALLS].filter((word) => word !== "up" && word !== "down")),
  falls: FALLS,
  comparative: new Set(COMPARATIVES.keys()),
};

/** What the words around a figure can say of it. */
export const CUES = definePatterns(
  {
    sum: ["$sum"],
    total: ["total/totals/totalling/totaling/subtotal/altogether/combined/sum"],
    mean: ["average/averaged/averages/averaging/avg/mean/typical/typically/per/each/apiece"],
    average: ["average/averaged/averages/averaging/avg/mean"],
    gap: ["difference/differences/extra/additional/additionally/savings/saving/save/net/remaining/left/leaves/leaving"],
    outlay: [
      "~spend/spending/outgoings/expense/expenses/outlay/estimated/estimate",
      "you ... ~pay/owe/charged/refunded/receive/back",
      "minimum/maximum/overall/final cost/price/amount",
      "would/will cost/come",
      "~cost you",
    ],
    altered: ["new/updated/revised/adjusted/upgraded/after"],
    twice: ["both/twice/couple", "round trip", "round-trip"],
    rate: ["per/each/apiece", "/ night/day/person/hour/month"],
    dating: ["in/since/of/from/until/by/the"],
    excludes: ["excluding/except/without/besides", "everything/all but", "apart/aside from"],
    foreseen: ["will/would then/now? be/have/become"],
    lookedUp: ["i/we have? checked/compared/looked/searched/tried"],
    rateLabel: ["per * :"],
    labels: [":"],
    weekBeside: ["next/last/this/coming/previous/following week/weekend (/is/was/,/:"],
    monthBeside: ["next/last/this/coming/previous/following month (/is/was/,/:"],
    within: ["is/are/leaves/departs/starts/ends/expires/due in"],
    paid: ["paid"],
    inOrder: ["respectively"],
    between: ["between/since"],
    possible: ["can/may/might/could"],
    mostOf: ["most/many/some"],
    until: ["until/till/before/after/by"],
    would: ["would/could"],
    median: ["median"],
    product: ["$sum", "×/x/times/each/per/cost/costs/pay/be/works/worth/so"],
    remainder: ["$remainder"],
    difference: [
      "difference/differences/differ/gap/extra/additional/other/another/save/saves/saving/savings/shortfall/headroom",
      "spare/margin/spread/spanned/span/change/changed/delta/refund/refunded/owe/minus/=/exceeds/exceeded/beat",
      "improved/improvement/overage/surplus/profit/outstanding/still/by/after/$remainder/$trend",
    ],
    // These mark a difference when they follow the figure: "8 kW over the limit".
    compares: [
      "more/less/fewer/than/ahead/behind/above/below/over/under/short/shy/within/inside/outside/away/off/back/past",
      "beyond/before/after/apart/early/late/cheaper/dearer/longer/shorter/faster/slower/earlier/later/go",
    ],
    comparative: ["$comparative"],
    comparedWith: ["than/other/next/from/versus/vs/compared"],
    contrast: [";/but/while/whereas/against/compared/versus/vs"],
    joins: ["which/and/but/;"],
    from: ["from"],
    to: ["to"],
    of: ["of"],
    outOf: ["in every?", "out of every?", "/"],
    extreme: [
      "cheapest/dearest/highest/lowest/largest/smallest/biggest/longest/shortest/earliest/latest/oldest/newest/top",
      "most/least/best/worst/maximum/minimum/max/min/peak/peaked/range/ranges/ranging/first/last/from/between",
    ],
    ending: ["ending/ends/last"],
    belowZero: [
      "below/minus/negative/overdrawn/owe/owes/owed/owing/deficit/short/shortfall/behind/under/less/fewer",
      "w/s/west/south/credit/freezing/red/losses/debt/$falls",
    ],
    deduction: [
      "discount/refund/credit/coupon/promo/deducted/deduction/saving/savings/payment/payments/paid/fee/fees/withdrawal",
      "debit/expense/expenses/certificate/gift/spent/spending/outgoing/purchase",
    ],
    fromNow: ["ago/away/left/old/overdue/until", "from now/today"],
    contains: ["~contain/~include/~list/~find/~identify/~cover/~extract"],
    age: ["age/aged"],
    dayAway: ["tomorrow/yesterday/overnight", "next/following/previous day/morning", "day later/earlier/after/before"],
    picks: ["first/top/last/latest"],
    refersBack: ["the/all/these/those"],
    shows: ["these/those/showing/first/only"],
    opensTotal: ["are/were/found/see/have/all/returned/shows/lists"],
    narrows: ["over/under/above/below *? #", "that/which/who are/were/has/have/had", "still/without"],
    denies: ["not/other"],
    negative: ["not/no/never/nor/rather/instead/whether/if"],
    earlierReading: [
      "was/were/had/previous/previously/earlier/before/original/originally/old/from/then/initial/initially/first",
    ],
    indefinite: ["a/an/some/say/maybe"],
    formula: [">/<"],
    tellsOfCall: [
      "i/we/no/not/none/nothing/neither/without/unable/failed/searched/search/searching/looked/lookup/checked/queried",
      "query/tried/requested/filtered/filter/window/between/matching/returned/results/found/now/done/set/sent/created",
      "updated/booked/scheduled/submitted/added/changed/cancelled/canceled/applied/charged/paid",
    ],
    generic: [
      "usually/typically/generally/normally/commonly/often/sometimes/traditionally",
      "in general",
      "general/common/background/training knowledge/information/data/guidance/guidelines",
      "as a rule",
      "rule of thumb",
      "tends/tend to",
    ],
    steps: [
      "these/following/some/few *? steps/tips/ways",
      "steps/tips/ways/guide/instructions to/for",
      "how to",
      "how you can",
    ],
    defines: ["means/meant/~stand/denotes/indicates for?", "defined/known as", "refers to", "http/status/error #"],
    assumes: ["assume/assumes/assumed/assuming/assumption/suppose/hypothetical/hypothetically"],
    possessive: ["its/their/whose"],
    personal: ["you/your/yours/i/my/we/our/us"],
  },
  CLASSES,
);

export type Cue = NameOf<typeof CUES>;
