import { type Quantity, sameCurrency } from "@claimgate/text/internal";
import { wordsAround } from "../../../evidence/meaning";
import { type Fact, nameOf } from "../../../evidence/node";
import type { Store } from "../../../evidence/store";
import { type Result, times } from "./chance";

const MAX_AMOUNTS = 24;
const MAX_CURRENCIES = 400;
const ANNOUNCES_RATE = /(?<![a-z])rate|exchange|\b1 [a-z]{3} =/i;

/**
 * Amounts in another currency, at each rate that the user or a result gives. A lone rate may run either way. In a table
 * of rates, one multiplies into its own currency and divides out of it.
 */
export function exchanged({ unit }: Quantity, foreign: readonly Result[], store: Store): Result[] {
  return [...store.freshFacts.slice(-MAX_CURRENCIES), ...store.spokenFacts].flatMap((fact) => {
    const { node, value } = fact;
    const key = nameOf(node);
    const isInTable = /rates$/i.test(nameOf(node.parent));
    const isRate = isInTable || /rate$/i.test(key) || isAnnounced(fact);
    const isOfCurrency = isInTable || /^[A-Z]{3}$/.test(key);
    const isInto = sameCurrency(unit?.currency, key.toLowerCase());
    return (isRate ? foreign.slice(0, MAX_AMOUNTS) : []).flatMap((amount) => {
      const ways: Result[] = [times(amount, value), [amount[0] / value, `${amount[1]} ÷ ${value}`]];
      return ways.filter((_, divides) => !isOfCurrency || isInto === !divides);
    });
  });
}

/** Whether the tool's name or the words before a fraction make it a rate. A field such as `fee` says what it is itself. */
function isAnnounced(fact: Fact): boolean {
  const { node, value, prose } = fact;
  const isField = !prose && /^(?![A-Z]{3})./.test(nameOf(node));
  return !isField && value % 1 > 0 && ANNOUNCES_RATE.test(`${node.source.call?.name} ${wordsAround(fact, 8, 0)}`);
}
