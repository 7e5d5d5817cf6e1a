import type { Outcome } from "../results/outcome";
import type { Call } from "./calls";

/** The rows of older pages are counted but not searched, which keeps a long conversation linear. */
const MAX_PAGES = 100;

/** The calls of one search, with their results merged into one outcome. */
export class Pages {
  readonly #calls: { call: Call; position: string }[] = [];
  /** The call that counts for each position, among the first `#placed` calls. */
  readonly #byPosition = new Map<string, Call>();
  #placed = 0;
  #tally = new Tally();
  /** The calls that were placed before their results came. */
  #awaited: Call[] = [];
  #outcome: Outcome | undefined;

  get latest(): Call | undefined {
    return this.#calls.at(-1)?.call;
  }

  get outcome(): Outcome {
    if (this.#calls.length === 1) return (this.latest as Call).outcome;
    if (!this.#outcome || this.#awaited.some((call) => call.isAnswered)) this.#outcome = this.#merge();
    return this.#outcome;
  }

  add(call: Call, position: string): void {
    this.#calls.push({ call, position });
    this.#outcome = undefined;
  }

  /** A further page only adds to the tally. A page that replaces another has all of them tallied again. */
  #merge(): Outcome {
    const byPosition = this.#byPosition;
    let isStale = this.#awaited.length > 0;
    if (isStale) {
      byPosition.clear();
      this.#placed = 0;
      this.#awaited = [];
    }
    for (const { call, position } of this.#calls.slice(this.#placed)) {
      if (!call.isAnswered) this.#awaited.push(call);
      const earlier = byPosition.get(position);
      // What was read stays read, though a second try fails.
      if (earlier?.turn === call.turn && call.outcome.class === "unread" && earlier.outcome.class !== "unread")
        continue;
      if (position === "") byPosition.clear();
      byPosition.set(position, call);
      isStale ||= earlier !== undefined || position === "";
      if (!isStale) this.#tally.add(call.outcome);
    }
    this.#placed = this.#calls.length;
    if (isStale) {
      this.#tally = new Tally();
      for (const { outcome } of byPosition.values()) this.#tally.add(outcome);
    }
    return this.#tally.merged();
  }
}

class Tally {
  readonly #read: Outcome[] = [];
  #latest: Outcome | undefined;
  #pages = 0;
  #count = 0;
  #total: number | undefined;
  #isEmpty = true;

  add(page: Outcome): void {
    this.#latest = page;
    this.#pages++;
    if (page.class === "unread") return;
    this.#read.push(page);
    this.#count += page.count;
    if ((page.total ?? 0) > page.count) this.#total = page.total;
    this.#isEmpty &&= page.class === "empty";
  }

  merged(): Outcome {
    const [last, count, total] = [this.#read.at(-1), this.#count, this.#total];
    if (!last || this.#pages === 1) return this.#latest as Outcome;
    // A page that failed is made up for by any later one that was read.
    const lost = this.#latest !== last;
    const partial = lost || last.cutShort || (total ?? 0) > count;
    const reason = lost ? "a page failed" : last.cutShort ? last.reason : `${count} of ${total}`;
    const kind = partial ? "partial" : this.#isEmpty ? "empty" : "rows";
    const merged = this.#read.slice(-MAX_PAGES);
    return { ...last, class: kind, merged, count, total, reason };
  }
}
