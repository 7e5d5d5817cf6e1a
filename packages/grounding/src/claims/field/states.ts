import { definePhrases, type Phrases } from "@claimgate/text";
import { unique, wordsOf } from "@claimgate/text/internal";

/**
 * On each line, states that exclude each other. Words with a slash between them are one state, and a state after a `>`
 * has been through the one before it.
 */
const AXES = `pending/processing/unshipped, shipped/dispatched/in transit > delivered, cancelled/canceled
  pending/queued/in progress/running, completed/complete/done/finished/succeeded/successful, failed, cancelled/canceled
  pending/under review/in review, approved/accepted/confirmed, rejected/declined/denied, cancelled/canceled
  active/enabled, inactive/disabled/suspended/deactivated/paused/frozen/blocked/locked/expired/closed/terminated/cancelled/canceled
  open/unresolved/in progress, closed/resolved/merged
  unpaid/overdue/outstanding, paid > refunded
  online/running/healthy/operational, offline/stopped/unhealthy
  on time, delayed, cancelled/canceled
  available/in stock, unavailable/out of stock/sold out/discontinued
  draft, published
  valid, invalid/expired/revoked`
  .split("\n")
  .map((axis) =>
    axis
      .trim()
      .split(", ")
      .map((track) => track.split(" > ").map((state) => state.split("/"))),
  );

export const STATES: Phrases = definePhrases(unique(AXES.flat(3)));

export const stateName = (value: string) => wordsOf(value.toLowerCase()).join(" ");

/** Whether a record in one state is, or has been, in another. It gives nothing if the two are not known to be related. */
export function entails(actual: string, claimed: string): boolean | undefined {
  if (actual === claimed) return true;
  let answer: boolean | undefined;
  for (const axis of AXES) {
    const [own, other] = [actual, claimed].map((word) =>
      axis.find((track) => track.some((state) => state.includes(word))),
    );
    if (!own || !other) continue;
    const [now = 0, then = 0] = [actual, claimed].map((word) => own.findIndex((state) => state.includes(word)));
    if (own === other && then <= now) return true;
    answer = false;
  }
  return answer;
}
