import { append } from "@claimgate/text/internal";
import type { Fact } from "./node";

const BUCKETS_PER_E = 128;
const SMALLEST = 1e-12;

const bucketOf = (size: number) => Math.floor(Math.log(Math.max(size, SMALLEST)) * BUCKETS_PER_E);

/** Numbers by size, whatever their sign. Adding is constant time, so a long conversation is never sorted again. */
export class NumberIndex {
  readonly #bySize = new Map<number, Fact[]>();
  readonly #buckets = new Map<number, number[]>();
  /** Most figures are found exactly, so sizes wait here until a range is asked for. */
  readonly #unbucketed: number[] = [];
  #smallest = Number.POSITIVE_INFINITY;
  #greatest = 0;

  add(fact: Fact): void {
    const size = Math.abs(fact.value);
    const facts = this.#bySize.get(size);
    if (facts) facts.push(fact);
    else {
      this.#bySize.set(size, [fact]);
      this.#unbucketed.push(size);
      if (size < this.#smallest) this.#smallest = size;
      if (size > this.#greatest) this.#greatest = size;
    }
  }

  exactly(size: number): readonly Fact[] {
    return this.#bySize.get(size) ?? [];
  }

  /** About `limit` of the facts whose size is in a range, the smaller ones first. */
  between(low: number, high: number, limit: number): Fact[] {
    for (const size of this.#unbucketed) append(this.#buckets, bucketOf(size), size);
    this.#unbucketed.length = 0;
    const found: Fact[] = [];
    const last = bucketOf(Math.min(high, this.#greatest, 1e30));
    for (let bucket = bucketOf(Math.max(low, this.#smallest)); bucket <= last; bucket++) {
      for (const size of this.#buckets.get(bucket) ?? NONE) {
        if (size < low || size > high) continue;
        for (const fact of this.exactly(size)) if (found.push(fact) >= limit) return found;
      }
    }
    return found;
  }
}

const NONE: readonly number[] = [];
