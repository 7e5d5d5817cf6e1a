const MAX_SCANNED = 24;

/** A set for the few terms of one row. A result may have 100,000 rows, and a `Set` for each costs several times as much. */
export class TermSet {
  readonly #terms: string[] = [];
  #index: Set<string> | undefined;

  get size(): number {
    return this.#terms.length;
  }

  has(term: string): boolean {
    return this.#index ? this.#index.has(term) : this.#terms.includes(term);
  }

  addAll(terms: readonly string[]): this {
    for (const term of terms) {
      if (this.has(term)) continue;
      this.#terms.push(term);
      if (this.#index) this.#index.add(term);
      else if (this.#terms.length > MAX_SCANNED) this.#index = new Set(this.#terms);
    }
    return this;
  }

  [Symbol.iterator](): Iterator<string> {
    return this.#terms.values();
  }
}
