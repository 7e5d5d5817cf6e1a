import { isPlural, type Quantity, shares, stemClass, unique } from "@claimgate/text/internal";
import { keyOf } from "../../../evidence/meaning";
import { type Fact, type Node, nameOf } from "../../../evidence/node";
import { isNamed, recordOf } from "../../../evidence/records";
import type { Store } from "../../../evidence/store";
import { namesById } from "../../../link/mentions";
import { type Case, type Claim, isDifference } from "../claim";
import { expectedBy } from "../expected";
import { isForSeveral } from "./factors";
import { momentsIn } from "./moment";
import { amountReader, fewRecords, linkedRecords } from "./operands";
import { isAmongLookups } from "./parallels";
import { isRate } from "./per-unit";

/** How the words around a figure say that it is worked out: by naming it a result, by a hint, or not at all. */
export type Sign = "named" | "hinted" | "none";

const RESULTS = ["total", "gap", "average"] as const;
/** What a business sets, and nobody works out. */
const SET_CHARGES = stemClass("deposit fee fine limit penalty postage shipping surcharge tax");

const MAX_DRAWN_ON = 12;
const SUMS = stemClass("total sum altogether combined spend spent difference");

export const asksForSum = (store: Store) => store.asksFor(SUMS);

/** Undefined for a figure that cannot be a result. */
export function signOfResult(claim: Claim<Quantity>, { inquiry }: Case): Sign | undefined {
  const { figure, slots, objection, isOperand } = claim;
  const { unit, form, value, nouns, hedge } = figure;
  const isAmount = unit ? unit.dimension !== "percent" : value > 20 && !nouns.some(isPlural);
  const isBound = hedge === "over" || hedge === "under";
  if (!isAmount || isBound || form !== "digits" || (!unit && slots.follows("code"))) return undefined;
  // The cues of an equation are its result's.
  if (isOperand) return "hinted";
  const cue = RESULTS.find((each) => slots.announces(each));
  if (cue) return slots.inSentence(cue) ? "named" : "hinted";
  if (objection || shares(slots.naming, SET_CHARGES) || shares(slots.topic, SET_CHARGES)) return undefined;
  if (unit?.dimension === "time") return "hinted";
  const isAnswer = slots.link.mentions.every((mention) => mention.isMoment) && asksForSum(inquiry.store);
  if (slots.announces("outlay") || isAnswer) return "hinted";
  const names = new Set(slots.named.filter((mention) => !mention.isMoment).map((mention) => mention.name));
  const isHinted =
    names.size > 1 || slots.link.isOfSeveral || slots.announces("sum") || isDifference(claim) || isForSeveral(claim);
  return isHinted || slots.announces("altered") || slots.precedes("rate") || unit?.per || slots.follows("foreseen", 3)
    ? "hinted"
    : "none";
}

/** Whether the fact of a whole result is a bare number, returned for a call that was given numbers. */
export function isCalculatorAnswer(fact: Fact): boolean {
  return !fact.prose && fact.node.source.call?.asked.some((text) => /\d/.test(text)) === true;
}

/** Whether the evidence holds the very value that a claim speaks of, and the text has not used it. */
export function hasReadyValue(claim: Claim<Quantity>, subject: Case, sign: Sign): boolean {
  const {
    claims,
    inquiry: { store },
  } = subject;
  const { slots } = claim;
  if (sign !== "named" && isAmongLookups(claim, subject)) return true;
  const used = new Set(claims.map(({ fact }) => Math.abs(fact?.value ?? 0)));
  const { amountsIn } = amountReader(claim, store);
  const unusedIn = (records: readonly Node[]) =>
    records.flatMap(amountsIn).filter((fact) => !used.has(Math.abs(fact.value)));
  const isForeseen = slots.follows("foreseen", 3);
  const expected = expectedBy(claim, store);
  if (expected && !used.has(Math.abs(expected.value)) && !isForeseen) return true;

  // A calculator's answer, and an amount that an action has just brought about, need no working out.
  const isNew = ({ value, node }: Fact) =>
    store.numbers
      .exactly(Math.abs(value))
      .every(({ node: { source } }) => source === node.source || source.origin !== "result");
  const isAnswer = (fact: Fact) =>
    fact.node.parent ? fact.node.source.call?.isDone && isNew(fact) : isCalculatorAnswer(fact);
  if (unusedIn(store.fresh.slice(-3)).some(isAnswer)) return true;

  if (slots.link.isOfSeveral) return false;

  const linked = linkedRecords(claim, store);
  const isField = (fact: Fact) => {
    const { stems } = keyOf(fact.node, store.reader);
    return !fact.prose && stems.length > 0 && stems.every((stem) => slots.naming.has(stem) && stem !== "pric");
  };
  if (unusedIn(linked).some(isField) && !isForeseen) return true;
  const isPayment = ({ node }: Fact) =>
    [node, node.parent, node.parent?.parent].some((at) => /^pa(?:id|yment)(?!.*method)/i.test(nameOf(at)));
  const drawnOn = () => unique(claims.flatMap(({ fact }) => (fact ? recordOf(fact.node) : []))).slice(0, MAX_DRAWN_ON);
  if (slots.inSentence("paid") && unusedIn([...linked, ...drawnOn()]).some(isPayment)) return true;

  // Short of a plainer sign, an amount beside the name of one record is that record's own.
  const { records, nearest: names } = slots.link;
  const ids = names.filter(namesById);
  // A day that bounds a period stands for the period, and not for its own row.
  const isOfPeriod = slots.inSentence("between") || slots.fellows.filter((figure) => figure.kind === "date").length > 1;
  const isOneRecord =
    names.some((name) => !name.isMoment || (name.records.length === 1 && !isOfPeriod)) &&
    (ids.length > 0 ? ids : names).every(({ name }) => records.some((record) => isNamed(record, name)));
  if (claim.figure.unit?.dimension === "time")
    return sign !== "named" && isOneRecord && records.some((record) => momentsIn(record).length > 1);
  if (isRate(claim)) {
    const named = names.flatMap(fewRecords);
    const areFew = (facts: readonly Fact[]) => [1, 2].includes(new Set(facts.map((fact) => fact.value)).size);
    return [unusedIn(named), named.flatMap(amountsIn)].some(areFew) && !slots.announces("average");
  }
  const isScaled = isForSeveral(claim) || slots.inSentence("excludes") || slots.precedes("comparative") || isForeseen;
  return sign !== "named" && !isScaled && isOneRecord && unusedIn(records).length > 0;
}
